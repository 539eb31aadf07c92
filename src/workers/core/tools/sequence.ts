// The calls of one message of the model's. It writes them all before it has seen any result, and the agent
// goes on after a failure. So a later call must not build on an earlier one that did not take effect.
import { NOT_RUN } from '../../../bridge/call-details.ts';
import { isFromAnotherBuild, shared, type Scope } from '../scope.ts';
import { toolsOf, type Sequence, type WrittenCall } from './state.ts';
import type { UnityTool } from './tool.ts';

const SCRIPTS_NOT_LOADED =
  'Unity has not loaded the scripts that were changed. Send this call again once it has.';
const COMPILE_FIRST = 'Unity has not loaded the scripts that you edited. Call uap_compile first.';
const WOULD_PROVE_OLD_CODE =
  'Unity has not compiled your script changes, so this would measure the old code. Call uap_compile first.';

/** `author` is the call that started a subagent, or empty for the agent itself. */
export function sequenceFor(scope: Scope, author: string, message: string): Sequence {
  const { sequences } = toolsOf(scope);
  if (sequences[author]?.message !== message)
    sequences[author] = { message, streaming: false, calls: [] };
  return sequences[author];
}

/** A call's sequence, and the calls on either side of it. */
export function placeOf(scope: Scope, id: string) {
  for (const { calls, streaming } of Object.values(toolsOf(scope).sequences)) {
    const at = calls.findIndex((call) => call.id === id);
    const call = calls[at];
    if (call) return { call, earlier: calls.slice(0, at), next: calls[at + 1], streaming };
  }
  return undefined;
}

export function markFailed(scope: Scope, id: string): void {
  const call = placeOf(scope, id)?.call;
  if (call) call.failed = true;
}

/** Stopping Play and compiling are how a commit that waits takes effect, and neither changes the project. */
const runsAnyway = (tool: UnityTool | undefined, { reach, input }: WrittenCall): boolean =>
  reach === 'editor' || tool?.onlyWindsDown?.(input) === true;

/** Without the gate, an edit goes straight into the project, where Unity loads it only at the next compile. */
function hasUncompiledEdit(scope: Scope, earlier: WrittenCall[]): boolean {
  if (shared(scope, 'settings').scriptGate) return false;
  const compile = earlier.findLastIndex(
    ({ tool }) => scope.features.find(tool)?.method === 'compile',
  );
  return earlier.slice(compile + 1).some(({ editsScript }) => editsScript);
}

/** The reply to a Unity call that must not run, or null if it may. */
export function whySkipped(scope: Scope, id: string): string | null {
  const place = placeOf(scope, id);
  // That build may have let the call run.
  if (!place || isFromAnotherBuild(scope)) return null;
  const { call, earlier } = place;
  const tool = scope.features.find(call.tool);
  if (runsAnyway(tool, call)) return null;
  const failed = earlier.find((one) => one.failed);
  if (failed) {
    const staged = call.reach === 'scripts' ? ' The edits that succeeded are still staged.' : '';
    return `${NOT_RUN} ${failed.tool} failed or was denied.${staged} Send this call again if it still applies.`;
  }
  // A later commit takes the place of one that waits.
  if (call.reach === 'scripts') return null;
  if (hasUncompiledEdit(scope, earlier)) return `${NOT_RUN} ${COMPILE_FIRST}`;
  const [isPending, unloaded] = [shared(scope, 'commitPending'), shared(scope, 'unloadedCalls')];
  const lacksScripts = earlier.some(
    ({ id, reach }) => unloaded.includes(id) || (isPending && reach === 'scripts'),
  );
  if (lacksScripts) return `${NOT_RUN} ${SCRIPTS_NOT_LOADED}`;
  // The change may be from an earlier message.
  const provesOldCode = tool?.proves && shared(scope, 'compileOwed');
  return provesOldCode ? `${NOT_RUN} ${WOULD_PROVE_OLD_CODE}` : null;
}
