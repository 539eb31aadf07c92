// A chat's title is the CLI's name for its session too, so a terminal shows the same one.
import { titleOf, titleOfChat } from '../core/chat/message-text.ts';
import { agentOf, chatOf } from '../core/chat/state.ts';
import type { Scope } from '../core/scope.ts';
import { cliOf, sessionOf } from './state.ts';
import { writeRequest } from './stdin.ts';

export const RENAME_ID = 'rename';

/** The CLI cannot take a name away, so an empty one becomes what the chat would be called without. */
export function renameChat(scope: Scope, typed: string): void {
  const chat = chatOf(scope);
  chat.title = titleOf(typed).trim() || titleOfChat(chat.rows) || null;
  oweTitle(scope);
}

export function oweTitle(scope: Scope): void {
  sessionOf(scope).owesTitle = chatOf(scope).title !== null;
}

export function storeTitle(scope: Scope): void {
  if (!sessionOf(scope).owesTitle || agentOf(scope)?.phase !== 'ready') return;
  const [cli, { title }] = [cliOf(scope), chatOf(scope)];
  if (cli.renamingTo !== null) return;
  cli.renamingTo = title;
  writeRequest(scope, { subtype: 'rename_session', title }, RENAME_ID);
}

/** Also called if the CLI refuses. The panel keeps the title itself, and asking again would get the same refusal. */
export function onTitleStored(scope: Scope): void {
  const cli = cliOf(scope);
  if (cli.renamingTo === chatOf(scope).title) sessionOf(scope).owesTitle = false;
  cli.renamingTo = null;
}

/**
 * The CLI reports its title after `/rename`, and when it resumes a named session. If the panel has one that the
 * CLI has yet to hear of, the panel's is newer.
 */
export function onTitleReported(scope: Scope, title: string): void {
  if (!sessionOf(scope).owesTitle) chatOf(scope).title = titleOf(title) || null;
}
