import { describe, it } from 'node:test';
import { expect } from 'chai';
import { CLEAN } from './support/samples.ts';
import { StagingWorld } from './support/staging-world.ts';

const [A, B, NEW] = ['Assets/敵 A.cs', 'Assets/B.cs', 'Assets/New.cs'];
const LINES = 'one\ntwo\nthree\nfour\n';
const start = (settings, files = {}) =>
  StagingWorld.start({ [A]: LINES, [B]: 'b\n', ...files }, settings);
const UNITY = { autoApprove: 'unity' };
const copyOf = (script) => `/home/u/Game/UapStaging/${script}`;
const texts = ({ disk }) => [A, B].map((path) => disk.text(path));

describe('an edit of a script', () => {
  it('goes to its copy with no card, where later reads and edits find it', async () => {
    const world = await start();
    expect((await world.use('Read', { file_path: A })).path).to.equal(A);
    const first = await world.edit(A, 'two', '2');
    expect(first.additionalContext).to.contain(copyOf(A));
    expect(world.answersTo('ask-tool-2')).to.eql([{ behavior: 'allow' }]);
    await world.edit(A, 'four', '4');
    const read = await world.use('Read', { file_path: A });
    expect([read.path, read.permissionDecision]).to.eql([copyOf(A), undefined]);
    expect([world.disk.text(A), world.disk.text(copyOf(A))]).to.eql([LINES, 'one\n2\nthree\n4\n']);
    expect([world.summary.permission, world.bar]).to.eql([null, { [A]: 'open' }]);
  });

  it('shows the script’s own path and just the changed line, however it is spelled', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.edit(copyOf(A), '2', 'II');
    const [first, second] = world.rows.filter(({ kind }) => kind === 'tool');
    expect([first.subject, first.diff.path, second.subject]).to.eql([A, A, A]);
    const changed = first.diff.hunks.flat().filter(({ kind }) => kind !== 'context');
    expect(changed.map(({ text }) => text)).to.eql(['two', '2']);
  });

  it('keeps a BOM and CRLF', async () => {
    const world = await start(UNITY, { [A]: '\ufeffone\r\ntwo\r\n' });
    await world.edit(A, 'one\ntwo', '1\n2');
    await world.commit();
    expect(world.disk.text(A)).to.equal('\ufeff1\r\n2\r\n');
  });

  it('is refused where another hook has sent it back to the script', async () => {
    const world = await start();
    const input = { file_path: A, content: 'x' };
    world.hook('Write', input, 'use');
    await world.settled();
    world.request('ask', {
      subtype: 'can_use_tool',
      tool_name: 'Write',
      input,
      tool_use_id: 'use',
    });
    expect(world.answersTo('ask')[0]).to.include({ behavior: 'deny' });
  });

  it('is refused in Plan mode', async () => {
    const world = await start();
    world.cli({ type: 'system', subtype: 'status', permissionMode: 'plan' });
    expect((await world.write(A, 'x')).permissionDecisionReason).to.contain('Plan mode');
    expect(world.bar).to.eql({});
  });

  it('leaves the bar once it is undone by another edit', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.edit(A, '2', 'two');
    expect([world.bar, await world.endTurn()]).to.eql([{}, null]);
  });
});

