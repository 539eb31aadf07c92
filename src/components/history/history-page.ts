import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { HistoryEntry } from '../../bridge/queries.ts';
import { isBlank } from '../../state/draft.ts';
import '../shared/copy-button.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent, SwitchChatEvent } from '../shared/events.ts';
import { formatMoment } from '../shared/formats.ts';
import { helpBox } from '../shared/help-box.ts';
import { icon } from '../shared/icon.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure, loadingText } from '../shared/load-states.ts';
import { controlStyles } from '../styles/controls.ts';
import { sheetStyles } from '../styles/sheet.ts';
import { toMarkdown } from './chat-markdown.ts';
import './recent-chats.ts';

/** A search reads every transcript, so it waits for a pause in the typing. */
const SEARCH_PAUSE_MS = 200;
const ENTRIES_AT_A_TIME = 50;

/** This project's conversations, those begun in a terminal among them. */
@customElement('ap-history-page')
export class HistoryPage extends PanelView {
  static override styles = [
    controlStyles,
    sheetStyles,
    css`
      .tools input {
        flex: 1 1 160px;
        width: auto;
        min-height: 22px;
      }

      .help-box,
      .loading,
      .none {
        margin-top: 6px;
      }

      .entry {
        display: flex;
        align-items: center;
      }

      button.open {
        display: grid;
        flex: 1;
        grid-template-columns: minmax(0, 1fr) auto;
        align-items: baseline;
        gap: 0 8px;
        min-width: 0;
        padding-block: 4px;
        text-align: start;
      }

      .excerpt {
        grid-column: 1 / -1;
      }

      .current {
        color: var(--link);
      }
    `,
  ];

  @state() private search = '';
  @state() private shown = ENTRIES_AT_A_TIME;
  @state() private allPutAside = false;
  /** The conversation whose export result is shown. Null means the open one. */
  private exported: string | null | undefined;
  private readonly entries = new LatestAnswer<HistoryEntry[]>(this);
  private readonly lastExport = new LatestAnswer<{ path: string; markdown: string }>(this);
  private wasActive = false;
  private timer = 0;

