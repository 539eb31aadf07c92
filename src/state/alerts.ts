import type { ActiveChat } from '../bridge/chats.ts';
import type { Summary } from '../bridge/view.ts';
import type { ViewState } from './view-state.ts';

export const LONG_TURN_MS = 60_000;

export type AlertCause = 'waiting' | 'done';

/** When to call a user who is elsewhere: once for each thing that waits, and at the end of a long turn. */
export class Alerts {
  onAlert: (cause: AlertCause) => void = () => {};

  private told: string | null = null;
  private turn: { chat: string; since: number } | null = null;
  /** For each running chat, the time at which it began to work or the id of what it asks. */
  private beside = new Map<string, number | string | null>();

  /** `isWatched` is for a browser tab, which may be in front while Unity is not. */
  constructor(
    private readonly view: ViewState,
    private readonly isWatched: () => boolean,
    private readonly now: () => number = Date.now,
  ) {}

  followView(): void {
    const { active, busy, conversationId, summary } = this.view;
    const [shown, chat, turn] = [summary.get(), conversationId.get(), this.turn];
    if (!shown || !active.get()) return;
    this.turn = busy.get() ? (turn?.chat === chat ? turn : { chat, since: this.now() }) : null;
    const isAway = shown.editor.facts?.focused === false && !this.isWatched();
    const hasEnded = turn?.chat === chat && !this.turn;
    const waiting = whatWaits(shown);
    if (waiting === null) this.told = null;
    // A pause or interruption alerts only if this page saw the turn end. Otherwise the user already knows of it.
    if (waiting !== null && waiting !== this.told && isAway && (shown.permission || hasEnded)) {
      this.told = waiting;
      this.onAlert('waiting');
    } else if (hasEnded && isAway && this.now() - turn.since >= LONG_TURN_MS) this.onAlert('done');
    for (const other of shown.chats) {
      const cause = this.follow(other);
      if (cause && isAway && other.id !== chat) this.onAlert(cause);
    }
  }

  private follow({ id, state, asks }: ActiveChat): AlertCause | null {
    const before = this.beside.get(id);
    const since = typeof before === 'number' ? before : null;
    const works = state === 'working' || state === 'queued';
    this.beside.set(id, works ? (since ?? this.now()) : asks);
    if (asks !== null) return before === undefined || before === asks ? null : 'waiting';
    return !works && since !== null && this.now() - since >= LONG_TURN_MS ? 'done' : null;
  }
}

const whatWaits = ({ permission, pause, interruption }: Summary): string | null =>
  permission?.id ??
  pause?.cause ??
  (interruption?.continuing === false ? interruption.cause : null);
