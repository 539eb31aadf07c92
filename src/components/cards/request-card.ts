import { msg, str } from '@lit/localize';
import { html, nothing, type CSSResultGroup } from 'lit';
import { property, query, state } from 'lit/decorators.js';
import { live } from 'lit/directives/live.js';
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
  /** The answer does not carry what was typed, which then moves into the draft. */
  leavesText?: boolean;
}

export interface CardContent {
  icon: IconName;
  title: string;
  /** It scrolls. */
  body: unknown;
  /** What the buttons would do. It stays beside them. */
  terms?: unknown;
  /** Names the field whose text goes with any answer. Without it there is none. */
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
  @state() private answering = false;
  /** Only `CARD_KEY` turns the letters on: someone who clicked the card may type on, unawares. */
  @state() private lettersAnswer = false;
  private readonly clicks = new ClickGuard(this);

  protected abstract content(): CardContent;

  /** Takes the keyboard, or gives it back to the composer. */
  async toggleKeys(): Promise<void> {
    if (this.lettersAnswer) return void this.dispatchEvent(new DoneEvent());
    await this.updateComplete;
    // The card is about to go, and the keyboard would be left nowhere.
    if (this.answering) return;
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

  /** It outlasts this element, and the page. */
  protected get text() {
    return this.panel.cardTexts.get(this.request.id);
  }

  /** Null forgets the field. */
  protected type(field: string, value: string | null): void {
    const typed = { ...this.text.typed, [field]: value?.toWellFormed() ?? '' };
    if (value === null) delete typed[field];
    this.panel.cardTexts.keep({ ...this.text, typed });
  }

  protected onInput(field: string) {
    return ({ target }: Event) => this.type(field, (target as HTMLInputElement).value);
  }

  protected onEnter(answer: Choice['answer']) {
    return (event: KeyboardEvent) => {
      if (!isSubmitKey(event) || event.repeat) return;
      event.preventDefault();
      void this.give({ answer });
    };
  }

  private approvalForChat(): Choice {
    const answer = () => ({ type: 'allow', permission: this.request.id, forChat: true }) as const;
    return { label: msg('Allow for this chat'), answer };
  }

  protected deny(): Extract<Answer, { type: 'deny' }> {
    return { type: 'deny', permission: this.request.id, reason: this.reason };
  }

  private get reason() {
    return this.text.typed.reason?.trim() ?? '';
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
        ${this.reason ? html`<p class="reason-fate muted">${msg('Claude gets your words with any answer.')}</p>` : nothing}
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
      .value=${live(this.text.typed.reason ?? '')}
      @input=${this.onInput('reason')}
      @keydown=${this.onEnter(() => this.deny())}
    />`;
  }

  private button(choice: Choice) {
    const { label, primary, answer } = choice;
    return html`<button
      class=${primary ? 'primary' : ''}
      ?disabled=${this.disabled || !answer}
      @click=${this.clicks.listener(() => void this.give(choice))}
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
    void this.give(choice, event);
  }

  private async give({ answer, leavesText }: Omit<Choice, 'label'>, letter?: KeyboardEvent) {
    if (this.disabled || !answer) return;
    this.answering = true;
    // It outlasts this card, which may be gone before the key is up.
    const { host } = this.getRootNode() as ShadowRoot;
    const done = () => host.dispatchEvent(new DoneEvent());
    // Unity sends a key's character after the key, and it must not end up in the composer.
    if (letter) afterRelease(letter, done);
    else done();
    const [{ panel, reason }, given] = [this, answer()];
    const send = () =>
      panel.act(reason && given.type !== 'deny' ? { ...given, note: reason } : given);
    await (leavesText ? send() : panel.cardTexts.sendWith(this.request.id, send));
    this.answering = false;
  }
}
