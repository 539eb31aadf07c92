import { msg, str } from '@lit/localize';

/** `title` is that of the chat that has the editor. */
export const waitsForWords = (title: string): string =>
  msg(str`Waiting for Unity, which “${title || msg('Untitled chat')}” is using`);
