import { msg } from '@lit/localize';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import type { ChatSwitch } from '../state/switching.ts';
import { appStyles } from './app.styles.ts';
import { applyAppearance } from './appearance.ts';
import './banners.ts';
import './chat-title.ts';
import './composer/composer.ts';
import './error-chip.ts';
import { pageContent, whenLoaded, whenNeeded } from './lazy-parts.ts';
import { emptyScreen, standbyScreen } from './screens.ts';
import { PanelView } from './shared/elements.ts';
import type { CollapseEvent, OpenPageEvent, Page, SwitchChatEvent } from './shared/events.ts';
import { icon } from './shared/icon.ts';
import { isImeKey } from './shared/input-guards.ts';
import './status-line.ts';
import { controlStyles } from './styles/controls.ts';
import './transcript/transcript.ts';
import type { Transcript } from './transcript/transcript.ts';

declare global {
  interface HTMLElementTagNameMap {
    'ap-app': App;
  }
}

/** The whole page. Cards and composer stay in reach whichever page covers the transcript. */
@customElement('ap-app')
export class App extends PanelView {
  static override styles = [controlStyles, appStyles];

  @query('ap-composer') private composer!: HTMLElement;
  @query('ap-transcript') private transcript!: Transcript;
  @query('ap-find-bar') private findBar!: HTMLElement | null;
  @query('.close') private closeButton!: HTMLElement | null;
  /** Null while the chat shows. */
  @state() private page: Page | null = null;
  @state() private finding = false;
  @state() private collapsedRequest: string | null = null;
  private composerShown = false;
  private settingsRequestsSeen = 0;

  constructor() {
    super();
    this.addEventListener('ap-done', () => this.backToChat());
    this.addEventListener('ap-switch-chat', (event) =>
      this.switchChat((event as SwitchChatEvent).intent),
    );
    this.addEventListener('ap-open-page', (event) =>
      this.togglePage((event as OpenPageEvent).page),
    );
    this.addEventListener('ap-collapse', (event) =>
      this.collapseRequest((event as CollapseEvent).collapsed),
    );
    this.addEventListener('ap-sent', () => {
      this.page = null;
      this.transcript.followEnd();
    });
  }

  override connectedCallback() {
    super.connectedCallback();
    window.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    window.removeEventListener('keydown', this.onKey);
  }

  private get standby() {
    return this.panel.view.connection.get().state === 'standby';
  }

  protected override willUpdate() {
    void applyAppearance(this.panel.appearance.get());
    // A turn will soon need a card or a receipt, which must not keep the user waiting.
    if (this.panel.view.busy.get()) whenLoaded(nothing);
    const requests = this.panel.settingsRequests.get();
    if (requests > this.settingsRequestsSeen) this.openPage({ name: 'settings' });
    this.settingsRequestsSeen = requests;
  }

  override render() {
    const { panel, standby } = this;
    const summary = panel.view.summary.get();
    return html`<header>${this.toolbar()}</header>
      ${!standby && (summary?.chats.length ?? 0) > 1 ? whenLoaded(html`<ap-chat-strip .panel=${panel}></ap-chat-strip>`) : nothing}
      <main>
        <ap-banners .panel=${panel} .inSettings=${this.page?.name === 'settings'}></ap-banners>
        ${summary?.moved && !standby ? whenLoaded(html`<ap-move-offer .panel=${panel}></ap-move-offer>`) : nothing}
        ${this.finding && !standby ? this.find() : nothing}
        <div class="desk">
          <div class="stage">
            <ap-transcript .panel=${panel} ?inert=${standby || this.page !== null}></ap-transcript>
            ${this.cover()}
          </div>
          ${whenNeeded(Boolean(summary?.interruption ?? summary?.pause ?? summary?.stalled), html`<ap-turn-offers .panel=${panel} ?hidden=${standby}></ap-turn-offers>`)}
          ${whenNeeded(Boolean(summary?.permission), html`<ap-permission-card .panel=${panel} ?collapsed=${this.collapsedRequest === summary?.permission?.id}></ap-permission-card>`)}
        </div>
        ${summary?.setup && !standby ? whenLoaded(html`<ap-setup-card .panel=${panel}></ap-setup-card>`) : nothing}
        <div class="asides" ?hidden=${standby}>
          ${summary?.session.tasks.length ? whenLoaded(html`<ap-task-list .panel=${panel}></ap-task-list>`) : nothing}
          ${summary?.unapplied ? keyed(summary.conversationId, whenLoaded(html`<ap-unapplied-bar .panel=${panel}></ap-unapplied-bar>`)) : nothing}
          ${whenNeeded(Boolean(summary?.tuned), html`<ap-tuned-card .panel=${panel}></ap-tuned-card>`)}
          <ap-error-chip .panel=${panel}></ap-error-chip>
        </div>
        <ap-composer .panel=${panel} ?hidden=${standby}></ap-composer>
      </main>
      <footer ?hidden=${standby}><ap-status-line .panel=${panel}></ap-status-line></footer>`;
  }

