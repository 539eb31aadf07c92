import { msg } from '@lit/localize';
import type { LossCause } from '../../bridge/view.ts';

export const LOSS_CAUSES: Record<Exclude<LossCause, 'cli'>, () => string> = {
  reload: () => msg('Unity reloaded its scripts, and Claude Code is set to restart when it does.'),
  host: () => msg('The panel’s background process quit unexpectedly.'),
  editor: () => msg('Unity was closed or restarted.'),
  update: () => msg('The panel was updated.'),
};
