import type { ShellMessage } from '../bridge/shell.ts';
import type { ViewState } from './view-state.ts';

export type AttentionState = Extract<ShellMessage, { type: 'attention' }>['state'];

/** Whether the panel has something for a user who is looking elsewhere. */
export class Attention {
  /** Also gets the first state, which replaces whatever an earlier page left showing. */
  onChange: (state: AttentionState) => void = () => {};

  private state: AttentionState | null = null;
  /** The conversation in which this page has seen a turn run. */
  private turnSeenIn: string | null = null;

  constructor(private readonly view: ViewState) {}

  followView(): void {
    const { active, busy, conversationId } = this.view;
    if (busy.get()) this.turnSeenIn = conversationId.get();
    else if (!active.get() || this.turnSeenIn !== conversationId.get()) this.turnSeenIn = null;
    const state = this.present();
    if (state === this.state) return;
    this.state = state;
    this.onChange(state);
  }

  private present(): AttentionState {
    const summary = this.view.summary.get();
    if (!summary || !this.view.active.get()) return 'none';
    const others = summary.chats.filter(({ id }) => id !== summary.conversationId);
    const isAny = (state: string): boolean => others.some((chat) => chat.state === state);
    if (summary.permission || summary.setup?.kind === 'trust' || isAny('waiting')) return 'waiting';
    if (isAny('done')) return 'done';
    return this.turnSeenIn !== null && !this.view.busy.get() ? 'done' : 'none';
  }
}
