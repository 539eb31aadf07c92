import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { stepWords, valueName } from '../proof/step-words.ts';
import { reveal } from '../shared/reveal.ts';
import { RequestCard, type CardContent } from './request-card.ts';

@customElement('ap-playtest-request')
export class PlaytestRequest extends RequestCard<'playtest'> {
  static override styles = [
    RequestCard.styles,
    css`
      ol {
        margin: 0;
        padding: 5px 8px 5px 32px;
        overflow-wrap: anywhere;
      }

      li::marker {
        color: var(--text-muted);
      }

      .watched {
        padding: 0 8px 5px;
        overflow-wrap: anywhere;
      }
    `,
  ];

  protected content(): CardContent {
    const { test, profiles, savesTo } = this.request;
    const { label, steps, watch } = test;
    const watched = msg(str`Watches: ${watch.map(valueName).join(', ')}`);
    return {
      icon: 'play',
      title: profiles ? msg(str`Profile the game: ${label}`) : msg(str`Play the game: ${label}`),
      body: html`<ol>
          ${steps.map((step) => html`<li>${reveal(stepWords(step))}</li>`)}
        </ol>
        ${watch.length ? html`<p class="watched muted">${reveal(watched)}</p>` : nothing}`,
      terms: html`<p>
        ${msg('Unity plays by itself, and then leaves Play mode as it was.')}
        ${savesTo === null ? nothing : reveal(msg(str`These steps are also saved as ${savesTo}.`))}
      </p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}
