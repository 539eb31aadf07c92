import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { PlaytestCheck } from '../../bridge/playtest.ts';
import type { Measured, ProofRow } from '../../bridge/proof.ts';
import { withFileLinks } from '../links/file-link.ts';
import '../shared/blob-image.ts';
import { PanelView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import { isRepeatClick } from '../shared/input-guards.ts';
import { reveal } from '../shared/reveal.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import { profileTable } from './profile-table.ts';
import { proofStyles } from './proof.styles.ts';
import { conditionWords } from './step-words.ts';
import { MARKS, failureWords, verdictOf, type Tone } from './verdict.ts';
import './watch-charts.ts';

const line = (tone: Tone, content: unknown, value: unknown = nothing) =>
  html`<li class="line">
    <span class=${tone}>${icon(MARKS[tone])}</span><span>${content}</span> ${value}
  </li>`;

/** Only a value that passed is rounded, because a failure may lie in the last digit. */
const shortened = (measured: string): string =>
  measured.startsWith('"')
    ? measured
    : measured.replace(/\d+\.\d{4,}(?![\dE])/g, (number) => `${Number(Number(number).toFixed(3))}`);

/** One run of a playtest, with what the editor measured. */
@customElement('ap-proof')
export class Proof extends PanelView {
  static override styles = [controlStyles, disclosureStyles, proofStyles];

  @property({ attribute: false }) row!: ProofRow;
  /** It is part of a receipt. */
  @property({ type: Boolean, reflect: true }) within = false;
  /** Null until the user has opened or closed it. */
  @state() private chosenOpen: boolean | null = null;

  expand(): void {
    this.chosenOpen = true;
  }

  override render() {
    const { test, result, error, onReceipt } = this.row;
    const open = this.chosenOpen ?? (this.within || !onReceipt);
    const [tone, words] = verdictOf(this.row);
    const toggle = (event: Event) => {
      event.preventDefault();
      this.chosenOpen = !open;
    };
    const body = () =>
      html`<div class="body">
        ${result ? this.findings(result) : html`<p class="muted">${error ?? msg('To stop it, end Play mode in Unity.')}</p>`}
        ${result || error !== null ? this.actions() : nothing}
      </div>`;
    return html`<details .open=${open}>
      <summary @click=${toggle}>
        ${icon('chevron')}${icon('play')}<b>${reveal(test.label)}</b>
        <span class="verdict ${tone}">${icon(MARKS[tone])}${words}</span>
      </summary>
      ${open ? body() : nothing}
    </details>`;
  }

  private findings({ failure, checks, errors, watches, charts, shots, profile }: Measured) {
    const { stale, before } = this.row;
    const ending = failure && failureWords(failure);
    const error = ({ message, place, count }: Measured['errors'][number]) =>
      line(
        'bad',
        withFileLinks(`${message} ${place}`),
        count > 1 ? html`<b>×${count}</b>` : nothing,
      );
    const shot = ({ frame, blob }: Measured['shots'][number]) => {
      const caption = msg(str`Frame ${frame}`);
      return html`<figure>
        <figcaption>${caption}</figcaption>
        ${blob === null ? msg('No picture could be taken.') : html`<ap-blob-image .blob=${blob} .description=${caption}></ap-blob-image>`}
      </figure>`;
    };
    return html`${stale ? html`<p class="muted">${msg('The project has changed since this ran.')}</p>` : nothing}
    ${ending ? html`<p class="verbatim">${ending}</p>` : nothing}
    ${
      checks.length + errors.length
        ? html`<ul class="plain-list">
            ${checks.map((check) => this.check(check))}${errors.map(error)}
          </ul>`
        : nothing
    }
    ${watches.length ? html`<ap-watch-charts .watches=${watches} .blob=${charts}></ap-watch-charts>` : nothing}
    ${shots.length ? html`<div class="shots">${shots.map(shot)}</div>` : nothing}
    ${profile ? profileTable(profile, before) : nothing}`;
  }

  private check({ step: index, passed, measured, problem }: PlaytestCheck) {
    const step = this.row.test.steps[index];
    const tone = !passed ? 'bad' : this.row.stale ? 'unknown' : 'good';
    const words = html`<span class="for-screen-readers"
        >${passed ? msg('Passed') : msg('Failed')}:</span
      >
      ${step && reveal(conditionWords(step))}
      ${problem ? html`<p class="muted">${problem}</p>` : nothing}`;
    return line(
      tone,
      words,
      measured && step?.property
        ? html`<b>${reveal(passed ? shortened(measured) : measured)}</b>`
        : nothing,
    );
  }

  private actions() {
    const { id: row, savedAs } = this.row;
    const { active, busy } = this.panel.view;
    const button = (type: 'runPlaytest' | 'savePlaytest', label: string, disabled: boolean) =>
      html`<button
        class="small"
        ?disabled=${disabled || !active.get()}
        @click=${(event: MouseEvent) => isRepeatClick(event) || void this.panel.act({ type, row })}
      >
        ${label}
      </button>`;
    return html`<div class="actions">
      ${button('runPlaytest', msg('Run again'), busy.get())}
      ${savedAs === null ? button('savePlaytest', msg('Save in the project'), false) : html`<span class="muted">${msg(str`Saved as ${savedAs}`)}</span>`}
    </div>`;
  }
}
