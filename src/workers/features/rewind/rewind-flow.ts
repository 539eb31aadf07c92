// Goes back to an earlier message: stop the agent, check, take back objects and then files, resume there.
import type { z } from 'zod';
import { isLeft, isTakenBack, type RewindStep } from '../../../bridge/scene-rewind.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { displayPath } from '../../base/paths.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { defineJob } from '../../core/feature.ts';
import { RewindResult, Vetted, rewindFiles, vetRewind, type RewindInput } from './rewind-jobs.ts';
import {
  checkpointsSince,
  modelStillHas,
  rowsFrom,
  seqOf,
  unityCallsSince,
  waysBackSince,
  type RewindContext,
  type RewindRequest,
  type TakeBack,
} from './state.ts';
import { checkpointsOfFile } from './turn-files.ts';

const MAX_NAMED = 30;

export function startRewind(ctx: RewindContext, request: RewindRequest): void {
  const rows = rowsFrom(ctx, request.message);
  if (ctx.chat.request || rows.length === 0 || !(request.files || request.conversation)) return;
  if (request.conversation && !modelStillHas(rows))
    return ctx.note('rewindFailed', 'Claude no longer has that message.');
  begin(ctx, request);
}

export function startTakeBack(
  ctx: RewindContext,
  { receipt: message, path: file, ...consent }: z.infer<typeof TakeBack>,
): void {
  if (ctx.chat.request) return ctx.note('takeBackFailed', 'Another rewind is under way.');
  if (checkpointsOfFile(ctx, message, file).length === 0)
    return ctx.note('takeBackFailed', `That turn has no change to ${file} left.`);
  begin(ctx, { message, file, files: true, conversation: false, ...consent });
}

function begin(ctx: RewindContext, request: RewindRequest): void {
  Object.assign(ctx.chat, { request, inUnity: null });
  ctx.publish('rewindStarted', {});
  ctx.agent.end();
}

const checkpointsOf = (ctx: RewindContext, { message, file }: RewindRequest) =>
  file === undefined ? checkpointsSince(ctx, message) : checkpointsOfFile(ctx, message, file);

/** Only once the agent has gone are its transcript and the files at rest. */
export function advanceRewind(ctx: RewindContext): void {
  const { chat, facts } = ctx;
  const { request, inUnity } = chat;
  if (!request || inUnity === 'asked' || ctx.isRunning(rewindJob) || ctx.isRunning(vetJob)) return;
  if (facts.agent || facts.isHeld('files')) return;
  // The check needs Unity's answer, and would be refused in the middle of a reload.
  if (request.files && (facts.editorTaken || (facts.editorBusy && !inUnity))) return;
  const { message, files, conversation, overwrite, accepted = [] } = request;
  const isOneFile = request.file !== undefined;
  const calls = files && !inUnity && !isOneFile ? waysBackSince(ctx, message) : [];
  const input: RewindInput = {
    message,
    checkpoints: files ? checkpointsOf(ctx, request) : [],
    calls,
    overwrite,
    accepted: inUnity ? null : accepted,
    unimported: facts.unimportedScripts,
    folders: inUnity?.folders ?? [],
    sessionId: conversation ? facts.sessionId : null,
    ...(isOneFile && { allOrNothing: true }),
  };
  ctx.job(calls.length > 0 ? vetJob : rewindJob, input);
}

function fail(
  ctx: RewindContext,
  { error, risky }: { error: string; risky?: boolean | undefined },
): void {
  const isOneFile = ctx.chat.request?.file !== undefined;
  Object.assign(ctx.chat, { request: null, inUnity: null });
  ctx.agent.restart();
  ctx.note(isOneFile ? 'takeBackFailed' : risky ? 'rewindHeldBack' : 'rewindFailed', error);
}

export const vetJob = defineJob<RewindInput, z.infer<typeof Vetted>, RewindContext>({
  kind: 'vetRewind',
  subject: ({ message }) => message,
  result: Vetted,
  run: vetRewind,
  done(ctx, result, { subject: message, awaited }) {
    if (!awaited || ctx.chat.request?.message !== message || ctx.chat.inUnity) return;
    if ('error' in result) return fail(ctx, result);
    ctx.chat.inUnity = 'asked';
    const about = { message };
    ctx.callEditor({ method: 'rewind', args: result, about, outlivesHost: true });
  },
});

function nameOf({ object, property, state, detail }: RewindStep): string {
  const name = property ? `${object} (${property})` : object;
  return state === 'failed' ? `${name}: ${detail}` : name;
}

