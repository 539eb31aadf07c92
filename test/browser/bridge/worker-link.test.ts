import { expect } from 'chai';
import type { HostPort, PortListener } from '../../../src/bridge/host-port.ts';
import { WorkerLink } from '../../../src/bridge/worker-link.ts';
import { PageState } from '../../../src/state/page-state.ts';
import { openRecords } from '../../../src/state/records.ts';

async function until(condition: () => unknown) {
  while (!condition()) await new Promise(requestAnimationFrame);
}

function connect(script: string) {
  const worker = new Worker(new URL(script, import.meta.url), { type: 'module' });
  const link = new WorkerLink(worker);
  const panel = new PageState('tab', link, openRecords(crypto.randomUUID()));
  const posted: string[] = [];
  let host!: PortListener;
  const port: HostPort = {
    surface: 'tab',
    open: (listener) => (host = listener),
    post: (batch) => posted.push(batch),
  };
  link.connect(port, panel);
  return { panel, host, posted, worker };
}

describe('the link to the Worker', () => {
  it('says hello before it offers drafts, and relays the host’s answer and its loss', async () => {
    const { panel, host, posted, worker } = connect('../../../src/workers/panel.worker.ts');
    const types = () => posted.map((batch) => JSON.parse(batch).messages[0].type);
    panel.drafts.edit('first', 'typed early', 0, 0);
    await until(() => posted.length === 1);
    host.opened();
    await until(() => posted.length === 3);
    expect(types().slice(1)).to.eql(['hello', 'putDraft']);

    host.received(JSON.stringify([{ type: 'standby', holder: 'window' }]));
    await until(() => panel.view.connection.get().state === 'standby');
    host.closed();
    await until(() => panel.view.connection.get().state === 'lost');
    worker.terminate();
  });

  it('reports a Worker that does not load, and keeps the draft', async () => {
    const { panel } = connect('data:text/javascript,export { missing };');
    panel.drafts.edit('first', 'kept', 0, 0);
    expect(await panel.send()).to.equal('unconfirmed');
    expect(panel.workerFailure.get()).to.be.a('string');
    expect(panel.drafts.get('first').text).to.equal('kept');
  });
});
