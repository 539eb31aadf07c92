import { css, nothing } from 'lit';
import { customElement, property, query } from 'lit/decorators.js';
import { keyed } from 'lit/directives/keyed.js';
import { html, literal } from 'lit/static-html.js';
import type { PermissionCard } from '../../bridge/cards.ts';
import { PanelView } from '../shared/elements.ts';
import { CollapseEvent } from '../shared/events.ts';
import { isPlainKey } from '../shared/input-guards.ts';
import { controlStyles } from '../styles/controls.ts';
import './commit-request.ts';
import './edit-request.ts';
import './package-request.ts';
import './plan-request.ts';
import './playtest-request.ts';
import './question-request.ts';
import { CARD_KEY, type RequestCard } from './request-card.ts';
import './snippet-request.ts';
import './tool-request.ts';

const TAGS = {
  tool: literal`ap-tool-request`,
  question: literal`ap-question-request`,
  plan: literal`ap-plan-request`,
  snippet: literal`ap-snippet-request`,
  package: literal`ap-package-request`,
  edit: literal`ap-edit-request`,
  playtest: literal`ap-playtest-request`,
  commit: literal`ap-commit-request`,
};

/** The oldest open request. It never takes focus by itself, so typing elsewhere cannot answer it. */
@customElement('ap-permission-card')
export class PermissionCardView extends PanelView {
  static override styles = [
    controlStyles,
    css`
      :host {
        display: flex;
        flex-direction: column;
        min-height: 0;
      }
    `,
  ];

  /** It has effect only in a small window, where the card would cover the chat. */
  @property({ type: Boolean }) collapsed = false;
  @query('.request') private card!: RequestCard<PermissionCard['kind']> | null;

  override connectedCallback() {
    super.connectedCallback();
    window.addEventListener('keydown', this.onKey);
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    window.removeEventListener('keydown', this.onKey);
  }

  protected override willUpdate() {
    const { summary, connection } = this.panel.view;
    const asks = Boolean(summary.get()?.permission);
    // This comes before hiding the card, because hiding it would drop the focus.
    if (!asks) this.card?.giveBackKeys();
    this.hidden = !asks || connection.get().state === 'standby';
  }

  override render() {
    const summary = this.panel.view.summary.get();
    if (!summary?.permission) return nothing;
    const { permission, morePermissions } = summary;
    const tag = TAGS[permission.kind];
    // New elements for each request: a press or a reason begun on one cannot land on the next.
    return keyed(
      permission.id,
      // eslint-disable-next-line lit/binding-positions, lit/no-invalid-html -- the tag is static
      html`<${tag} class="request" .panel=${this.panel} .request=${permission} .more=${morePermissions} ?collapsed=${this.collapsed}></${tag}>`,
    );
  }

  private readonly onKey = (event: KeyboardEvent) => {
    const { card } = this;
    if (event.key !== CARD_KEY || !isPlainKey(event) || !card || this.hidden) return;
    event.preventDefault();
    // A collapsed card cannot take focus, so it is expanded without waiting for a render.
    card.removeAttribute('collapsed');
    this.dispatchEvent(new CollapseEvent(false));
    void card.toggleKeys();
  };
}
