import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { PageState } from '../../state/page-state.ts';
import type { RowSignal } from '../../state/view-state.ts';
import { isHidden, rowWords } from '../calls/call-words.ts';
import { InlineView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import { reveal } from '../shared/reveal.ts';
import { foldsIn, type Fold } from './folds.ts';
import './row.ts';

/** Calls in a row and the thoughts after them, as one box. Reads fold into a line at their place. */
@customElement('ap-tool-run')
export class ToolRun extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) rows: RowSignal[] = [];
  /** The rows of the folds that are open. A row that joins such a fold shows too. */
  private readonly unfolded = new Set<string>();
  /** A call that the user has opened is not folded away under them. */
  private readonly touched = new Set<string>();

  expand(): void {
    for (const { id } of this.rows) this.unfolded.add(id);
    this.requestUpdate();
  }

  override render() {
    const shown = this.rows.filter((signal) => !isHidden(signal.get()));
    const folds = foldsIn(shown.map((signal) => signal.get()));
    const idsIn = (isOpen: boolean) =>
      [...folds.values()]
        .filter((fold) => this.isOpen(fold) === isOpen)
        .flatMap(({ rows }) => rows.map(({ id }) => id));
    const [folded, inside] = [idsIn(false), idsIn(true)];
    const line = (signal: RowSignal) => {
      const { id } = signal;
      const fold = folds.get(id);
      return html`${fold ? this.head(fold) : nothing}${
        folded.includes(id) && !this.touched.has(id)
          ? html`<div data-row=${id} data-folded></div>`
          : html`<ap-row
              class=${inside.includes(id) ? 'unfolded' : ''}
              .panel=${this.panel}
              .row=${signal}
              @click=${() => this.touched.add(id)}
            ></ap-row>`
      }`;
    };
    return html`<div class=${shown.some(({ kind }) => kind === 'tool') ? 'run' : ''}>
      ${repeat(shown, ({ id }) => id, line)}
    </div>`;
  }

  private isOpen({ rows }: Fold) {
    return rows.some(({ id }) => this.unfolded.has(id));
  }

  private head(fold: Fold) {
    const words = fold.calls.map(rowWords);
    const count = words.every(({ weight }) => weight === 'read')
      ? msg(str`Looked at ${words.length} things`)
      : msg(str`${words.length} small steps`);
    const actions = [...new Set(words.map(({ action }) => action))];
    return html`<button
      class="flat run-head"
      aria-live="off"
      aria-expanded=${this.isOpen(fold)}
      @click=${() => this.toggle(fold)}
    >
      ${icon('chevron')}<span class="run-count">${count}</span>
      <span class="ellipsis">${this.isOpen(fold) ? nothing : reveal(actions.join(' · '))}</span>
    </button>`;
  }

  private toggle(fold: Fold) {
    const wasOpen = this.isOpen(fold);
    for (const { id } of fold.rows) {
      this.touched.delete(id);
      if (wasOpen) this.unfolded.delete(id);
      else this.unfolded.add(id);
    }
    this.requestUpdate();
  }
}
