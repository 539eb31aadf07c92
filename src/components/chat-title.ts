import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { MAX_TITLE_LENGTH } from '../bridge/chats.ts';
import type { PageState } from '../state/page-state.ts';
import { InlineView } from './shared/elements.ts';
import { DoneEvent } from './shared/events.ts';
import { isImeKey } from './shared/input-guards.ts';

/** The open chat's title. A click turns it into a field, and leaving the field saves it. */
@customElement('ap-chat-title')
export class ChatTitle extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  /** The title as it was when the field opened. */
  @state() private original: string | null = null;

  override render() {
    const { summary, active } = this.panel.view;
    const { chats, conversationId, editor } = summary.get() ?? {};
    const title = chats?.find(({ id }) => id === conversationId)?.title ?? '';
    const shown = title || editor?.facts?.projectName || 'Agent Panel';
    if (this.original !== null)
      return html`<h1 class="for-screen-readers">${shown}</h1>
        <input
          type="text"
          autocomplete="off"
          maxlength=${MAX_TITLE_LENGTH}
          aria-label=${msg('Chat title')}
          placeholder=${msg('Chat title')}
          .value=${this.original}
          @keydown=${this.onKey}
          @blur=${this.save}
        />`;
    return html`<h1>
      <button
        class="flat"
        aria-label=${msg(str`Rename the chat: ${shown}`)}
        ?disabled=${!active.get()}
        @click=${() => this.edit(title)}
      >
        <span class="ellipsis">${shown}</span>
      </button>
    </h1>`;
  }

  private async edit(title: string) {
    this.original = title;
    await this.updateComplete;
    const field = this.querySelector('input');
    field?.focus();
    field?.select();
  }

  private save({ target }: Event) {
    const title = (target as HTMLInputElement).value.toWellFormed();
    if (this.original !== null && title !== this.original)
      void this.panel.act({ type: 'renameChat', title });
    this.original = null;
  }

  private onKey(event: KeyboardEvent) {
    if (!['Enter', 'Escape'].includes(event.key) || isImeKey(event)) return;
    // Otherwise Esc would stop the turn, and Enter would land in the message box.
    event.stopPropagation();
    event.preventDefault();
    if (event.key === 'Escape') this.original = null;
    this.save(event);
    this.dispatchEvent(new DoneEvent());
  }
}
