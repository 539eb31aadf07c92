import type { Attachment } from '../bridge/attachments.ts';
import { MAX_ATTACHMENTS, MAX_MESSAGE_LENGTH } from '../bridge/view.ts';
import { idsOf, isBlank, withoutSent, type Draft, type DraftPart } from './draft.ts';
import type { Drafts } from './drafts.ts';

export type SendOutcome =
  'queued' | 'nothingToSend' | 'tooLong' | 'tooManyAttachments' | 'unconfirmed';

/** Resolves once the message is in the journal. */
type Deliver = (
  conversation: string,
  id: string,
  text: string,
  attachments: Attachment[],
) => Promise<void>;

/** Sends drafts, one message at a time. A message stays in its draft until it is safely queued. */
export class DraftSender {
  private readonly inFlight: (DraftPart & { conversation: string; id?: string })[] = [];
  private last: Promise<SendOutcome> = Promise.resolve('queued');

  constructor(
    private readonly drafts: Drafts,
    private readonly deliver: Deliver,
  ) {}

  /** Sends what the draft holds beyond the messages already on their way. */
  send(conversation: string): Promise<SendOutcome> {
    const unsent = this.unsent(conversation);
    const { text, attachments } = unsent;
    if (isBlank(unsent)) return Promise.resolve('nothingToSend');
    if (text.length > MAX_MESSAGE_LENGTH) return Promise.resolve('tooLong');
    if (attachments.length > MAX_ATTACHMENTS) return Promise.resolve('tooManyAttachments');

    const message: (typeof this.inFlight)[number] = {
      conversation,
      text,
      attachmentIds: idsOf(attachments),
    };
    const attempt = async (previous: SendOutcome): Promise<SendOutcome> => {
      try {
        // A message must not overtake one that failed.
        if (previous !== 'queued') return previous;
        message.id = this.drafts.markPending(conversation, message);
        await this.deliver(conversation, message.id, text, attachments);
        this.drafts.markQueued([message.id]);
        return 'queued';
      } catch {
        return 'unconfirmed';
      } finally {
        this.inFlight.shift();
      }
    };
    const first = this.inFlight.push(message) === 1;
    return (this.last = first ? attempt('queued') : this.last.then(attempt));
  }

  private unsent(conversation: string): Draft {
    const draft = this.drafts.get(conversation);
    // A message's row may show, and clear its text, before its delivery resolves.
    const stillInDraft = this.inFlight.filter(
      (message) =>
        message.conversation === conversation &&
        (message.id === undefined || message.id === draft.pending?.id),
    );
    return stillInDraft.reduce(withoutSent, draft);
  }
}
