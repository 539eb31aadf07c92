import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Summary } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import { modeName } from '../shared/permission-words.ts';
import { modelName } from './model-name.ts';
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

function effortName(level: string | null): string {
  if (level === null) return msg('Auto');
  const names: Record<string, string> = {
    low: msg('Low'),
    medium: msg('Medium'),
    high: msg('High'),
    xhigh: msg('Extra high'),
    max: msg('Max'),
  };
  return names[level] ?? level;
}

function modelPicker(panel: PageState, { model, session }: Summary) {
  const { models, chosenModel, chosenEffort } = session;
  const chosen = models.find(({ value }) => value === (chosenModel ?? 'default'));
  // With no choice made here, the user's own settings may name another model than the default.
  const isOverruled = chosenModel === null && model !== null && chosen?.id && chosen.id !== model;
  const inUse = isOverruled
    ? models.find(({ id }) => id === model || `${id}[1m]` === model)
    : chosen;
  const options = models.map((offered): PickerOption => ({
    name: offered.value === 'default' ? msg('Default') : modelName(offered.name),
    description: offered.description,
    chosen: offered === inUse,
    choose: () => void panel.act({ type: 'setModel', model: offered.value }),
  }));
  // The CLI's name for its default does not say which model that is.
  const isDefault = (chosenModel ?? 'default') === 'default';
  const current = isOverruled
    ? model
    : inUse?.id || (isDefault ? model : (inUse?.name ?? chosenModel));
  if (!current && !options.length) return nothing;
  const efforts = inUse?.efforts ?? [];
  const effort = efforts.find((level) => level === chosenEffort) ?? null;
  const levels = [null, ...efforts].map((level): PickerOption => ({
    name: effortName(level),
    description: '',
    chosen: level === effort,
    choose: () => void panel.act({ type: 'setEffort', effort: level }),
  }));
  const name = current ? modelName(current) : msg('Default');
  return html`<ap-picker
    class="model"
    .label=${msg('Model')}
    .current=${effort ? `${name} · ${effortName(effort)}` : name}
    .options=${options}
    .scale=${efforts.length ? { label: msg('Effort'), options: levels } : null}
  ></ap-picker>`;
}
