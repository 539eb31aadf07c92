import { msg } from '@lit/localize';
import { html } from 'lit';
import { customElement } from 'lit/decorators.js';
import {
  playtestStepStyles,
  playtestSteps,
  playtestTitle,
  savedAsWords,
} from './playtest-steps.ts';
import { RequestCard, type CardContent } from './request-card.ts';

@customElement('ap-playtest-request')
export class PlaytestRequest extends RequestCard<'playtest'> {
  static override styles = [RequestCard.styles, playtestStepStyles];

  protected content(): CardContent {
    const { request } = this;
    return {
      icon: 'play',
      title: playtestTitle(request),
      body: playtestSteps(request),
      terms: html`<p>
        ${msg('Unity plays by itself, and then leaves Play mode as it was.')}
        ${savedAsWords(request)}
      </p>`,
      reasonLabel: msg('Reason for refusing (optional)'),
      choices: [this.denial(msg('Deny')), this.approval()],
    };
  }
}
