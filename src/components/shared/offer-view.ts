import { css, html } from 'lit';
import { controlStyles } from '../styles/controls.ts';
import { PanelView } from './elements.ts';
import { DoneEvent } from './events.ts';
import { isRepeatClick } from './input-guards.ts';

type TurnAnswer = 'continue' | 'dismissInterruption' | 'stop' | 'keepWaiting';
type PauseAnswer = 'goOn' | 'goOnAtReset' | 'dismissPause';

/** A help box that one click answers. */
export class OfferView extends PanelView {
  static override styles = [
    controlStyles,
    css`
      .help-box {
        margin: 4px var(--column-padding) 2px;
      }
    `,
  ];

  protected button(
    type: TurnAnswer | PauseAnswer | 'startFresh',
    label: string,
    { primary = false, alreadyGiven = false } = {},
  ) {
    const answer = (event: MouseEvent) => {
      if (isRepeatClick(event)) return;
      void this.panel.act({ type });
      this.dispatchEvent(new DoneEvent());
    };
    return html`<button
      class=${primary ? 'primary' : ''}
      ?disabled=${alreadyGiven || !this.panel.view.active.get()}
      @click=${answer}
    >
      ${label}
    </button>`;
  }
}
