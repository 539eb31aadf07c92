import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Settings } from '../../bridge/view.ts';
import type { ClickGuard } from '../shared/click-guard.ts';
import { helpBox } from '../shared/help-box.ts';
import { modeName } from '../shared/permission-words.ts';
import { choice, section, switchField, type Save } from './fields.ts';

export type Level = Settings['autoApprove'];

const LEVELS: Record<Level, () => [label: string, meaning: string]> = {
  ask: () => [msg('None: always ask'), msg('Everything that Claude Code asks about gets a card.')],
  readOnly: () => [
    msg('Unity tools that only read'),
    msg('Claude may look at the editor and its logs without asking.'),
  ],
  undoable: () => [
    msg('Unity tools that can be undone'),
    msg('Also changes that Unity’s Undo takes back.'),
  ],
  play: () => [
    msg('Also playing and testing'),
    msg('Also Play mode, playtests, profiles and tests. New code still gets a card.'),
  ],
  unity: () => [
    msg('Every Unity tool'),
    msg('Also what cannot be undone, such as applying script changes and compiling.'),
  ],
  all: () => [
    msg('Every tool'),
    msg(
      'Also file edits and shell commands. Questions, plans, safety checks and your “ask” rules still get a card.',
    ),
  ],
};

export const needsConfirmation = (level?: Level): level is 'unity' | 'all' =>
  level === 'unity' || level === 'all';

export const approvalLevels = (save: Save, confirmation: unknown) =>
  choice(
    save,
    {
      key: 'autoApprove',
      label: msg('Approve automatically'),
      hint: msg('Takes effect from the next tool call.'),
    },
    (Object.keys(LEVELS) as Level[]).map((level) => [level, ...LEVELS[level]()]),
    confirmation,
  );

export function levelConfirmation(level: Level, clicks: ClickGuard, end: (on: boolean) => void) {
  const [label] = LEVELS[level]();
  const content = html`<div role="alert">
      <p id="level-question"><b>${msg(str`Turn on “${label}”?`)}</b></p>
      <p>
        ${msg('This lets Claude change scripts, and so run code in the editor, without asking you.')}
        ${level === 'all' ? msg('It may also run shell commands and change files on this computer.') : nothing}
      </p>
    </div>
    ${clicks.notice()}
    <div class="actions">
      <button @click=${clicks.listener(() => end(true))}>${msg('Turn on')}</button>
      <button @click=${() => end(false)}>${msg('Cancel')}</button>
    </div>`;
  return html`<div class="level-confirmation" role="group" aria-labelledby="level-question">
    ${helpBox('warning', content)}
  </div>`;
}

export const scriptGate = (save: Save) =>
  section(
    msg('Scripts'),
    switchField(save, {
      key: 'scriptGate',
      label: msg('Script gate'),
      hint: msg(
        'Claude’s scripts are compiled before Unity sees them, and reach the project only if they pass. The setting holds at once; Claude Code restarts when idle to learn of it.',
      ),
    }),
  );

export function permissionMode(mode: string | null, reset: () => void) {
  if (mode === null) return nothing;
  return section(
    msg('Permission mode'),
    html`<p class="value" aria-live="polite">${modeName(mode)}</p>
      ${mode === 'default' ? nothing : html`<button @click=${reset}>${msg('Reset to default')}</button>`}`,
  );
}
