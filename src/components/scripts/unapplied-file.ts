import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { FileDiff } from '../../bridge/call-details.ts';
import type { UnappliedFile } from '../../bridge/unapplied.ts';
import type { PageState } from '../../state/page-state.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure, loadingText } from '../shared/load-states.ts';
import { diffHunks, lineCounts } from '../shared/tool-input.ts';
import { Disclosure } from '../transcript/disclosure.ts';
import { changeHeading, withoutDiff } from './script-words.ts';

const STATES: Record<UnappliedFile['state'], (() => string) | null> = {
  open: null,
  refused: () => msg('You refused this'),
  stopped: () => msg('Left by a stopped turn'),
  waitsForPlay: () => msg('Applies when Play ends'),
};

/** One file in the bar of unapplied changes. Its diff is fetched only when the line is opened. */
@customElement('ap-unapplied-file')
export class UnappliedFileView extends Disclosure {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) file!: UnappliedFile;
  private readonly diff = new LatestAnswer<FileDiff | null>(this);
  private loadedHash: string | null = null;

  protected override willUpdate(changed: PropertyValues) {
    super.willUpdate(changed);
    if (this.open && this.loadedHash !== this.file.sha256) this.load();
  }

  private readonly load = () => {
    this.loadedHash = this.file.sha256;
    void this.diff.follow(this.panel.worker.query('unappliedDiff', { path: this.file.path }));
  };

  protected renderSummary() {
    const { lines, state } = this.file;
    const words = STATES[state];
    return html`${changeHeading(this.file)}
    ${words ? html`<span class="state">${words()}</span>` : nothing}
    ${lines ? lineCounts(lines.added, lines.removed) : nothing}`;
  }

  protected renderBody() {
    const { value, error } = this.diff;
    if (error !== null) return loadFailure(msg('This change could not be read.'), error, this.load);
    if (value === undefined) return loadingText();
    return html`<div class="file-diff" tabindex="0">
      ${value ? diffHunks(value) : withoutDiff(this.file.change)}
    </div>`;
  }
}
