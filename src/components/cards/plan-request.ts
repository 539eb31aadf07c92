import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
import { guard } from 'lit/directives/guard.js';
import type { Answer } from '../../bridge/worker-api.ts';
import { markdownStyles } from '../markdown/markdown.styles.ts';
import '../markdown/markdown.ts';
import { revealInMarkdown } from '../markdown/revealed-source.ts';
import { isImeKey } from '../shared/input-guards.ts';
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

      textarea {
        display: block;
        min-height: 6lh;
        padding: 6px 8px;
        border: 0;
        border-radius: 0;
        outline-offset: -2px;
        field-sizing: content;
        resize: none;
      }

      .plan-terms {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        gap: 0 6px;

        .option {
          margin-right: auto;
        }
      }
    `,
  ];

  @query('#terms input') private acceptEdits!: HTMLInputElement;
  @query('.toggle') private toggle!: HTMLElement;
  @state() private editing = false;

  /** Empty unless the user changed Claude's plan. A textarea drops carriage returns, so those do not count. */
  private get edit(): { plan?: string } {
    const { plan } = this.text.typed;
    return plan?.trim() && plan !== this.request.plan.replace(/\r\n?/g, '\n') ? { plan } : {};
  }

  protected override deny() {
    return { ...super.deny(), ...this.edit };
  }

  protected content(): CardContent {
    const { editing, edit } = this;
    const plan = this.text.typed.plan ?? this.request.plan;
    const approve = (): Answer => ({
      type: 'approvePlan',
      permission: this.request.id,
      acceptEdits: this.acceptEdits.checked,
      ...this.edit,
    });
    const editor = html`<textarea
      aria-label=${msg('Plan')}
      spellcheck="false"
      .value=${live(plan)}
      @input=${this.onInput('plan')}
      @keydown=${this.leaveOnEscape}
    ></textarea>`;
    const discard = html`<button class="small" @click=${this.discardEdits}>
      ${msg('Undo my edits')}
    </button>`;
    const isEmptied = !plan.trim() && plan !== this.request.plan;
    const unwritten = html`<p class="warning-line">${msg('The plan has no text.')}</p>`;
    const source = guard([plan], () => revealInMarkdown(plan));
    return {
      icon: 'plan',
      title: edit.plan ? msg('Claude’s plan, with your edits') : msg('Claude has a plan'),
      body: editing
        ? editor
        : plan.trim()
          ? html`<ap-markdown .text=${source}></ap-markdown>`
          : unwritten,
      terms: html`<div class="plan-terms">
        <label class="option"
          ><input type="checkbox" />${msg('Accept edits automatically afterwards')}</label
        >
        ${edit.plan || isEmptied ? discard : nothing}
        <button class="small toggle" @click=${this.toggleEditing}>
          ${editing ? msg('Preview') : msg('Edit plan')}
        </button>
      </div>`,
      reasonLabel: msg('What should change (optional)'),
      choices: [
        this.denial(msg('Send back')),
        { label: msg('Approve plan'), key: 'Y', primary: true, answer: isEmptied ? null : approve },
      ],
    };
  }

  private async toggleEditing() {
    this.editing = !this.editing;
    await this.updateComplete;
    const field = this.renderRoot.querySelector('textarea');
    field?.setSelectionRange(0, 0);
    (field ?? this.toggle).focus();
  }

  private discardEdits() {
    this.type('plan', null);
    this.toggle.focus();
  }

  /** Esc leaves the editor. If the event bubbled up, it would stop the turn. */
  private leaveOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || isImeKey(event)) return;
    event.stopPropagation();
    void this.toggleEditing();
  }
}