describe('changes that a turn leaves', () => {
  it('bring one reminder, and none in later turns unless they change', async () => {
    const world = await start();
    await world.write(NEW, 'new');
    expect(await world.endTurn()).to.contain(NEW);
    expect(await world.endTurn()).to.equal(null);
    await world.say('a question');
    expect(await world.endTurn()).to.equal(null);
    await world.say('more');
    await world.write(NEW, 'newer');
    expect(await world.endTurn()).to.contain(NEW);
  });

  it('bring the reminder only once a subagent in the background has ended', async () => {
    const world = await start();
    const task = { type: 'system', task_id: 'task', tool_use_id: 'agent' };
    const started = { description: 'Tidy', task_type: 'local_agent', is_backgrounded: true };
    world.block('m', { type: 'tool_use', id: 'agent', name: 'Agent', input: {} });
    world.cli({ ...task, subtype: 'task_started', ...started });
    world.toolResult('agent', 'Launched.');
    await world.write(NEW, 'half');
    world.request('early', { subtype: 'hook_callback', callback_id: 'stop', input: {} });
    expect(world.answersTo('early')).to.eql([{}]);
    world.cli({ ...task, subtype: 'task_notification', status: 'completed', summary: 'Done.' });
    expect(await world.endTurn()).to.contain(NEW);
  });

  it('are applied from the bar with no card and no model, which hears of it later', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.write(B, 'c\n');
    await world.leave();
    await world.act({ type: 'applyScripts', files: world.chosen(B) });
    expect([...texts(world), world.bar]).to.eql([LINES, 'c\n', { [A]: 'open' }]);
    expect(world.sent).to.have.length(1);
    await world.say('next');
    expect(JSON.stringify(world.sent[1])).to.contain(`applied your changes to: ${B}`);
  });

  it('are not applied from the bar if they do not compile', async () => {
    const world = await start();
    await world.write(B, '{');
    await world.leave();
    const error = { file: B, line: 1, column: 1, message: 'CS1022: No' };
    world.results.checkScripts = { ...CLEAN, newErrors: [error] };
    await world.act({ type: 'applyScripts', files: world.chosen(B) });
    expect([world.disk.text(B), world.bar]).to.eql(['b\n', { [B]: 'open' }]);
    expect(world.rows.at(-1)).to.include({ code: 'applyFailed', detail: `${B}(1,1): CS1022: No` });
  });

  it('get a card if a copy is another than the bar listed', async () => {
    const world = await start(UNITY);
    await world.write(B, 'c\n');
    await world.leave();
    world.save(copyOf(B), 'unseen\n');
    await world.act({ type: 'applyScripts', files: world.chosen(B) });
    expect([world.cardFiles, world.disk.text(B)]).to.eql([[B], 'b\n']);
  });

  it('stay on the bar if Stop is pressed at the card of the user’s Apply', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.leave();
    world.save(A, `${LINES}mine\n`);
    await world.act({ type: 'applyScripts', files: world.chosen(A) });
    expect(world.cardFiles).to.eql([A]);
    await world.act({ type: 'stop' });
    expect([world.cardFiles, world.bar]).to.eql([null, { [A]: 'open' }]);
  });

  it('are discarded from the bar, or by the model', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.write(B, 'c\n');
    await world.commit({ discard: [A] });
    await world.answer('deny', { reason: '' });
    await world.leave();
    await world.act({ type: 'discardScripts', files: world.chosen(B) });
    expect([world.bar, ...texts(world)]).to.eql([{}, LINES, 'b\n']);
    expect([A, B].map((path) => world.disk.text(copyOf(path)))).to.eql([undefined, undefined]);
  });

  it('stay with their chat, even where another changes the same script', async () => {
    const world = await start(UNITY);
    await world.edit(A, 'one', '1');
    await world.write(NEW, 'new');
    await world.leave();
    await world.leaveChat({ type: 'newChat' });
    await world.say('other');
    expect([world.bar, (await world.use('Read', { file_path: A })).path]).to.eql([{}, A]);
    await world.edit(A, 'four', '4');
    await world.commit();
    expect([world.disk.text(A), world.disk.text(NEW)]).to.eql(['one\ntwo\nthree\n4\n', undefined]);
    await world.leave();
    await world.leaveChat({ type: 'openChat', conversation: 'first' });
    expect(world.bar).to.eql({ [A]: 'open', [NEW]: 'open' });
    await world.say('go on');
    await world.commit();
    expect([world.disk.text(A), world.disk.text(NEW)]).to.eql(['1\ntwo\nthree\n4\n', 'new']);
  });
});

