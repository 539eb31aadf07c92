import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { detailText, helpBox } from './shared/help-box.ts';
import { OfferView } from './shared/offer-view.ts';

/** For a project that the panel has known in another folder. */
@customElement('ap-move-offer')
export class MoveOffer extends OfferView {
  override render() {
    const { panel } = this;
    const moved = panel.view.summary.get()?.moved;
    if (!moved) return nothing;
    const { from, isCopy, bringing, error } = moved;
    const bring = () => panel.act({ type: 'bringAlong', drafted: panel.drafts.written() });
    return helpBox(
      error === null ? 'info' : 'error',
      html`<p>
          <b
            >${isCopy ? msg('This project looks like a copy of:') : msg('This project seems to have moved from:')}</b
          >
        </p>
        ${detailText(from)}
        <p>
          ${msg('Bring along its chats, drafts, settings and instructions? What you have done here stays. You choose again what Claude may do without asking.')}
        </p>
        ${
          error === null
            ? nothing
            : html`<p>${msg('They could not be brought along:')}</p>
                ${detailText(error)}`
        }
        <div class="actions">
          <button class="primary" ?disabled=${bringing || !panel.view.active.get()} @click=${bring}>
            ${bringing ? msg('Bringing them along…') : msg('Bring them along')}
          </button>
          ${this.button('startFresh', msg('Start fresh'), { alreadyGiven: bringing })}
        </div>`,
    );
  }
}
