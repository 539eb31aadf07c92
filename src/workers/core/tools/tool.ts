// What a Unity tool is made of. Its definition says all that any other part needs to know of it.
import type { z } from 'zod';
import type { CompileResult, EditorFacts } from '../../../bridge/editor-messages.ts';
import type { EditorArgs, EditorMethod, EditorResult } from '../../../bridge/editor-methods.ts';
import type { PlaytestCard } from '../../../bridge/proof.ts';
import type { Settings, Summary } from '../../../bridge/view.ts';
import { parseAsMeant } from '../../base/meant-forms.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import type { Context, Reach, Reply } from '../context.ts';
import type { Patience } from '../editor/patience.ts';
import type { EditorRequest, Outcome } from '../editor/requests.ts';
import type { Observed } from '../events.ts';
import type { Services } from '../services.ts';
import type { LateCall } from './state.ts';

export const MAX_REPLY_LENGTH = 24_000;
/** What a tool may fill. The rest is for a warning after it. */
export const REPLY_ROOM = MAX_REPLY_LENGTH - 1000;

export interface Situation {
  link: Summary['editor']['link'];
  facts: EditorFacts | null;
  onReload: Settings['onReload'];
  /** The editor has another call of this tool. */
  alreadyRunning: boolean;
  lateCalls: LateCall[];
}

/** `besides` is for the editor to do too, and nobody waits for it. */
export type FirstStep<MethodArgs = JsonObject> =
  | { reply: Reply; besides?: EditorRequest }
  | { later: true; besides?: EditorRequest }
  | { call: MethodArgs }
  /** The reply names the call at once, since the agent will not be there for its end. */
  | { lateCall: MethodArgs }
  | { outcomeOf: LateCall };

export interface ReplySources extends Pick<Services, 'host' | 'logs' | 'errorLog'> {
  compile: CompileResult | null;
}

/** Calls that can affect less than their tool can. */
interface NarrowerCalls<Args> {
  reach: Reach;
  /** Which calls, for the docs. */
  which: string;
  /** Left out where only a dry run can tell. The flow then gives the reach with its card. */
  includes?(args: Args): boolean;
}

interface ToolBasics<Args, Method extends EditorMethod> {
  name: string;
  description: string;
  /** The most that a call can affect. Levels go by the call: see `reachOfCall`. */
  reach: Reach;
  narrower?: NarrowerCalls<Args>[];
  /** A rewind can take its calls back, using the `wayBack` that `observe` gives. */
  rewinds?: boolean;
  /**
   * It publishes `beyondRewind` for each call that really changes something, so a rewind need not warn of its
   * other calls.
   */
  tellsRewind?: boolean;
  /** A call that is given up becomes a late one, so that the receipt still has what it had done. */
  outlastsStop?: boolean;
  /** For the docs: its card is asked even at the level that its reach alone would allow. */
  lowestLevel?: 'all';
  arguments: z.ZodType<Args>;
  /** The editor's method that does the work. Replies are given its result. */
  method?: Method;
  patience?: Patience;
  /** Whether the model is offered the tool, which by default it is. `methods` are those that the editor answers. */
  offered?(facts: EditorFacts | null, methods: string[]): boolean;
  /** Such a call only ends something, so it runs even after an earlier call of its message has failed. */
  onlyWindsDown?(input: JsonObject): boolean;
  /** Its result counts as proof of the scripts, so it does not run until the chat's script changes are compiled. */
  proves?: boolean;
  /** The card that a call would raise, where its arguments alone decide that. An earlier card can then show it. */
  foreseeCard?(args: Args): PlaytestCard | null;
  /** How a person reads a call, in a few words. The input is unchecked, and may be unfinished. */
  subject?(input: JsonObject): string;
  /** Puts the editor's result into words for the model. */
  reply?(result: EditorResult<Method>, args: Args): Reply;
  /** The same, for a reply that needs logs or files. It must be safe to repeat. */
  replyLater?(
    result: EditorResult<Method>,
    args: Args,
    sources: ReplySources,
  ): Promise<Reply> | Reply;
  /** What the call did, for the receipt. `result` is undefined unless it succeeded. */
  observe?(
    result: EditorResult<Method> | undefined,
    args: Args,
    status: Outcome['status'],
  ): Observed;
}

/** A tool that takes one step. `begin` sees only its arguments, so it can be tested from a table. */
interface OneStep<Args, Method extends EditorMethod> {
  begin(args: Args, situation: Situation): FirstStep<EditorArgs<Method>>;
}

/** Several steps inside one call, with state in the feature's slices. */
interface Flow<Args, Ctx> {
  /** It asks inside the call, when it can show what will happen, so the agent's prompt is passed. */
  raisesOwnCard?: boolean;
  start(ctx: Ctx, call: string, args: Args): void;
  onOutcome(ctx: Ctx, call: string, method: string, outcome: Outcome): void;
}

export type UnityTool = ToolBasics<JsonObject, EditorMethod> & {
  raisesOwnCard: boolean;
} & (OneStep<JsonObject, EditorMethod> | Flow<JsonObject, Context>);

const withDefaults = (tool: object): UnityTool => ({ raisesOwnCard: false, ...tool }) as UnityTool;

export const defineTool = <Args extends JsonObject, Method extends EditorMethod = never>(
  tool: ToolBasics<Args, Method> & OneStep<Args, Method>,
): UnityTool => withDefaults(tool);

export const defineFlow = <Args extends JsonObject, Method extends EditorMethod, Ctx>(
  tool: ToolBasics<Args, Method> & Flow<Args, Ctx>,
): UnityTool => withDefaults(tool);

/** What a call with this input can affect. Input that the tool would refuse counts for the most. */
export function reachOfCall(tool: UnityTool, input: unknown): Reach {
  const { data: args } = parseAsMeant(tool.arguments, input);
  return (args && tool.narrower?.find((calls) => calls.includes?.(args))?.reach) ?? tool.reach;
}

export const refusal = (text: string): { reply: Reply } => ({ reply: { text, isError: true } });

/** For `subject`: those of the values that are text, in order. */
export const inWords = (...values: unknown[]): string =>
  values
    .flat()
    .filter((value) => typeof value === 'string')
    .join(' ');

/** As many whole lines as fit, and how many did not. */
export function fitting(lines: string[], room = REPLY_ROOM): { shown: string[]; leftOut: number } {
  let left = room;
  const shown = lines.filter((line) => (left -= line.length + 1) >= 0);
  return { shown, leftOut: lines.length - shown.length };
}
