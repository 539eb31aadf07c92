// Settings for the time that the user is away: limits on a turn, and alerts.
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Settings } from '../../bridge/view.ts';
import { alertUser } from '../alert-user.ts';
import { InlineView, panelAround } from '../shared/elements.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { problem, section, switchField, type Save } from './fields.ts';

function limitField(save: Save, key: 'turnMinutes' | 'turnCostUsd', unit: string, value: number) {
  const change = ({ target }: Event) => {
    const input = target as HTMLInputElement;
    // NFKC turns the digits of a Japanese IME into plain ones.
    const text = input.value.normalize('NFKC').replace(/^\s*\$|\s/g, '');
    const isAmount = /^(\d{1,6}(\.\d{1,4})?)?$/.test(text);
    input.ariaInvalid = `${!isAmount}`;
    if (isAmount) save({ [key]: Number(text) });
  };
  return html`<label class="limit">
    <input
      type="text"
      inputmode="decimal"
      autocomplete="off"
      aria-describedby="limits-hint"
      placeholder=${msg('No limit')}
      .value=${value === 0 ? '' : `${value}`}
      @change=${change}
    />
    ${unit} <span class="not-saved" role="alert">${msg('Not saved: enter a number.')}</span>
  </label>`;
}

export const awaySettings = (save: Save, { turnMinutes, turnCostUsd }: Settings) => [
  section(
    msg('Pause a turn after'),
    html`${limitField(save, 'turnMinutes', msg('minutes'), turnMinutes)}
      ${limitField(save, 'turnCostUsd', msg('US dollars'), turnCostUsd)}
      <p id="limits-hint" class="hint">
        ${msg('Claude stops before its next step, and asks whether to go on. The cost is Claude Code’s estimate.')}
      </p>`,
  ),
  section(
    msg('When you are away'),
    html`${switchField(save, {
        key: 'alertSound',
        label: msg('Play a sound'),
        hint: msg('When Claude waits for you or ends a long turn, and Unity is not in front.'),
      })}
      ${switchField(save, {
        key: 'alertNotification',
        label: msg('Show a notification'),
        hint: msg('At the same times. It names only the project.'),
      })} <ap-alert-trial></ap-alert-trial>`,
  ),
];

@customElement('ap-alert-trial')
export class AlertTrial extends InlineView {
  private readonly trial = new LatestAnswer<null>(this);

  override render() {
    const { error, loading } = this.trial;
    const tryIt = () => {
      const panel = panelAround(this);
      if (panel) void this.trial.follow(alertUser(panel, 'done'));
    };
    return html`<button ?disabled=${loading} @click=${tryIt}>${msg('Try them')}</button>
      <div role="alert">
        ${error === null ? nothing : problem(msg('The alert could not be given.'), error)}
      </div>`;
  }
}
