import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, state } from 'lit/decorators.js';
import type { Attachment } from '../bridge/attachments.ts';
import type { NewErrors } from '../bridge/view.ts';
import { PanelView } from './shared/elements.ts';
import { DoneEvent, SentEvent } from './shared/events.ts';
import { icon } from './shared/icon.ts';
import { isRepeatClick } from './shared/input-guards.ts';
import { reveal } from './shared/reveal.ts';
import { controlStyles } from './styles/controls.ts';

function attachmentOf({ first, text, mark }: NewErrors): Attachment {
  return { kind: 'text', id: crypto.randomUUID(), source: 'errors', label: first, text, mark };
}

/** Errors that Unity has logged since the user last saw to them. */
@customElement('ap-error-chip')
export class ErrorChip extends PanelView {
  static override styles = [
    controlStyles,
    css`
      .errors {
        display: flex;
        flex-wrap: wrap;
        align-items: center;
        justify-content: flex-end;
        gap: 2px 4px;
        margin: 4px var(--column-padding) 0;
        padding: 2px;
        border: 1px solid var(--border);
        border-left: 3px solid var(--error);
        border-radius: var(--radius);
        background: var(--raised);
      }

      button.what {
        flex: 1 1 170px;
        justify-content: flex-start;
        min-width: 0;
        padding-inline: 4px;

        b,
        .repeats {
          flex: none;
          font-weight: 600;
        }

        .icon {
          color: var(--error);
        }
      }

      .actions {
        gap: 4px;
      }

      pre {
        flex: 100%;
        max-height: min(220px, 28vh);
        overflow-y: auto;
        font-size: var(--size-small);
      }
    `,
  ];

  @state() private open = false;
  @state() private asking = false;

  override render() {
    const found = this.panel.view.active.get() ? this.panel.view.newErrors.get() : null;
    const errors = found && !this.isInDraft(found) ? found : null;
    // The announcement leaves out the count, so that a flood of errors is read out only once.
    return html`<p class="for-screen-readers" aria-live="polite">
        ${errors ? msg('Unity has new errors.') : nothing}
      </p>
      ${errors ? this.chip(errors) : nothing}`;
  }

  private chipsInDraft() {
    const { drafts, switching } = this.panel;
    const { attachments } = drafts.get(switching.draftKey.get());
    return attachments.flatMap((one) =>
      one.kind === 'text' && one.mark ? { ...one.mark, chip: one.id } : [],
    );
  }

  /** The bar hides while the draft has these errors attached, and returns if the attachment is removed. */
  private isInDraft({ mark }: NewErrors): boolean {
    return this.chipsInDraft().some(
      ({ session, id, compileAt }) =>
        session === mark.session && id >= mark.id && compileAt >= mark.compileAt,
    );
  }

  private chip(errors: NewErrors) {
    const { count, first, place, repeats, text } = errors;
    const once = (run: (errors: NewErrors) => unknown) => (event: MouseEvent) => {
      if (isRepeatClick(event) || this.asking) return;
      this.dispatchEvent(new DoneEvent());
      this.open = false;
      run.call(this, errors);
    };
    return html`<div
      class="errors"
      role="group"
      aria-label=${msg('New errors')}
      @keydown=${this.closeOnEscape}
    >
      <button class="flat what" aria-expanded=${this.open} @click=${() => (this.open = !this.open)}>
        ${icon('error')}
        <b>${count === 1 ? msg('1 new error') : msg(str`${count} new errors`)}</b>
        ${repeats > 1 ? html`<span class="repeats muted">×${repeats}</span>` : nothing}
        <span class="ellipsis muted">${[place, first].filter(Boolean).join(' ')}</span>
      </button>
      <div class="actions">
        <button class="small" aria-label=${msg('Attach the errors')} @click=${once(this.attach)}>
          ${msg('Attach')}
        </button>
        <button class="small" ?disabled=${this.asking} @click=${once(this.askForFix)}>
          ${msg('Ask for a fix')}
        </button>
        <button class="flat" aria-label=${msg('Dismiss the errors')} @click=${once(this.markSeen)}>
          ${icon('close')}
        </button>
      </div>
      ${this.open ? html`<pre class="verbatim inset" tabindex="0">${reveal(text)}</pre>` : nothing}
    </div>`;
  }

  private markSeen({ mark }: NewErrors) {
    this.panel.worker.markErrorsSeen(mark);
  }

  private attach(errors: NewErrors) {
    // The bar still has the errors of an earlier chip, so the new one takes its place.
    for (const { chip } of this.chipsInDraft()) this.panel.attaching.remove(chip);
    this.panel.attaching.add([attachmentOf(errors)]);
  }

  private async askForFix(errors: NewErrors) {
    this.asking = true;
    const text = msg('Find the cause of these errors and fix it.');
    const queued = await this.panel.act({
      type: 'send',
      text,
      attachments: [attachmentOf(errors)],
    });
    this.asking = false;
    if (queued) this.dispatchEvent(new SentEvent());
  }

  private closeOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape' || !this.open) return;
    event.stopPropagation();
    this.renderRoot.querySelector<HTMLElement>('.what')?.focus();
    this.open = false;
  }
}
