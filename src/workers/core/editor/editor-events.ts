// What the editor reports, and where each report goes.
import type { EditorReport } from '../../../bridge/editor-messages.ts';
import { ErrorLog, addErrors, followRuns } from '../logs/error-log.ts';
import { publishToAwakeChats } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { askEditorAgain, onCallOutcome, onProgress } from '../tools/editor-calls.ts';
import { onProbeAnswer } from '../tools/timeouts.ts';
import { onPanelOutcome, sendToEditor } from './panel-calls.ts';
import { editorOf } from './state.ts';
import { followPlay } from './turns.ts';

export function onEditorConnected(scope: Scope, session: string): void {
  const editor = editorOf(scope);
  editor.loading = editor.link === 'reloading';
  editor.link = 'connected';
  if (editor.session !== session)
    Object.assign(editor, { lastCompile: null, errorLog: ErrorLog.parse({}) });
  editor.session = session;
  for (const { call, parkedSince } of editor.panelCalls)
    if (parkedSince === undefined) sendToEditor(scope, call);
  askEditorAgain(scope);
}

export function onEditorDisconnected(scope: Scope): void {
  const editor = editorOf(scope);
  if (editor.link === 'connected') editor.link = 'away';
}

export function onReport(scope: Scope, report: EditorReport): void {
  const editor = editorOf(scope);
  switch (report.type) {
    case 'facts':
      followPlay(scope, report.facts.playing);
      Object.assign(editor, { facts: report.facts, loading: false, stall: null });
      return followRuns(editor.errorLog, report.facts, editor.context?.scene ?? null);
    case 'errors':
      return addErrors(editor.errorLog, report, editor.context?.scene ?? null);
    case 'logCleared':
      editor.errorLog.clearedId = report.lastId;
      return;
    case 'objectsChanged':
    case 'projectEdited':
      return publishToAwakeChats(scope, report.type, {});
    case 'tuned':
      return publishToAwakeChats(scope, 'valuesTuned', report);
    case 'undone':
      return publishToAwakeChats(scope, 'stepUndone', report);
    case 'compiled': {
      const isRepeat = report.result.at === editor.lastCompile?.at;
      editor.lastCompile = report.result;
      return publishToAwakeChats(scope, 'compiled', { result: report.result, isRepeat });
    }
    case 'context':
      editor.context = report.context;
      return;
    case 'projectTools':
      editor.projectTools = report.tools;
      return;
    case 'methods':
      editor.methods = report.names;
      return;
    case 'progress':
      return onProgress(scope, report.id, report.progress);
    case 'reloading':
      editor.link = 'reloading';
      return publishToAwakeChats(scope, 'editorReloading', {});
    case 'outcome': {
      const { id, status, value = null } = report;
      const outcome = { status, value };
      if (onPanelOutcome(scope, id, outcome) || onProbeAnswer(scope, id, value)) return;
      return onCallOutcome(scope, id, outcome);
    }
  }
}