describe('a refused change', () => {
  async function refused() {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.commit();
    await world.answer('deny', { reason: '' });
    world.setLevel('unity');
    return world;
  }

  it('does not land with a commit of a new chat', async () => {
    const world = await refused();
    await world.leave();
    await world.leaveChat({ type: 'newChat' });
    await world.say('other');
    await world.write(B, 'c\n');
    await world.commit();
    expect(texts(world)).to.eql([LINES, 'c\n']);
  });

  it('does not land with another commit of its chat, and brings no reminder', async () => {
    const world = await refused();
    await world.write(B, 'c\n');
    await world.commit();
    expect([...texts(world), world.bar]).to.eql([LINES, 'c\n', { [A]: 'refused' }]);
    expect(world.reply).to.match(/^ok .*Left out, since the user refused/s);
    expect(await world.endTurn()).to.equal(null);
  });

  for (const [how, askAgain] of [
    ['as it is', (world) => world.commit()],
    ['by name', (world) => world.commit({ include: [A] })],
    ['revised', (world) => world.edit(A, '2', 'II').then(() => world.commit())],
    ['as a move', (world) => world.commit({ move: [{ from: A, to: NEW }] })],
    [
      'after being discarded and written anew',
      async (world) => {
        await world.commit({ discard: [A] });
        await world.edit(A, 'two', '2');
        await world.commit();
      },
    ],
  ]) {
    it(`gets a card at every level when it is asked for ${how}`, async () => {
      const world = await refused();
      await askAgain(world);
      expect(world.cardFiles).to.have.length(1);
      expect(world.disk.text(A)).to.equal(LINES);
    });
  }

  it('needs no more cards once the user has allowed it on one', async () => {
    const world = await refused();
    await world.commit();
    await world.answer('allow');
    await world.edit(A, 'four', '4');
    await world.commit();
    expect(world.disk.text(A)).to.equal('one\n2\nthree\n4\n');
  });

  it('is also a deletion that was denied', async () => {
    const world = await start();
    await world.commit({ delete: [B] });
    await world.answer('deny', { reason: '' });
    world.setLevel('unity');
    await world.commit({ delete: [B] });
    expect([world.cardFiles, world.disk.text(B)]).to.eql([[B], 'b\n']);
  });
});

describe('a change that waits for Play, and is on a later card', () => {
  async function askedAgain(editsAgain) {
    const world = await start();
    world.facts({ playing: true });
    await world.edit(A, 'two', '2');
    await world.commit();
    await world.answer('allow');
    await editsAgain(world);
    await world.commit();
    return world;
  }
  async function afterPlay(world) {
    world.facts({ playing: false });
    await world.settled();
    return texts(world);
  }

  it('does not land if that is denied', async () => {
    const world = await askedAgain((world) => world.write(B, 'c\n'));
    await world.answer('deny', { reason: '' });
    expect(world.reply).to.match(/^error The earlier commit .* is called off/);
    expect(await afterPlay(world)).to.eql([LINES, 'b\n']);
    expect(world.bar).to.eql({ [A]: 'refused', [B]: 'refused' });
  });

  it('does not land if it is left out there, and the rest fails its check', async () => {
    const world = await askedAgain((world) => world.write(B, 'c\n'));
    const error = { file: B, line: 1, column: 1, message: 'CS0103: No' };
    world.results.checkScripts = { ...CLEAN, newErrors: [error] };
    await world.answer('allow', { without: [A] });
    expect(await afterPlay(world)).to.eql([LINES, 'b\n']);
  });

  it('lands if only a later text of its script is denied', async () => {
    const world = await askedAgain((world) => world.edit(A, 'four', '4'));
    await world.answer('deny', { reason: '' });
    expect(await afterPlay(world)).to.eql(['one\n2\nthree\nfour\n', 'b\n']);
  });

  it('is named in a note if it is a deletion that the later commit drops', async () => {
    const world = await start(UNITY);
    world.facts({ playing: true });
    await world.commit({ delete: [B] });
    await world.edit(A, 'two', '2');
    await world.commit();
    expect(world.rows.find(({ code }) => code === 'scriptsDiscarded').detail).to.equal(B);
    expect((await afterPlay(world))[1]).to.equal('b\n');
  });
});

describe('a change that waits for Play', () => {
  for (const [how, drop] of [
    ['discards', (world) => world.commit({ discard: [A] })],
    ['undoes', (world) => world.edit(A, '2', 'two')],
  ]) {
    it(`does not land once the model ${how} it`, async () => {
      const world = await start(UNITY);
      world.facts({ playing: true });
      await world.edit(A, 'two', '2');
      await world.commit();
      await drop(world);
      world.facts({ playing: false });
      await world.settled();
      expect([world.disk.text(A), world.notes]).to.eql([
        LINES,
        ['commitDeferred', 'scriptsDiscarded'],
      ]);
    });
  }

  it('lands if another change is discarded', async () => {
    const world = await start(UNITY);
    world.facts({ playing: true });
    await world.edit(A, 'two', '2');
    await world.commit();
    await world.write(B, 'c\n');
    await world.commit({ discard: [B] });
    world.facts({ playing: false });
    await world.settled();
    expect(texts(world)).to.eql(['one\n2\nthree\nfour\n', 'b\n']);
  });
});

