import { takeAll } from '../../base/lists.ts';
import { after, defineFeature, moveTimes } from '../feature.ts';
import { withScope } from '../scope.ts';
import { sendParkedCalls } from './panel-calls.ts';
import { LONGEST_WAIT_MS } from './patience.ts';
import {
  EDITOR,
  LONGEST_COMPILE_WAIT_MS,
  editorOf,
  editorSlice,
  isCompilingOrReloading,
} from './state.ts';
import { panelCallsOf } from './turns.ts';

export const editorFeature = defineFeature({
  name: EDITOR,
  project: editorSlice,
  on: {
    clockJumped({ project, facts }, { by }) {
      if (!facts.isOpen) return;
      moveTimes(project, by, 'busySince', 'steadySince');
      for (const asked of project.panelCalls)
        if (asked.tookTurnAt !== undefined) asked.tookTurnAt += by;
    },
    turnEnded({ project: editor, facts }) {
      if (editor.playedBy === facts.chatId) editor.playedBy = null;
    },
    hostLost({ project: editor }) {
      Object.assign(editor, { link: 'away', loading: false, stall: null });
      takeAll(editor.panelCalls, ({ outlivesHost }) => !outlivesHost);
      if (editor.facts)
        Object.assign(editor.facts, { compiling: false, switching: false, hostOutdated: false });
    },
  },
  advance: withScope((scope) => {
    const [editor, { now }] = [editorOf(scope), scope.state];
    editor.busySince = isCompilingOrReloading(editor) ? (editor.busySince ?? now) : null;
    const changing = editor.busySince !== null || editor.loading || editor.facts?.switching;
    editor.steadySince = changing ? null : (editor.steadySince ?? now);
    sendParkedCalls(scope);
  }),
  holds: {
    queuesForEditor: withScope((scope) =>
      panelCallsOf(scope).some(({ parkedSince }) => parkedSince !== undefined),
    ),
    // Only a chat that is awake is asked whether it has the editor.
    attention: withScope((scope) =>
      panelCallsOf(scope).some(({ tookTurnAt }) => tookTurnAt !== undefined),
    ),
  },
  deadlines: ({ project }) => [
    after(project.busySince, LONGEST_COMPILE_WAIT_MS),
    ...project.panelCalls.map(({ tookTurnAt }) => after(tookTurnAt, LONGEST_WAIT_MS)),
  ],
  view: ({ project: { link, facts, stall, context } }) => ({
    editor: { link, facts, stall },
    context,
  }),
});
