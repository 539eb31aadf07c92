import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import type { Pause, Settings } from '../bridge/view.ts';
import { formatMoment } from './shared/formats.ts';
import { detailText, helpBox } from './shared/help-box.ts';
import { OfferView } from './shared/offer-view.ts';

const CAUSES: Record<Pause['cause'], (settings: Settings) => [title: string, advice: string]> = {
  time: ({ turnMinutes }) => [
    msg('Paused at your time limit'),
    msg(str`If you continue, Claude gets another ${turnMinutes} min.`),
  ],
  cost: ({ turnCostUsd }) => [
    msg('Paused at your cost limit'),
    msg(str`If you continue, Claude may spend another ${`$${turnCostUsd}`}.`),
  ],
  usageLimit: () => [
    msg('Your plan’s usage limit is reached'),
    msg('Claude can go on once it resets.'),
  ],
  rateLimit: () => [msg('Too many requests just now'), msg('Wait a minute, and try again.')],
  billing: () => [
    msg('Your account has run out of credit'),
    msg('Add credit to it, and try again.'),
  ],
  server: () => [
    msg('Claude’s service is busy or down'),
    msg('This usually passes within minutes.'),
  ],
  connection: () => [msg('Claude could not be reached'), msg('Check the network, and try again.')],
  other: () => [msg('Claude could not answer'), msg('This is what it reported:')],
};

/** What can be done about a turn that ended at a limit, or over an error of the API. */
@customElement('ap-pause-offer')
export class PauseOffer extends OfferView {
  override render() {
    const summary = this.panel.view.summary.get();
    if (!summary?.pause) return nothing;
    const { cause, resetsAt, goesOnThen } = summary.pause;
    const [title, advice] = CAUSES[cause](summary.settings);
    const time = resetsAt === null ? null : formatMoment(resetsAt);
    const outlook = goesOnThen
      ? msg(str`Claude goes on just after ${time}, if Unity and this chat stay open.`)
      : msg(str`It resets at ${time}.`);
    const offersTime = time !== null && !goesOnThen;
    return helpBox(
      'warning',
      html`<p><b>${title}</b><br />${time === null ? advice : outlook}</p>
        ${detailText(summary.reportedNotes.findLast(({ detail }) => detail)?.detail ?? '')}
        <div class="actions">
          ${offersTime ? this.button('goOnAtReset', msg(str`Go on at ${time}`), { primary: true }) : nothing}
          ${this.button('goOn', cause === 'time' || cause === 'cost' ? msg('Continue') : msg('Retry'), { primary: time === null })}
          ${this.button('dismissPause', goesOnThen ? msg('Cancel') : msg('Dismiss'))}
        </div>`,
    );
  }
}
