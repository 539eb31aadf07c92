import { Signal } from '@lit-labs/signals';
import type { Drafts } from './drafts.ts';
import { recordsOfKind, type Records } from './records.ts';
import { isObject, type StoredRecord } from './stored-formats.ts';
import type { ViewState } from './view-state.ts';

export interface CardText {
  conversation: string;
  card: string;
  /** The text of each field, by the field's name. */
  typed: Record<string, string>;
  /** The options that are ticked on the card. */
  ticked: string[];
}

/** What the user has typed on each chat's card. If a card closes without sending it, it moves into the draft. */
export class CardTexts {
  private readonly texts = new Signal.State<CardText[]>([]);
  /** These texts are on their way to Claude, so their cards are expected to close. */
  private readonly sending = new Set<CardText>();

  constructor(
    private readonly records: Records,
    private readonly view: ViewState,
    private readonly drafts: Drafts,
    private readonly rescued: (conversation: string) => void,
  ) {}

  /** Gives the text of a card in the open chat. */
  get(card: string): CardText {
    const conversation = this.view.conversationId.get();
    const isOwn = (text: CardText) => text.conversation === conversation && text.card === card;
    return this.texts.get().find(isOwn) ?? { conversation, card, typed: {}, ticked: [] };
  }

  chats(): string[] {
    return this.texts.get().map(({ conversation }) => conversation);
  }

  keep(text: CardText): void {
    this.texts.set([...this.others(text), text]);
    this.records.save(`card/${text.conversation}/${text.card}`, text);
  }

  /** `send` gives an answer that carries the card's text, and tells whether that is in the journal. */
  async sendWith(card: string, send: () => Promise<boolean>): Promise<void> {
    const text = this.get(card);
    this.sending.add(text);
    // What was typed meanwhile did not go with it.
    if ((await send()) && this.texts.get().includes(text)) this.close(text);
    this.sending.delete(text);
    this.followView();
  }

  restore(all: Map<string, StoredRecord>): void {
    for (const [, { conversation, card, typed, ticked }] of recordsOfKind(all, 'card')) {
      if (typeof conversation !== 'string' || typeof card !== 'string') continue;
      if (!isObject(typed) || !Array.isArray(ticked)) continue;
      const fields = Object.entries(typed).map(([name, text]) => [name, String(text)] as const);
      this.keep({
        conversation,
        card,
        typed: Object.fromEntries(fields),
        ticked: ticked.map(String),
      });
    }
    this.followView();
  }

  followView(): void {
    const { state } = this.view.connection.get();
    const summary = state === 'active' ? this.view.summary.get() : null;
    for (const text of this.texts.get()) {
      const { conversation, card, typed } = text;
      const isGone = summary?.conversationId === conversation && summary.permission?.id !== card;
      // A page that takes over receives the draft but not the card texts, so they move into the draft then too.
      if (this.sending.has(text) || !(isGone || state === 'standby')) continue;
      const words = Object.values(typed).filter((field) => field.trim());
      if (words.length > 0) {
        this.drafts.append(conversation, words.join('\n\n'));
        this.rescued(conversation);
      }
      this.close(text);
    }
  }

  private others({ conversation, card }: CardText) {
    return this.texts
      .get()
      .filter((text) => text.conversation !== conversation || text.card !== card);
  }

  private close(text: CardText) {
    this.texts.set(this.others(text));
    this.records.remove(`card/${text.conversation}/${text.card}`);
  }
}
