import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { repeat } from 'lit/directives/repeat.js';
import type { Attachment } from '../../bridge/attachments.ts';
import '../shared/blob-image.ts';
import { PanelView } from '../shared/elements.ts';
import { DoneEvent } from '../shared/events.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { isRepeatClick } from '../shared/input-guards.ts';
import { reveal } from '../shared/reveal.ts';
import { controlStyles } from '../styles/controls.ts';
import { chipStyles } from './chip.styles.ts';

type Source = Extract<Attachment, { kind: 'text' }>['source'];

const SOURCES: Record<Source, [IconName, (label: string) => string]> = {
  selection: ['selection', (label) => msg(str`Selection: ${label}`)],
  scene: ['scene', (label) => msg(str`Scene: ${label}`)],
  errors: ['bug', (label) => msg(str`Errors: ${label}`)],
  asset: ['asset', (label) => msg(str`Asset: ${label}`)],
  object: ['object', (label) => msg(str`Object: ${label}`)],
};

const nameOf = (attachment: Attachment) =>
  attachment.kind === 'image'
    ? msg(str`Image: ${attachment.label}`)
    : SOURCES[attachment.source][1](attachment.label);

/** A row of attachments, each of which opens to exactly what it sends. Child elements follow in the same row. */
@customElement('ap-attachment-list')
export class AttachmentList extends PanelView {
  static override styles = [controlStyles, chipStyles];

  @property({ attribute: false }) attachments: Attachment[] = [];
  /** The attachments belong to the draft, so they can be removed. */
  @property({ type: Boolean }) unsent = false;
  @state() private openId: string | null = null;

  private get opened() {
    return this.attachments.find(({ id }) => id === this.openId);
  }

  override render() {
    const { opened } = this;
    return html`<div @keydown=${this.closeOnEscape}>
      <div class="chips">
        ${repeat(
          this.attachments,
          ({ id }) => id,
          (attachment) => this.chip(attachment),
        )}
        <slot></slot>
      </div>
      ${opened ? this.preview(opened) : nothing}
    </div>`;
  }

  private chip(attachment: Attachment) {
    const { id, label } = attachment;
    const name = nameOf(attachment);
    const remove = (event: MouseEvent) => {
      // The next chip moves under the pointer, so a double click would remove it too.
      if (isRepeatClick(event)) return;
      this.dispatchEvent(new DoneEvent());
      this.panel.attaching.remove(id);
    };
    const removal = html`<button
      class="flat remove"
      aria-label=${msg(str`Remove ${name}`)}
      @click=${remove}
    >
      ${icon('close')}
    </button>`;
    return html`<span class="chip">
      <button
        class="flat"
        aria-label=${name}
        aria-expanded=${id === this.openId}
        @click=${() => (this.openId = id === this.openId ? null : id)}
      >
        ${attachment.kind === 'image' ? html`<img src=${attachment.thumbnail} alt="" />` : icon(SOURCES[attachment.source][0])}
        <span class="ellipsis">${label}</span>
      </button>
      ${this.unsent ? removal : nothing}
    </span>`;
  }

  private preview(attachment: Attachment) {
    const content =
      attachment.kind === 'image'
        ? html`<ap-blob-image
            .blob=${attachment.blob}
            .description=${attachment.label}
          ></ap-blob-image>`
        : html`<pre class="verbatim">${reveal(attachment.text)}</pre>`;
    return html`<div class="preview inset" role="group" aria-labelledby="caption" tabindex="0">
      <p id="caption" class="muted">
        ${this.unsent ? msg('Exactly what Claude will get') : msg('Exactly what Claude got')}
      </p>
      ${content}
    </div>`;
  }

  private closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !this.opened) return;
    // If the event bubbled up, Esc would stop the turn.
    event.stopPropagation();
    this.renderRoot.querySelector<HTMLElement>('[aria-expanded=true]')?.focus();
    this.openId = null;
  }
}
