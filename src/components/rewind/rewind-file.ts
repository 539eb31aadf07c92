import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { RewindFile } from '../../bridge/rewind.ts';
import { reveal } from '../shared/reveal.ts';
import { diffCounts, diffHunks } from '../shared/tool-input.ts';
import { Disclosure } from '../transcript/disclosure.ts';

/** One file of a rewind, which opens to what would change in it. */
@customElement('ap-rewind-file')
export class RewindFileView extends Disclosure {
  @property({ attribute: false }) file!: RewindFile;

  protected renderSummary() {
    const { path, to, action, diff } = this.file;
    const words = action === 'delete' ? msg('Delete') : to ? msg('Move back') : msg('Restore');
    return html`<b class=${action}>${words}</b>
      <span class="verbatim path">${reveal(to ? `${path} → ${to}` : path)}</span>
      ${diff ? diffCounts(diff) : nothing}`;
  }

  protected renderBody() {
    const { diff } = this.file;
    return html`<div class="file-diff" tabindex="0">
      ${diff ? diffHunks(diff) : html`<p class="diff-aside">${msg('It is not text, so the change is not shown.')}</p>`}
    </div>`;
  }
}
