// What a feature is made of. docs/development.md shows how to add to one.
import { z } from 'zod';
import type { AskReason, CardContent } from '../../bridge/cards.ts';
import type { EditorMethod } from '../../bridge/editor-methods.ts';
import type { HostInfo } from '../../bridge/host-messages.ts';
import type { Queries, QueryArguments, QueryResult } from '../../bridge/queries.ts';
import type { Summary } from '../../bridge/view.ts';
import type { JsonObject } from '../base/parse-json.ts';
import type { Slice, ValueOf } from '../kernel/slices.ts';
import type { Card, CardAnswer } from './chat/state.ts';
import type { CardHandle, Context, JobHandle } from './context.ts';
import type { Outcome } from './editor/requests.ts';
import type { Events } from './events.ts';
import type { Facts, Hold, Shared } from './facts.ts';
import type { Services } from './services.ts';
import type { UnityTool } from './tools/tool.ts';

export interface JobKind<Input = never, Result = unknown, Ctx = never> extends JobHandle<Input> {
  /** This is a stored format. */
  result: z.ZodType<Result>;
  /** Never rejects, and is safe to repeat. */
  run(input: Input, services: Services & { tools: ToolFinder }): Promise<Result>;
  /** It also runs for a job that was called off, since the result may record something that has happened. */
  done?(ctx: Ctx, result: Result, job: EndedJob): void;
  /** The end that calls the job off. By default that is the loss of the host. */
  endsWith?: 'agent' | 'host' | 'build';
}

export interface EndedJob {
  id: string;
  subject: string;
  /** False if it had been called off. */
  awaited: boolean;
}

export interface CardKind<Data = never, Ctx = never> extends CardHandle<Data> {
  /** Null while it is not ready to be shown. */
  show(data: Data, setting: CardSetting): CardContent | null;
  /** Called once, with the user's answer, or with `allow` for an automatic approval. */
  answered(ctx: Ctx, card: Card<Data>, answer: CardAnswer): void;
}

export interface CardSetting {
  host: HostInfo;
  tools: ToolFinder;
  /** Why the panel asks whatever the agent's rules allow. */
  why: AskReason | null;
}

export type { CardAnswer };

export interface IntentKind<Data = unknown, Ctx = never> {
  /** This is a stored format: add to it, never change it. */
  data: z.ZodType<Data>;
  /** `id` is the intent's own. */
  run(ctx: Ctx, data: Data, id: string): void;
}

export interface ToolFinder {
  find(name: string): UnityTool | undefined;
}

export interface QueryServices extends Services {
  tools: ToolFinder;
  summary(): Summary;
  /** Aborted by the next query of the same name. One whose answer would then go unread may stop. */
  superseded: AbortSignal;
}

/** Turns what a chat knew in the project's earlier folder into what holds here. */
export interface Move {
  /** Every event there comes before all of this folder's. */
  seq(old: number): number;
  /** Null for a file outside the project. */
  path(old: string): string | null;
}

export type Handlers<Ctx> = { [Name in keyof Events]: (ctx: Ctx, event: Events[Name]) => void };

export interface Feature<Ctx = Context, View = Partial<Summary>> {
  name: string;
  /** At `state.project[name]`. */
  project?: Slice;
  /** At `state.chats[id][name]`. */
  chat?: Slice;
  tools?: UnityTool[];
  /** Tools that the editor defines. `named` needs no state, so that an old row can still be read. */
  reportedTools?: {
    offered(facts: Facts): UnityTool[];
    named(name: string): UnityTool | undefined;
  };
  cards?: CardKind<never, Ctx>[];
  jobs?: JobKind<never, unknown, Ctx>[];
  intents?: Record<string, IntentKind<unknown, Ctx>>;
  queries?: {
    [Name in keyof Queries]?: (
      args: QueryArguments<Name>,
      services: QueryServices,
      ctx: Ctx,
    ) => Promise<QueryResult<Name>>;
  };
  /** By method: what handles the outcome of this feature's own `callEditor`. */
  outcomes?: { [Method in EditorMethod]?: (ctx: Ctx, outcome: Outcome, about: JsonObject) => void };
  on?: Partial<Handlers<Ctx>>;
  /** Takes over what still holds of its slice, for a chat from the project's earlier folder. */
  bringAlong?: (ctx: Ctx, old: Ctx extends { chat: infer Chat } ? Chat : never, move: Move) => void;
  shares?: { [Name in keyof Shared]?: (ctx: Ctx) => Shared[Name] };
  /** Runs after every event, for each chat that is awake, and takes whatever step is due. */
  advance?: (ctx: Ctx) => void;
  holds?: { [Name in Hold]?: (ctx: Ctx) => boolean };
  /** Times at which `advance` would act with no other event. */
  deadlines?: (ctx: Ctx) => (number | null)[];
  /** Its part of what the page shows of the open chat. */
  view?: (ctx: Ctx) => View;
}

type SliceValue<Of> = Of extends Slice ? ValueOf<Of> : object;
export type ContextFor<Project, Chat> = Context<SliceValue<Project>, SliceValue<Chat>>;

/**
 * Checks that the handlers take the feature's own slices, and then erases those types so that features fit in
 * one list.
 */
export const defineFeature = <
  Project extends Slice | undefined = undefined,
  Chat extends Slice | undefined = undefined,
  View extends Partial<Summary> = object,
>(
  feature: Feature<NoInfer<ContextFor<Project, Chat>>, View> & { project?: Project; chat?: Chat },
): Feature<Context, View> => feature as unknown as Feature<Context, View>;

export const defineJob = <Input, Result, Ctx = Context>(
  job: JobKind<Input, Result, Ctx>,
): JobKind<Input, Result, Ctx> => job;

export const defineCard = <Data, Ctx = Context>(card: CardKind<Data, Ctx>): CardKind<Data, Ctx> =>
  card;

export const NO_DATA = z.object({});

export const defineIntent = <Data, Ctx = Context>(
  data: z.ZodType<Data>,
  run: (ctx: Ctx, data: Data, id: string) => void,
): IntentKind<Data, Ctx> => ({ data, run });

/** The time `wait` after `start`, for `deadlines`. */
export const after = (start: number | null | undefined, wait: number): number | null =>
  typeof start === 'number' ? start + wait : null;

/** For `clockJumped`: moves those of these times that are set. */
export function moveTimes<Key extends string>(
  owner: Partial<Record<Key, number | null>> | null,
  by: number,
  ...keys: Key[]
): void {
  for (const key of keys) {
    const time = owner?.[key];
    if (owner && typeof time === 'number') owner[key] = time + by;
  }
}
