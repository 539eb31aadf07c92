// When Unity imports and compiles: inside the call where that can outlive the reload, or else after the turn.
import type { Settings } from '../../../bridge/view.ts';
import type { Outcome } from '../../core/editor/requests.ts';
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

/** True if a commit's files were waiting for this import. */
function beginImport(ctx: ScriptsContext): boolean {
  const { project } = ctx;
  project.refreshOwed = false;
  if (!project.importsCommit || project.approved) return false;
  project.importsCommit = false;
  ctx.publish('importStarted', {});
  return true;
}

export function importScripts(ctx: ScriptsContext, call: string, preface: string): void {
  if (ctx.facts.editor.facts?.playing) return ctx.reply(call, { text: preface + AFTER_PLAY });
  if (ctx.facts.settings.onReload === 'restart') {
    ctx.project.refreshOwed = true;
    return ctx.reply(call, { text: preface + AFTER_THE_TURN });
  }
  beginImport(ctx);
  ctx.calls.carryOut(call, call, { method: 'compile', args: {} }, preface);
}

export function onImported(ctx: ScriptsContext, call: string, outcome: Outcome): void {
  ctx.calls.replyWithOutcome(call, outcome);
  if (outcome.status === 'ok' && !ctx.project.approved) ctx.publish('commitSettled', {});
}

/** Holds auto-refresh while the agent works, and refreshes once when it has finished. */
export function balanceRefresh(ctx: ScriptsContext): void {
  const { project, facts } = ctx;
  if (!facts.isOpen) return;
  const { working } = facts;
  const held = working && holdsRefreshInTurn(facts.settings);
  if (held !== project.refreshHeld) ctx.callEditor({ method: 'holdRefresh', args: { held } });
  project.refreshHeld = held;
  // A rewind is about to change files again.
  if (working || !project.refreshOwed || facts.isHeld('launch', 'anywhere')) return;
  project.refreshUnanswered = true;
  ctx.callEditor({
    method: beginImport(ctx) ? 'compile' : 'refresh',
    args: {},
    outlivesHost: true,
  });
}
