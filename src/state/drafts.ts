import { Signal } from '@lit-labs/signals';
import type { Attachment } from '../bridge/attachments.ts';
import type { MirroredDraft } from '../bridge/page-messages.ts';
import { joinAttachments } from './attachment-shape.ts';
import {
  EMPTY_DRAFT,
  idsOf,
  isBlank,
  parseDraft,
  withoutSent,
  type Draft,
  type DraftPart,
} from './draft.ts';
import { fromMirror, toMirror } from './mirrored-draft.ts';
import { recordsOfKind, type Records } from './records.ts';
import type { StoredRecord } from './stored-formats.ts';

const sameIds = (these: string[], those: string[]) => these.join() === those.join();

/** Every conversation's draft, kept in IndexedDB and mirrored through the host. The newest wins. */
export class Drafts {
  /** The mirror holds a draft from a newer release. The host lets no older one replace it. */
  readonly foundNewer = new Signal.State(false);
  private readonly drafts = new Map<string, Signal.State<Draft>>();
  /** Ids of messages that are safe in the journal. */
  private readonly queued = new Set<string>();
  private composing = false;

  constructor(
    private readonly records: Records,
    private readonly mirror: (draft: MirroredDraft) => void,
    private readonly now: () => number = Date.now,
  ) {}

  get isComposing(): boolean {
    return this.composing;
  }

  get(conversation: string): Draft {
    return this.signal(conversation).get();
  }

  /** The conversations whose draft is not blank. */
  written(): string[] {
    return [...this.drafts].flatMap(([id, signal]) => (isBlank(signal.get()) ? [] : id));
  }

  /** Records what the field holds. Moving the caret alone does not make a draft newer. */
  edit(conversation: string, typed: string, selectionStart: number, selectionEnd: number): void {
    const draft = this.get(conversation);
    const next = { ...draft, text: typed.toWellFormed(), selectionStart, selectionEnd };
    if (next.text !== draft.text) this.revise(conversation, next);
    else if (selectionStart !== draft.selectionStart || selectionEnd !== draft.selectionEnd) {
      this.keep(conversation, next);
    }
  }

  /** Adds a last paragraph, once: tabs share a database, so two may add the same. */
  append(conversation: string, paragraph: string): void {
    const before = this.get(conversation).text;
    if (before === paragraph || before.endsWith(`\n\n${paragraph}`)) return;
    const text = before ? `${before}\n\n${paragraph}` : paragraph;
    this.edit(conversation, text, text.length, text.length);
  }

  attach(conversation: string, added: Attachment[]): void {
    const draft = this.get(conversation);
    const attachments = joinAttachments(draft.attachments, added);
    if (attachments.length > draft.attachments.length)
      this.revise(conversation, { ...draft, attachments });
  }

  /** Adds one draft to the end of another, caret and all, and only then empties it. */
  move(from: string, to: string): void {
    const { text, attachments, selectionStart, selectionEnd, revision } = this.get(from);
    if (!text && attachments.length === 0) return;
    this.attach(to, attachments);
    if (text) {
      this.append(to, text);
      const joined = this.get(to).text;
      const start = joined.length - text.length;
      this.edit(to, joined, start + selectionStart, start + selectionEnd);
    }
    this.revise(from, { ...EMPTY_DRAFT, revision });
  }

  detach(conversation: string, id: string): void {
    const draft = this.get(conversation);
    const attachments = draft.attachments.filter((attachment) => attachment.id !== id);
    this.revise(conversation, { ...draft, attachments });
  }

  /** Notes that this part is being sent, and gives its intent's id: the same one on a retry. */
  markPending(conversation: string, { text, attachmentIds }: DraftPart): string {
    const draft = this.get(conversation);
    const { pending } = draft;
    if (pending?.text === text && sameIds(pending.attachmentIds, attachmentIds)) return pending.id;
    const id = crypto.randomUUID();
    this.revise(conversation, { ...draft, pending: { id, text, attachmentIds } });
    return id;
  }

  /** These messages are in the journal, so their text may leave the drafts. */
  markQueued(ids: string[]): void {
    for (const id of ids) this.queued.add(id);
    this.clearQueued();
  }

  /** Changing a field's text breaks an IME composition, so clearing waits for its end. */
  setComposing(composing: boolean): void {
    this.composing = composing;
    this.clearQueued();
  }

  restore(all: Map<string, StoredRecord>): void {
    for (const [conversation, record] of recordsOfKind(all, 'draft')) {
      const stored = parseDraft(record);
      if (stored && stored.revision > this.get(conversation).revision) {
        this.signal(conversation).set(stored);
      }
    }
  }

  receive(mirrored: MirroredDraft[]): void {
    for (const entry of mirrored) {
      const theirs = fromMirror(entry);
      const ours = this.get(entry.key);
      if (theirs === 'newerRelease') this.foundNewer.set(true);
      if (!theirs || theirs === 'newerRelease' || theirs.revision < ours.revision) continue;
      // On a tie the host keeps its own copy, so each page must take that copy for the pages to agree.
      const same =
        theirs.text === ours.text && sameIds(idsOf(theirs.attachments), idsOf(ours.attachments));
      if (theirs.revision > ours.revision || !same) this.keep(entry.key, theirs);
    }
    this.clearQueued();
  }

  /** Offers the host all that may have been typed while it was away. It keeps the newer ones. */
  mirrorAll(): void {
    for (const [conversation, signal] of this.drafts) {
      if (signal.get().revision > 0) this.mirror(toMirror(conversation, signal.get()));
    }
  }

  private clearQueued() {
    if (this.composing) return;
    for (const [conversation, signal] of this.drafts) {
      const draft = signal.get();
      if (draft.pending && this.queued.has(draft.pending.id)) {
        this.revise(conversation, { ...withoutSent(draft, draft.pending), pending: null });
      }
    }
  }

  private revise(conversation: string, draft: Draft) {
    const next = { ...draft, revision: Math.max(draft.revision + 1, this.now()) };
    this.keep(conversation, next);
    this.mirror(toMirror(conversation, next));
  }

  private keep(conversation: string, draft: Draft) {
    this.signal(conversation).set(draft);
    this.records.save(`draft/${conversation}`, draft);
  }

  private signal(conversation: string) {
    let signal = this.drafts.get(conversation);
    if (!signal) this.drafts.set(conversation, (signal = new Signal.State(EMPTY_DRAFT)));
    return signal;
  }
}
