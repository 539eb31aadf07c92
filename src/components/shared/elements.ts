import { Signal } from '@lit-labs/signals';
import { updateWhenLocaleChanges } from '@lit/localize';
import { LitElement } from 'lit';
import { property } from 'lit/decorators.js';
import type { PageState } from '../../state/page-state.ts';

/**
 * Renders again when a signal that it read, or the language, changes. Not the library's
 * `SignalWatcher`: in 0.3.0 its finalizer holds on to the element, so none is ever freed.
 */
export class ReactiveView extends LitElement {
  /** Makes the update run when only a property has changed. */
  readonly #request = new Signal.State({});
  readonly #update = new Signal.Computed(() => {
    this.#request.get();
    super.performUpdate();
  });
  readonly #watcher = new Signal.subtle.Watcher(() => this.requestUpdate());

  constructor() {
    super();
    updateWhenLocaleChanges(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.#watcher.watch(this.#update);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.#watcher.unwatch(this.#update);
  }

  protected override performUpdate(): void {
    if (!this.isUpdatePending) return;
    this.#request.set({});
    // A watcher notifies once, until it is told to watch again.
    this.#watcher.watch();
    this.#update.get();
  }
}

/** A part of the page that reads the panel's state. */
export class PanelView extends ReactiveView {
  @property({ attribute: false }) panel!: PageState;
}

/** Has no shadow root, so the transcript is one tree to select, search and style. */
export class InlineView extends ReactiveView {
  protected override createRenderRoot() {
    return this;
  }
}

/** The panel of the view whose shadow root holds this element. */
export function panelAround(element: Element): PageState | null {
  const root = element.getRootNode();
  return root instanceof ShadowRoot && root.host instanceof PanelView ? root.host.panel : null;
}
