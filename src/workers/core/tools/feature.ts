import { raiseHeldCards } from '../chat/cards.ts';
import { NEXT_CALL_WAIT_MS } from '../chat/next-call.ts';
import { LONGEST_WAIT_MS } from '../editor/patience.ts';
import { resultOf } from '../editor/requests.ts';
import { after, defineFeature, moveTimes } from '../feature.ts';
import { withScope, type Scope } from '../scope.ts';
import { announceTools } from './mcp-server.ts';
import { replyLater } from './outcome-replies.ts';
import { resumeParkedCalls } from './parked-calls.ts';
import { abandonCall, canCancel, cancelRequest } from './probes.ts';
import {
  TOOLS,
  lateCallsSlice,
  openCallsSlice,
  runningLate,
  toolsOf,
  waitingCalls,
} from './state.ts';
import { jobStatusTool, pingTool } from './status-tools.ts';
import { dueAt, settleUnstarted, watchCalls } from './timeouts.ts';

/** An update would lose the results of late calls, so it waits for them until these times. */
const awaitedUntil = (scope: Scope): number[] =>
  runningLate(scope).map(({ since }) => since + LONGEST_WAIT_MS);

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
    clockJumped: withScope((scope, { by }) => {
      for (const late of runningLate(scope)) moveTimes(late, by, 'since');
      for (const { heldCard = null } of toolsOf(scope).calls) moveTimes(heldCard, by, 'since');
      for (const { request } of waitingCalls(scope)) {
        moveTimes(request, by, 'since', 'aliveAt', 'progressAt');
        if (request.watch.state === 'withdrawing') request.watch.since += by;
      }
    }),
    turnEnded: withScope((scope) => {
      for (const { id } of [...toolsOf(scope).calls]) abandonCall(scope, id);
      toolsOf(scope).sequences = {};
    }),
    // The agent cancels its open calls itself, but it no longer waits for a late call.
    stoppedByUser: withScope((scope) => {
      for (const { call } of canCancel(scope) ? runningLate(scope) : [])
        cancelRequest(scope, call.id);
    }),
  },
  advance: withScope((scope) => {
    watchCalls(scope);
    resumeParkedCalls(scope);
    raiseHeldCards(scope);
    announceTools(scope);
  }),
  holds: { host: withScope((scope) => awaitedUntil(scope).some((time) => time > scope.state.now)) },
  deadlines: withScope((scope) => [
    ...waitingCalls(scope).map(({ request }) => dueAt(scope, request)),
    ...awaitedUntil(scope),
    ...toolsOf(scope).calls.map(({ heldCard }) => after(heldCard?.since, NEXT_CALL_WAIT_MS)),
  ]),
});
