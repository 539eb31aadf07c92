import { takeAll } from '../../base/lists.ts';
import { after, defineFeature, moveTimes } from '../feature.ts';
import { EDITOR, LONGEST_COMPILE_WAIT_MS, editorSlice, isCompilingOrReloading } from './state.ts';

export const editorFeature = defineFeature({
  name: EDITOR,
  project: editorSlice,
  on: {
    clockJumped({ project, facts }, { by }) {
      if (facts.isOpen) moveTimes(project, by, 'busySince', 'steadySince');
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
  advance({ project: editor, facts: { now } }) {
    editor.busySince = isCompilingOrReloading(editor) ? (editor.busySince ?? now) : null;
    const changing = editor.busySince !== null || editor.loading || editor.facts?.switching;
    editor.steadySince = changing ? null : (editor.steadySince ?? now);
  },
  deadlines: ({ project }) => [after(project.busySince, LONGEST_COMPILE_WAIT_MS)],
  view: ({ project: { link, facts, stall, context } }) => ({
    editor: { link, facts, stall },
    context,
  }),
});
