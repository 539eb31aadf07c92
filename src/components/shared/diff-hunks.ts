import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import type { DiffLine } from '../../bridge/call-details.ts';
import { InlineView } from './elements.ts';
import { formatCount } from './formats.ts';
import { inGroups } from './groups.ts';
import { reveal } from './reveal.ts';

const LINES_AT_A_TIME = 2000;
const LINES_PER_GROUP = 200;
const SIGNS = { context: ' ', added: '+', removed: '-' };

/** A long diff is cut, and a button at the cut shows more, so all of it can still be read. */
@customElement('ap-diff-hunks')
export class DiffHunks extends InlineView {
  @property({ attribute: false }) hunks: DiffLine[][] = [];
  @state() private shown = LINES_AT_A_TIME;

  override render() {
    let room = this.shown;
    const hunks = this.hunks.map((lines) => {
      const fitting = lines.slice(0, Math.max(0, room));
      room -= lines.length;
      return fitting.length ? diffHunk(fitting) : nothing;
    });
    const more = html`<p class="diff-note">
      <button @click=${() => (this.shown += LINES_AT_A_TIME)}>
        ${msg(str`${formatCount(-room)} more lines…`)}
      </button>
    </p>`;
    return html`${hunks}${room < 0 ? more : nothing}`;
  }
}

function diffHunk(lines: DiffLine[]) {
  const group = (part: DiffLine[]) => html`<div class="lines">${part.map(diffLine)}</div>`;
  return html`<div class="hunk">${inGroups(lines, LINES_PER_GROUP).map(group)}</div>`;
}

function diffLine({ kind, text, number }: DiffLine) {
  // A Windows line ending is no hidden character.
  const shown = reveal(text.replace(/\r$/, ''));
  return html`<div class="diff-line ${kind}">
    <span class="line-number" aria-hidden="true">${number}</span>
    <span class="sign">${SIGNS[kind]}</span>
    <span class="verbatim">${shown}</span>
  </div>`;
}