describe('a file that is left out on the card', () => {
  async function without(check) {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.write(B, 'c\n');
    await world.commit();
    world.results.checkScripts = check;
    await world.answer('allow', { without: [A] });
    return world;
  }

  it('stays behind, after the rest has been checked again', async () => {
    const world = await without(CLEAN);
    const checked = world.done('checkScripts').map(({ frozen }) => frozen.files.length);
    expect([checked, ...texts(world)]).to.eql([[2, 1], LINES, 'c\n']);
    expect(world.reply).to.match(/^ok The user left out: Assets\/敵 A\.cs/);
    expect(world.bar).to.eql({ [A]: 'refused' });
  });

  it('keeps the rest out too if that does not compile without it', async () => {
    const error = { file: B, line: 1, column: 1, message: 'CS0103: No' };
    const world = await without({ ...CLEAN, newErrors: [error] });
    expect(texts(world)).to.eql([LINES, 'b\n']);
    expect(world.reply).to.match(/^error The user left out.*CS0103/s);
  });

  it('stays out of the user’s own Apply when that is merged anew', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.write(B, 'c\n');
    await world.leave();
    world.save(A, `${LINES}mine\n`);
    await world.act({ type: 'applyScripts', files: world.chosen(A, B) });
    world.save(A, `${LINES}mine\nmore\n`);
    await world.answer('allow', { without: [B] });
    expect(world.cardFiles).to.eql([A]);
  });

  it('brings a second card if the second check warns of something new', async () => {
    const world = await without({ ...CLEAN, caveats: [{ code: 'checkFailed', detail: 'x' }] });
    expect([world.cardFiles, world.disk.text(B)]).to.eql([[B], 'b\n']);
  });
});

describe('the user’s own edit', () => {
  it('is merged, and the card shows the change on top of it', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    world.save(A, 'one\ntwo\nmine\nfour\n');
    await world.commit();
    expect(world.summary.permission.merged).to.eql([A]);
    await world.answer('allow');
    expect(world.disk.text(A)).to.equal('one\n2\nmine\nfour\n');
    expect(world.notes).to.include('scriptsMerged');
  });

  it('is merged and shown again if it came while the card waited', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.commit();
    world.save(A, `${LINES}mine\n`);
    await world.answer('allow');
    expect([world.summary.permission.merged, world.reply]).to.eql([[A], undefined]);
    await world.answer('allow');
    expect(world.disk.text(A)).to.equal('one\n2\nthree\nfour\nmine\n');
  });

  it('on the same line is marked in the copy, and the model’s merge is then taken', async () => {
    const world = await start(UNITY);
    await world.edit(A, 'two', '2');
    world.save(A, 'one\nmine\nthree\nfour\n');
    await world.commit();
    expect(world.reply).to.match(/^error .*conflict marks/s);
    await world.commit();
    expect(world.reply).to.contain('still has conflict marks');
    await world.edit(A, '<<<<<<< user\nmine\n=======\n2\n>>>>>>> you', 'mine 2');
    await world.commit();
    expect(world.disk.text(A)).to.equal('one\nmine 2\nthree\nfour\n');
  });

  it('is not lost to a move whose new text was written before it', async () => {
    const world = await start(UNITY);
    const move = [{ from: A, to: NEW }];
    await world.write(NEW, `${LINES}five\n`);
    world.save(A, `mine\n${LINES}`);
    world.disk.times[A] = 1;
    await world.commit({ move });
    expect(world.reply).to.match(/^error .*saved by the user after you wrote/s);
    expect(world.disk.text(A)).to.equal(`mine\n${LINES}`);
    await world.write(NEW, `mine\n${LINES}five\n`);
    world.disk.times[copyOf(NEW)] = 2;
    await world.commit({ move });
    expect([A, NEW].map((path) => world.disk.text(path))).to.eql([
      undefined,
      `mine\n${LINES}five\n`,
    ]);
  });

  it('on the same line stops the user’s Apply with a note in their words', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.leave();
    world.save(A, 'one\nmine\nthree\nfour\n');
    await world.act({ type: 'applyScripts', files: world.chosen(A) });
    expect(world.rows.at(-1)).to.include({ code: 'applyConflicts', detail: A });
    await world.say('merge them');
    expect(JSON.stringify(world.sent[1])).to.contain('conflict marks');
  });

  for (const [others, chosen] of [
    ['alone', [A]],
    ['with another', [A, B]],
  ]) {
    it(`that makes Claude’s very change takes it off the bar when it is applied ${others}`, async () => {
      const world = await start();
      await world.edit(A, 'two', '2');
      await world.write(B, 'c\n');
      await world.leave();
      world.save(A, 'one\n2\nthree\nfour\n');
      await world.act({ type: 'applyScripts', files: world.chosen(...chosen) });
      expect([world.bar[A], world.notes]).to.eql([undefined, []]);
    });
  }

  it('that deleted the script is not undone without a card', async () => {
    const world = await start(UNITY);
    await world.edit(A, 'two', '2');
    delete world.disk.files[A];
    await world.commit();
    expect(world.reply).to.contain('was deleted or moved');
    await world.commit({ include: [A] });
    expect([world.cardFiles, world.disk.text(A)]).to.eql([[A], undefined]);
  });
});

