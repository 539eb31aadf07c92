import { msg } from '@lit/localize';
import { html, nothing } from 'lit';
import { customElement, query, state } from 'lit/decorators.js';
import { MAX_ATTACHMENTS } from '../../bridge/view.ts';
import { isBlank, type Draft } from '../../state/draft.ts';
import type { Rescue } from '../../state/queued-edits.ts';
import { attachProblems, tooManyAttachments } from '../attachments/attach-problems.ts';
import { chipStyles } from '../attachments/chip.styles.ts';
import { draftChips } from '../attachments/draft-chips.ts';
import { ImageIntake } from '../attachments/image-intake.ts';
import { PanelView } from '../shared/elements.ts';
import { SentEvent } from '../shared/events.ts';
import { helpBox } from '../shared/help-box.ts';
import { icon } from '../shared/icon.ts';
import { isPlainKey, isSendKey } from '../shared/input-guards.ts';
import { lengthProblem } from '../shared/length-limit.ts';
import { controlStyles } from '../styles/controls.ts';
import { Completion } from './completion.ts';
import { composerStyles } from './composer.styles.ts';
import { menuStyles } from './menu.styles.ts';
import { sessionPickers } from './session-pickers.ts';

const GROWS_BY_ITSELF = CSS.supports('field-sizing', 'content');

const RESCUES: Record<Rescue['cause'], () => string> = {
  tooLate: () =>
    msg(
      'The message left the queue before your edit was saved. Your edited text is in the draft below.',
    ),
  card: () => msg('What you typed on the card was not sent. It is in the draft below.'),
  unconfirmed: () =>
    msg(
      'Your edit of a queued message may not have been saved. Your edited text is in the draft below.',
    ),
};

/** The message field with Send and Stop. Its text is the current conversation's draft. */
@customElement('ap-composer')
export class Composer extends PanelView {
  static override styles = [controlStyles, chipStyles, menuStyles, composerStyles];

  @query('textarea') private field!: HTMLTextAreaElement | null;
  /** The last message that was sent without being confirmed. */
  @state() private unconfirmed: string | undefined;
  /** Whose draft the field holds. It trails the current conversation until the next render. */
  private shownConversation = '';
  private shownRescue: Rescue | null = null;
  private readonly images: ImageIntake = new ImageIntake(this);
  private readonly completion: Completion = new Completion(this, {
    draft: () => this.draft,
    field: () => this.field,
  });

  override focus(): void {
    if (this.field) this.field.focus();
    else void this.updateComplete.then(() => this.field?.focus());
  }

  private get draft(): Draft {
    return this.panel.drafts.get(this.panel.switching.draftKey.get());
  }

  override render() {
    const { panel, draft, completion } = this;
    const problem = this.problem();
    const stop = html`<button @click=${this.stop}>
      ${icon('stop')}<span class="caption">${msg('Stop')}</span>
    </button>`;
    return html`<div id="problem" role="alert">
        ${problem ? helpBox('warning', problem) : nothing} ${this.rescueNotice()}
        ${attachProblems(panel.attaching)}
      </div>
      <div class="box ${this.images.dragging ? 'dragging' : ''}">
        ${completion.render()} ${draftChips(panel, draft.attachments)}
        <textarea
          rows="2"
          spellcheck="false"
          aria-label=${msg('Message')}
          aria-describedby="problem hint"
          aria-autocomplete="list"
          aria-controls=${completion.activeId ? 'suggestions' : nothing}
          aria-activedescendant=${completion.activeId ?? nothing}
          placeholder=${this.images.dragging ? msg('Drop images to attach them') : msg('Ask Claude. @ for files, / for commands')}
          @paste=${this.images.onPaste}
          @blur=${completion.close}
          @input=${this.onInput}
          @selectionchange=${this.saveSelection}
          @keyup=${this.saveSelection}
          @pointerup=${this.saveSelection}
          @keydown=${this.onKey}
          @compositionstart=${() => this.panel.drafts.setComposing(true)}
          @compositionend=${this.endComposition}
        ></textarea>
        <div class="bar">
          ${this.images.button()} ${sessionPickers(panel)}
          <span id="hint" class="ellipsis">${this.hint()}</span>
          ${panel.view.busy.get() ? stop : nothing}
          <button class="primary" ?disabled=${isBlank(draft)} @click=${this.send}>
            ${icon('send')}<span class="caption">${msg('Send')}</span>
          </button>
        </div>
      </div>`;
  }

