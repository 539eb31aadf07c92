// Shell commands, menu items and project tools do not say what they change, so the project's files are compared.
import { z } from 'zod';
import { MAX_ON_RECEIPT, type ReceiptRow } from '../../../bridge/view.ts';
import { gatedScript } from '../../base/script-paths.ts';
import type { Events } from '../../core/events.ts';
import { defineJob } from '../../core/feature.ts';
import { SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { draftOf, noteScripts, thisMoment, withdrawProof } from './changes.ts';
import {
  ScanResult,
  scanSince,
  takeBase,
  type FoundFile,
  type ScanRequest,
} from './command-files.ts';
import { noteCompile } from './proof.ts';
import type { CommandWatch, ReceiptsContext } from './state.ts';

const PART_OF_THE_GAME = /^(Assets|Packages|ProjectSettings)\//i;

function watchOf({ chat, facts }: ReceiptsContext): CommandWatch {
  chat.watch ??= {
    base: `${facts.seq}`,
    hasBase: false,
    firstCommandAt: null,
    spans: [],
    found: null,
  };
  return chat.watch;
}

export const listProjectJob = defineJob({
  kind: 'listProject',
  subject: ({ base }: { base: string }) => base,
  result: z.null(),
  run: ({ base }, { host }) => takeBase(host, base),
  done({ chat: { watch } }: ReceiptsContext, _result, { subject }) {
    if (watch?.base === subject) watch.hasBase = true;
  },
});

/** The list is made while the model thinks, so that no command waits for it. */
export function beginWatch(ctx: ReceiptsContext): void {
  if (!ctx.chat.watch) ctx.job(listProjectJob, { base: watchOf(ctx).base });
}

export function onToolProposed(
  { chat, facts }: ReceiptsContext,
  { hook, tool, input }: Events['toolProposed'],
) {
  if (!SHELL_TOOLS.includes(tool)) return;
  const inBackground = tool === 'Monitor' || input.run_in_background === true;
  chat.commands[hook.call] = { proposedAt: facts.now, inBackground, started: false };
}

export function onToolStarting({ chat }: ReceiptsContext, { call }: Events['toolStarting']) {
  const command = chat.commands[call];
  if (command) command.started = true;
}

export function onToolEnded(
  ctx: ReceiptsContext,
  { call, mayHaveWritten, since }: Events['toolEnded'],
) {
  const command = ctx.chat.commands[call];
  delete ctx.chat.commands[call];
  if (command && mayHaveWritten)
    noteCommand(ctx, Math.max(command.proposedAt, since), command.inBackground);
}

export function noteCommand(ctx: ReceiptsContext, from: number, goesOn = false): void {
  const watch = watchOf(ctx);
  const { at, run } = thisMoment(ctx);
  ctx.chat.turnRanCommands = true;
  watch.firstCommandAt = Math.min(watch.firstCommandAt ?? from, from);
  watch.spans.push({ from, to: goesOn ? null : at, run });
}

export const scanProjectFilesJob = defineJob({
  kind: 'scanProjectFiles',
  subject: ({ base }: ScanRequest) => base,
  result: ScanResult.extend({ run: z.int(), upTo: z.number() }),
  endsWith: 'build',
  run: async (request, { host }) => ({
    ...(await scanSince(host, request)),
    run: Math.max(...request.spans.map(({ run }) => run)),
    upTo: Math.max(...request.spans.map(({ from, to }) => to ?? from)),
  }),
  done(ctx: ReceiptsContext, { files, unchanged, complete, run, upTo }) {
    const watch = watchOf(ctx);
    const earlier = watch.found?.files ?? [];
    const fresh = files.filter(
      ({ path, at, removed }) =>
        !earlier.some((one) => one.path === path && (removed ? one.removed : one.at === at)),
    );
    const replaced = new Set([...unchanged, ...files.map(({ path }) => path)]);
    watch.found = {
      files: [...earlier.filter(({ path }) => !replaced.has(path)), ...files].slice(
        0,
        MAX_ON_RECEIPT.changes,
      ),
      complete: complete && watch.found?.complete !== false,
    };
    const takenBack = unchanged.map((path) => ({ path, removed: false, at: upTo }));
    noteFound(ctx, [...fresh, ...takenBack], run);
  },
});

function noteFound(ctx: ReceiptsContext, files: FoundFile[], run: number): void {
  if (files.length === 0) return;
  const times = (those: FoundFile[]) => those.map(({ at }) => at);
  ctx.chat.turnRanCommands = true;
  draftOf(ctx, { at: Math.min(...times(files)), run });
  const ofGame = files.filter(({ path }) => PART_OF_THE_GAME.test(path));
  if (ofGame.length > 0) withdrawProof(ctx, [], { at: Math.max(...times(ofGame)), run });
  const scripts = files.filter(({ path }) => gatedScript(path));
  if (scripts.length === 0) return;
  noteScripts(ctx, Math.max(...times(scripts)));
  // A menu item that writes a script has often had it compiled by now.
  const { lastCompile } = ctx.facts.editor;
  if (lastCompile) noteCompile(ctx, lastCompile);
}

export function advanceCommands(ctx: ReceiptsContext): void {
  const { chat, facts } = ctx;
  const { watch } = chat;
  if (!watch) return;
  // A command that is cut off runs until its agent has exited. A background command is followed until the turn ends.
  const isEnding = facts.agent?.phase === 'ending';
  for (const span of watch.spans) {
    if (isEnding && span.to === facts.now) span.to = null;
    else if (span.to === null && !isEnding && !facts.working)
      Object.assign(span, { to: facts.now, run: thisMoment(ctx).run });
  }
  if (!watch.spans.some(({ to }) => to !== null) || isScanning(ctx)) return;
  const { base, firstCommandAt, spans, found } = watch;
  ctx.job(scanProjectFilesJob, {
    base,
    firstAt: firstCommandAt ?? facts.now,
    spans: spans.map((span) => ({
      ...span,
      run: span.to === null ? thisMoment(ctx).run : span.run,
    })),
    listed: found?.files.map(({ path }) => path) ?? [],
  });
  watch.spans = spans.filter(({ to }) => to === null);
}

const isScanning = (ctx: ReceiptsContext): boolean =>
  ctx.isRunning(scanProjectFilesJob) || ctx.isRunning(listProjectJob);

const hasScanToCome = (ctx: ReceiptsContext): boolean =>
  (ctx.chat.watch?.spans.length ?? 0) > 0 || ctx.isRunning(scanProjectFilesJob);

/** A journal from a release that made no scans has no `hasBase`, and no scan result will come for it. */
export const awaitsScan = (ctx: ReceiptsContext): boolean =>
  ctx.chat.watch?.hasBase === true && hasScanToCome(ctx);

/** Ends the watch with the turn. Returns the receipt's `byCommands`, or nothing if no scan has answered. */
export function endWatch(ctx: ReceiptsContext, listed: string[]): Pick<ReceiptRow, 'byCommands'> {
  const { chat } = ctx;
  const found = chat.watch?.found;
  // A subagent's command may outlast the turn. One that the guard refused never ends.
  for (const [call, { started }] of Object.entries(chat.commands))
    if (!started) delete chat.commands[call];
  if (!hasScanToCome(ctx)) chat.watch = null;
  if (!found) return {};
  const files = found.files
    .filter(({ path }) => !listed.includes(path))
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  return {
    byCommands: {
      files: files.map(({ path, removed }) => ({ path, removed })),
      complete: found.complete,
    },
  };
}
