// The editor's state, in words for the model.
import type { EditorFacts } from '../../../bridge/editor-messages.ts';
import type { StallCause } from '../../../bridge/view.ts';

export const THROTTLED_WARNING =
  'Warning: Unity is playing without focus and Run In Background is off, so the game is not advancing. ' +
  'Ask the user to focus Unity, or to turn on Player > Resolution and Presentation > Run In Background.';

const CAUSES: Record<StallCause, string> = {
  throttled:
    'Likely cause: Unity is playing while unfocused, with Run In Background off. ' +
    'Ask the user to focus Unity, or to turn that Player setting on.',
  unfocused:
    'Likely cause: Unity is unfocused and asleep, or a dialog is open. Ask the user to switch to Unity and close any dialog.',
  blocked:
    'Likely cause: a dialog is open, or a long task or an endless loop holds the main thread. Ask the user to look at Unity and close any dialog.',
};

export const seconds = (ms: number): string => `${(ms / 1000).toFixed(1)} s`;

export const describeStall = (cause: StallCause): string => CAUSES[cause];

export function describeMode({ playing, paused, switching, playRun }: EditorFacts): string {
  if (switching) return `It is ${playing ? 'leaving' : 'entering'} Play mode.`;
  return playing
    ? `It is in Play mode (run ${playRun})${paused ? ', paused' : ''}.`
    : 'It is in Edit mode.';
}

export function describeScripts({ compiling, compileFailed }: EditorFacts): string {
  if (compiling) return 'Scripts are compiling.';
  return compileFailed ? 'The last compile failed.' : 'No compile errors.';
}
