import { describe, it } from 'node:test';
import { expect } from 'chai';
import { REGISTRY } from '../../src/workers/app/features.ts';
import { judgeChange, readTarget } from '../../src/workers/features/packages/judge.ts';
import { gistOf, sourceOf } from '../../src/workers/features/snippets/source.ts';
import { Disk } from './support/disk.ts';
import { World } from './support/world.ts';

const PLAN = {
  compiler: { dotnet: 'dotnet', csc: 'csc', env: {} },
  references: [],
  options: [],
  domain: 'first',
  playing: false,
};
const RAN = {
  value: '1',
  failure: null,
  logs: [],
  logCount: 0,
  changes: [],
  changeCount: 0,
  sawAll: true,
  copies: null,
  closedScenes: [],
};
const asked = (world, method) =>
  world
    .done('callEditor')
    .map(({ body }) => JSON.parse(body))
    .filter((call) => call.method === method);
const answer = (world, method, value) => world.outcome(asked(world, method).at(-1).id, value);
const allow = (world) => world.user({ type: 'allow', permission: world.summary.permission.id });

const spansScanned = (world) => world.done('scanProjectFiles').flatMap(({ spans }) => spans);

/** Gives the span from the call's start to the Stop. */
function stopAfterAWhile(world) {
  const from = world.now;
  world.now += 3000;
  world.user({ type: 'stop' });
  world.idle();
  return { from, to: world.now, run: 0 };
}

function inTurn(settings, mode) {
  const world = World.inTurnWith(settings);
  if (mode) world.cli({ type: 'system', subtype: 'status', status: null, permissionMode: mode });
  world.results.compileSnippet = { assembly: '/scratch/a.dll', errors: [] };
  world.results.judgePackage = { refusal: null, mustAsk: false, installed: null };
  return world;
}

describe('a snippet’s source', () => {
  const marked = (code) =>
    sourceOf(code)
      .split('#line 1\n')[1]
      .replace(/\n; return null; } }\n$/, '')
      .replaceAll(' if (__Halts()) throw null; else ', '·')
      .replace(/ public static class.*?Run\(\) \{ /, '‹');

  for (const expected of [
    'while (a(b))· { for (;;)·; }\r\nforeach (var (x, y) in z)· f();',
    'do· { while (a)·; } while (b); while (c)·;',
    'do· while (a)· f(); while (b);',
    'x: if (a) ·goto x; F(() => { for (;;)· { } });',
    '// for (;;)\n/* do */ F("while (1) \\" do", @"do "" do", \'"\', @for(1), undo, 敵do);',
    'F($"{(a ? "do" : $@"{b}""")} {c:0\\"} {{ do"); do· ; while (a);',
    '#if A // do\nfor (;;)·;\n#endif',
    '// Why\nusing A.B; using static C;\nusing D = E<F>;‹ using var g = H(); using (g) { }',
    'using (var a = B()) { }',
    'F("never closed); /* do',
  ])
    it(`gets its checks at ${JSON.stringify(expected)}`, () =>
      expect(marked(expected.replace(/[·‹]/g, ''))).to.equal(expected));

  it('is known by its first line after the directives', () =>
    expect(gistOf('using A.B;\r\n\r\n  // 敵を増やす\r\nF();')).to.equal('// 敵を増やす'));
});

