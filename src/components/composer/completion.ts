import { msg, str } from '@lit/localize';
import { html, nothing, type ReactiveController } from 'lit';
import type { Mention } from '../../bridge/queries.ts';
import type { Draft } from '../../state/draft.ts';
import type { PanelView } from '../shared/elements.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { isImeKey } from '../shared/input-guards.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import {
  matchingCommands,
  mentionText,
  tokenAt,
  type CompletionToken,
} from './completion-token.ts';

interface Suggestion {
  icon?: IconName;
  label: string;
  detail: string;
  /** Replaces the token. */
  text: string;
  /** A mention's id, for what is attached instead of written. */
  attach?: string;
}

/** Suggests commands after `/`, and files and objects after `@`. Focus stays in the field. */
export class Completion implements ReactiveController {
  /** Only typing opens the list: a restored or recalled text does not. */
  private typing = false;
  private token: CompletionToken | null = null;
  private suggestions: Suggestion[] = [];
  private index = 0;
  private mentions: LatestAnswer<Mention[]>;
  private askedFor: string | null = null;
  /** The user pressed Enter or Tab before the list had caught up, so the next best match is accepted. */
  private acceptsNextAnswer = false;

  constructor(
    private readonly host: PanelView,
    private readonly composer: { draft(): Draft; field(): HTMLTextAreaElement | null },
  ) {
    this.mentions = new LatestAnswer(host);
    host.addController(this);
  }

  /** The id of the highlighted option. */
  get activeId(): string | null {
    return this.suggestions.length ? `suggestion-${this.index}` : null;
  }

  private get outdated() {
    return this.token?.kind === 'mention' && this.mentions.loading;
  }

  hostUpdate() {
    const { text, selectionStart, selectionEnd } = this.composer.draft();
    this.token =
      this.typing && selectionStart === selectionEnd ? tokenAt(text, selectionEnd) : null;
    this.typing = this.token !== null;
    this.askForMentions();
    this.suggestions = this.token ? this.suggest(this.token, text) : [];
    if (this.index >= this.suggestions.length) this.index = 0;
  }

  hostUpdated() {
    const [best] = this.suggestions;
    if (this.acceptsNextAnswer && !this.outdated) {
      this.acceptsNextAnswer = false;
      if (best) queueMicrotask(() => this.accept(best));
    }
    if (!this.activeId) return;
    this.host.renderRoot.querySelector(`#${this.activeId}`)?.scrollIntoView({ block: 'nearest' });
  }

  noticeTyping(): void {
    this.typing = true;
    this.index = 0;
    this.acceptsNextAnswer = false;
  }

  readonly close = () => {
    if (this.typing) this.host.requestUpdate();
    this.typing = false;
  };

  /** Returns true if the list handled the key. */
  takeKey(event: KeyboardEvent): boolean {
    if (isImeKey(event) || event.shiftKey || event.ctrlKey || event.metaKey || event.altKey)
      return false;
    const { token, suggestions } = this;
    const chosen = suggestions[this.index];
    if (event.key === 'Escape' && (chosen || token?.kind === 'mention')) this.close();
    // The suggestions for this text are still loading, so the key must not send the message.
    else if (!chosen && this.outdated && ['Enter', 'Tab'].includes(event.key))
      this.acceptsNextAnswer = true;
    else if (!chosen || !token) return false;
    else if (event.key === 'ArrowDown') this.move(1);
    else if (event.key === 'ArrowUp') this.move(-1);
    else if (event.key === 'Tab') this.acceptByKey(chosen);
    // A command that is typed out in full is sent.
    else if (event.key === 'Enter' && chosen.text !== `/${token.query} `) this.acceptByKey(chosen);
    else return false;
    event.preventDefault();
    event.stopPropagation();
    return true;
  }

  render() {
    const notice = this.notice();
    const list = html`<div
      id="suggestions"
      class="menu"
      role="listbox"
      tabindex="-1"
      aria-label=${msg('Suggestions')}
      @mousedown=${keepFocus}
    >
      ${this.suggestions.map((suggestion, index) => this.option(suggestion, index))}
    </div>`;
    return html`${this.suggestions.length ? list : nothing}
      <div aria-live="polite">
        ${notice ? html`<div class="menu"><p class="muted">${notice}</p></div>` : nothing}
      </div>`;
  }

  private notice() {
    if (this.token?.kind !== 'mention' || this.suggestions.length) return null;
    const { error, value } = this.mentions;
    if (error !== null) return msg(str`Unity could not be searched: ${error}`);
    return value ? msg('No file or object matches.') : msg('Searching…');
  }

  private option(suggestion: Suggestion, index: number) {
    return html`<div
      id="suggestion-${index}"
      class="item"
      role="option"
      aria-selected=${index === this.index}
      @click=${() => this.accept(suggestion)}
    >
      ${suggestion.icon ? icon(suggestion.icon) : nothing}
      <span class="ellipsis suggestion">${suggestion.label}</span>
      <span class="ellipsis muted">${suggestion.detail}</span>
    </div>`;
  }

  /** One query at a time, since each searches the project on Unity's main thread. */
  private askForMentions() {
    const text = this.token?.kind === 'mention' ? this.token.query : null;
    if (text === this.askedFor || (text !== null && this.mentions.loading)) return;
    this.askedFor = text;
    if (text === null) this.mentions = new LatestAnswer(this.host);
    else void this.mentions.follow(this.host.panel.worker.query('mentions', { text }));
  }

  private suggest({ kind, query, start }: CompletionToken, text: string): Suggestion[] {
    if (kind === 'command') {
      const commands = this.host.panel.view.summary.get()?.session.commands ?? [];
      return matchingCommands(commands, query).map(({ name, description, argumentHint }) => ({
        label: `/${name} ${argumentHint}`.trim(),
        detail: description,
        text: `/${name} `,
      }));
    }
    return (this.mentions.value ?? []).map(({ kind, label, path, id }) => ({
      icon: kind,
      label,
      detail: path,
      ...(kind === 'asset'
        ? { text: mentionText(path, text.charAt(start - 1)) }
        : { text: '', attach: id }),
    }));
  }

  private move(step: number) {
    const count = this.suggestions.length;
    this.index = (this.index + step + count) % count;
    this.host.requestUpdate();
  }

  private acceptByKey(chosen: Suggestion) {
    if (this.outdated && this.index === 0) this.acceptsNextAnswer = true;
    else this.accept(chosen);
  }

  private accept({ text, attach }: Suggestion) {
    if (!this.token) return;
    this.composer.field()?.setSelectionRange(this.token.start, this.token.end);
    // The one way to edit a field that keeps its undo history.
    document.execCommand(text ? 'insertText' : 'delete', false, text);
    if (attach !== undefined) this.host.panel.attaching.describe(attach);
    this.close();
  }
}

const keepFocus = (event: Event) => event.preventDefault();
