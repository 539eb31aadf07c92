import { z } from 'zod';
import type { EditorContext } from '../../../bridge/editor-context.ts';
import { CompileResult, EditorFacts, type EditorCall } from '../../../bridge/editor-messages.ts';
import { ProjectTool } from '../../../bridge/scene-edits.ts';
import type { StallCause } from '../../../bridge/view.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { emptyAtFirst, nullAtFirst } from '../../base/stored-shapes.ts';
import { defineSlice, type ValueOf } from '../../kernel/slices.ts';
import type { Step } from '../../kernel/state.ts';
import { ErrorLog } from '../logs/error-log.ts';

export const EDITOR = 'editor';

export interface PanelCall {
  call: EditorCall;
  chat: string;
  feature: string;
  about: JsonObject | null;
  outlivesHost: boolean;
  /** Of a call that takes a turn: the event since which it waits unsent, and then the time when it was sent. */
  parkedSince?: number;
  tookTurnAt?: number;
}

/** The editor reports these again on connecting, so a shape that has changed is simply forgotten. */
const reported = <T>(schema: z.ZodType<T>) => nullAtFirst(schema).catch(null);

export const editorSlice = defineSlice({
  kept: z.object({
    link: z.enum(['connected', 'reloading', 'away']).default('away'),
    /** The same for all domains of one editor process. */
    session: nullAtFirst(z.string()),
    facts: reported(EditorFacts),
    lastCompile: reported(CompileResult),
    /** Of this editor process. */
    errorLog: ErrorLog.prefault({}),
    projectTools: emptyAtFirst(ProjectTool).catch([]),
  }),
  live: () => ({
    /** Those that it says it answers. */
    methods: [] as string[],
    /** Since when it has been compiling or reloading. */
    busySince: null as number | null,
    /** Since when no compile, reload or change of mode is known to be under way. */
    steadySince: null as number | null,
    /** A new domain has connected, but its main thread has not spoken yet. */
    loading: false,
    stall: null as StallCause | null,
    context: null as EditorContext | null,
    /** The chat whose turn has started the Play mode that is running. */
    playedBy: null as string | null,
    panelCalls: [] as PanelCall[],
  }),
});
export type EditorState = ValueOf<typeof editorSlice>;

export const editorOf = ({ state }: Step): EditorState => state.project[EDITOR] as EditorState;

/** With "Recompile After Finished Playing", `compiling` stays true all through Play mode. */
export const isCompilingOrReloading = ({
  link,
  facts,
}: Pick<EditorState, 'link' | 'facts'>): boolean =>
  link === 'reloading' || (facts !== null && facts.compiling && !facts.playing);

/** Another tool may lock reloads, and Unity then counts as compiling for as long as it likes. */
export const LONGEST_COMPILE_WAIT_MS = 120_000;

export function isEditorBusy(step: Step): boolean {
  const { busySince } = editorOf(step);
  return busySince !== null && step.state.now - busySince < LONGEST_COMPILE_WAIT_MS;
}
