// What the model is told of a snippet.
import type { CompileError } from '../../../bridge/editor-messages.ts';
import type { SceneChange } from '../../../bridge/scene-edits.ts';
import type { SnippetRun } from '../../../bridge/snippets.ts';
import { cutText } from '../../base/text.ts';
import type { Reply } from '../../core/context.ts';

const MAX_QUOTED = 160;
const MAX_CHANGES_TOLD = 15;

const HINTS: [errors: RegExp, hint: string][] = [
  [/^CS(0126|0201)/, 'To give a value, write "return value;". To end early, "return null;".'],
  [
    /^CS(1513|1022|1519|0106|0116|1529)/,
    'The code is the body of a method: statements and local functions, after any using directives. It cannot declare types.',
  ],
  [
    /^CS403[23]/,
    'It runs within one tick, so it cannot await. To let frames pass, use uap_playtest.',
  ],
  [
    /^CS(0122|1061)/,
    'Private and internal members are out of reach. Use SerializedObject or reflection for those.',
  ],
  [
    /^CS(0246|0103)/,
    'System, System.Collections.Generic, System.Linq, UnityEngine and UnityEditor are imported. Staged scripts count only once they are committed.',
  ],
];

/** An error in the generated code that closes the method is reported on the snippet's last line. */
function placeIn(code: string, line: number): string {
  const lines = code.trimEnd().split(/\r\n|[\n\r\u0085\u2028\u2029]/);
  const number = Math.min(line, lines.length);
  return `line ${number} (${cutText(lines[number - 1]?.trim() ?? '', MAX_QUOTED)})`;
}

export function compileFailure(code: string, errors: CompileError[]): Reply {
  const lines = errors.map(({ line, message }) =>
    line > 0 ? `- ${placeIn(code, line)}: ${message}` : `- ${message}`,
  );
  const hints = HINTS.filter(([codes]) => errors.some(({ message }) => codes.test(message)));
  const heading = 'The code does not compile, so nothing was run:';
  const text = [heading, ...new Set(lines), ...hints.map(([, hint]) => hint)].join('\n');
  return { text, isError: true };
}

function failureLines({ failure, copies }: SnippetRun, code: string, seconds: number): string[] {
  if (!failure) return [];
  const place = failure.line === null ? '' : ` at ${placeIn(code, failure.line)}`;
  const what = {
    threw: `It threw${place}: ${failure.message}`,
    timeUp: `It was stopped${place} after ${seconds} s. If it needs longer, raise "seconds". No frame passes while it runs, so it cannot wait for the game or the editor.`,
    cancelled: `It was stopped${place} before it had ended.`,
  }[failure.cause];
  return [
    what,
    ...failure.frames.map((frame) => `  in ${frame}`),
    `What it had done by then stays.${copies ? ` Copies of the unsaved scenes from before are in ${copies}.` : ''}`,
  ];
}

function changeLine({ action, object, property, oldValue, newValue }: SceneChange): string {
  const values = [oldValue, newValue].filter((value) => value !== null).join(' -> ');
  return `- ${[action, object, property, values].filter(Boolean).join(' ')}`;
}

function listed(heading: string, lines: string[], count: number): string[] {
  const more = count > lines.length ? [`…and ${count - lines.length} more.`] : [];
  return count > 0 ? [heading, ...lines, ...more] : [];
}

export function describeRun(run: SnippetRun, code: string, seconds: number): Reply {
  const { value, failure, logs, changes, closedScenes, copies } = run;
  const lines = [
    ...failureLines(run, code, seconds),
    ...(failure ? [] : [value === null ? 'Done. It returned null.' : `Returned: ${value}`]),
    ...listed(
      'Logged:',
      logs.map(({ type, message }) => `[${type}] ${message}`),
      run.logCount,
    ),
    ...listed('Changed:', changes.slice(0, MAX_CHANGES_TOLD).map(changeLine), run.changeCount),
  ];
  if (changes.some(({ undoable }) => !undoable))
    lines.push(
      'Undo does not cover all of that. The recipe "objects" shows how to record changes.',
    );
  if (!run.sawAll)
    lines.push(
      'The open scenes could not be compared whole, so changes made without Undo may be missing.',
    );
  if (closedScenes.length > 0)
    lines.push(
      `It closed ${closedScenes.join(', ')}, which had unsaved changes. Tell the user that copies are in ${copies}.`,
    );
  return { text: lines.join('\n'), isError: failure !== null };
}
