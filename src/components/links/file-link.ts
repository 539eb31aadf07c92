import { html } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { InlineView, panelAround } from '../shared/elements.ts';
import { splitReferences, wholeReference, type FileReference } from './file-references.ts';

/** Plain text, until the editor has found the file. */
@customElement('ap-file-link')
export class FileLink extends InlineView {
  @property({ attribute: false }) reference!: FileReference;
  /** What the link reads, if not the reference itself. */
  @property({ attribute: false }) label = '';

  override render() {
    const { text, name } = this.reference;
    if (!panelAround(this)?.links.pathOf(name)) return text;
    // This is a span, because a link with an `href` would be opened in a browser.
    // prettier-ignore
    return html`<span class="file-link" role="link" tabindex="0" @click=${this.open} @keydown=${this.openOnEnter}>${this.label || text}</span>`;
  }

  private open() {
    void panelAround(this)?.links.open(this.reference.name, this.reference.line);
  }

  private openOnEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && !event.repeat) this.open();
  }
}

export const fileLink = (reference: FileReference, label = '') =>
  html`<ap-file-link .reference=${reference} .label=${label}></ap-file-link>`;

/** Running text, with the files that it names as links. */
export function withFileLinks(text: string): unknown {
  const pieces = splitReferences(text);
  if (pieces.length === 1) return text;
  return pieces.map((piece) => (typeof piece === 'string' ? piece : fileLink(piece)));
}

/** The same, for text that may be a path as a whole. */
export function asFileLink(text: string): unknown {
  const reference = wholeReference(text);
  return reference ? fileLink(reference) : withFileLinks(text);
}
