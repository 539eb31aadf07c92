// Why the editor cannot take a call just now, in words for the model.
import { describeMode } from '../editor/editor-text.ts';
import type { Situation } from './tool.ts';

export const WAIT_AND_RETRY = 'Wait a few seconds, check with uap_ping, and try again.';

/** Why Unity cannot enter Play mode, or run tests, just now. */
export function whyBusy({ link, facts }: Pick<Situation, 'link' | 'facts'>): string | null {
  if ((link !== 'connected' && link !== 'reloading') || !facts)
    return `Unity is reloading its scripts. ${WAIT_AND_RETRY}`;
  if (facts.switching)
    return `Unity is already switching. ${describeMode(facts)} ${WAIT_AND_RETRY}`;
  // The call waits for the new domain, as any other does.
  if (link === 'reloading') return null;
  // With "Recompile After Finished Playing", it counts as compiling all through Play mode.
  if (facts.compiling && !facts.playing)
    return 'Unity is compiling. uap_compile waits for that; then try again.';
  return null;
}

export const BLOCKED_BY_ERRORS =
  'Compile errors block that. uap_console_logs lists them; fix them first.';
