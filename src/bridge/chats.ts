// The chats beside the open one.

/** Each running chat has a CLI of its own. Past this number, a message waits until another chat's turn ends. */
export const MAX_RUNNING_CHATS = 4;

export const MAX_TITLE_LENGTH = 80;

/** `title` is empty if the chat has none of its own, and nothing was sent. */
export interface ChatName {
  id: string;
  title: string;
}

export interface ActiveChat extends ChatName {
  /**
   * - `queued`: it waits for another chat, to get the editor or room for its CLI.
   * - `waiting`: for the user, with a card or after a turn that was cut short.
   * - `done`: its turn ended while another chat was open.
   */
  state: 'idle' | 'working' | 'queued' | 'waiting' | 'done';
  /** The id of the card or note with which it waits for the user. */
  asks: string | null;
  /** The chat that has the editor, while this one waits for it. */
  waitsFor: ChatName | null;
}
