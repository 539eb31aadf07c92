import { createHostPort, postToShell, projectKey } from './bridge/host-port.ts';
import { attachWindowShell } from './bridge/window-shell.ts';
import { WorkerLink } from './bridge/worker-link.ts';
import './components/app.ts';
import { alertUser } from './components/alert-user.ts';
import { applyAppearance } from './components/appearance.ts';
import { markTabTitle } from './components/tab-title.ts';
import { PageState } from './state/page-state.ts';
import { openRecords } from './state/records.ts';

/** How long the first paint waits for IndexedDB. What comes later is still taken in. */
const RESTORE_PATIENCE_MS = 1500;

const port = createHostPort();
const link = new WorkerLink(
  new Worker(new URL('./workers/panel.worker.ts', import.meta.url), { type: 'module' }),
);
const panel = new PageState(port.surface, link, openRecords(projectKey(location.pathname)));

await Promise.race([
  panel.restore(),
  new Promise((resolve) => setTimeout(resolve, RESTORE_PATIENCE_MS)),
]);
if (port.surface === 'window') attachWindowShell();
panel.attention.onChange =
  port.surface === 'window' ? (state) => postToShell({ type: 'attention', state }) : markTabTitle();
// Nobody is there to read why one failed. Settings can try one, and says why.
panel.alerts.onAlert = (cause) => void alertUser(panel, cause).catch(() => null);
await applyAppearance(panel.appearance.get());
document.body.append(Object.assign(document.createElement('ap-app'), { panel }));
void panel.readyToReload.then(() => location.reload());
// Last: the host shows the window's page, and passes input on, from its first message.
link.connect(port, panel);
