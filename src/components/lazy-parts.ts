// Parts that stay out of the first paint. They are fetched when one is first shown.
import { Signal } from '@lit-labs/signals';
import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { errorText } from '../state/error-text.ts';
import type { PageState } from '../state/page-state.ts';
import type { Page } from './shared/events.ts';
import { loadFailure, loadingText } from './shared/load-states.ts';

/** Null until the bundle has arrived, or failed to. */
const outcome = new Signal.State<{ error: string | null } | null>(null);
let loading: Promise<void> | undefined;

/** The bundle defines this one last. */
const isLoaded = (): boolean => customElements.get('ap-settings-page') !== undefined;

/** Returns `content` once its elements are defined, and a placeholder until then. */
export function whenLoaded(content: unknown): unknown {
  if (isLoaded()) return content;
  loading ??= import('./lazy-bundle.ts').then(
    () => outcome.set({ error: null }),
    (error) => outcome.set({ error: errorText(error) }),
  );
  const error = outcome.get()?.error;
  // A browser never fetches a failed module again.
  return error
    ? loadFailure(msg('This part of the panel did not load.'), error, () => location.reload())
    : loadingText();
}

/** For an element that stays in the page, and is empty until it has something to show. */
export function whenNeeded(isNeeded: boolean, content: unknown): unknown {
  return isNeeded || isLoaded() ? whenLoaded(content) : nothing;
}

export function pageContent(page: Page, panel: PageState): unknown {
  switch (page.name) {
    case 'history':
      return whenLoaded(html`<ap-history-page .panel=${panel}></ap-history-page>`);
    case 'rewind':
      return whenLoaded(
        html`<ap-rewind-page .panel=${panel} .message=${page.message}></ap-rewind-page>`,
      );
    case 'turnDiff':
      return whenLoaded(
        html`<ap-turn-diff .panel=${panel} .receipt=${page.receipt}></ap-turn-diff>`,
      );
    case 'settings':
      return whenLoaded(
        html`<ap-settings-page .panel=${panel} .opened=${page}></ap-settings-page>`,
      );
    case 'usage':
      return whenLoaded(html`<ap-usage-page .panel=${panel}></ap-usage-page>`);
  }
}
