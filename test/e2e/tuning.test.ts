import assert from 'node:assert/strict';
import { test } from 'node:test';
import { sharedSandbox } from './support/shared-sandbox.ts';
import { scripted, unity } from './support/steps.ts';
import { shows } from './support/text.ts';
import { until } from './support/waiting.ts';

const script = scripted({
  next: [],
  tune: [
    unity('edit', { steps: [{ op: 'set', object: 'Coins/Coin', values: { 'Coin.m_Value': 25 } }] }),
  ],
  test: [
    unity('playtest', {
      label: 'Fast',
      steps: [
        { op: 'set', object: 'Player', property: 'Player.m_Speed', value: 30 },
        { op: 'expect', object: 'Player', property: 'Player.m_Speed', equals: 30 },
      ],
    }),
  ],
});

test('what was tuned in Play is offered, through reloads and chats, and kept as one step', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, { script, settings: { autoApprove: 'unity' } });
  const card = tab.page.getByRole('region', { name: 'Values from Play mode' });
  const lists = (pattern) => shows(card, pattern);
  const box = (name) => card.getByRole('checkbox', { name });
  async function scene() {
    const { objects, undo } = await sandbox.run('scene');
    const of = (path) => objects.find((object) => object.path === path).components;
    const { x, y } = of('Player').Transform.m_LocalPosition;
    return { speed: of('Player').Player.m_Speed, coin: of('Coins/Coin').Coin.m_Value, x, y, undo };
  }

  await sandbox.run('play', 'inspector Player Player.m_Speed 7');
  await sandbox.run('inspector Player Transform.m_LocalPosition.y 2', 'reload');
  await tab.turn('tune');
  await sandbox.run('inspector Player Player.m_Speed 1', 'undo');
  await sandbox.run('spawn 1', 'inspector Spawned Transform.m_LocalScale.x 3', 'stop');
  await lists(/3 values .* Player › Speed 4 → 7 .* Position › Y 0 → 2 Coins\/Coin .* 10 → 25$/);

  // It holds nothing up, and a playtest's own set-up is no tuning.
  await sandbox.run('set reloadDomain off');
  await tab.turn('test');
  assert.match(sandbox.results[0].text, /passed/i);
  await sandbox.run('stop', 'play', 'inspector "Coins/Big Coin" Coin.m_Value 99', 'stop', 'reload');
  await tab.button('New chat').click();
  await tab.page.reload();
  await lists(/4 values .* Speed 4 → 7 .* 50 → 99$/);

  await sandbox.run('inspector Player Transform.m_LocalPosition.y 5');
  await lists(/5 → 2 This has been edited since Play ended/);
  assert.equal(await box('Position').isChecked(), false);
  await box('Big Coin').uncheck();
  const before = await scene();
  await tab.button('Keep 2').click();
  await lists(/^The scene now has 2 values from Play/);
  const undo = [...before.undo, 'Claude: Keep Play values'];
  assert.deepEqual(await scene(), { speed: 7, coin: 25, x: 0, y: 5, undo });
  await tab.turn('next');
  assert.match(JSON.stringify(sandbox.requests.at(-1)), /has kept these values.*m_Speed: 7/);
  await sandbox.run('undo');
  assert.deepEqual(await scene(), before);

  await sandbox.run('play', 'inspector Player Player.m_Speed 8', 'stop');
  await lists(/^1 value .* 4 → 8$/);
  await tab.button('Discard').click();
  await card.waitFor({ state: 'detached' });

  await sandbox.run('play', 'inspector Player Player.m_Speed 9', 'stop');
  await lists(/4 → 9$/);
  await tab.button('Settings').click();
  const setting = tab.page.getByRole('checkbox', { name: 'Offer to keep changed values' });
  await setting.uncheck();
  await card.waitFor({ state: 'detached' });
  const off = await sandbox.editorReported('"on":false');
  await sandbox.run('play', 'inspector Player Player.m_Speed 9', 'stop');
  await setting.check();
  await until(async () => (await sandbox.editorReported('"on":true')).seq > off.seq);
  await sandbox.run('play', 'inspector Coins/Coin Coin.m_Value 11', 'stop');
  await lists(/^1 value .* 10 → 11$/);
  assert.deepEqual(await scene(), before);
  await tab.button('Discard').click();
  await card.waitFor({ state: 'detached' });
});
