import { msg } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { ActiveChat } from '../../bridge/chats.ts';
import { PanelView } from '../shared/elements.ts';
import { SwitchChatEvent } from '../shared/events.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { waitsForWords } from '../shared/waits-for.ts';
import { controlStyles } from '../styles/controls.ts';

const STATES: Record<ActiveChat['state'], { icon: IconName; label: () => string }> = {
  idle: { icon: 'chat', label: () => '' },
  working: { icon: 'running', label: () => msg('Working…') },
  queued: { icon: 'clock', label: () => msg('Waiting for another chat') },
  waiting: { icon: 'warning', label: () => msg('Waiting for your answer') },
  done: { icon: 'done', label: () => msg('Finished') },
};

/** Lists the other chats that are running, and those that finished while the user was not looking. */
@customElement('ap-chat-strip')
export class ChatStrip extends PanelView {
  static override styles = [
    controlStyles,
    css`
      :host {
        flex: none;
        border-bottom: 1px solid var(--border);
        background: var(--toolbar);
        user-select: none;
      }

      nav {
        display: flex;
        flex-wrap: wrap;
      }

      button.flat {
        flex: 1 1 0;
        justify-content: flex-start;
        min-width: 66px;
        max-width: 220px;
        min-height: 24px;
        padding-inline: 6px;
        border-width: 0 1px 0 0;
        border-color: var(--border);
        border-radius: 0;
        color: var(--text-muted);
        outline-offset: -2px;
      }

      button.flat[aria-current='true'] {
        box-shadow: inset 0 2px 0 var(--accent);
        background: var(--window);
        color: var(--text);
      }

      button.flat:is(.waiting, .done) {
        color: var(--text);
        font-weight: 600;
      }

      .waiting svg {
        color: var(--warning-mark);
      }

      p {
        margin: 0;
        padding: 3px 8px;
        border-top: 1px solid var(--border);
        color: var(--text-muted);
        font-size: var(--size-small);
      }
    `,
  ];

  override render() {
    const { chats = [], conversationId: open } = this.panel.view.summary.get() ?? {};
    const ahead = chats.find(({ id }) => id === open)?.waitsFor;
    return html`<nav aria-label=${msg('Running chats')}>
        ${repeat(
          chats,
          ({ id }) => id,
          (chat) => this.tab(chat, chat.id === open),
        )}
      </nav>
      <div role="status">
        ${ahead ? html`<p class="ellipsis">${waitsForWords(ahead.title)}</p>` : nothing}
      </div>`;
  }

  private tab({ id, title, state }: ActiveChat, isOpen: boolean) {
    const [name, status] = [title || msg('Untitled chat'), STATES[state].label()];
    return html`<button
      class="flat ${state}"
      aria-current=${isOpen}
      ?disabled=${!this.panel.view.active.get()}
      @click=${() => this.dispatchEvent(new SwitchChatEvent({ type: 'openChat', conversation: id }))}
    >
      ${icon(STATES[state].icon)}<span class="ellipsis">${name}</span>
      <span class="for-screen-readers">${status}</span>
    </button>`;
  }
}
