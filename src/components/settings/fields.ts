// The controls that settings are made of.
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Settings } from '../../bridge/view.ts';
import { detailText, helpBox } from '../shared/help-box.ts';
import { icon } from '../shared/icon.ts';

export type Save = (change: Partial<Settings>) => void;

interface Field<Key> {
  key: Key;
  label: string;
  hint: string;
}

type Option<Value> = [value: Value, label: string, meaning?: string];

export const section = (label: string, content: unknown) =>
  html`<div class="setting">
    <span class="label">${label}</span>
    <div>${content}</div>
  </div>`;

export function choice<Key extends 'language' | 'autoApprove' | 'onReload' | 'sendKey'>(
  save: Save,
  { key, label, hint }: Field<Key>,
  options: Option<Settings[Key]>[],
  more: unknown = nothing,
) {
  const option = ([value, text, meaning]: Option<Settings[Key]>) =>
    html`<label class="option">
        <input
          type="radio"
          name=${key}
          aria-describedby=${meaning ? `${key}-${value}` : nothing}
          .value=${value}
          @change=${() => save({ [key]: value })}
        />
        ${text}
      </label>
      ${meaning ? html`<p id="${key}-${value}" class="hint meaning">${meaning}</p>` : nothing}`;
  return html`<div
    class="setting"
    role="radiogroup"
    aria-labelledby=${key}
    aria-describedby="${key}-hint"
  >
    <span id=${key} class="label">${label}</span>
    <div>
      ${options.map(option)} ${more}
      <p id="${key}-hint" class="hint">${hint}</p>
    </div>
  </div>`;
}

type Switch = Field<
  | 'scriptGate'
  | 'autoContinueAfterCompile'
  | 'autoContinueInterruptedTurn'
  | 'alertSound'
  | 'alertNotification'
  | 'offerPlayValues'
>;

export function switchField(save: Save, { key, label, hint }: Switch, mark: unknown = nothing) {
  const change = ({ target }: Event) => save({ [key]: (target as HTMLInputElement).checked });
  return html`<label class="option">
      <input type="checkbox" name=${key} aria-describedby="${key}-hint" @change=${change} />
      ${label}
    </label>
    <p id="${key}-hint" class="hint meaning">${mark}${hint}</p>`;
}

/** Its hint is shown as a caution. */
export const riskySwitch = (save: Save, field: Switch) => switchField(save, field, icon('warning'));

export function pathField(
  save: Save,
  { key, label, hint }: Field<'cliPath' | 'browserPath'>,
  value: string,
  more: unknown = nothing,
) {
  const change = ({ target }: Event) =>
    save({ [key]: (target as HTMLInputElement).value.trim().toWellFormed() });
  return html`<div class="setting">
    <label for=${key} class="label">${label}</label>
    <div>
      <input
        id=${key}
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-describedby="${key}-hint"
        placeholder=${msg('Found automatically')}
        .value=${value}
        @change=${change}
      />
      <p id="${key}-hint" class="hint">${hint}</p>
      ${more}
    </div>
  </div>`;
}

export function problem(text: string, detail: string | null) {
  if (detail === null) return nothing;
  return helpBox(
    'error',
    html`<p>${text}</p>
      ${detailText(detail)}`,
  );
}
