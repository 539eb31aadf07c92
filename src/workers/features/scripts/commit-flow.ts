// One commit, in order: freeze, plan, check, card. `move.ts` and `import.ts` do the rest.
import { z } from 'zod';
import type { CommitCard } from '../../../bridge/cards.ts';
import type { AssemblyPlan } from '../../../bridge/editor-messages.ts';
import { denialText } from '../../core/chat/approval.ts';
import { changedScripts } from '../../core/compile/changes.ts';
import { checkCommit, pathsToPlan } from '../../core/compile/check.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { defineCard, defineJob } from '../../core/feature.ts';
import { findLosses } from '../../core/stored-values/find-losses.ts';
import { judgeLosses } from '../../core/stored-values/judge.ts';
import { deniedText, errorLines, rejectedText, ruledOutText } from './commit-text.ts';
import {
  CommitCheck,
  FrozenCommit,
  NotFrozen,
  type CommitRequest,
  type FreezeInput,
} from './commit-types.ts';
import { keepAgreementIfSame } from './freeze-again.ts';
import { NOTHING_STAGED } from './freeze.ts';
import { loadsAtOnce } from './import.ts';
import { scriptsOfFiles, warnsAfresh, withoutScripts } from './leave-out.ts';
import { diffOfNewScript } from './long-diffs.ts';
import {
  approve,
  callOffIfRefused,
  isByUser,
  noteIfOvertakenLapses,
  refuseCommit,
} from './move.ts';
import { prepareCommit } from './prepare.ts';
import { keyOf, setAside } from './set-aside.ts';
import { oweList } from './staged-list.ts';
import type { Commit, ScriptsContext } from './state.ts';

const commitOf = ({ chat: { commit } }: ScriptsContext, call: string) =>
  commit?.call === call ? commit : null;

const idOf = ({ call, repeats }: Commit): string => (repeats ? `${call}/${repeats}` : call);

export const newScriptDiff = ({ chat: { commit } }: ScriptsContext, card: string, path: string) =>
  diffOfNewScript(commit && idOf(commit) === card ? commit.frozen : null, path);

/** The values are copied, since they come from Immer's draft of the state, which ends with the event. */
export function freezeInputOf(ctx: ScriptsContext, request: CommitRequest): FreezeInput {
  const { chat, project, facts } = ctx;
  const { bases, setAside } = chat;
  const input = { request, chat: facts.chatId, bases, setAside, unimported: project.unimported };
  return JSON.parse(JSON.stringify(input)) as FreezeInput;
}

export function startCommit(
  ctx: ScriptsContext,
  call: string,
  { acceptLoss, ...request }: CommitRequest & { acceptLoss: string[] },
): void {
  const { chat } = ctx;
  if (chat.commit)
    return ctx.reply(call, {
      text: 'Another commit is under way. Wait for it to end.',
      isError: true,
    });
  // The user's Apply is itself their answer.
  const agreed = request.only && { agreed: null };
  chat.commit = { call, request, acceptLoss, frozen: null, check: null, ...agreed };
}

/** Runs after every event, so that a commit begins again if the user edited one of its scripts just before the move. */
export function freezeIfDue(ctx: ScriptsContext): void {
  const { commit } = ctx.chat;
  if (!commit || commit.frozen || ctx.isRunning(freezeJob, commit.call)) return;
  ctx.job(freezeJob, { call: commit.call, ...freezeInputOf(ctx, commit.request) });
}

export const freezeJob = defineJob({
  kind: 'freeze',
  subject: ({ call }: FreezeInput & { call: string }) => call,
  result: z.union([NotFrozen, FrozenCommit]),
  run: (input, { host, agentFiles }) => prepareCommit(input, host, agentFiles),
  done(ctx: ScriptsContext, result, { subject: call }) {
    const commit = commitOf(ctx, call);
    if (commit?.request.discard.length) oweList(ctx);
    if ('refusal' in result) return onNotFrozen(ctx, call, result);
    if (!commit) return;
    keepAgreementIfSame(commit, result);
    checkFrozen(ctx, commit, result);
  },
});

function onNotFrozen(ctx: ScriptsContext, call: string, result: NotFrozen): void {
  const { refusal, bases = {}, conflicts = [], discarded } = result;
  Object.assign(ctx.chat.bases, bases);
  const gone = Object.keys(bases).filter((path) => bases[path] === null);
  const scripts = gone.map((path) => ({ path, sha256: null }));
  setAside(ctx.chat.setAside, scripts, { group: call, refused: true });
  // The list may be out of date, as when the user has made the same change or removed the copies.
  oweList(ctx, [...Object.keys(bases), ...ctx.chat.staged.map(({ path }) => path)]);
  const commit = commitOf(ctx, call);
  if (discarded) ctx.reply(call, { text: refusal });
  else if (commit && isByUser(commit) && refusal.startsWith(NOTHING_STAGED)) endCommit(ctx);
  else if (conflicts.length === 0) refuseCommit(ctx, call, refusal);
  else refuseCommit(ctx, call, refusal, ['applyConflicts', conflicts.join('\n')]);
}

function checkFrozen(ctx: ScriptsContext, commit: Commit, frozen: FrozenCommit): void {
  const { call } = Object.assign(commit, { frozen, check: null, checkedAt: ctx.facts.seq });
  const row = ctx.rows.find(call);
  if (row?.kind === 'tool') row.scripts = frozen.files.map(({ path }) => path);
  const request = { method: 'assemblies', args: { paths: pathsToPlan(frozen) } } as const;
  if (isByUser(commit)) ctx.callEditor({ ...request, about: { call } });
  else ctx.calls.lookAhead(call, `${idOf(commit)}/plan`, request);
}

