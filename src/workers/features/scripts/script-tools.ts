import { z } from 'zod';
import type { EditorResult } from '../../../bridge/editor-methods.ts';
import type { Reply } from '../../core/context.ts';
import { describeCompile } from '../../core/editor/compile-text.ts';
import { defineFlow } from '../../core/tools/tool.ts';
import { onAssemblies, startCommit } from './commit-flow.ts';
import { importScripts, onImported } from './import.ts';
import type { ScriptsContext } from './state.ts';

function reply({ compiled, result }: EditorResult<'compile'>): Reply {
  const nothingNew = compiled ? '' : 'Unity found nothing new to compile. ';
  return { text: nothingNew + describeCompile(result), isError: !result.success };
}

const path = z.string().min(1);
const CommitArguments = z.strictObject({
  delete: z.array(path).default([]).describe('Scripts to delete, such as Assets/Old.cs'),
  move: z
    .array(z.strictObject({ from: path, to: path }))
    .default([])
    .describe('Scripts to move or rename; they keep their GUIDs'),
  discard: z.array(path).default([]).describe('Scripts whose staged edits to drop'),
  include: z.array(path).default([]).describe('Scripts that were left out, to ask for again'),
  acceptLoss: z
    .array(z.string())
    .default([])
    .describe('Names from a refusal whose stored values may be lost; the user is asked'),
});

export const scriptsCommitTool = defineFlow({
  name: 'uap_scripts_commit',
  description:
    'Applies your script edits, all or none. New compile errors come back, and nothing changes. ' +
    "Otherwise the user approves, and it returns Unity's compile result with the new types loaded.",
  reach: 'scripts',
  raisesOwnCard: true,
  arguments: CommitArguments,
  method: 'compile',
  patience: 'blocks',
  start: startCommit,
  onOutcome: (ctx: ScriptsContext, call, method, outcome) =>
    (method === 'assemblies' ? onAssemblies : onImported)(ctx, call, outcome),
  reply,
});

export const compileTool = defineFlow({
  name: 'uap_compile',
  description:
    "Imports changed files, waits through Unity's compile and reload, and gives the real result. " +
    'For changes made outside uap_scripts_commit, such as by the user or by git.',
  reach: 'editor',
  arguments: z.strictObject({}),
  method: 'compile',
  patience: 'blocks',
  start(ctx: ScriptsContext, call) {
    // A commit that waited for the end of Play may have failed, and the result would hide that.
    const news = ctx.takeNews();
    importScripts(ctx, call, news ? `${news}\n` : '');
  },
  onOutcome: (ctx, call, _method, outcome) => onImported(ctx, call, outcome),
  reply,
});
