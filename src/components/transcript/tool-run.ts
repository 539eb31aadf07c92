import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ToolRow } from '../../bridge/view.ts';
import type { PageState } from '../../state/page-state.ts';
import type { RowSignal } from '../../state/view-state.ts';
import { callName } from '../shared/call-words.ts';
import { InlineView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import './row.ts';

const LATEST_SHOWN = 3;
const FEWEST_FOLDED = 3;

/** Tool calls in a row, as one box. Earlier ones fold into its first line, but for edits and failures. */
@customElement('ap-tool-run')
export class ToolRun extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) rows: RowSignal[] = [];
  @state() private open = false;
  /** A call that the user has opened is not folded away under them. */
  private readonly touched = new Set<string>();

  expand(): void {
    this.open = true;
  }

  override render() {
    const calls = this.rows.map((signal) => signal.get()).filter((row) => row.kind === 'tool');
    const earlier = calls
      .slice(0, -LATEST_SHOWN)
      .filter(({ status, diff }) => status === 'done' && !diff);
    const foldable = earlier.length >= FEWEST_FOLDED ? earlier : [];
    const folded = new Set(this.open ? [] : foldable.map(({ id }) => id));
    const call = (signal: RowSignal) =>
      folded.has(signal.id) && !this.touched.has(signal.id)
        ? html`<div data-row=${signal.id} data-folded></div>`
        : html`<ap-row
            .panel=${this.panel}
            .row=${signal}
            @click=${() => this.touched.add(signal.id)}
          ></ap-row>`;
    return html`<div class="run">
      ${foldable.length ? this.head(foldable) : nothing} ${repeat(this.rows, ({ id }) => id, call)}
    </div>`;
  }

  private head(calls: ToolRow[]) {
    const names = [...Map.groupBy(calls, ({ name }) => callName({ name }))].map(
      ([name, { length }]) => (length > 1 ? `${name} ×${length}` : name),
    );
    return html`<button
      class="flat run-head"
      aria-live="off"
      aria-expanded=${this.open}
      @click=${this.toggle}
    >
      ${icon('chevron')}<span class="run-count">${msg(str`${calls.length} earlier calls`)}</span>
      <span class="ellipsis">${names.join(', ')}</span>
    </button>`;
  }

  private toggle() {
    this.touched.clear();
    this.open = !this.open;
  }
}
