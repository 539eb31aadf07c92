import { Signal } from '@lit-labs/signals';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { styleMap } from 'lit/directives/style-map.js';
import type { DiffLine } from '../../bridge/call-details.ts';
import type { Piece, colourLines } from './diff-colours.ts';
import { InlineView } from './elements.ts';
import { reveal, spellOut } from './reveal.ts';

export const LINES_PER_GROUP = 50;
const SIGNS = { context: ' ', added: '+', removed: '-' };

const colours = new Signal.State<typeof colourLines | null>(null);
let loading: Promise<void> | undefined;

function loadedColours() {
  loading ??= import('./diff-colours.ts').then(
    (loaded) => colours.set(loaded.colourLines),
    (error) => console.warn('The highlighter did not load, so diffs stay plain.', error),
  );
  return colours.get();
}

// A Windows line ending is not shown as a hidden character.
const textOf = ({ text }: DiffLine) => text.replace(/\r$/, '');

/**
 * Some lines of a hunk. Out of view they are one text with no layout, which Find and screen readers still
 * read. The browser says when they come near.
 */
@customElement('ap-diff-lines')
export class DiffLines extends InlineView {
  @property({ attribute: false }) hunk: DiffLine[] = [];
  @property({ attribute: false }) from = 0;
  @property({ attribute: false }) path = '';
  /** They are likely to be in view, so they are laid out before the browser has said. */
  @property({ attribute: false }) eager = false;
  @state() private near: boolean | null = null;

  constructor() {
    super();
    this.addEventListener('contentvisibilityautostatechange', (event) => {
      this.near = !(event as ContentVisibilityAutoStateChangeEvent).skipped;
    });
  }

  override render() {
    const { hunk, from, near } = this;
    const lines = hunk.slice(from, from + LINES_PER_GROUP);
    this.style.containIntrinsicBlockSize = `auto ${lines.length}lh`;
    if (!near && !this.eager) {
      const text = lines.map((line) => `${SIGNS[line.kind]} ${textOf(line)}`).join('\n');
      return html`<div class="far verbatim">${spellOut(text)}</div>`;
    }
    const coloured = near ? loadedColours()?.(hunk, from, from + lines.length, this.path) : null;
    return lines.map((line, index) => diffLine(line, coloured?.[index]));
  }
}

const piece = ({ text, syntax, changed }: Piece) =>
  syntax || changed
    ? html`<span class=${changed ? 'changed' : nothing} data-syntax=${changed ? nothing : syntax}
        >${reveal(text)}</span
      >`
    : reveal(text);

function diffLine(line: DiffLine, pieces: Piece[] | undefined) {
  const text = textOf(line);
  // A wrapped line continues at its own indent, in whole tabs so that the tab stops stay in place.
  const hang = text.includes('\t')
    ? `${text.startsWith('\t\t') ? 8 : 4}ch`
    : `min(${text.search(/[^ ]|$/) + 2}ch, 25cqi)`;
  return html`<div class="diff-line ${line.kind}">
    <span class="line-number" aria-hidden="true">${line.number}</span>
    <span class="sign">${SIGNS[line.kind]}</span>
    <span class="verbatim" style=${styleMap({ '--hang': hang })}
      >${pieces?.map(piece) ?? reveal(text)}</span
    >
  </div>`;
}
