import { msg } from '@lit/localize';
import type { AlertCause } from '../state/alerts.ts';
import type { PageState } from '../state/page-state.ts';

/** The words name the project and nothing of the chat, since a locked screen may show them. */
export function alertUser({ view, worker }: PageState, cause: AlertCause): Promise<null> {
  const title = view.summary.get()?.editor.facts?.projectName || 'Agent Panel';
  const text =
    cause === 'done' ? msg('Claude has finished.') : msg('Claude is waiting for your answer.');
  return worker.query('alert', { title, text });
}