describe('uap_run_csharp', () => {
  for (const [args, words] of [
    [{}, /either "code" or "recipe"/],
    [{ code: ' ' }, /either "code" or "recipe"/],
    [{ code: 'F();', recipe: 'clip' }, /either "code" or "recipe"/],
    [{ code: 'x'.repeat(20_001) }, /20001 characters.*code/s],
    [{ code: 'F();', seconds: 301 }, /1 to 300.*seconds/s],
    [{ recipe: 'constructor' }, /no "recipe".*animator, clip/],
  ])
    it(`refuses ${JSON.stringify(args).slice(0, 40)}`, () => {
      const world = inTurn({ autoApprove: 'all' });
      world.call('a', 'uap_run_csharp', args);
      expect(world.repliesTo('a')[0])
        .to.match(/^error/)
        .and.match(words);
      expect(asked(world, 'snippetPlan')).to.eql([]);
    });

  for (const [autoApprove, mode, runs] of [
    ['play', undefined, 0],
    ['unity', undefined, 1],
    ['all', 'plan', 0],
  ])
    it(`runs ${runs} times unasked at ${autoApprove} in mode ${mode}`, () => {
      const world = inTurn({ autoApprove }, mode);
      world.call('a', 'uap_run_csharp', { code: 'F();' });
      answer(world, 'snippetPlan', PLAN);
      expect(asked(world, 'runSnippet')).to.have.length(runs);
      expect(world.summary.permission?.code).to.equal(runs ? undefined : 'F();');
    });

  it('keeps one id through a reload, and gives up on an editor that is always stale', () => {
    const world = inTurn({});
    world.call('a', 'uap_run_csharp', { code: 'F();' });
    answer(world, 'snippetPlan', PLAN);
    allow(world);
    world.editor({ type: 'reloading' });
    world.back();
    expect(asked(world, 'runSnippet').map(({ id }) => id)).to.eql(['use-a/1', 'use-a/1']);
    for (let round = 1; round < 4; round++) {
      answer(world, 'runSnippet', { stale: true });
      answer(world, 'snippetPlan', { ...PLAN, domain: `${round}` });
      expect(asked(world, 'runSnippet').at(-1).args.domain).to.equal(`${round}`);
    }
    answer(world, 'runSnippet', { stale: true });
    expect(world.repliesTo('a')[0]).to.match(/^error Nothing was run/);
  });

  for (const [code, action, isCovered] of [
    ['Undo.DestroyObjectImmediate(a);', 'delete', true],
    ['Undo.DestroyObjectImmediate(a);\nObject.DestroyImmediate(b);', 'delete', false],
    ['Undo.RecordObject(a, ""); new GameObject();', 'create', false],
    ['Undo.AddComponent<Light>(a);', 'addComponent', true],
  ])
    it(`knows whether Undo covers ${JSON.stringify(code)}`, () => {
      const run = { ...RAN, changes: [{ action, undoable: true }] };
      const { changes } = REGISTRY.find('uap_run_csharp').observe(run, { code }, 'ok');
      expect(changes).to.eql([{ action, undoable: isCovered }]);
    });

  it('has the files that it wrote before Stop sought for the receipt', () => {
    const world = inTurn({ autoApprove: 'unity' });
    world.call('a', 'uap_run_csharp', { code: 'F();' });
    answer(world, 'snippetPlan', PLAN);
    const span = stopAfterAWhile(world);
    answer(world, 'runSnippet', RAN);
    expect(spansScanned(world)).to.eql([span]);
  });

  it('tells of an unsaved scene that the code closed', () => {
    const world = inTurn({ autoApprove: 'unity' });
    world.call('a', 'uap_run_csharp', { code: 'F();' });
    answer(world, 'snippetPlan', PLAN);
    answer(world, 'runSnippet', { ...RAN, copies: 'Library/x', closedScenes: ['Main'] });
    expect(world.repliesTo('a')[0]).to.match(/closed Main.*copies are in Library\/x/);
  });
});

