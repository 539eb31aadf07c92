// Puts the editor's outcome into words for the model.
import { z } from 'zod';
import type { CompileResult } from '../../../bridge/editor-messages.ts';
import {
  EDITOR_METHODS,
  type EditorMethod,
  type EditorResult,
} from '../../../bridge/editor-methods.ts';
import { errorText } from '../../base/parse-json.ts';
import type { Reply } from '../context.ts';
import type { Outcome } from '../editor/requests.ts';
import { editorOf } from '../editor/state.ts';
import { defineJob } from '../feature.ts';
import { startJob } from '../jobs.ts';
import type { Scope } from '../scope.ts';
import { replyToCall } from './mcp-replies.ts';
import type { Asked } from './state.ts';
import type { UnityTool } from './tool.ts';

const OUTCOME_UNKNOWN =
  'Outcome unknown: Unity was cut off during this call, and it was not run again. ' +
  'Check the present state before you repeat it.';

const unreadable = (error: unknown): string =>
  `The call ran, but its result cannot be read: ${errorText(error)}`;

const parseResult = ({ method }: UnityTool, value: unknown) =>
  (method ? EDITOR_METHODS[method].result.parse(value) : null) as EditorResult<EditorMethod>;

interface LaterReply extends Pick<Asked, 'tool' | 'args'> {
  call: string;
  value: unknown;
  compile: CompileResult | null;
}

export const replyLater = defineJob({
  kind: 'reply',
  endsWith: 'agent',
  subject: ({ call }: LaterReply) => call,
  result: z.object({
    text: z.string(),
    isError: z.boolean().optional(),
    image: z.object({ data: z.string(), mimeType: z.string() }).optional(),
  }),
  async run({ tool: name, args, value, compile }, { tools, ...services }): Promise<Reply> {
    try {
      const tool = tools.find(name);
      const reply = tool?.replyLater?.(parseResult(tool, value), args, { ...services, compile });
      return (await reply) ?? { text: '' };
    } catch (error) {
      return { text: unreadable(error), isError: true };
    }
  },
  done: (ctx, reply, { subject }) => ctx.reply(subject, reply),
});

/** `asked` is the call that had the outcome, which for a late call is not the one that is answered. */
export function replyWithOutcome(scope: Scope, call: string, asked: Asked, outcome: Outcome): void {
  const { args, preface } = asked;
  const { status, value = null } = outcome;
  const reply = (words: Reply): void =>
    replyToCall(scope, call, { ...words, text: preface + words.text });
  const fail = (text: string): void => reply({ text, isError: true });
  if (status === 'unknown') return fail(OUTCOME_UNKNOWN);
  if (status === 'cancelled') return fail(`The call was cancelled. ${String(value)}`);
  if (status === 'error') return fail(`Unity could not do that: ${String(value)}`);
  const tool = scope.features.find(asked.tool);
  if (!tool?.reply) {
    const compile = compileFailure(scope);
    return startJob(scope, replyLater, { call, tool: asked.tool, args, value, compile });
  }
  try {
    reply(tool.reply(parseResult(tool, value), args));
  } catch (error) {
    fail(unreadable(error));
  }
}

/** Unity's flag has the last word: a broken assembly definition fails without any compile. */
function compileFailure(scope: Scope): CompileResult | null {
  const { facts, lastCompile } = editorOf(scope);
  if (!facts?.compileFailed) return null;
  if (lastCompile?.success === false) return lastCompile;
  return facts.compiling
    ? null
    : { at: scope.state.now, success: false, errors: [], errorCount: 0 };
}