describe('Stop and Rewind', () => {
  it('set a stopped turn’s changes aside, in view', async () => {
    const world = await start(UNITY);
    await world.edit(A, 'two', '2');
    await world.act({ type: 'stop' });
    world.idle();
    await world.say('something else');
    await world.write(B, 'c\n');
    await world.commit();
    expect([...texts(world), world.bar]).to.eql([LINES, 'c\n', { [A]: 'stopped' }]);
    await world.commit({ include: [A] });
    expect(world.disk.text(A)).to.contain('2');
  });

  const rewind = (world, message, files = true) =>
    world.leaveChat({ type: 'rewind', message, files, conversation: true, overwrite: [] });

  it('discard what was staged since the message, and keep what came before', async () => {
    const world = await start();
    await world.edit(A, 'two', '2');
    await world.leave();
    const message = await world.say('second');
    await world.write(B, 'c\n');
    await world.leave();
    await rewind(world, message);
    expect([world.bar, world.disk.text(copyOf(B))]).to.eql([{ [A]: 'open' }, undefined]);
    expect(world.notes).to.include('scriptsDiscarded');
  });

  it('hold back what a rewind of the conversation alone leaves staged', async () => {
    const world = await start(UNITY);
    await world.edit(A, 'two', '2');
    await world.leave();
    await rewind(world, world.rows[0].id, false);
    await world.say('other');
    await world.write(B, 'c\n');
    await world.commit();
    expect(texts(world)).to.eql([LINES, 'c\n']);
  });

  it('count a stopped change as denied once its message is rewound', async () => {
    const world = await start(UNITY);
    await world.edit(A, 'two', '2');
    await world.write(B, 'c\n');
    await world.act({ type: 'stop' });
    world.idle();
    await rewind(world, world.rows[0].id, false);
    expect(world.bar).to.eql({ [A]: 'refused', [B]: 'refused' });
    await world.say('other');
    await world.edit(A, 'four', '4');
    await world.commit();
    expect([world.cardFiles.length, ...texts(world)]).to.eql([2, LINES, 'b\n']);
  });

  for (const [which, lands] of [
    ['a later', true],
    ['its own', false],
  ]) {
    it(`${lands ? 'keep' : 'call off, with a note,'} a commit that waits for Play when ${which} message is rewound`, async () => {
      const world = await start(UNITY);
      world.facts({ playing: true });
      await world.write(B, 'c\n');
      await world.commit();
      await world.leave();
      expect(world.bar).to.eql({ [B]: 'waitsForPlay' });
      const later = await world.say('later');
      await world.leave();
      await rewind(world, lands ? later : world.rows[0].id);
      world.facts({ playing: false });
      await world.settled();
      expect(world.disk.text(B)).to.equal(lands ? 'c\n' : 'b\n');
      expect(world.notes.includes('waitingScriptsDropped')).to.equal(!lands);
    });
  }
});
