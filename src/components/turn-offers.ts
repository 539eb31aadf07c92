import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Summary } from '../bridge/view.ts';
import './pause-offer.ts';
import { PanelView } from './shared/elements.ts';
import { DoneEvent } from './shared/events.ts';
import { helpBox } from './shared/help-box.ts';
import { isRepeatClick } from './shared/input-guards.ts';
import { LOSS_CAUSES } from './shared/loss-cause.ts';
import { controlStyles } from './styles/controls.ts';

type Answer = 'continue' | 'dismissInterruption' | 'stop' | 'keepWaiting';

/** What can be done about a turn that was cut off, or has gone quiet. */
@customElement('ap-turn-offers')
export class TurnOffers extends PanelView {
  static override styles = [
    controlStyles,
    css`
      .help-box {
        margin: 4px var(--column-padding) 2px;
      }
    `,
  ];

  override render() {
    const summary = this.panel.view.summary.get();
    return html`<div aria-live="polite">
      ${summary?.interruption ? this.interruption(summary.interruption) : nothing}
      ${summary?.pause ? html`<ap-pause-offer .panel=${this.panel}></ap-pause-offer>` : nothing}
      ${summary?.stalled ? this.stall() : nothing}
    </div>`;
  }

  private interruption({ cause, continuing }: NonNullable<Summary['interruption']>) {
    const waiting = html`<p class="muted">${msg('It continues once Claude Code is ready.')}</p>`;
    return helpBox(
      'warning',
      html`<p><b>${msg('The turn was interrupted')}</b><br />${LOSS_CAUSES[cause]()}</p>
        ${continuing ? waiting : nothing}
        <div class="actions">
          ${this.button('continue', msg('Continue'), continuing)}
          ${this.button('dismissInterruption', msg('Dismiss'))}
        </div>`,
    );
  }

  private stall() {
    return helpBox(
      'warning',
      html`<p>
          <b>${msg('No output for ten minutes')}</b><br />
          ${msg('Claude Code may be stuck, or busy with something long.')}
        </p>
        <div class="actions">
          ${this.button('stop', msg('End the turn'))}
          ${this.button('keepWaiting', msg('Keep waiting'))}
        </div>`,
    );
  }

  private button(type: Answer, label: string, alreadyGiven = false) {
    const answer = (event: MouseEvent) => {
      if (isRepeatClick(event)) return;
      void this.panel.act({ type });
      this.dispatchEvent(new DoneEvent());
    };
    return html`<button
      class=${type === 'continue' ? 'primary' : ''}
      ?disabled=${alreadyGiven || !this.panel.view.active.get()}
      @click=${answer}
    >
      ${label}
    </button>`;
  }
}
