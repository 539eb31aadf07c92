// What the model is told about a commit.
import type { CommitCaveat } from '../../../bridge/cards.ts';
import { STAGING_FOLDER } from '../../base/script-paths.ts';
import type { CheckResult } from '../../core/compile/changes.ts';
import { listErrors } from '../../core/editor/compile-text.ts';
import { lossLines } from '../../core/stored-values/loss-text.ts';
import type { CommitCheck, FrozenCommit } from './commit-types.ts';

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

function fileLines({ files, leftOut }: FrozenCommit): string[] {
  const lines = files.map(
    ({ change, path, from }) => `- ${change}: ${from ? `${from} to ` : ''}${path}`,
  );
  const more = lines.length > MAX_LISTED ? [`…and ${lines.length - MAX_LISTED} more.`] : [];
  return [...lines.slice(0, MAX_LISTED), ...more, ...leftOut];
}

export const rejectedText = (check: CheckResult): string =>
  [
    'Nothing was committed, because it would bring new compile errors:',
    ...listErrors({
      errors: check.newErrors.slice(0, MAX_LISTED),
      errorCount: check.newErrors.length,
    }),
    ...caveatLines(check),
    `Fix the copies under ${STAGING_FOLDER}/, stage any caller that must change too, and commit again.`,
  ].join('\n');

export const committedText = (frozen: FrozenCommit, check: CommitCheck): string =>
  ['Committed:', ...fileLines(frozen), ...caveatLines(check), ...lossLines(check.values), ''].join(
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
