// What the model is told about a commit.
import { COMMITTED } from '../../../bridge/call-details.ts';
import type { CommitCaveat } from '../../../bridge/cards.ts';
import { STAGING_FOLDER } from '../../base/script-paths.ts';
import { denialText } from '../../core/chat/approval.ts';
import type { CheckResult } from '../../core/compile/changes.ts';
import { listErrors } from '../../core/editor/compile-text.ts';
import { lossLines } from '../../core/stored-values/loss-text.ts';
import type { CommitCheck, FrozenCommit } from './commit-types.ts';
import type { Commit } from './state.ts';

const MAX_LISTED = 30;

const CAVEATS: Record<CommitCaveat['code'], string> = {
  assemblyDefinition: 'Only syntax was checked, because an assembly definition changes',
  newAssembly: 'Only syntax was checked, because this is the first script of its assembly',
  notCompiled: 'Unity does not compile this file',
  responseFile: 'The check ran without this response file',
  alreadyBroken: 'This assembly had errors already, which may hide others',
  checkFailed: 'The check could not run',
};

const caveatLines = ({ caveats }: CheckResult): string[] =>
  caveats.slice(0, MAX_LISTED).map(({ code, detail }) => `${CAVEATS[code]}: ${detail}`);

export function inWords(files: { path: string }[]): string {
  const paths = [...new Set(files.map(({ path }) => path))];
  const more = paths.length > MAX_LISTED ? ` and ${paths.length - MAX_LISTED} more` : '';
  return paths.slice(0, MAX_LISTED).join(', ') + more;
}

export const reminderText = (left: { path: string }[]): string =>
  `Your changes to these scripts have not reached the project: ${inWords(left)}. ` +
  'Call uap_scripts_commit to apply or discard them, or tell the user why they stay unapplied.';

export const deniedText = (denial: { reason: string }): string =>
  `${denialText(denial)}\nNothing was committed. The changes stay staged, and are left out of your other commits.`;

/** What the user's answer on the card has ruled out. It comes first in the reply. */
export function ruledOutText({ without = [], calledOff }: Commit): string {
  const names = inWords(without.map((path) => ({ path })));
  return (
    (names && `The user left out: ${names}. Those are unchanged in the project.\n`) +
    (calledOff ? 'The earlier commit that waited for Play mode to end is called off.\n' : '')
  );
}

function fileLines({ files, leftOut, merged = [] }: FrozenCommit): string[] {
  const lines = files.map(({ change, path, from }) => {
    const joined = merged.includes(path) ? ", merged with the user's own edit" : '';
    return `- ${change}: ${from ? `${from} to ` : ''}${path}${joined}`;
  });
  const more = lines.length > MAX_LISTED ? [`…and ${lines.length - MAX_LISTED} more.`] : [];
  return [...lines.slice(0, MAX_LISTED), ...more, ...leftOut];
}

export const errorLines = ({ newErrors }: CheckResult): string[] =>
  listErrors({ errors: newErrors.slice(0, MAX_LISTED), errorCount: newErrors.length });

export const rejectedText = ({ leftOut }: FrozenCommit, check: CheckResult): string =>
  [
    'It would bring new compile errors:',
    ...errorLines(check),
    ...caveatLines(check),
    ...leftOut,
    `Fix the staged copies under ${STAGING_FOLDER}/, change any caller that must change too, and commit again.`,
  ].join('\n');

export const committedText = (frozen: FrozenCommit, check: CommitCheck): string =>
  [COMMITTED, ...fileLines(frozen), ...caveatLines(check), ...lossLines(check.values), ''].join(
    '\n',
  );

export const deferredText = (
  frozen: FrozenCommit,
  check: CommitCheck,
  replacesOne: boolean,
): string =>
  [
    'Checked and approved, but not moved yet: Unity is in Play mode. These move when Play ends:',
    ...fileLines(frozen),
    ...caveatLines(check),
    ...lossLines(check.values),
    ...(replacesOne
      ? ['This replaces the commit that was waiting, its moves and deletions too.']
      : []),
    'To use them in this turn, stop Play mode and then call uap_compile.',
  ].join('\n');
