import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { DiffLine } from '../../bridge/call-details.ts';
import { LINES_PER_GROUP } from './diff-lines.ts';
import { InlineView } from './elements.ts';
import { formatCount } from './formats.ts';

const LINES_AT_A_TIME = 2000;

/** Each summary brings a new copy of a card's diffs, which must not be coloured again. */
function differ(now: DiffLine[][], before: DiffLine[][] | undefined): boolean {
  const [lines, old] = [now.flat(), before?.flat()];
  const isNew = ({ kind, text, number }: DiffLine, at: number) =>
    kind !== old?.[at]?.kind || text !== old[at].text || number !== old[at].number;
  return lines.length !== old?.length || lines.some(isNew);
}

/** A long diff is cut, and a button at the cut shows more, so all of it can still be read. */
@customElement('ap-diff-hunks')
export class DiffHunks extends InlineView {
  @property({ attribute: false, hasChanged: differ }) hunks: DiffLine[][] = [];
  @property({ attribute: false }) path = '';
  /** It is one of many, and most likely out of view. */
  @property({ attribute: false }) far = false;
  @state() private shown = LINES_AT_A_TIME;

  override render() {
    let before = 0;
    const hunks = this.hunks.map((hunk) => {
      const groups = [];
      for (let from = 0; from < hunk.length && before < this.shown; from += LINES_PER_GROUP) {
        const eager = !this.far && before < LINES_PER_GROUP;
        groups.push(
          html`<ap-diff-lines
            .hunk=${hunk}
            .from=${from}
            .path=${this.path}
            .eager=${eager}
          ></ap-diff-lines>`,
        );
        before += Math.min(LINES_PER_GROUP, hunk.length - from);
      }
      return groups.length ? html`<div class="hunk">${groups}</div>` : nothing;
    });
    const lines = this.hunks.flat();
    const highest = lines.reduce((most, { number }) => Math.max(most, number ?? 0), 10);
    this.style.setProperty('--digits', `${String(highest).length}ch`);
    const more = html`<p class="diff-note">
      <button @click=${() => (this.shown += LINES_AT_A_TIME)}>
        ${msg(str`${formatCount(lines.length - before)} more lines…`)}
      </button>
    </p>`;
    return html`${hunks}${before < lines.length ? more : nothing}`;
  }
}
