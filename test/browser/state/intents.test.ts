import { expect } from 'chai';
import { granted, nextTask, startPanel, userRow } from './fixtures.ts';

describe('an intent', () => {
  it('names the chat that showed when the user acted', async () => {
    const { panel, worker } = await startPanel();
    const held = userRow('message', { held: 'compiling' });
    panel.viewChanged(granted({ conversationId: 'second' }, [held]));
    panel.queuedEdits.begin(held);
    panel.queuedEdits.type(held.id, 'edited');
    panel.queuedEdits.save(held.id);
    panel.drafts.edit('second', 'hello', 0, 0);
    void panel.send();
    await nextTask();
    void panel.act({ type: 'newChat' });
    panel.viewChanged(granted({ conversationId: 'third' }));
    void panel.act({ type: 'stop' });
    expect(worker.dispatched.map(({ intent, chat }) => [intent.type, chat])).to.eql([
      ['pauseQueued', 'second'],
      ['editQueued', 'second'],
      ['send', 'second'],
      ['newChat', 'second'],
      ['stop', 'third'],
    ]);
  });
});
