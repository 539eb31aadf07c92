import { msg, str } from '@lit/localize';
import { html, nothing, type CSSResultGroup } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import type { PermissionCard } from '../../bridge/cards.ts';
import type { Answer } from '../../bridge/worker-api.ts';
import { ClickGuard } from '../shared/click-guard.ts';
import { PanelView } from '../shared/elements.ts';
import { CollapseEvent, DoneEvent } from '../shared/events.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { isPlainKey, isSubmitKey } from '../shared/input-guards.ts';
import { afterRelease } from '../shared/key-release.ts';
import { reveal } from '../shared/reveal.ts';
import { controlStyles } from '../styles/controls.ts';
import { cardStyles } from './card.styles.ts';
import { requestStyles } from './request-card.styles.ts';

export const CARD_KEY = 'F6';

/** One of a card's buttons. It is disabled while `answer` is null. */
export interface Choice {
  label: string;
  key?: 'Y' | 'A' | 'N';
  primary?: boolean;
  answer: (() => Answer) | null;
}

export interface CardContent {
  icon: IconName;
  title: string;
  /** It scrolls. */
  body: unknown;
  /** What the buttons would do. It stays beside them. */
  terms?: unknown;
  /** Names the field whose text goes with a denial. Without it there is none. */
  reasonLabel?: string;
  choices: Choice[];
}

/** The frame of every request: who asks, the buttons, and the guards on answering. */
export abstract class RequestCard<Kind extends PermissionCard['kind']> extends PanelView {
  static override styles: CSSResultGroup = [controlStyles, cardStyles, requestStyles];

  @property({ attribute: false }) request!: Extract<PermissionCard, { kind: Kind }>;
  @property({ attribute: false }) more = 0;
  @property({ type: Boolean }) collapsed = false;
  @query('.card-body') private body!: HTMLElement;
  @query('.reason') private reason!: HTMLInputElement | null;
  @state() private answering = false;
  /** Only `CARD_KEY` turns the letters on: someone who clicked the card may type on, unawares. */
  @state() private lettersAnswer = false;
  private readonly clicks = new ClickGuard(this);

  protected abstract content(): CardContent;

  /** Takes the keyboard, or gives it back to the composer. */
  async toggleKeys(): Promise<void> {
    if (this.lettersAnswer) return void this.dispatchEvent(new DoneEvent());
    await this.updateComplete;
    this.body.focus();
    this.lettersAnswer = true;
  }

  /** For a request that went unanswered. An answer gives the keyboard back by itself. */
  giveBackKeys(): void {
    if (this.shadowRoot?.activeElement && !this.answering) this.dispatchEvent(new DoneEvent());
  }

  protected denial(label: string): Choice {
    return { label, key: 'N', answer: () => this.deny() };
  }

  protected approval(): Choice {
    const answer = () => ({ type: 'allow', permission: this.request.id }) as const;
    return { label: msg('Allow'), key: 'Y', primary: true, answer };
  }

  protected onEnter(answer: Choice['answer']) {
    return (event: KeyboardEvent) => {
      if (!isSubmitKey(event) || event.repeat) return;
      event.preventDefault();
      void this.give(answer);
    };
  }

  private approvalForChat(): Choice {
    const answer = () => ({ type: 'allow', permission: this.request.id, forChat: true }) as const;
    return { label: msg('Allow for this chat'), answer };
  }

  private deny(): Answer {
    const reason = this.reason?.value.trim().toWellFormed() ?? '';
    return { type: 'deny', permission: this.request.id, reason };
  }

  private get disabled() {
    return this.answering || !this.panel.view.active.get();
  }

  protected override willUpdate() {
    this.clicks.showing(this.panel.view.active.get(), this.collapsed);
  }

  override render() {
    const content = this.content();
    const { body, terms, reasonLabel } = content;
    const choices = this.request.forChat
      ? content.choices.toSpliced(-1, 0, this.approvalForChat())
      : content.choices;
    return html`<section class="card" aria-labelledby="title">
      ${this.head(content)}
      <div
        class="card-body"
        tabindex="0"
        role="group"
        aria-label=${msg('Details')}
        aria-describedby="title keys"
        @keydown=${(event: KeyboardEvent) => this.answerByLetter(event, choices)}
        @blur=${() => (this.lettersAnswer = false)}
      >
        ${body}
      </div>
      <div class="card-foot">
        ${terms ? html`<div id="terms">${terms}</div>` : nothing} ${this.clicks.notice()}
        <div class="actions">
          ${reasonLabel ? this.reasonField(reasonLabel) : nothing}
          <div class="answers">${choices.map((choice) => this.button(choice))}</div>
        </div>
        ${this.keyHint(choices)}
      </div>
    </section>`;
  }

  private head(content: CardContent) {
    const { more, collapsed } = this;
    const { agent } = this.request;
    return html`<div class="card-head">
      ${icon(content.icon)}
      <div class="heading">
        <h2 id="title">${reveal(content.title)}</h2>
        ${agent === null ? nothing : html`<p>${reveal(msg(str`Subagent: ${agent}`))}</p>`}
        ${more > 0 ? html`<p>${msg(str`${more} more waiting`)}</p>` : nothing}
      </div>
      <button
        class="flat collapse"
        aria-label=${collapsed ? msg('Show the request') : msg('Collapse the request')}
        aria-expanded=${!collapsed}
        @click=${() => this.dispatchEvent(new CollapseEvent(!collapsed))}
      >
        ${icon('chevron')}
      </button>
    </div>`;
  }

  private reasonField(label: string) {
    return html`<input
      class="reason"
      type="text"
      autocomplete="off"
      aria-label=${label}
      placeholder=${label}
      @keydown=${this.onEnter(() => this.deny())}
    />`;
  }

  private button({ label, primary, answer }: Choice) {
    return html`<button
      class=${primary ? 'primary' : ''}
      ?disabled=${this.disabled || !answer}
      @click=${this.clicks.listener(() => void this.give(answer))}
    >
      ${label}
    </button>`;
  }

  private keyHint(choices: Choice[]) {
    const hint = ({ key, label }: Choice) =>
      key ? html` <span><kbd>${key}</kbd> ${label}</span>` : nothing;
    return html`<p id="keys" class=${this.lettersAnswer ? 'live' : ''}>
      ${this.lettersAnswer ? nothing : html`<span>${msg(html`<kbd>${CARD_KEY}</kbd> then`)}</span>`}
      ${choices.map(hint)}
    </p>`;
  }

  private answerByLetter(event: KeyboardEvent, choices: Choice[]) {
    if (!this.lettersAnswer || !isPlainKey(event)) return;
    const choice = choices.find(({ key }) => key === event.key.toUpperCase());
    if (!choice) return;
    event.preventDefault();
    void this.give(choice.answer, event);
  }

  private async give(answer: Choice['answer'], letter?: KeyboardEvent) {
    if (this.disabled || !answer) return;
    this.answering = true;
    // It outlasts this card, which may be gone before the key is up.
    const { host } = this.getRootNode() as ShadowRoot;
    const done = () => host.dispatchEvent(new DoneEvent());
    // Unity sends a key's character after the key, and it must not end up in the composer.
    if (letter) afterRelease(letter, done);
    else done();
    await this.panel.act(answer());
    this.answering = false;
  }
}
