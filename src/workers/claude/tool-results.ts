import { NOT_RUN } from '../../bridge/call-details.ts';
import { diffLines } from '../base/file-diff.ts';
import { shownPath } from '../base/script-paths.ts';
import type { AgentState } from '../core/chat/state.ts';
import { storeBlob } from '../core/chat/store-blob.ts';
import { endToolCall, endWriter, openToolRow } from '../core/chat/tool-rows.ts';
import { startJob } from '../core/jobs.ts';
import type { Scope } from '../core/scope.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../core/tools/agent-tools.ts';
import { markFailed } from '../core/tools/sequence.ts';
import { resultImages, resultText, type FrameOf } from './frames.ts';
import { followTasks } from './session.ts';

export function onToolResults(scope: Scope, agent: AgentState, frame: FrameOf<'user'>): void {
  const details = frame.tool_use_result ?? {};
  for (const result of frame.message.content) {
    const { tool_use_id: id, is_error: failed } = result;
    const row = openToolRow(scope, id);
    const refused = frame.tool_result_meta?.some(
      (meta) => meta.id === id && meta.permission_decision.decision === 'reject',
    );
    // A shell command may have written before it failed.
    endWriter(scope, agent, id, !refused && (!failed || SHELL_TOOLS.includes(row?.name ?? '')));
    if (failed) markFailed(scope, id);
    const wasSkipped = failed && resultText(result).startsWith(NOT_RUN);
    if (row && (refused || wasSkipped) && !FILE_TOOLS.includes(row.name)) row.refused = true;
    if (!row || (row.agent?.background && !failed)) continue;
    const ownDiff = agent.callFacts[id]?.redirect?.ownDiff;
    if (details.filePath && details.structuredPatch?.length && !ownDiff) {
      const hunks = details.structuredPatch.map(diffLines);
      row.diff = { path: shownPath(details.filePath, scope.host), basis: 'existing', hunks };
    }
    followTasks(scope, row.name, row.fields.find(({ name }) => name === 'subject')?.value, details);
    for (const [index, text] of resultImages(result).entries()) {
      (row.images ??= []).push(`${id}-${index}`);
      startJob(scope, storeBlob, { blob: `${id}-${index}`, text });
    }
    if (failed && agent.interrupting) endToolCall(scope, agent, row, 'stopped');
    else endToolCall(scope, agent, row, failed ? 'failed' : 'done', resultText(result));
  }
}
