import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Summary } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import { modeName } from '../shared/permission-words.ts';
import './picker.ts';
import type { PickerOption } from './picker.ts';

const MODES = [
  ['default', () => msg('Claude asks before it edits files or runs commands.')],
  ['acceptEdits', () => msg('Claude edits files without asking.')],
  ['plan', () => msg('Claude only looks, and proposes a plan for you to approve.')],
] as const;

export function sessionPickers(panel: PageState) {
  const summary = panel.view.summary.get();
  if (!summary || !panel.view.active.get()) return nothing;
  return [modePicker(panel, summary.permissionMode ?? 'default'), modelPicker(panel, summary)];
}

function modePicker(panel: PageState, current: string) {
  const options = MODES.map(([mode, meaning]): PickerOption => ({
    name: modeName(mode),
    description: meaning(),
    chosen: mode === current,
    choose: () => void panel.act({ type: 'setMode', mode }),
  }));
  return html`<ap-picker
    class=${current === 'default' ? '' : 'unusual'}
    .mark=${'shield'}
    .label=${msg('Permission mode')}
    .current=${modeName(current)}
    .options=${options}
  ></ap-picker>`;
}

function modelPicker(panel: PageState, { model, session: { models, chosenModel } }: Summary) {
  const options = models.map(({ value, name, description }): PickerOption => ({
    name,
    description,
    chosen: value === (chosenModel ?? 'default'),
    choose: () => void panel.act({ type: 'setModel', model: value }),
  }));
  const named = options.find(({ chosen }) => chosen)?.name;
  // The CLI's name for its default does not say which model that is.
  const current =
    chosenModel === null || chosenModel === 'default' ? (model ?? named) : (named ?? chosenModel);
  if (!current && !options.length) return nothing;
  return html`<ap-picker
    class="model"
    .label=${msg('Model')}
    .current=${current ?? msg('Default')}
    .options=${options}
  ></ap-picker>`;
}
