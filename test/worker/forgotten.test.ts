import { beforeEach, describe, it } from 'node:test';
import { expect } from 'chai';
import { World } from './support/world.ts';

const ATTACHMENTS = [
  { kind: 'text', id: 'a', source: 'scene', label: 'Main', text: 'Player, Coins' },
  { kind: 'image', id: 'b', label: 'bug.png', blob: 'b', thumbnail: '' },
];

/** The CLI takes up the latest message, and is lost before it has saved it. */
function forget(world, lose = () => world.exit(137)) {
  const [id] = world.agent.handedOver;
  world.begin(id);
  world.forgotten.push(id);
  lose();
  world.initialized();
  world.answerPanelCalls();
}

const lastSent = (world) => JSON.stringify(world.sent.at(-1));
const timesTold = (world, words) => lastSent(world).split(words).length - 1;

describe('a message that a lost CLI had not saved', () => {
  let world;
  beforeEach(() => {
    world = World.ready();
    const images = ['data:image/png;base64,AAAA'];
    world.user({ type: 'send', text: '敵を速く', attachments: ATTACHMENTS, images });
  });

  it('is not sent by itself, but quoted in Continue, with its attachments', () => {
    forget(world);
    expect(world.sent).to.have.length(1);
    world.user({ type: 'continue' });
    world.answerPanelCalls();
    expect(lastSent(world)).to.match(/敵を速く.*Player, Coins.*bug\.png.*Continue from where/);
  });

  it('is quoted in the user’s next message after a lost host, and in no later one', () => {
    forget(world, () => {
      world.event({ type: 'hostStarted' });
      world.back();
    });
    world.user({ type: 'send', text: 'go on' });
    expect(lastSent(world)).to.match(/敵を速く.*go on/);
    world.begin(world.agent.handedOver[0]);
    world.exit(137);
    world.initialized();
    world.user({ type: 'send', text: 'again' });
    expect(world.sent.at(-1)).to.equal('again');
  });

  it('is quoted once more if the message that quoted it is forgotten too', () => {
    forget(world);
    world.user({ type: 'continue' });
    world.answerPanelCalls();
    forget(world);
    world.user({ type: 'send', text: 'go on' });
    expect([timesTold(world, '敵を速く'), timesTold(world, 'Continue from')]).to.eql([1, 0]);
  });

  it('is still told when the message that would have quoted it is withdrawn', () => {
    forget(world);
    const message = world.user({ type: 'send', text: 'never mind' });
    world.exit(137);
    world.user({ type: 'withdraw', message });
    world.initialized();
    world.user({ type: 'send', text: 'go on' });
    expect([timesTold(world, '敵を速く'), timesTold(world, 'never mind')]).to.eql([1, 0]);
  });

  it('is not looked for once its turn has ended', () => {
    world.begin(world.agent.handedOver[0]);
    world.idle();
    world.exit(137);
    expect([world.done('findSaved'), world.chat.chat.messageExtras]).to.eql([[], {}]);
  });
});
