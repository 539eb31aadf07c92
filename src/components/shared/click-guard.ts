import { msg } from '@lit/localize';
import { html, nothing, type ReactiveControllerHost } from 'lit';
import { isRepeatClick } from './input-guards.ts';

declare global {
  interface WindowEventMap {
    /** From the host, just before a late mouse press: how many milliseconds old the user's picture was. */
    stalepicture: CustomEvent<number>;
  }
}

/** For the next press and the latest one, the time at which the picture that the user aimed at was drawn. */
const pictureTime = { next: Infinity, latest: Infinity };

window.addEventListener('stalepicture', ({ detail }) => {
  pictureTime.next = performance.now() - detail;
});
window.addEventListener(
  'pointerdown',
  () => {
    pictureTime.latest = pictureTime.next;
    pictureTime.next = Infinity;
  },
  { capture: true },
);

/** Lets a click answer only what the user could see when they aimed it. */
export class ClickGuard {
  private shown: string | undefined;
  private shownSince = 0;
  private refusedLateClick = false;

  constructor(private readonly host: ReactiveControllerHost) {}

  /** Call at each update, with values that change whenever something else is under the pointer. */
  showing(...identity: (string | boolean | null)[]): void {
    const shown = JSON.stringify(identity);
    if (shown === this.shown) return;
    this.shown = shown;
    this.shownSince = performance.now();
    this.refusedLateClick = false;
  }

  listener(action: () => void) {
    return (event: MouseEvent) => {
      if (isRepeatClick(event)) return;
      const byMouse = event.detail > 0;
      this.refusedLateClick = byMouse && pictureTime.latest <= this.shownSince;
      this.host.requestUpdate();
      if (!this.refusedLateClick) action();
    };
  }

  notice() {
    if (!this.refusedLateClick) return nothing;
    return html`<p class="late-click" role="alert">
      ${msg('Your click came before Unity had drawn this, so it did not count.')}
    </p>`;
  }
}
