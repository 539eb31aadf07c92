import { Signal } from '@lit-labs/signals';
import type { ViewUpdate } from '../bridge/view.ts';
import type { Intent } from '../bridge/worker-api.ts';
import { isBlank } from './draft.ts';
import type { Drafts } from './drafts.ts';
import type { ViewState } from './view-state.ts';

export type ChatSwitch = Extract<Intent, { type: 'newChat' | 'openChat' | 'openSession' }>;

/** The key of the draft that takes the typing between two chats. It is stored and mirrored like any other. */
const BETWEEN_CHATS = 'between-chats';
/** The journal's word and the view travel apart, so the view of a switch may come just after it. */
const VIEW_LAG_MS = 500;

interface Switch {
  /** Whether this is the chat that the user asked for. */
  leadsTo(conversation: string): boolean;
  /** Its view may still come. */
  awaited: boolean;
  done: PromiseWithResolvers<boolean>;
}

/** Holds what is typed after the user asks for another chat, and gives it to the chat that then shows. */
export class Switching {
  private readonly holding = new Signal.State(false);
  private asked: Switch | null = null;

  /** Whose draft the message field edits. */
  readonly draftKey = new Signal.Computed(() =>
    this.holding.get() ? BETWEEN_CHATS : this.view.conversationId.get(),
  );

  constructor(
    private readonly view: ViewState,
    private readonly drafts: Drafts,
  ) {}

  /** `target` is null for a chat from History, which has no id yet. */
  async begin(target: string | null, recorded: Promise<boolean>): Promise<void> {
    const from = this.view.conversationId.get();
    if (target === from && !this.holding.get()) return;
    const asked: Switch = {
      leadsTo: (id) => (target === null ? id !== from : id === target),
      awaited: true,
      done: Promise.withResolvers(),
    };
    this.asked?.done.resolve(false);
    this.asked = asked;
    this.holding.set(true);
    if (await recorded) await new Promise((resolve) => setTimeout(resolve, VIEW_LAG_MS));
    else asked.done.resolve(false);
    asked.awaited = false;
    this.settle();
  }

  /** Where an earlier `draftKey` leads now. */
  follow(key: string): string {
    return key === BETWEEN_CHATS ? this.draftKey.get() : key;
  }

  /** Undefined unless typing is held. Else it waits, and is true if that is now the whole draft of the chat asked for. */
  arrival(): Promise<boolean> | undefined {
    return this.holding.get() ? (this.asked?.done.promise ?? Promise.resolve(false)) : undefined;
  }

  /** It also takes over what a lost page was holding. */
  settle({ connection }: ViewUpdate = {}): void {
    const { view, drafts, asked } = this;
    const typed = !isBlank(drafts.get(BETWEEN_CHATS));
    if (typed) this.holding.set(true);
    // A new lease shows all that has reached the journal.
    if (asked && connection) asked.awaited = false;
    const summary = view.summary.get();
    // Changing a field's text breaks an IME composition.
    if (!this.holding.get() || !view.active.get() || !summary || drafts.isComposing) return;
    const { conversationId, openingSession } = summary;
    const arrived = asked?.leadsTo(conversationId) ?? false;
    if (!arrived && (asked?.awaited || openingSession)) return;
    asked?.done.resolve(arrived && typed && isBlank(drafts.get(conversationId)));
    drafts.move(BETWEEN_CHATS, conversationId);
    this.asked = null;
    this.holding.set(false);
  }
}
