// What any call does, as rows, cards, notes and rules say it.
import { msg, str } from '@lit/localize';
import { NOT_COMMITTED, NOT_RUN } from '../../bridge/call-details.ts';
import type { Row, ToolRow } from '../../bridge/view.ts';
import { getLocale } from '../../locales/localization.ts';
import { spaced } from '../shared/spaced.ts';
import { AGENT_WORDS } from './agent-words.ts';
import { argumentsOf, oneLine, withoutInternalPaths, type Call, type Words } from './call.ts';
import { UNITY_WORDS } from './unity-words.ts';

const WORDINGS = new Map(Object.entries({ ...UNITY_WORDS, ...AGENT_WORDS }));

/** Of a project's own tool, or another server's, only the name is known. */
function byName(name: string, subject = ''): Words {
  const [, server, tool = ''] = /^mcp__(.+?)(?:__(.*))?$/s.exec(name) ?? [];
  if (server === undefined) {
    const own = /^project_(.*)/s.exec(name)?.[1];
    const action = own
      ? msg(str`Run the project’s tool ${spaced(own)}`)
      : msg(str`Use ${spaced(name.replace(/^uap_/, ''))}`);
    return { action, detail: subject };
  }
  const where = spaced(server.replace(/^claude_ai_/, ''));
  const what = /^\*?$/.test(tool) ? msg('any tool') : spaced(tool);
  return { action: msg(str`Use ${what} in ${where}`), detail: subject };
}

export function callWords(call: Call): Words & { detail: string } {
  const name = call.name.replace(/^mcp__unity__(?=uap_|project_)/, '');
  // A subject may be an argument that is JSON.
  const subject = /^[[{]/.test(call.subject ?? '') ? '' : call.subject;
  const words = WORDINGS.get(name)?.(argumentsOf(call), call) ?? byName(name, subject);
  return { ...words, detail: oneLine(withoutInternalPaths(words.detail ?? '')) };
}

const PAST = new Map([
  ['Read', 'Read'],
  ['Run', 'Ran'],
  ['Stop', 'Stopped'],
  ['Take', 'Took'],
  ['Write', 'Wrote'],
]);

/** The Japanese words serve for both tenses. */
export function inPast(action: string): string {
  if (getLocale() !== 'en') return action;
  return action.replace(
    /^\w+/,
    (verb) => PAST.get(verb) ?? `${verb.replace(/y$/, 'i').replace(/e$/, '')}ed`,
  );
}

/** Only what has happened is told in the past. */
export function rowWords(row: Call): Words & { detail: string } {
  const words = callWords(row);
  return row.status === 'done' && !words.pending
    ? { ...words, action: inPast(words.action) }
    : words;
}

export const asQuestion = (action: string): string => msg(str`${action}?`);

/** Plumbing shows only where the user has a part in it. */
export const isHidden = (row: Row): boolean =>
  row.kind === 'tool' &&
  !['waiting', 'denied'].includes(row.status) &&
  callWords(row).weight === 'plumbing';

/** Its verdict has a row of its own, so the call's end must not look like a pass. */
export const hasOwnVerdict = ({ name }: ToolRow): boolean =>
  name === 'uap_playtest' || name === 'uap_profile';

/** The panel's check kept script changes out of the project, and Claude has the reason. */
export const isSentBack = ({ name, status, output }: ToolRow): boolean =>
  name === 'uap_scripts_commit' && status === 'failed' && output.includes(NOT_COMMITTED);

/** It goes by Claude Code's words, which a chat from History has too. */
export const isSkipped = ({ name, status, output }: ToolRow): boolean =>
  name === 'AskUserQuestion' && status === 'done' && output.startsWith('The user did not answer');

/** It would have built on an earlier call that did not take effect. */
export const wasNotRun = ({ status, output }: ToolRow): boolean =>
  status === 'failed' && output.startsWith(NOT_RUN);
