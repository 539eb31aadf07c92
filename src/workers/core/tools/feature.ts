import { resultOf } from '../editor/requests.ts';
import { defineFeature } from '../feature.ts';
import { withScope } from '../scope.ts';
import { announceTools } from './mcp-server.ts';
import { replyLater } from './outcome-replies.ts';
import { abandonCall, canCancel, cancelRequest } from './probes.ts';
import {
  TOOLS,
  lateCallsOf,
  lateCallsSlice,
  openCallsSlice,
  toolsOf,
  waitingCalls,
} from './state.ts';
import { jobStatusTool, pingTool } from './status-tools.ts';
import { dueAt, settleUnstarted, watchCalls } from './timeouts.ts';

export const toolsFeature = defineFeature({
  name: TOOLS,
  project: lateCallsSlice,
  chat: openCallsSlice,
  tools: [pingTool, jobStatusTool],
  jobs: [replyLater],
  outcomes: {
    cancel: withScope((scope, outcome, { call }) =>
      settleUnstarted(scope, String(call), resultOf('cancel', outcome)?.started),
    ),
  },
  on: {
    turnEnded: withScope((scope) => {
      for (const { id } of [...toolsOf(scope).calls]) abandonCall(scope, id);
    }),
    // The agent gives up its open calls itself. A late one is no longer its own.
    stoppedByUser: withScope((scope) => {
      for (const { chat, call, outcome } of canCancel(scope) ? lateCallsOf(scope) : []) {
        if (chat === scope.chatId && !outcome) cancelRequest(scope, call.id);
      }
    }),
  },
  advance: withScope((scope) => {
    watchCalls(scope);
    announceTools(scope);
  }),
  deadlines: withScope((scope) => waitingCalls(scope).map(({ request }) => dueAt(scope, request))),
});