describe('uap_package', () => {
  const one = (name, more) => ({
    name,
    version: '1.0.0',
    source: 'Registry',
    direct: true,
    dependencies: [],
    ...more,
  });
  const PACKAGES = [
    one('a.base'),
    one('a.user', { dependencies: ['a.base', 'a.indirect'] }),
    one('a.indirect', { direct: false }),
    one('a.folder', { source: 'Embedded' }),
  ];
  const judge = (action, target, rules = [], vpm = '{"locked":{"b.vpm":{}}}') =>
    judgeChange({ action, target }, PACKAGES, new Disk({ 'Packages/vpm-manifest.json': vpm }), {
      rules: async () => rules,
    });

  it('reads what names a package', () => {
    const read = (given) => readTarget(given) && Object.values(readTarget(given)).join(' ');
    expect(read(' Com.Unity.X@1.0.0-pre.1 ')).to.equal(
      'com.unity.x@1.0.0-pre.1 com.unity.x registry',
    );
    expect(read('https://h.test/A.git?path=/B#v1')).to.equal(
      'https://h.test/A.git?path=/B#v1  git',
    );
    expect(read('a.b@git@h.test:A.git')).to.equal('a.b@git@h.test:A.git a.b git');
    expect(read('file:../敵 tools')).to.equal('file:../敵 tools  disk');
    expect(['Timeline', 'a.b@^1', 'a.b c.d', ''].map(read)).to.eql([null, null, null, null]);
  });

  for (const [action, target, refusal] of [
    ['remove', 'a.user', null],
    ['add', 'a.indirect', null],
    ['add', 'a.base@2.0.0', null],
    ['add', 'a.base', /has a.base 1.0.0 already/],
    ['remove', 'a.base', /depend on a.base: a.user/],
    ['remove', 'a.none', /no package a.none/],
    ['remove', 'a.folder', /embedded/],
    ['remove', 'b.vpm', /VPM/],
    ['add', 'com.vrchat.avatars', /VPM/],
    ['remove', 'dev.agentpanel.webview', /this panel/],
  ])
    it(`judges ${action} ${target}`, async () =>
      expect(String((await judge(action, target)).refusal)).to.match(refusal ?? /^null$/));

  it('follows the rules for the manifest, and refuses what it cannot judge', async () => {
    const rule = (behavior) => [{ behavior, source: 'userSettings', rule: 'Edit(Packages/**)' }];
    expect((await judge('add', 'c.d', rule('deny'))).refusal).to.match(/Edit\(Packages/);
    expect(await judge('add', 'c.d', rule('ask'))).to.include({ refusal: null, mustAsk: true });
    expect((await judge('add', 'c.d', [], '{')).refusal).to.match(/cannot be read/);
  });

  for (const [autoApprove, add, mode, unasked] of [
    ['unity', 'a.b', undefined, 0],
    ['all', 'a.b', undefined, 1],
    ['all', 'a.b', 'plan', 0],
    ['all', 'file:\\\\server\\tools', undefined, 0],
  ])
    it(`adds ${add} ${unasked} times unasked at ${autoApprove} in mode ${mode}`, () => {
      const world = inTurn({ autoApprove }, mode);
      world.call('a', 'uap_package', { add });
      answer(world, 'packages', []);
      expect(asked(world, 'changePackage')).to.have.length(unasked);
      expect(world.summary.permission?.target).to.equal(unasked ? undefined : add);
    });

  for (const onReload of ['keep', 'restart']) {
    function adding() {
      const world = inTurn({ autoApprove: 'all', onReload });
      world.call('a', 'uap_package', { add: 'a.b' });
      answer(world, 'packages', []);
      const [{ id }] = asked(world, 'changePackage');
      return [world, (status) => world.editor({ type: 'outcome', id, status, value: 'Why' })];
    }

    for (const status of ['cancelled', 'unknown'])
      it(`has the manifest compared after Stop and a ${status} outcome (${onReload})`, () => {
        const [world, end] = adding();
        const span = stopAfterAWhile(world);
        end(status);
        expect(spansScanned(world)).to.eql([span]);
      });

    it(`is not held against a rewind if Unity refused it (${onReload})`, () => {
      const [world, end] = adding();
      expect(world.chat.rewind.beyondRewind).to.have.length(1);
      end('error');
      expect([world.chat.rewind.beyondRewind, spansScanned(world)]).to.eql([[], []]);
    });
  }

  it('replies first where a reload restarts the agent, and tells the outcome later', () => {
    const world = inTurn({ autoApprove: 'all', onReload: 'restart' });
    world.call('a', 'uap_package', { add: 'a.b' });
    answer(world, 'packages', []);
    expect(world.repliesTo('a')[0]).to.match(/^ok Started/);
    const compile = { at: 1, success: true, errors: [], errorCount: 0 };
    answer(world, 'changePackage', {
      changed: [{ name: 'a.b', from: null, to: '2.0.0' }],
      compile,
    });
    world.idle();
    world.user({ type: 'send', text: 'next' });
    expect(JSON.stringify(world.sent.at(-1))).to.include('Added a.b 2.0.0.');
  });
});
