import { z } from 'zod';
import { BLOCKED_BY_ERRORS, whyBusy } from '../../core/tools/readiness.ts';
import { defineTool, fitting, refusal } from '../../core/tools/tool.ts';

/** Mono writes `in path:12` and Unity `(at path:12)`. The first in the project is the test's own line. */
const PLACE = /(?:\bin|\(at) (?:.*?[\\/])?((?:Assets|Packages)[\\/].*?\.cs):(?:line )?(\d+)/;
const escapeRegex = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');

/** The framework reads a category as a regular expression, after a `!` that excludes it. */
function exactly(category: string): string {
  const not = category.startsWith('!') ? '!' : '';
  return `${not}^${escapeRegex(category.slice(not.length))}$`;
}

function describeFailure({
  name,
  message,
  stack,
}: {
  name: string;
  message: string;
  stack: string;
}): string {
  const [, file, line] = PLACE.exec(stack) ?? [];
  const place = file ? ` (${file.replaceAll('\\', '/')}:${line})` : '';
  return [
    `- ${name}${place}`,
    ...message
      .trim()
      .split(/\r?\n/)
      .map((text) => `    ${text.trim()}`),
  ].join('\n');
}

export const runTestsTool = defineTool({
  name: 'uap_run_tests',
  description:
    "Runs the project's tests with Unity's Test Framework, through reloads, and lists failures with file and line.",
  reach: 'play',
  proves: true,
  method: 'runTests',
  offered: (facts) => facts?.hasTests === true,
  arguments: z.strictObject({
    mode: z.enum(['EditMode', 'PlayMode']).default('EditMode'),
    filter: z.string().min(1).optional().describe('Text in the full test name, in any letter case'),
    category: z.string().min(1).optional(),
    assembly: z.string().min(1).optional(),
  }),
  begin({ filter, category, ...args }, situation) {
    const { facts, alreadyRunning, onReload } = situation;
    const busy = whyBusy(situation);
    if (busy) return refusal(busy);
    if (alreadyRunning) return refusal('A test run is under way. Wait for its result.');
    if (facts?.playing)
      return refusal('Unity is in Play mode. Use uap_play_mode with "stop" first.');
    if (facts?.compileFailed) return refusal(BLOCKED_BY_ERRORS);
    const call = {
      ...args,
      filter: filter && `(?i)${escapeRegex(filter)}`,
      category: category && exactly(category),
    };
    return args.mode === 'PlayMode' && onReload === 'restart' ? { lateCall: call } : { call };
  },
  observe: (outcome) =>
    outcome && 'passed' in outcome && outcome.passed + outcome.failed > 0
      ? { tested: { passed: outcome.passed, failed: outcome.failed } }
      : {},
  reply(outcome, { mode }) {
    if ('error' in outcome)
      return { text: `The tests did not finish: ${outcome.error}`, isError: true };
    if ('unsavedScenes' in outcome) {
      const scenes = outcome.unsavedScenes.map((path) => path || 'an untitled scene').join(', ');
      const text = `No test ran, since Unity would open a dialog about unsaved changes in ${scenes}. Save them, or ask the user to.`;
      return { text, isError: true };
    }
    const { passed, failed, skipped, failures } = outcome;
    if (passed + failed + skipped + failures.length === 0) {
      return {
        text: `No ${mode} test matches. Check mode, filter, category and assembly.`,
        isError: true,
      };
    }
    const { shown } = fitting(failures.map(describeFailure));
    const more =
      failed > shown.length ? [`…and ${failed - shown.length} more. Use filter to see them.`] : [];
    return {
      text: [
        `${mode} tests: ${passed} passed, ${failed} failed, ${skipped} skipped.`,
        ...(outcome.savedScenes
          ? [`Saved first, since only you had changed them: ${outcome.savedScenes.join(', ')}.`]
          : []),
        ...shown,
        ...more,
      ].join('\n'),
    };
  },
});
