// Calls that wait for their chat's turn at the editor.
import { tellOwner } from '../chat/cards.ts';
import { nameOfChat } from '../chat/message-text.ts';
import { agentOf } from '../chat/state.ts';
import { openToolRow } from '../chat/tool-rows.ts';
import { chatAheadOf } from '../editor/turns.ts';
import type { Scope } from '../scope.ts';
import { startCall } from './mcp-server.ts';
import { toolsOf } from './state.ts';

export function resumeParkedCalls(scope: Scope): void {
  // After Stop the agent is about to give them up.
  if (agentOf(scope)?.interrupting) return;
  for (const call of toolsOf(scope).calls.filter(({ parked }) => parked)) {
    const [ahead, row, agent] = [chatAheadOf(scope), openToolRow(scope, call.id), agentOf(scope)];
    if (ahead) {
      if (row) row.waitsFor = nameOfChat(ahead).title;
      continue;
    }
    if (row && agent) {
      delete row.waitsFor;
      agent.toolStartedAt[row.id] = scope.state.now;
    }
    const allowed = call.parked?.allowed;
    delete call.parked;
    if (allowed) tellOwner(scope, allowed.card, allowed.answer);
    else startCall(scope, call);
  }
}
