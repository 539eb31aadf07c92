import { Signal } from '@lit-labs/signals';
import { MAX_MESSAGE_LENGTH, type UserRow } from '../bridge/view.ts';
import type { WorkerCommands } from '../bridge/worker-link.ts';
import type { Drafts } from './drafts.ts';
import { recordsOfKind, type Records } from './records.ts';
import type { StoredRecord } from './stored-formats.ts';
import type { ViewState } from './view-state.ts';

export interface QueuedEdit {
  conversation: string;
  text: string;
  /** What the message said when editing began. */
  original: string;
  /** The id that the message's row has once the edit has landed. */
  savedAs: string | null;
  saving: boolean;
  /** The message was paused only for this edit, so it is sent if the edit is cancelled. */
  resumes: boolean;
}

export interface Rescue {
  conversation: string;
  /**
   * `tooLate` means that the message left the queue, `unconfirmed` that this page could not save
   * the edit, and `card` that the text was typed on a card.
   */
  cause: 'tooLate' | 'unconfirmed' | 'card';
}

export const canSave = ({ text, saving }: QueuedEdit) =>
  !saving && text.trim() !== '' && text.length <= MAX_MESSAGE_LENGTH;

/** Edits of queued messages, by message id. An edit that cannot be saved moves into the draft. */
export class QueuedEdits {
  /** The last edit that moved into a draft, until the user has seen to it. */
  readonly rescue = new Signal.State<Rescue | null>(null);
  private readonly edits = new Signal.State<ReadonlyMap<string, QueuedEdit>>(new Map());

  constructor(
    private readonly records: Records,
    private readonly view: ViewState,
    private readonly drafts: Drafts,
    private readonly worker: WorkerCommands,
  ) {}

  get(message: string): QueuedEdit | undefined {
    return this.edits.get().get(message);
  }

  begin({ id, text, paused }: UserRow): void {
    const conversation = this.view.conversationId.get();
    const resumes = !paused;
    this.keep(id, { conversation, text, original: text, savedAs: null, saving: false, resumes });
    if (resumes) this.tell('pauseQueued', id, conversation);
  }

  cancel(message: string): void {
    const edit = this.get(message);
    if (edit?.resumes) this.tell('sendQueued', message, edit.conversation);
    this.close(message);
  }

  /** The open chat's queue now waits for the user, so giving up an edit no longer sends its message. */
  leaveWaiting(): void {
    for (const [message, edit] of this.edits.get())
      if (edit.conversation === this.view.conversationId.get())
        this.keep(message, { ...edit, resumes: false });
  }

  type(message: string, text: string): void {
    const edit = this.get(message);
    if (edit) this.keep(message, { ...edit, text: text.toWellFormed() });
  }

  /** The edit is kept until the rows show its outcome, because even a journalled edit may have come too late. */
  save(message: string): void {
    const edit = this.get(message);
    if (!edit || !canSave(edit)) return;
    const savedAs = crypto.randomUUID();
    this.keep(message, { ...edit, savedAs, saving: true });
    this.worker
      .dispatch(savedAs, { type: 'editQueued', message, text: edit.text }, edit.conversation)
      .catch(() => this.moveToDraft(message, 'unconfirmed'));
  }

  private close(message: string) {
    const rest = new Map(this.edits.get());
    rest.delete(message);
    this.edits.set(rest);
    this.records.remove(`edit/${message}`);
  }

  restore(all: Map<string, StoredRecord>): void {
    for (const [message, record] of recordsOfKind(all, 'edit')) {
      const { conversation, text, original } = record;
      if (typeof conversation !== 'string' || this.get(message)) continue;
      if (typeof text !== 'string' || typeof original !== 'string') continue;
      const savedAs = typeof record.savedAs === 'string' ? record.savedAs : null;
      const resumes = record.resumes === true;
      this.keep(message, { conversation, text, original, savedAs, saving: false, resumes });
    }
    this.followView();
  }

  /** Ends the edits that have landed, and those that no longer can. */
  followView(): void {
    const { state } = this.view.connection.get();
    if (state === 'connecting' || (state === 'active' && !this.view.summary.get())) return;
    for (const [message, { savedAs, conversation }] of this.edits.get()) {
      // In another chat the message stays paused, so the edit can wait until the user returns.
      if (state === 'active' && conversation !== this.view.conversationId.get()) continue;
      if (savedAs && this.userRow(savedAs)) this.close(message);
      else if (state !== 'active') this.moveToDraft(message, 'unconfirmed');
      else if (!this.userRow(message)?.queued) this.moveToDraft(message, 'tooLate');
    }
  }

  /** A failure is ignored, because the message's row shows whether it is paused. */
  private tell(type: 'pauseQueued' | 'sendQueued', message: string, conversation: string) {
    this.worker.dispatch(crypto.randomUUID(), { type, message }, conversation).catch(() => {});
  }

  private userRow(id: string) {
    const signal = this.view.rows.get().findLast((candidate) => candidate.id === id);
    const row = signal?.get();
    return row?.kind === 'user' ? row : undefined;
  }

  private moveToDraft(message: string, cause: Rescue['cause']) {
    const edit = this.get(message);
    if (!edit) return;
    if (edit.text !== edit.original && edit.text.trim()) {
      this.drafts.append(edit.conversation, edit.text);
      this.rescue.set({ conversation: edit.conversation, cause });
    }
    this.close(message);
  }

  private keep(message: string, edit: QueuedEdit) {
    this.edits.set(new Map(this.edits.get()).set(message, edit));
    this.records.save(`edit/${message}`, edit);
  }
}
