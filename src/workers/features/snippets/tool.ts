import { z } from 'zod';
import type { SceneChange } from '../../../bridge/scene-edits.ts';
import type { SnippetRun } from '../../../bridge/snippets.ts';
import { defineFlow, inWords } from '../../core/tools/tool.ts';
import { onSnippetOutcome, startSnippet, type Ctx } from './flow.ts';
import { recipeFor } from './recipes.ts';
import { describeRun } from './replies.ts';
import { gistOf } from './source.ts';

/** This is about as much as a person can still read on a card. */
const MAX_CODE = 20_000;
const SECONDS = { usual: 10, most: 300 };

const Arguments = z
  .strictObject({
    code: z.string().optional(),
    // A refinement stays out of the schema, so the limit costs the model no tokens unless it is exceeded.
    seconds: z
      .number()
      .refine((seconds) => seconds >= 1 && seconds <= SECONDS.most, `Give 1 to ${SECONDS.most}.`)
      .optional(),
    recipe: z.string().optional(),
  })
  .superRefine(({ code = '', recipe }, context) => {
    const refuse = (message: string) =>
      context.addIssue({ code: 'custom', path: ['code'], message });
    if (Boolean(code.trim()) === Boolean(recipe)) refuse('Give either "code" or "recipe".');
    if (code.length > MAX_CODE)
      refuse(
        `It has ${code.length} characters, and may have ${MAX_CODE}. Put longer code in an editor script.`,
      );
  });

const DESTROYS = /^(?![^]*\bDestroyImmediate\b)[^]*\bDestroyObjectImmediate\b/;
/** Undo covers such a change only if the code has one of these calls. The editor can tell that only for values. */
const RECORDED_BY: Partial<Record<SceneChange['action'], RegExp>> = {
  create: /\b(RegisterCreatedObjectUndo|ObjectFactory|ExecuteMenuItem)\b/,
  addComponent: /\b(Undo|ObjectFactory)\.AddComponent\b/,
  reparent: /\bSetTransformParent\b/,
  delete: DESTROYS,
  removeComponent: DESTROYS,
};

const changesOf = ({ changes }: SnippetRun, code: string): SceneChange[] =>
  changes.map((one) => ({ ...one, undoable: RECORDED_BY[one.action]?.test(code) ?? one.undoable }));

export const runCSharpTool = defineFlow({
  name: 'uap_run_csharp',
  description:
    'Runs C# statements in the editor, with no reload, for what other tools cannot do. return gives a value. ' +
    'Record changes with Undo. Loops stop after seconds (10). Read a recipe first for: animator, clip, terrain, ' +
    'prefab, objects, AgentTool (lasting tools).',
  reach: 'anything',
  narrower: [
    { reach: 'nothing', which: 'with `recipe`', includes: ({ recipe }) => Boolean(recipe) },
  ],
  raisesOwnCard: true,
  tellsRewind: true,
  outlastsStop: true,
  arguments: Arguments,
  method: 'runSnippet',
  patience: 'mayBlock',
  subject: ({ code, recipe }) => inWords(recipe) || gistOf(inWords(code)),
  start: (ctx: Ctx, call, { code = '', seconds = SECONDS.usual, recipe }) =>
    recipe ? ctx.reply(call, recipeFor(recipe)) : startSnippet(ctx, call, code, seconds),
  onOutcome: onSnippetOutcome,
  observe(run, { code = '' }, status) {
    if (!run) return { ranCommands: status === 'unknown' };
    return 'stale' in run ? {} : { ranCommands: true, changes: changesOf(run, code) };
  },
  reply: (run, { code = '', seconds = SECONDS.usual }) =>
    'stale' in run
      ? { text: 'Nothing was run, since Unity had reloaded or switched Play mode.', isError: true }
      : describeRun({ ...run, changes: changesOf(run, code) }, code, seconds),
});