const namesOf = (steps: RewindStep[]): string[] => [
  ...new Set(steps.filter(({ minor }) => !minor).map(nameOf)),
];

function listed(names: string[], separator: string): string {
  const more = names.length > MAX_NAMED ? [`… +${names.length - MAX_NAMED}`] : [];
  return [...names.slice(0, MAX_NAMED), ...more].join(separator);
}

export function onRewoundInUnity(ctx: RewindContext, outcome: Outcome, about: JsonObject): void {
  const { chat } = ctx;
  const { request } = chat;
  if (!request || request.message !== about.message || chat.inUnity !== 'asked') return;
  const result = resultOf('rewind', outcome);
  if (!result) {
    const { value } = outcome;
    return fail(ctx, { error: typeof value === 'string' ? value : 'Unity did not finish it.' });
  }
  const open = unityCallsSince(ctx, request.message).filter(({ wayBack, done }) => wayBack && done);
  for (const [place, record] of open.entries()) {
    const steps = result.steps.filter(({ call }) => call === place);
    record.done?.push(...steps.filter((step) => !isLeft(step)).map(({ step }) => step));
    if (result.lost.includes(place)) record.wayBack = null;
    // A record with no steps is not marked done, because its call may have ended while Unity was being asked.
    else if (steps.length > 0 && !steps.some(isLeft)) record.done = null;
  }
  if (result.steps.some(isTakenBack))
    ctx.publish('objectsRewound', { since: seqOf(ctx, request.message) });
  const undone = namesOf(result.steps.filter(isTakenBack));
  chat.inUnity = { folders: result.folders, left: namesOf(result.steps.filter(isLeft)) };
  if (undone.length > 0 && !request.conversation)
    ctx.tellModel(
      `The user has undone your changes to these objects and assets. Look again before you rely on them: ${listed(undone, ', ')}`,
    );
}

export const rewindJob = defineJob<RewindInput, RewindResult, RewindContext>({
  kind: 'rewind',
  subject: ({ message }) => message,
  result: RewindResult,
  run: rewindFiles,
  done(ctx, result, { subject }) {
    const { request, inUnity } = ctx.chat;
    if (request?.message !== subject) return;
    if ('error' in result) return fail(ctx, result);
    Object.assign(ctx.chat, { request: null, inUnity: null });
    ctx.agent.restart();
    if (request.file !== undefined) return finishTakeBack(ctx, request.message, request.file);
    finishRewind(ctx, request, result);
    const left = [...(result.left ?? []), ...(inUnity === 'asked' ? [] : (inUnity?.left ?? []))];
    if (left.length > 0) ctx.note('rewindLeft', listed(left, '\n'));
  },
});

function finishTakeBack(ctx: RewindContext, receipt: string, file: string): void {
  const undone = checkpointsOfFile(ctx, receipt, file);
  ctx.chat.checkpoints = ctx.chat.checkpoints.filter((one) => !undone.includes(one));
  const paths = [...new Set(undone.map(({ path }) => displayPath(path, ctx.facts.host)))].filter(
    (path) => !path.endsWith('.meta'),
  );
  ctx.tellModel(
    `The user has undone what one of your turns did to these files, and kept the rest. Read them again before you rely on them: ${paths.join(', ')}`,
  );
  ctx.publish('fileTakenBack', { receipt, paths });
  ctx.note('takenBack', file);
}

function finishRewind(
  ctx: RewindContext,
  { message, files, conversation }: RewindRequest,
  { restored, undone: places, resumeAt }: Exclude<RewindResult, { error: string }>,
): void {
  const undone = checkpointsSince(ctx, message).filter(
    ({ path }, place) => places?.includes(place) ?? restored.some(({ real }) => real === path),
  );
  const since = seqOf(ctx, message);
  ctx.chat.checkpoints = ctx.chat.checkpoints.filter((one) => !undone.includes(one));
  const paths = restored.map(({ path }) => path).filter((path) => !path.endsWith('.meta'));
  if (conversation) ctx.rows.remove(rowsFrom(ctx, message).map(({ id }) => id));
  else if (paths.length > 0) {
    ctx.tellModel(
      `The user has undone your changes to these files. Read them again before you rely on them: ${paths.join(', ')}`,
    );
  }
  ctx.publish('rewound', {
    since,
    files,
    restoredFiles: undone.length > 0,
    conversation: conversation ? { resumeAt } : null,
  });
  ctx.note('rewound', !conversation ? 'files' : files ? 'both' : 'conversation');
}
