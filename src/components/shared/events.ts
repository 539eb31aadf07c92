import type { UserRow } from '../../bridge/view.ts';
import type { ChatSwitch } from '../../state/switching.ts';

/** The user has finished with a card or a page, and the chat should take over again. */
export class DoneEvent extends Event {
  constructor() {
    super('ap-done', { bubbles: true, composed: true });
  }
}

/** The user has sent something whose outcome will show at the end of the transcript. */
export class SentEvent extends Event {
  constructor() {
    super('ap-sent', { bubbles: true, composed: true });
  }
}

/** The user wants the request's card out of the way, or back. */
export class CollapseEvent extends Event {
  constructor(readonly collapsed: boolean) {
    super('ap-collapse', { bubbles: true, composed: true });
  }
}

/** The user picked another conversation. */
export class SwitchChatEvent extends Event {
  constructor(readonly intent: ChatSwitch) {
    super('ap-switch-chat', { bubbles: true, composed: true });
  }
}

/** What shows in the transcript's place. */
export type Page =
  | { name: 'history' | 'usage' }
  /** `field` gets the focus. */
  | { name: 'settings'; field?: 'cliPath' }
  | { name: 'rewind'; message: UserRow }
  /** `receipt` is a receipt row's id. */
  | { name: 'turnDiff'; receipt: string };

export class OpenPageEvent extends Event {
  constructor(readonly page: Page) {
    super('ap-open-page', { bubbles: true, composed: true });
  }
}
