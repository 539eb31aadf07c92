import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { TurnFile } from '../../bridge/rewind.ts';
import { changeHeading, withoutDiff } from '../scripts/script-words.ts';
import { PanelView } from '../shared/elements.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure, loadingText } from '../shared/load-states.ts';
import { spellOut } from '../shared/reveal.ts';
import { diffCounts, diffHunks, pathText, toolInputStyles } from '../shared/tool-input.ts';
import { controlStyles } from '../styles/controls.ts';
import { sheetStyles } from '../styles/sheet.ts';
import './take-back.ts';

/** All that one turn did to files. */
@customElement('ap-turn-diff')
export class TurnDiff extends PanelView {
  static override styles = [
    controlStyles,
    sheetStyles,
    toolInputStyles,
    css`
      .file {
        margin-bottom: 8px;
        border: 1px solid var(--border);
        background: var(--code);
      }

      .diff-head {
        flex-wrap: wrap;
        align-items: center;
        gap: 2px 6px;
        background: var(--raised);

        code {
          flex: 1 1 14ch;
        }

        button {
          margin-left: auto;
        }
      }

      li {
        overflow-wrap: anywhere;
      }
    `,
  ];

  @property({ attribute: false }) receipt = '';
  /** The file whose taking back is being looked at. */
  @state() private chosen: string | null = null;
  private readonly files = new LatestAnswer<TurnFile[]>(this);
  private loadedFor = '';

  private get listed(): string[] {
    const signal = this.panel.view.rows.get().findLast(({ id }) => id === this.receipt);
    const row = signal?.get();
    return row?.kind === 'receipt' ? row.files : [];
  }

  protected override willUpdate() {
    const listed = [this.receipt, ...this.listed].join('\n');
    if (listed !== this.loadedFor) this.load();
    this.loadedFor = listed;
  }

  private readonly load = () =>
    void this.files.follow(this.panel.worker.query('turnDiff', { receipt: this.receipt }));

  override render() {
    const { value, error } = this.files;
    const content = () =>
      value
        ? [value.map((file, place) => this.file(file, place)), this.others(value)]
        : loadingText();
    return html`<h2>${msg('What this turn changed')}</h2>
      ${error === null ? content() : loadFailure(msg('This change could not be read.'), error, this.load)}`;
  }

  private file(file: TurnFile, place: number) {
    const { path, diff, change } = file;
    const isChosen = this.chosen === path;
    const noCopy = html`<p class="diff-aside">
      ${msg('It is not text, or no copy of it is kept.')}
    </p>`;
    const isOnlyMoved = change === 'moved' && diff?.hunks.length === 0;
    return html`<div class="file">
      <div class="diff-head">
        ${changeHeading(file)} ${diff ? diffCounts(diff) : nothing}
        <button
          class="small"
          aria-label=${msg(str`Take back… ${spellOut(path)}`)}
          aria-expanded=${isChosen}
          ?disabled=${!this.panel.view.active.get()}
          @click=${() => (this.chosen = isChosen ? null : path)}
        >
          ${msg('Take back…')}
        </button>
      </div>
      ${isChosen ? html`<ap-take-back .panel=${this.panel} .receipt=${this.receipt} .path=${path} @close=${this.cancel}></ap-take-back>` : nothing}
      ${isOnlyMoved ? withoutDiff(change) : diff ? diffHunks(diff, place) : noCopy}
    </div>`;
  }

  private others(files: TurnFile[]) {
    const shown = new Set(files.flatMap(({ path, from }) => [path, from]));
    const rest = this.listed.filter((path) => !shown.has(path));
    if (rest.length === 0) return nothing;
    return html`<h3>${msg('Files with no diff')}</h3>
      <p class="hint">${msg('Unity wrote these, or they have been rewound or removed again.')}</p>
      <ul class="plain-list">
        ${rest.map((path) => html`<li>${pathText(path)}</li>`)}
      </ul>`;
  }

  private cancel() {
    this.renderRoot.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    this.chosen = null;
  }
}