  protected override updated() {
    const { field, draft } = this;
    if (!field) return;
    const conversation = this.panel.switching.draftKey.get();
    const rescue = this.panel.queuedEdits.rescue.get();
    // The field that was being typed in is gone, and its text is here now.
    if (rescue && rescue !== this.shownRescue) field.focus();
    this.shownRescue = rescue;
    if (conversation !== this.shownConversation || field.value.toWellFormed() !== draft.text) {
      this.shownConversation = conversation;
      field.value = draft.text;
      field.setSelectionRange(draft.selectionStart, draft.selectionEnd);
      // Setting the value ends a composition without an event.
      this.panel.drafts.setComposing(false);
    }
    if (!GROWS_BY_ITSELF) {
      field.style.height = 'auto';
      field.style.height = `${field.scrollHeight}px`;
    }
  }

  private hint() {
    const { view, sendKey } = this.panel;
    if (view.busy.get()) return msg('Esc to interrupt');
    if (sendKey.get() === 'enter') return msg('Shift+Enter for a new line');
    return view.summary.get()?.host.platform === 'macos'
      ? msg('Cmd+Enter to send')
      : msg('Ctrl+Enter to send');
  }

  private problem() {
    const { text, attachments, pending } = this.draft;
    const tooLong = lengthProblem(text);
    if (tooLong) return tooLong;
    if (attachments.length > MAX_ATTACHMENTS) return tooManyAttachments();
    if (!pending || pending.id !== this.unconfirmed) return null;
    return msg(
      'This may not have been sent, so it is kept here. Sending it again will not double it.',
    );
  }

  private rescueNotice() {
    const rescue = this.panel.queuedEdits.rescue.get();
    if (rescue?.conversation !== this.panel.view.conversationId.get()) return nothing;
    return helpBox('info', RESCUES[rescue.cause]());
  }

  private save() {
    if (!this.field) return;
    const { value, selectionStart, selectionEnd } = this.field;
    this.panel.drafts.edit(this.shownConversation, value, selectionStart, selectionEnd);
  }

  private onInput() {
    this.completion.noticeTyping();
    this.save();
    if (!this.draft.text) this.panel.queuedEdits.rescue.set(null);
  }

  private saveSelection() {
    // A field that has yet to show a newer draft must not write the older one back.
    if (this.field?.value === this.panel.drafts.get(this.shownConversation).text) this.save();
  }

  private endComposition() {
    this.save();
    this.panel.drafts.setComposing(false);
    this.panel.switching.settle();
  }

  private onKey(event: KeyboardEvent) {
    if (this.completion.takeKey(event)) return;
    if (event.key === 'ArrowUp' && isPlainKey(event) && !this.draft.text)
      this.recallLastPrompt(event);
    if (!isSendKey(event, this.panel.sendKey.get())) return;
    event.preventDefault();
    // A key still held from answering a card arrives here as a repeat.
    if (!event.repeat) void this.send();
  }

  private recallLastPrompt(event: KeyboardEvent) {
    const rows = this.panel.view.rows.get().map((signal) => signal.get());
    const text = rows
      .filter((row) => row.kind === 'user')
      .findLast((row) => !row.fromPanel && row.text)?.text;
    if (!text) return;
    event.preventDefault();
    this.panel.drafts.edit(this.shownConversation, text, text.length, text.length);
  }

  private async send() {
    this.completion.close();
    this.field?.focus();
    this.unconfirmed = undefined;
    const outcome = await this.panel.send();
    if (outcome === 'queued') this.dispatchEvent(new SentEvent());
    if (outcome === 'unconfirmed') this.unconfirmed = this.draft.pending?.id;
  }

  private stop() {
    this.field?.focus();
    void this.panel.act({ type: 'stop' });
  }
}
