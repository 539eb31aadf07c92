// One `uap_package` call, in order: the list of packages, a verdict, the card, the change.
import type {
  InstalledPackage,
  PackageCard,
  PackageChange,
  PackageOutcome,
} from '../../../bridge/packages.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { denialText } from '../../core/chat/approval.ts';
import type { Reply } from '../../core/context.ts';
import { describeCompile } from '../../core/editor/compile-text.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import type { Observed } from '../../core/events.ts';
import { defineCard, defineJob, type ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { MANIFEST, Verdict, judgeChange } from './judge.ts';

/** Matches a network share, to which Windows would send the user's credentials. */
const ON_NETWORK = /file:(?:[\\/]{2}[^\\/]|[\\/]{4})/;

type Wanted = Pick<PackageCard, 'action' | 'target' | 'origin'>;

export const packagesSlice = defineSlice({
  live: (): { wanted: Record<string, Wanted>; lateSince: number | null } => ({
    /** By tool-use id. */
    wanted: {},
    /** The start time of a change that goes on after its call was answered. Null once the change has ended. */
    lateSince: null,
  }),
});
export type Ctx = ContextFor<undefined, typeof packagesSlice>;

const refuse = (ctx: Ctx, call: string, why: string): void =>
  ctx.reply(call, { text: `${why}\nNothing was changed.`, isError: true });

export function startChange(ctx: Ctx, call: string, wanted: Wanted): void {
  if (ctx.facts.editor.facts?.playing)
    return refuse(ctx, call, 'Unity is in Play mode. Use uap_play_mode with "stop" first.');
  ctx.chat.wanted[call] = wanted;
  ctx.calls.lookAhead(call, `${call}/packages`, { method: 'packages', args: {} });
}

export function onPackageOutcome(ctx: Ctx, call: string, method: string, outcome: Outcome): void {
  const change = ctx.chat.wanted[call];
  const packages = method === 'packages' && resultOf('packages', outcome);
  if (outcome.status === 'error') ctx.publish('beyondRewind', { call, what: null });
  if (change && packages) ctx.job(judgeJob, { call, change, packages });
  else ctx.calls.replyWithOutcome(call, outcome);
}

export const judgeJob = defineJob({
  kind: 'judgePackage',
  endsWith: 'agent',
  subject: ({ call }: { call: string; change: PackageChange; packages: InstalledPackage[] }) =>
    call,
  result: Verdict,
  run: ({ change, packages }, { host, agentFiles }) =>
    judgeChange(change, packages, host, agentFiles),
  done(ctx: Ctx, { refusal, mustAsk, installed }, { subject: call }) {
    const wanted = ctx.chat.wanted[call];
    if (!wanted) return;
    if (refusal !== null) return refuse(ctx, call, refusal);
    // A package brings in unchecked code, so it needs a card just as an edit of the manifest does.
    mustAsk ||= ctx.facts.settings.autoApprove !== 'all' || ON_NETWORK.test(wanted.target);
    ctx.askOrApprove(packageCard, { id: call, call, data: { ...wanted, installed }, mustAsk });
  },
});

export const packageCard = defineCard<Omit<PackageCard, 'kind'>, Ctx>({
  kind: 'package',
  show: (data) => ({ kind: 'package', ...data }),
  answered(ctx, { id: call, data: { action, target } }, answer) {
    if (answer.type === 'deny') return refuse(ctx, call, denialText(answer));
    const request = { method: 'changePackage', args: { action, target } } as const;
    ctx.publish('beyondRewind', { call, what: { kind: 'package', detail: target } });
    if (ctx.facts.settings.onReload === 'keep') return ctx.calls.carryOut(call, call, request);
    const text =
      'Started. A reload restarts you, so this reply comes first. The outcome comes with a later message.';
    ctx.reply(call, { text });
    ctx.chat.lateSince = ctx.facts.now;
    ctx.callEditor({ ...request, about: { call }, outlivesHost: true });
  },
});

/** If the outcome never came, Unity may still have made the change, so the project's files are compared. */
export const observeChange = (
  outcome: PackageOutcome | undefined,
  status: Outcome['status'],
): Observed => ({
  files: outcome?.changed.length ? [MANIFEST] : [],
  ranCommands: status === 'cancelled' || status === 'unknown',
});

export function describeOutcome({ changed, compile }: PackageOutcome): Reply {
  const lines = changed.map(({ name, from, to }) =>
    from === null
      ? `Added ${name} ${to}.`
      : to === null
        ? `Removed ${name} ${from}.`
        : `Changed ${name} from ${from} to ${to}.`,
  );
  const none = "Unity's Package Manager accepted it, but the installed packages are as they were.";
  const text = [...(lines.length > 0 ? lines : [none]), describeCompile(compile)].join('\n');
  return { text, isError: !compile.success };
}

/** For a change whose call was answered before it began. */
export function onLateOutcome(ctx: Ctx, outcome: Outcome, { call }: JsonObject): void {
  const [result, since] = [resultOf('changePackage', outcome), ctx.chat.lateSince ?? ctx.facts.now];
  ctx.chat.lateSince = null;
  if (outcome.status === 'error') ctx.publish('beyondRewind', { call: String(call), what: null });
  ctx.publish('callObserved', { ...observeChange(result, outcome.status), since });
  const why =
    typeof outcome.value === 'string' ? outcome.value : 'Check the packages with uap_find.';
  ctx.tellModel(
    result ? describeOutcome(result).text : `Your change of a package did not finish. ${why}`,
  );
}