  protected override updated(changed: PropertyValues) {
    if (!this.standby && !this.composerShown) this.composer.focus();
    this.composerShown = !this.standby;
    // The page may cover the button that opened it, so the focus moves into the page.
    if (changed.has('page')) this.closeButton?.focus();
  }

  private toolbar() {
    const { view } = this.panel;
    const toggle = (
      name: 'history' | 'search' | 'settings',
      label: string,
      on: boolean,
      press: () => void,
    ) =>
      html`<button
        class="flat tip"
        aria-label=${label}
        aria-pressed=${on}
        ?disabled=${this.standby}
        @click=${press}
      >
        ${icon(name)}<span class="wide-only">${label}</span>
      </button>`;
    const pageToggle = (name: 'history' | 'settings', label: string) =>
      toggle(name, label, this.page?.name === name, () => this.togglePage({ name }));
    return html`<button
        class="flat"
        aria-label=${msg('New chat')}
        ?disabled=${!view.active.get()}
        @click=${() => this.switchChat({ type: 'newChat' })}
      >
        ${icon('plus')}<span class="roomy-only">${msg('New chat')}</span>
      </button>
      <ap-chat-title .panel=${this.panel}></ap-chat-title>
      ${toggle('search', msg('Find'), this.finding, () => (this.finding ? this.closeFind() : this.openFind()))}
      ${pageToggle('history', msg('History'))} ${pageToggle('settings', msg('Settings'))}`;
  }

  private find() {
    const { panel, transcript } = this;
    const bar = html`<ap-find-bar
      .panel=${panel}
      .transcript=${transcript}
      @close=${this.closeFind}
    ></ap-find-bar>`;
    return keyed(panel.view.conversationId.get(), whenLoaded(bar));
  }

  private cover() {
    const { panel } = this;
    const connection = panel.view.connection.get();
    if (connection.state === 'standby') return standbyScreen(panel, connection.holder);
    if (!this.page) return panel.view.rows.get().length ? nothing : emptyScreen(panel);
    return keyed(
      this.page.name,
      html`<div class="page">
        <div class="sheet">
          <button
            class="flat close"
            aria-label=${msg('Back to the chat')}
            @click=${this.backToChat}
          >
            ${icon('close')}
          </button>
          ${pageContent(this.page, panel)}
        </div>
      </div>`,
    );
  }

  private switchChat(intent: ChatSwitch) {
    this.panel.switchChat(intent);
    this.backToChat();
  }

  private collapseRequest(collapsed: boolean) {
    const request = this.panel.view.summary.get()?.permission;
    this.collapsedRequest = collapsed && request ? request.id : null;
  }

  private togglePage(page: Page) {
    if (this.page?.name === page.name) this.backToChat();
    else this.openPage(page);
  }

  private openFind() {
    this.backToChat();
    this.finding = true;
    this.findBar?.focus();
  }

  private closeFind() {
    this.composer.focus();
    this.finding = false;
  }

  private openPage(page: Page) {
    this.finding = false;
    this.page = page;
    // In a small window, the card would cover the page.
    this.collapseRequest(true);
  }

  private backToChat() {
    // Moving focus first commits a setting that is being typed.
    this.composer.focus();
    this.page = null;
  }

  /** On macOS Ctrl+F moves the caret. */
  private isFindKey({ key, ctrlKey, metaKey, altKey, shiftKey }: KeyboardEvent) {
    const mac = this.panel.view.summary.get()?.host.platform === 'macos';
    return (metaKey || (ctrlKey && !mac)) && !altKey && !shiftKey && key.toLowerCase() === 'f';
  }

  /** Esc closes what is open, and only then stops the turn. */
  private readonly onKey = (event: KeyboardEvent) => {
    if (!this.standby && this.isFindKey(event)) {
      event.preventDefault();
      this.openFind();
    }
    if (event.key !== 'Escape' || event.repeat || isImeKey(event)) return;
    if (this.page) this.backToChat();
    else if (this.finding) this.closeFind();
    else if (this.panel.view.busy.get()) void this.panel.act({ type: 'stop' });
  };
}
