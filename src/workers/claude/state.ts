import { z } from 'zod';
import type { FileDiff } from '../../bridge/call-details.ts';
import type { SetupProblem, Summary } from '../../bridge/view.ts';
import type { PermissionRule } from '../base/path-rules.ts';
import { byId, emptyAtFirst, nullAtFirst } from '../base/stored-shapes.ts';
import type { Card, InChat } from '../core/chat/state.ts';
import type { CardAnswer } from '../core/feature.ts';
import { defineSlice, type ValueOf } from '../kernel/slices.ts';
import type { Step } from '../kernel/state.ts';
import { TaskStatus } from './frames.ts';
import { SettingsFiles } from './grants.ts';
import { Trust } from './launch/trust.ts';
import type { RuleList } from './rules/rule-files.ts';

export const CLAUDE = 'claude';

/** A content block of the API message that is streaming. */
const StreamedBlock = z.object({
  index: z.int(),
  kind: z.enum(['text', 'thinking', 'tool']),
  rowId: z.string(),
  /** Its `assistant` frame has come. */
  complete: z.boolean(),
});
export type StreamedBlock = z.infer<typeof StreamedBlock>;

export const Choice = z.union([
  z.object({ chosenModel: z.string() }),
  z.object({ chosenEffort: z.string().nullable() }),
  z.object({ permissionMode: z.string() }),
]);
export type Choice = z.infer<typeof Choice>;

const Usage = z.object({ inputTokens: z.number(), outputTokens: z.number(), costUsd: z.number() });
export type Usage = z.infer<typeof Usage>;

/** What the wire format needs remembered of the chat's latest process. */
export const Cli = z.object({
  process: z.string().default(''),
  spawned: z.boolean().default(false),
  resuming: z.boolean().default(false),
  loadsProject: z.boolean().default(true),
  messageId: nullAtFirst(z.string()),
  blocks: emptyAtFirst(StreamedBlock),
  /** By agent id, for this turn: what each subagent is called. */
  subagents: byId(z.string()),
  /** By request id: a choice of the user's that takes effect once the CLI has agreed to it. */
  choices: byId(Choice),
  /** The title that it has been asked to store, until it answers. */
  renamingTo: nullAtFirst(z.string()),
  /** The total usage that this process last reported. */
  counted: nullAtFirst(Usage),
});
export type Cli = z.infer<typeof Cli>;

/** An Edit or Write that the user has allowed, while its file is read once more. */
export interface AllowedChange {
  request: string;
  card: Card;
  /** Null for a tool whose card has no diff. */
  shown: FileDiff | null;
  answer: CardAnswer;
}

/** The CLI says these again when it starts, so a shape that has changed is simply forgotten. */
const reported = <T>(item: z.ZodType<T>) => emptyAtFirst(item).catch([]);
const text = z.string();

export const installSlice = defineSlice({
  kept: z.object({
    trust: nullAtFirst(Trust),
    hasProjectCommands: z.boolean().default(false),
    install: nullAtFirst(z.object({ path: text, version: text })),
    settingsFiles: nullAtFirst(SettingsFiles),
    model: nullAtFirst(text),
    commands: reported(z.object({ name: text, description: text, argumentHint: text })),
    models: reported(
      z.object({
        value: text,
        name: text,
        description: text,
        id: text.default(''),
        efforts: emptyAtFirst(text),
      }),
    ),
    mcpServers: reported(z.object({ name: text, status: text })),
    rateLimits: reported(
      z.object({
        kind: text,
        status: z.enum(['allowed', 'warning', 'rejected']),
        used: z.number().nullable(),
        resetsAt: z.number().nullable(),
      }),
    ),
  }),
  live: () => ({
    /** Start the open chat's CLI even though no message waits for one. */
    wanted: false,
    setup: null as SetupProblem | null,
    ruleList: null as RuleList | null,
  }),
});

/** What ends with a process. */
export const processState = () => ({
  retry: null as Summary['retry'],
  compacting: false,
  /** The permission rules in force that stand in no file of the user's. */
  rules: [] as PermissionRule[],
  /** The rules in force that come from the user's files. Null until the CLI has listed them. */
  rulesFromFiles: null as PermissionRule[] | null,
  allowedChanges: [] as AllowedChange[],
});

export const sessionSlice = defineSlice({
  kept: z.object({
    /** After a rewind: the row of the CLI's transcript to go on from. */
    resumeAt: nullAtFirst(text),
    chosenModel: nullAtFirst(text),
    chosenEffort: nullAtFirst(text),
    /** The CLI's transcript does not have the chat's title yet. */
    owesTitle: z.boolean().default(false),
    /** The model that this chat's CLI last named. */
    model: nullAtFirst(text),
    /** The permission mode that the user last chose, as against one that settings gave. */
    chosenMode: nullAtFirst(text),
    context: nullAtFirst(z.object({ tokens: z.number(), limit: z.number() })),
    usage: nullAtFirst(Usage),
    tasks: emptyAtFirst(z.object({ id: text, subject: text, status: TaskStatus })),
    cli: Cli.prefault({}),
  }),
  live: () => ({
    ...processState(),
    /** What keeps this chat's CLI from running, and no other's. */
    problem: null as SetupProblem | null,
    deaths: { count: 0, lastAt: 0 },
  }),
});

export const installOf = ({ state }: Step) => state.project[CLAUDE] as ValueOf<typeof installSlice>;

export const sessionOf = ({ state, chatId }: InChat) =>
  state.chats[chatId]?.[CLAUDE] as ValueOf<typeof sessionSlice>;

export const cliOf = (scope: InChat): Cli => sessionOf(scope).cli;

export const setupOf = (scope: InChat): SetupProblem | null =>
  installOf(scope).setup ?? sessionOf(scope).problem;
