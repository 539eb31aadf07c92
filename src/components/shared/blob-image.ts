import { msg } from '@lit/localize';
import { html, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import { InlineView, panelAround } from './elements.ts';
import { LatestAnswer } from './latest-answer.ts';
import { loadFailure, loadingText } from './load-states.ts';

/** A stored image, which is fetched when this is first shown. */
@customElement('ap-blob-image')
export class BlobImage extends InlineView {
  @property({ attribute: false }) blob = '';
  @property({ attribute: false }) description = '';
  /** Waits until it is scrolled into view, since a chat may hold many. */
  @property({ type: Boolean }) deferred = false;
  private readonly dataUrl = new LatestAnswer<string>(this);
  private readonly sight = new IntersectionObserver((entries) => {
    if (!entries.some(({ isIntersecting }) => isIntersecting)) return;
    this.sight.disconnect();
    this.load();
  });

  protected override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('blob')) return;
    if (this.deferred) this.sight.observe(this);
    else this.load();
  }

  override render() {
    const { value, error, loading } = this.dataUrl;
    if (error !== null)
      return loadFailure(msg('The image could not be loaded.'), error, () => this.load());
    return loading || !value ? loadingText() : html`<img src=${value} alt=${this.description} />`;
  }

  private load() {
    const query = panelAround(this)?.worker.query('readBlob', { id: this.blob });
    if (query) void this.dataUrl.follow(query);
  }
}
