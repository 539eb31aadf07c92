import assert from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { test } from 'node:test';
import { PNG } from 'pngjs';
import { writeFiles, startSandbox } from './support/sandbox.ts';
import { scripted, unity } from './support/steps.ts';

const SDK = readFileSync(new URL('../sandbox/avatar-sdk/AvatarSdk.cs', import.meta.url), 'utf8');
const shot = (input) => unity('screenshot', input);
const part = (parent, name, primitive, values) => ({
  op: 'create',
  parent,
  name,
  primitive,
  values,
});

/** The simulated camera draws each renderer as a white box. This is how much of a tile's side they cover. */
function whiteIn({ data, width }, size, column, row) {
  const [xs, ys] = [new Set(), new Set()];
  for (let y = 0; y < size; y++) {
    for (let x = 0; x < size; x++) {
      if (data[((row * size + y) * width + column * size + x) * 4] < 250) continue;
      xs.add(x);
      ys.add(y);
    }
  }
  return [xs, ys].map((seen) => Math.round((seen.size / size) * 44) / 10).join('x');
}

test('seeing objects and avatars', async (t) => {
  const turns = {};
  const sandbox = await startSandbox(t, {
    script: scripted(turns),
    settings: { autoApprove: 'unity' },
  });
  const tab = await sandbox.openTab();
  async function turn(...steps) {
    const prompt = `turn ${Object.keys(turns).length}`;
    turns[prompt] = steps;
    await tab.turn(prompt);
    return sandbox.results.map(({ text }) => text);
  }
  const build = (...steps) =>
    turn(unity('edit', { steps }), unity('asset', { action: 'saveScene' }));
  const isOffered = () => JSON.stringify(sandbox.requests.at(-1).tools).includes('uap_avatar_rank');

  await t.test('an object is framed from its own sides, and an asset previewed', async () => {
    await build(
      {
        op: 'create',
        name: '棚',
        values: { localPosition: [0, 50, 0], localRotation: [0, 90, 0] },
      },
      part('棚', 'Board', 'Cube', { localScale: [2, 1, 4] }),
      { op: 'create', name: 'Wall', primitive: 'Cube', values: { localPosition: [3, 51, 0] } },
      { op: 'create', name: 'Off', primitive: 'Cube', values: { m_IsActive: false } },
    );
    const before = await sandbox.run('scene');
    const replies = await turn(
      shot({ object: '棚', sides: ['front', 'left', 'top', 'back'] }),
      shot({ object: 'Assets/Materials/Gold.mat' }),
      shot({ object: 'Player' }),
      shot({ object: 'Playr' }),
      shot({ object: 'Off' }),
      shot({ object: 'Assets/Prefabs/Coin.prefab', sides: ['top'] }),
      shot({ object: 'Assets/Scenes/Main.unity' }),
      shot({ object: '棚', sides: ['above'] }),
      shot({ sides: ['top'] }),
    );
    [
      /^棚.*front, left \/ top, back.*4\.4 m/s,
      /^Unity's preview of Assets\/Materials\/Gold.mat/,
      /Nothing under it has a renderer/,
      /Nothing is at "Playr".*Player/,
      /Off or a parent of it is inactive/,
      /"sides" is for an object in a scene/,
      /no preview of Main/,
      /"bottom".*sides\[0\]/s,
      /needs "object".*at sides/s,
    ].forEach((pattern, at) => assert.match(replies[at], pattern));
    const [, data] = /"data":"(iVBOR[^"]+)"/.exec(JSON.stringify(sandbox.requests.at(-1)));
    const picture = PNG.sync.read(Buffer.from(data, 'base64'));
    // Bounds do not turn there, so the shelf's front is long. The wall before it shows only from the back.
    const tiles = [0, 1, 2, 3].map((at) => whiteIn(picture, 768, at % 2, at >> 1));
    assert.deepEqual(tiles, ['4x1', '2x1', '4x2', '4x2']);
    assert.deepEqual(await sandbox.run('scene'), before);
  });

  await t.test('an avatar is ranked as it is built, once the SDK is there', async () => {
    assert.equal(isOffered(), false);
    writeFiles(sandbox.project, { 'Assets/Sdk.cs': SDK });
    assert.equal((await sandbox.run('compile')).success, true);
    await build(
      { op: 'create', name: 'ミク' },
      { op: 'addComponent', object: 'ミク', component: 'VRCAvatarDescriptor' },
      ...['Body', 'Hair', 'Merged hat'].map((name) => part('ミク', name, 'Sphere')),
      part('ミク', 'Shoes', 'Cube'),
      part('ミク', 'Guide', 'Cube', { tag: 'EditorOnly' }),
      ...['Int 服', 'Float Size', 'Float Hue', 'Bool Hat'].map((one) =>
        part('ミク', `Toggle ${one}`),
      ),
      part('ミク', 'Unfinished outfit'),
    );
    const before = await sandbox.run('scene');
    const [report, wrong] = await turn(
      unity('avatar_rank'),
      unity('avatar_rank', { object: 'ミ' }),
    );
    assert.equal(isOffered(), true);
    assert.match(report, /^ミク, as NDMF builds it.*\n.*\n- .*The outfit has no armature/);
    assert.match(
      report,
      /PC: Good, held down by MeshCount.\n- MeshCount 3: Good; Excellent allows 2/,
    );
    assert.match(
      report,
      /Mobile: Medium, .*\n.*Good allows 2\n- PhysBoneColliderCount 2: Good; Ex/,
    );
    assert.match(
      report,
      /25 of 20 bits, 5 too many to upload.\n- Int: 服\n- Float: Size, Hue\n- Bool/,
    );
    assert.match(wrong, /Nothing is at "ミ"/);
    assert.deepEqual(await sandbox.run('scene'), before);
    await tab.log.getByText('Measured the avatar’s rank').first().waitFor();
  });
});
