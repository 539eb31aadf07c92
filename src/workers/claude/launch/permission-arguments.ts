// The CLI's arguments that decide what it may do unasked.
import type { Restrictions } from './project-commands.ts';

/**
 * Without this, Plan mode leaves its decisions to a check on the server, and refuses every call while that check
 * is off.
 */
const ASKS_IN_PLAN_MODE = { useAutoModeDuringPlan: false };
const GRANTS_NOTHING = ['default', 'plan'];

/** Only in a project's settings file does one leading slash stand for the project. */
const fromProject = (rule: string): string =>
  rule.replace(/^(\s*(?:Read|Edit|Write|MultiEdit|NotebookEdit|Glob|Grep)\()\/(?!\/)/, '$1./');

/** `skipped` is null for a project that is loaded. */
export function settingsArguments(skipped: Restrictions | null): string[] {
  if (!skipped) return ['--settings', JSON.stringify(ASKS_IN_PLAN_MODE)];
  const permissions = { deny: skipped.deny.map(fromProject), ask: skipped.ask.map(fromProject) };
  return [
    ...['--setting-sources', 'user', '--strict-mcp-config'],
    ...['--settings', JSON.stringify({ ...ASKS_IN_PLAN_MODE, permissions })],
  ];
}

/** A mode that came from the settings files is not passed on. If those files still count, they give it again. */
export const modeArguments = (mode: string | null, chosen: string | null): string[] =>
  mode && (mode === chosen || GRANTS_NOTHING.includes(mode)) ? [`--permission-mode=${mode}`] : [];
