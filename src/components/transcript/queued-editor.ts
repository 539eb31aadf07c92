import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { PageState } from '../../state/page-state.ts';
import { canSave } from '../../state/queued-edits.ts';
import { InlineView } from '../shared/elements.ts';
import { DoneEvent } from '../shared/events.ts';
import { helpBox } from '../shared/help-box.ts';
import { isImeKey, isRepeatClick, isSendKey } from '../shared/input-guards.ts';
import { lengthProblem } from '../shared/length-limit.ts';

/** Edits a queued message in its place. */
@customElement('ap-queued-editor')
export class QueuedEditor extends InlineView {
  @property({ attribute: false }) panel!: PageState;
  @property({ attribute: false }) message = '';

  private get edit() {
    return this.panel.queuedEdits.get(this.message);
  }

  override render() {
    const { edit } = this;
    if (!edit) return nothing;
    const problem = lengthProblem(edit.text);
    const once = (run: () => void) => (event: MouseEvent) => isRepeatClick(event) || run();
    return html`<div class="queued-editor" @keydown=${this.cancelOnEscape}>
      <textarea
        rows="3"
        spellcheck="false"
        aria-label=${msg('Edit queued text')}
        ?readonly=${edit.saving}
        @input=${this.keepText}
        @keydown=${this.saveOnEnter}
      ></textarea>
      <div role="alert">${problem ? helpBox('warning', problem) : nothing}</div>
      <div class="actions">
        <button
          class="primary"
          ?disabled=${!canSave(edit) || !this.panel.view.active.get()}
          @click=${once(() => this.save())}
        >
          ${msg('Save')}
        </button>
        <button ?disabled=${edit.saving} @click=${once(() => this.cancel())}>
          ${msg('Cancel')}
        </button>
      </div>
    </div>`;
  }

  /** The text is set only here, since setting it again would end an IME composition. */
  protected override firstUpdated() {
    const field = this.querySelector('textarea');
    if (!field) return;
    field.value = this.edit?.text ?? '';
    field.focus();
  }

  private keepText({ target }: Event) {
    this.panel.queuedEdits.type(this.message, (target as HTMLTextAreaElement).value);
  }

  private saveOnEnter(event: KeyboardEvent) {
    if (!isSendKey(event, this.panel.sendKey.get())) return;
    event.preventDefault();
    // The key that pressed Edit may still be down.
    if (!event.repeat) this.save();
  }

  private cancelOnEscape(event: KeyboardEvent) {
    if (event.key !== 'Escape') return;
    // If the event bubbled up, Esc would stop the turn.
    event.stopPropagation();
    if (!event.repeat && !isImeKey(event) && !this.edit?.saving) this.cancel();
  }

  private save() {
    if (!this.edit || !canSave(this.edit) || !this.panel.view.active.get()) return;
    this.dispatchEvent(new DoneEvent());
    this.panel.queuedEdits.save(this.message);
  }

  private cancel() {
    this.dispatchEvent(new DoneEvent());
    this.panel.queuedEdits.cancel(this.message);
  }
}
