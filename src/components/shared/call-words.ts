import { msg, str } from '@lit/localize';
import type { ToolRow } from '../../bridge/view.ts';

const APPLY_SCRIPTS = 'uap_scripts_commit';
const RUN_CSHARP = 'uap_run_csharp';
const PLAYTESTS = new Map([
  ['uap_playtest', () => msg('Playtest')],
  ['uap_profile', () => msg('Profile')],
]);
const NAMES = new Map([
  ...PLAYTESTS,
  ['uap_screenshot', () => msg('Screenshot')],
  ['uap_avatar_rank', () => msg('Avatar rank')],
  [RUN_CSHARP, () => 'C#'],
  ['uap_package', () => msg('Package')],
]);

/** `count` is undefined until the changes have been listed. */
export function applyScriptsWords(count?: number): string {
  if (count === undefined) return msg('Apply script changes');
  return count === 1 ? msg('Apply 1 script change') : msg(str`Apply ${count} script changes`);
}

/** What a call is called where people read it. */
export function callName({
  name,
  scripts,
  fields,
}: Pick<ToolRow, 'name'> & Partial<ToolRow>): string {
  if (name === APPLY_SCRIPTS) return applyScriptsWords(scripts?.length);
  if (name === RUN_CSHARP && fields?.some((field) => field.name === 'recipe'))
    return msg('Read an example');
  return NAMES.get(name)?.() ?? name;
}

/** Its verdict has a row of its own, so the call's end must not look like a pass. */
export const hasOwnVerdict = ({ name }: ToolRow): boolean => PLAYTESTS.has(name);

export const callSubject = ({ subject, scripts }: ToolRow): string =>
  scripts?.map((path) => path.slice(path.lastIndexOf('/') + 1)).join(', ') ?? subject;
