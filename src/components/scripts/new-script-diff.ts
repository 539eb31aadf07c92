import { msg } from '@lit/localize';
import { customElement, property } from 'lit/decorators.js';
import type { FileDiff } from '../../bridge/call-details.ts';
import type { PageState } from '../../state/page-state.ts';
import { InlineView } from '../shared/elements.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure, loadingText } from '../shared/load-states.ts';
import { diffHunks } from '../shared/tool-input.ts';

/** A new file that comes late in a large commit. It keeps its room, and is read when the browser says it is near. */
@customElement('ap-new-script-diff')
export class NewScriptDiff extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) card = '';
  @property({ attribute: false }) path = '';
  @property({ attribute: false }) lines = 0;
  private readonly diff = new LatestAnswer<FileDiff>(this);

  constructor() {
    super();
    this.addEventListener('contentvisibilityautostatechange', (event) => {
      const isNear = !(event as ContentVisibilityAutoStateChangeEvent).skipped;
      if (isNear && !this.diff.value && !this.diff.loading) this.load();
    });
  }

  private readonly load = () => {
    const { card, path } = this;
    void this.diff.follow(this.panel.worker.query('newScriptDiff', { card, path }));
  };

  override render() {
    const { value, error } = this.diff;
    this.style.minHeight = value || error !== null ? '' : `calc(${this.lines} * 1.5 * var(--size))`;
    if (error !== null) return loadFailure(msg('This change could not be read.'), error, this.load);
    return value ? diffHunks(value) : loadingText();
  }
}
