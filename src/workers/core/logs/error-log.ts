// The editor's tally of errors, and the Play runs that say which of them still stand. It is in the journal.
import { z } from 'zod';
import type { EditorFacts, EditorReport } from '../../../bridge/editor-messages.ts';
import { LoggedError } from '../../../bridge/logs.ts';
import { byId, emptyAtFirst } from '../../base/stored-shapes.ts';

export const MAX_ERRORS = 200;
const FIRST_OF_RUN_KEPT = 20;
/** The Test Framework plays a scene of its own. */
const TEST_SCENE = 'InitTestScene';

/** `scene` is the one that the last run had begun in, after a slash so that any name is a safe key. */
const KnownError = LoggedError.extend({ scene: z.string() });
export type KnownError = z.infer<typeof KnownError>;

export const ErrorLog = z.object({
  /** Oldest first. */
  errors: emptyAtFirst(KnownError),
  /** Rises whenever `errors` or `fullRuns` change. */
  revision: z.int().default(0),
  /** Lines up to this id were cleared. Receipts go on counting them. */
  clearedId: z.int().default(0),
  /** The last run that has begun, and its scene. */
  run: z.int().default(0),
  scene: z.string().default(''),
  /** The last run in which the game moved, tests aside. */
  playedRun: z.int().default(0),
  /** The last run of which some errors are not known. */
  floodedRun: z.int().default(0),
  /** By scene: the last run that moved, has ended, and whose errors are all known. */
  fullRuns: byId(z.int()),
});
export type ErrorLog = z.infer<typeof ErrorLog>;

function enterRun(log: ErrorLog, run: number, openScene: string | null): void {
  if (run > log.run) Object.assign(log, { run, scene: `/${openScene ?? ''}` });
}

export const isTestRun = ({ scene }: ErrorLog): boolean => scene.includes(TEST_SCENE);

export function followRuns(log: ErrorLog, facts: EditorFacts, openScene: string | null): void {
  const { playRun, playedRun = playRun, playing, switching } = facts;
  enterRun(log, playRun, openScene);
  if (playedRun !== playRun || playRun === 0 || isTestRun(log)) return;
  log.playedRun = playRun;
  if (playing || switching || [log.floodedRun, log.fullRuns[log.scene]].includes(playRun)) return;
  log.fullRuns[log.scene] = playRun;
  log.revision++;
}

export function addErrors(
  log: ErrorLog,
  { errors, counts }: Extract<EditorReport, { type: 'errors' }>,
  openScene: string | null,
): void {
  for (const error of errors) {
    enterRun(log, error.afterRun, openScene);
    if (error.isRest) log.floodedRun = Math.max(log.floodedRun, error.run);
    if (!log.errors.some(({ id }) => id === error.id))
      log.errors.push({ ...error, scene: log.scene });
  }
  for (const { id, count, lastAt } of [...errors, ...counts]) {
    const known = log.errors.findLast((error) => error.id === id);
    if (known) Object.assign(known, { count, lastAt });
  }
  while (log.errors.length > MAX_ERRORS) forgetOne(log);
  log.revision++;
}

function forgetOne(log: ErrorLog): void {
  const hasOlder = log.errors[0]?.afterRun !== log.run;
  const [forgotten] = log.errors.splice(hasOlder ? 0 : FIRST_OF_RUN_KEPT, 1);
  log.floodedRun = Math.max(log.floodedRun, forgotten?.run ?? 0);
}

/**
 * The last run that could have shown the error again. For an error from Play mode, only runs of the same scene count.
 */
export const lastChanceOf = (
  { fullRuns }: ErrorLog,
  { run, scene }: Pick<KnownError, 'run' | 'scene'>,
): number => (run === 0 ? Math.max(0, ...Object.values(fullRuns)) : (fullRuns[scene] ?? 0));

/** The errors that no later, complete run has shown to be gone. An error that comes again belongs to the newer run. */
export const standingErrors = (log: ErrorLog): KnownError[] =>
  log.errors.filter((error) => error.afterRun >= lastChanceOf(log, error));

export const notCleared = ({ clearedId }: ErrorLog, errors: KnownError[]): KnownError[] =>
  errors.filter(({ id }) => id > clearedId);