  override disconnectedCallback() {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate() {
    const active = this.panel.view.active.get();
    if (active && !this.wasActive) this.load();
    this.wasActive = active;
  }

  protected override firstUpdated() {
    this.renderRoot.querySelector('input')?.focus();
  }

  override render() {
    const { active, rows } = this.panel.view;
    return html`<h2>${msg('History')}</h2>
      <div class="actions tools">
        <input
          type="text"
          spellcheck="false"
          autocomplete="off"
          aria-label=${msg('Search conversations')}
          placeholder=${msg('Search conversations')}
          @input=${this.onInput}
        />
        <button ?disabled=${!active.get() || !rows.get().length} @click=${() => this.export(null)}>
          ${icon('download')}${msg('Export this chat')}
        </button>
      </div>
      ${this.exportOutcome(null)} ${this.putAside()}
      <h3>${this.search ? msg('Search results') : msg('All conversations')}</h3>
      <div aria-live="polite">${this.listState()}</div>
      ${this.list()}`;
  }

  /** A chat with only a draft or queued text has no transcript, and is found nowhere else. */
  private putAside() {
    const wanted = this.search.toLowerCase();
    const draftOf = (id: string) => this.panel.drafts.get(id);
    const recent = (this.panel.view.summary.get()?.recent ?? []).filter(({ id, title }) =>
      `${title}\n${draftOf(id).text}`.toLowerCase().includes(wanted),
    );
    if (!recent.length) return nothing;
    const listed = new Set(this.entries.value?.map(({ title }) => title));
    const chats = recent.filter(
      ({ id, title }) => this.allPutAside || !isBlank(draftOf(id)) || (title && !listed.has(title)),
    );
    const others = recent.length - chats.length;
    const more = html`<button class="flat small" @click=${() => (this.allPutAside = true)}>
      ${icon('down')}${msg(str`Show ${others} more`)}
    </button>`;
    return html`<h3>${msg('Put aside in this panel')}</h3>
      <ap-recent-chats .panel=${this.panel} .chats=${chats}></ap-recent-chats>
      ${others ? more : nothing}`;
  }

  private listState() {
    const { value, error, loading } = this.entries;
    const say = (text: string) => html`<p class="muted none">${text}</p>`;
    if (!this.panel.view.active.get())
      return say(msg('They are listed once the panel is connected.'));
    if (error !== null)
      return loadFailure(msg('The history could not be read.'), error, () => this.load());
    if (loading && !value?.length) return loadingText();
    if (value?.length)
      return html`<p class="for-screen-readers">${msg(str`Conversations: ${value.length}`)}</p>`;
    return say(
      this.search
        ? msg('No conversation holds this text.')
        : msg(
            'None yet. This project’s conversations are listed here, including those begun in a terminal.',
          ),
    );
  }

  private list() {
    const entries = this.entries.value ?? [];
    const next = Math.min(ENTRIES_AT_A_TIME, entries.length - this.shown);
    const more = html`<button class="flat small" @click=${() => (this.shown += next)}>
      ${icon('down')}${msg(str`Show ${next} more`)}
    </button>`;
    return html`<ul class="plain-list" aria-busy=${this.entries.loading}>
        ${repeat(
          entries.slice(0, this.shown),
          ({ sessionId }) => sessionId,
          (entry) => this.entry(entry),
        )}
      </ul>
      ${next > 0 ? more : nothing}`;
  }

  private entry({ sessionId, title, modifiedAt, excerpt, current }: HistoryEntry) {
    const disabled = !this.panel.view.active.get();
    const name = title || msg('Untitled chat');
    const open = () =>
      this.dispatchEvent(
        current ? new DoneEvent() : new SwitchChatEvent({ type: 'openSession', sessionId }),
      );
    return html`<li>
      <div class="entry">
        <button class="flat open" aria-current=${current} ?disabled=${disabled} @click=${open}>
          <span class="ellipsis">${name}</span>
          <span class="hint ${current ? 'current' : ''}"
            >${current ? msg('Open now') : formatMoment(modifiedAt)}</span
          >
          ${excerpt ? html`<span class="hint excerpt">${excerpt}</span>` : nothing}
        </button>
        <button
          class="flat"
          aria-label=${msg(str`Export ${name}`)}
          ?disabled=${disabled}
          @click=${() => this.export(sessionId)}
        >
          ${icon('download')}
        </button>
      </div>
      ${this.exportOutcome(sessionId)}
    </li>`;
  }

  private exportOutcome(sessionId: string | null) {
    if (sessionId !== this.exported) return nothing;
    const { value, error } = this.lastExport;
    if (error !== null)
      return loadFailure(msg('The conversation could not be exported.'), error, () =>
        this.export(sessionId),
      );
    const saved = ({ path, markdown }: NonNullable<typeof value>) =>
      helpBox(
        'info',
        html`<p>${msg(str`Saved as Markdown in ${path}`)}</p>
          <div class="actions">
            <ap-copy-button .text=${markdown} .label=${msg('Copy the Markdown')}></ap-copy-button>
          </div>`,
      );
    return html`<div aria-live="polite">
      ${value && !this.lastExport.loading ? saved(value) : loadingText()}
    </div>`;
  }

  private onInput({ target }: Event) {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => {
      this.search = (target as HTMLInputElement).value.trim().toWellFormed();
      this.shown = ENTRIES_AT_A_TIME;
      this.load();
    }, SEARCH_PAUSE_MS);
  }

  private load() {
    void this.entries.follow(this.panel.worker.query('history', { search: this.search }));
  }

  private export(sessionId: string | null) {
    this.exported = sessionId;
    void this.lastExport.follow(this.saveAsMarkdown(sessionId));
  }

  private async saveAsMarkdown(sessionId: string | null) {
    const { worker } = this.panel;
    const { rows, title, name } = await worker.query('readChat', { sessionId });
    const markdown = toMarkdown(rows, title);
    return { ...(await worker.query('exportChat', { name, markdown })), markdown };
  }
}
