import { msg } from '@lit/localize';
import { css, html } from 'lit';
import { customElement, query } from 'lit/decorators.js';
import { guard } from 'lit/directives/guard.js';
import { markdownStyles } from '../markdown/markdown.styles.ts';
import '../markdown/markdown.ts';
import { revealInMarkdown } from '../markdown/revealed-source.ts';
import { RequestCard, type CardContent } from './request-card.ts';

@customElement('ap-plan-request')
export class PlanRequest extends RequestCard<'plan'> {
  static override styles = [
    RequestCard.styles,
    markdownStyles,
    css`
      ap-markdown {
        padding: 6px 8px;
      }
    `,
  ];

  @query('#terms input') private acceptEdits!: HTMLInputElement;

  protected content(): CardContent {
    const { id, plan } = this.request;
    const unwritten = html`<p class="warning-line">${msg('The plan has no text.')}</p>`;
    const source = guard([plan], () => revealInMarkdown(plan));
    return {
      icon: 'plan',
      title: msg('Claude has a plan'),
      body: plan.trim() ? html`<ap-markdown .text=${source}></ap-markdown>` : unwritten,
      terms: html`<label class="option">
        <input type="checkbox" />${msg('Accept edits automatically afterwards')}
      </label>`,
      reasonLabel: msg('What should change (optional)'),
      choices: [
        this.denial(msg('Send back')),
        {
          label: msg('Approve plan'),
          key: 'Y',
          primary: true,
          answer: () => ({
            type: 'approvePlan',
            permission: id,
            acceptEdits: this.acceptEdits.checked,
          }),
        },
      ],
    };
  }
}
