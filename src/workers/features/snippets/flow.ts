// One `uap_run_csharp` call, in order: plan, compile, card, run. After a reload it is compiled again.
import type { SnippetCard, SnippetPlan } from '../../../bridge/snippets.ts';
import { denialText } from '../../core/chat/approval.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { defineCard, defineJob, type ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';
import { CompiledSnippet, compileSnippet } from './compile.ts';
import { compileFailure } from './replies.ts';
import { gistOf } from './source.ts';

const MAX_ROUNDS = 4;

interface Snippet {
  /** Its tool-use id. */
  call: string;
  code: string;
  seconds: number;
  /** How many plans it has asked for. */
  round: number;
  /** The domain and Play state that the snippet was last compiled for, and the resulting assembly. */
  target?: Pick<SnippetPlan, 'domain' | 'playing'> & { assembly: string };
  /** The mode in which it has been allowed. */
  allowed?: Pick<SnippetPlan, 'playing'>;
}

export const snippetsSlice = defineSlice({ live: () => ({ snippets: [] as Snippet[] }) });
export type Ctx = ContextFor<undefined, typeof snippetsSlice>;

const snippetOf = ({ chat }: Ctx, call?: string) => chat.snippets.find((one) => one.call === call);

/** For a round's card, and for its run in the editor. */
const idOfRound = ({ call, round }: Snippet): string => `${call}/${round}`;

export function startSnippet(ctx: Ctx, call: string, code: string, seconds: number): void {
  const snippet = { call, code, seconds, round: 0 };
  ctx.chat.snippets.push(snippet);
  askForPlan(ctx, snippet);
}

function askForPlan(ctx: Ctx, snippet: Snippet): void {
  if (++snippet.round > MAX_ROUNDS) {
    const text = 'Nothing was run: Unity keeps reloading or switching Play mode. Try again.';
    return ctx.reply(snippet.call, { text, isError: true });
  }
  const request = { method: 'snippetPlan', args: {} } as const;
  ctx.calls.lookAhead(snippet.call, `${idOfRound(snippet)}/plan`, request);
}

export function onSnippetOutcome(ctx: Ctx, call: string, method: string, outcome: Outcome): void {
  const snippet = snippetOf(ctx, call);
  const plan = method === 'snippetPlan' && resultOf('snippetPlan', outcome);
  const isStale = method === 'runSnippet' && 'stale' in (resultOf('runSnippet', outcome) ?? {});
  // The editor catches whatever the snippet throws, so an error here means that the snippet never ran.
  if (isStale || outcome.status === 'error') ctx.publish('beyondRewind', { call, what: null });
  if (snippet && plan) {
    snippet.target = { domain: plan.domain, playing: plan.playing, assembly: '' };
    ctx.job(compileJob, { call, code: snippet.code, plan });
  } else if (snippet && isStale) askForPlan(ctx, snippet);
  else ctx.calls.replyWithOutcome(call, outcome);
}

export const compileJob = defineJob({
  kind: 'compileSnippet',
  endsWith: 'agent',
  subject: ({ call }: { call: string; code: string; plan: SnippetPlan }) => call,
  result: CompiledSnippet,
  run: ({ code, plan }, { host }) => compileSnippet(code, plan, host),
  done(ctx: Ctx, { assembly, errors }, { subject: call }) {
    const snippet = snippetOf(ctx, call);
    if (!snippet?.target) return;
    const { code, seconds, target, allowed } = snippet;
    if (assembly === null) return ctx.reply(call, compileFailure(code, errors));
    target.assembly = assembly;
    if (allowed?.playing === target.playing) return run(ctx, snippet);
    const data = { code, seconds, playing: target.playing, askedAgain: allowed !== undefined };
    ctx.askOrApprove(snippetCard, { id: idOfRound(snippet), call, data });
  },
});

export const snippetCard = defineCard<Omit<SnippetCard, 'kind'>, Ctx>({
  kind: 'snippet',
  show: (data) => ({ kind: 'snippet', ...data }),
  answered(ctx, { call, data: { playing } }, answer) {
    const snippet = snippetOf(ctx, call?.id);
    if (!snippet) return;
    if (answer.type === 'deny')
      return ctx.reply(snippet.call, {
        text: `${denialText(answer)}\nNothing was run.`,
        isError: true,
      });
    snippet.allowed = { playing };
    run(ctx, snippet);
  },
});

function run(ctx: Ctx, snippet: Snippet): void {
  const { call, code, seconds, target } = snippet;
  if (!target) return;
  ctx.publish('beyondRewind', { call, what: { kind: 'code', detail: gistOf(code) } });
  ctx.calls.carryOut(call, idOfRound(snippet), {
    method: 'runSnippet',
    args: { ...target, seconds },
  });
}