export function onAssemblies(ctx: ScriptsContext, call: string, outcome: Outcome): void {
  const frozen = commitOf(ctx, call)?.frozen;
  if (!frozen) return;
  const plan = resultOf('assemblies', outcome);
  if (plan) return ctx.job(checkJob, { call, frozen, plan });
  const { value } = outcome;
  const detail = typeof value === 'string' ? value : 'Unity did not list its assemblies.';
  onChecked(ctx, call, {
    newErrors: [],
    otherErrors: [],
    caveats: [{ code: 'checkFailed', detail }],
  });
}

export const checkJob = defineJob({
  kind: 'checkScripts',
  subject: ({ call }: { call: string; frozen: FrozenCommit; plan: AssemblyPlan }) => call,
  result: CommitCheck,
  async run({ frozen, plan }, { host }): Promise<CommitCheck> {
    const { result, built } = await checkCommit(frozen, plan, host);
    if (result.newErrors.length > 0) return result;
    const values = await findLosses({ changes: frozen, plan, built }, host);
    return values ? { ...result, values } : result;
  },
  done: (ctx: ScriptsContext, check, { subject: call }) => onChecked(ctx, call, check),
});

function onChecked(ctx: ScriptsContext, call: string, check: CommitCheck): void {
  const commit = commitOf(ctx, call);
  if (!commit?.frozen) return;
  const { frozen, agreed } = commit;
  if (check.newErrors.length > 0)
    return refuseCommit(ctx, call, rejectedText(frozen, check), [
      'applyFailed',
      errorLines(check).join('\n'),
    ]);
  const verdict = judgeLosses(check.values, commit.acceptLoss);
  // The user's own Apply has no model to go back to, so the card says what is lost.
  if ('refusal' in verdict && !isByUser(commit)) return refuseCommit(ctx, call, verdict.refusal);
  commit.check = check;
  const { files, merged = [] } = frozen;
  const { caveats, otherErrors, values } = check;
  // The bar showed only the agent's change, so a merge with the user's edit has not been seen yet.
  const isUnseen = agreed === null && (frozen.mustAsk || merged.length > 0);
  if (agreed !== undefined && !isUnseen && !warnsAfresh(check, agreed)) return approve(ctx, commit);
  // Code that nothing has looked at does not go in unseen, whatever the level.
  const unchecked = caveats.some(({ code }) => code === 'checkFailed');
  commit.mustAsk ||= frozen.mustAsk || unchecked || 'refusal' in verdict || verdict.mustAsk;
  commit.asking = true;
  ctx.askOrApprove(commitCard, {
    id: idOf(commit),
    ...(!isByUser(commit) && { call }),
    data: { files, merged, caveats, otherErrors: otherErrors.length, ...(values && { values }) },
    mustAsk: commit.mustAsk || agreed !== undefined,
    // Otherwise the playtest would be skipped, and the card must not promise it.
    offersNext: loadsAtOnce(ctx) && otherErrors.length === 0,
  });
}

function markRefused(ctx: ScriptsContext, commit: Commit, scripts: string[]): void {
  const hashes = new Map(
    commit.frozen?.staged.map(({ script = '', expect }) => [keyOf(script), expect]),
  );
  const marked = scripts.map((path) => ({ path, sha256: hashes.get(keyOf(path)) ?? '' }));
  setAside(ctx.chat.setAside, marked, { group: idOf(commit), refused: true });
  callOffIfRefused(ctx, commit, scripts);
}

/**
 * If its card went unanswered, its files are marked so that the next commit of them gets a card, though they are
 * not held back.
 */
export function endCommit(ctx: ScriptsContext): void {
  const { commit, setAside: marks } = ctx.chat;
  ctx.chat.commit = null;
  if (commit) noteIfOvertakenLapses(ctx, commit);
  if (!commit?.asking || !commit.frozen) return;
  ctx.withdrawCard(idOf(commit));
  for (const key of isByUser(commit) ? [] : changedScripts(commit.frozen).map(keyOf))
    marks[key] = { group: key, sha256: '', ...marks[key], refused: true };
}

export const commitCard = defineCard<Omit<CommitCard, 'kind'>, ScriptsContext>({
  kind: 'commit',
  show: (data) => ({ kind: 'commit', ...data }),
  answered(ctx, { id }, answer) {
    const { commit } = ctx.chat;
    if (!commit?.frozen || !commit.check || idOf(commit) !== id) return;
    const { call, frozen, check } = commit;
    commit.asking = false;
    const without = answer.type === 'allow' ? (answer.without ?? []) : [];
    const scripts = scriptsOfFiles(frozen, without);
    const rest = withoutScripts(frozen, scripts);
    if (answer.type === 'deny' || rest.files.length === 0) {
      // The user has refused its moves and deletions, so they need no note.
      commit.overtaken = false;
      markRefused(ctx, commit, changedScripts(frozen));
      const denial = answer.type === 'deny' ? answer : { reason: '' };
      const preface = ruledOutText(commit);
      if (!isByUser(commit))
        return ctx.reply(call, { text: preface + deniedText(denial), isError: true });
      ctx.tellModel(
        preface +
          denialText(denial, 'The user looked at your unapplied script changes, and refused them.'),
      );
      return endCommit(ctx);
    }
    if (scripts.length === 0) return approve(ctx, commit);
    markRefused(ctx, commit, scripts);
    commit.without = [...(commit.without ?? []), ...without];
    commit.repeats = (commit.repeats ?? 0) + 1;
    commit.agreed = check;
    checkFrozen(ctx, commit, rest);
  },
});
