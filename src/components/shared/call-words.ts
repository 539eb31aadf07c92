import { msg, str } from '@lit/localize';
import type { ToolRow } from '../../bridge/view.ts';

const APPLY_SCRIPTS = 'uap_scripts_commit';
const PLAYTESTS = new Map([
  ['uap_playtest', () => msg('Playtest')],
  ['uap_profile', () => msg('Profile')],
]);
const NAMES = new Map([
  ...PLAYTESTS,
  ['uap_screenshot', () => msg('Screenshot')],
  ['uap_avatar_rank', () => msg('Avatar rank')],
]);

const NAMES = new Map([
  ...PLAYTESTS,
  ['uap_run_csharp', () => 'C#'],
  ['uap_package', () => msg('Package')],
]);

/** `count` is undefined until the changes have been listed. */
export function applyScriptsWords(count?: number): string {
  if (count === undefined) return msg('Apply script changes');
  return count === 1 ? msg('Apply 1 script change') : msg(str`Apply ${count} script changes`);
}

/** What a call is called where people read it. */
export const callName = ({ name, scripts }: Pick<ToolRow, 'name' | 'scripts'>): string =>
  name === APPLY_SCRIPTS ? applyScriptsWords(scripts?.length) : (NAMES.get(name)?.() ?? name);

/** Its verdict has a row of its own, so the call's end must not look like a pass. */
export const hasOwnVerdict = ({ name }: ToolRow): boolean => PLAYTESTS.has(name);

export const callSubject = ({ subject, scripts }: ToolRow): string =>
  scripts?.map((path) => path.slice(path.lastIndexOf('/') + 1)).join(', ') ?? subject;
