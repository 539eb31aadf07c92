import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Summary } from '../bridge/view.ts';
import './pause-offer.ts';
import { helpBox } from './shared/help-box.ts';
import { OfferView } from './shared/offer-view.ts';

/** What can be done about a turn that was cut off, or has gone quiet. */
@customElement('ap-turn-offers')
export class TurnOffers extends OfferView {
  override render() {
    const summary = this.panel.view.summary.get();
    return html`<div aria-live="polite">
      ${summary?.interruption ? this.interruption(summary.interruption) : nothing}
      ${summary?.pause ? html`<ap-pause-offer .panel=${this.panel}></ap-pause-offer>` : nothing}
      ${summary?.stalled ? this.stall() : nothing}
    </div>`;
  }

  /** A note in the chat says what cut it off. */
  private interruption({ continuing }: NonNullable<Summary['interruption']>) {
    const waiting = html`<p class="muted">${msg('It continues once Claude Code is ready.')}</p>`;
    return helpBox(
      'info',
      html`<p>${msg('Claude can go on from where it was interrupted.')}</p>
        ${continuing ? waiting : nothing}
        <div class="actions">
          ${this.button('continue', msg('Continue'), { primary: true, alreadyGiven: continuing })}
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
}
