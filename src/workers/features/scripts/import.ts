// When Unity imports and compiles: inside the call where that can outlive the reload, or else after the turn.
import type { Settings } from '../../../bridge/view.ts';
import { take } from '../../base/lists.ts';
import { namesScript } from '../../base/script-paths.ts';
import type { Outcome } from '../../core/editor/requests.ts';
import type { Events } from '../../core/events.ts';
import type { ScriptsContext } from './state.ts';

const AFTER_THE_TURN =
  'Unity has not compiled yet. The panel is set to restart you at each reload, so the import waits ' +
  'for the end of this turn. End your turn now if you need the result or the new types.';
const AFTER_PLAY =
  'Unity has not compiled: it is in Play mode, and a reload would disturb that. ' +
  'Call uap_compile once Play mode has ended.';

/** Whether the agent's own writes could set off a reload that does harm. */
export const holdsRefreshInTurn = (settings: Pick<Settings, 'onReload' | 'scriptGate'>): boolean =>
  settings.onReload === 'restart' || !settings.scriptGate;

export function oweRefresh({ project, chat }: ScriptsContext): void {
  project.refreshOwed = chat.owesRefresh = true;
}

export function beginDirectEdit(
  { chat, facts }: ScriptsContext,
  { call, file }: Events['toolStarting'],
): void {
  if (!facts.settings.scriptGate && file && namesScript(file.path, facts.host))
    chat.directEdits.push(call);
}

export function endDirectEdit(
  { chat }: ScriptsContext,
  { call, mayHaveWritten }: Events['toolEnded'],
): void {
  if (take(chat.directEdits, (id) => id === call) && mayHaveWritten) chat.editedDirectly = true;
}

/** True if a commit's files were waiting for this import. */
function beginImport(ctx: ScriptsContext): boolean {
  const { project, chat } = ctx;
  project.refreshOwed = chat.owesRefresh = false;
  chat.uncompiledCall = null;
  chat.editedDirectly = false;
  if (!chat.importsCommit || chat.approved) return false;
  chat.importsCommit = false;
  ctx.publish('importStarted', {});
  return true;
}

/** Whether a commit that is approved now would be compiled inside its call. */
export const loadsAtOnce = ({ facts }: ScriptsContext): boolean =>
  !facts.editor.facts?.playing && facts.settings.onReload !== 'restart';

export function importScripts(ctx: ScriptsContext, call: string, preface: string): void {
  if (!loadsAtOnce(ctx)) ctx.chat.uncompiledCall = call;
  if (ctx.facts.editor.facts?.playing) return ctx.reply(call, { text: preface + AFTER_PLAY });
  if (ctx.facts.settings.onReload === 'restart') {
    oweRefresh(ctx);
    return ctx.reply(call, { text: preface + AFTER_THE_TURN });
  }
  beginImport(ctx);
  ctx.calls.carryOut(call, call, { method: 'compile', args: {} }, preface);
}

export function onImported(ctx: ScriptsContext, call: string, outcome: Outcome): void {
  ctx.calls.replyWithOutcome(call, outcome);
  if (outcome.status === 'ok' && !ctx.chat.approved) ctx.publish('commitSettled', {});
}

function isRefreshDue({ project, chat, facts }: ScriptsContext): boolean {
  // A rewind is about to change files again.
  if (!project.refreshOwed || facts.working || facts.isHeld('launch')) return false;
  if (project.refreshHeld || facts.editorTaken) return false;
  // What an earlier host left owed is no chat's.
  return chat.owesRefresh || (facts.isOpen && !facts.anyWorking);
}

/** Holds auto-refresh while any agent works, and refreshes once when this chat's has finished. */
export function balanceRefresh(ctx: ScriptsContext): void {
  const { project, chat, facts } = ctx;
  const held = holdsRefreshInTurn(facts.settings) && facts.anyWorking;
  if (held !== project.refreshHeld) ctx.callEditor({ method: 'holdRefresh', args: { held } });
  project.refreshHeld = held;
  // Another chat's import brings in this one's files too.
  if (chat.owesRefresh && !project.refreshOwed) beginImport(ctx);
  if (!isRefreshDue(ctx)) return;
  project.refreshUnanswered = true;
  ctx.callEditor({
    method: beginImport(ctx) ? 'compile' : 'refresh',
    args: {},
    outlivesHost: true,
    takesTurn: true,
  });
}
