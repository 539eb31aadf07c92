import { describe, it } from 'node:test';
import { expect } from 'chai';
import { REGISTRY } from '../../src/workers/app/features.ts';
import { diffTexts, previewChange } from '../../src/workers/base/file-diff.ts';
import { reachOfCall } from '../../src/workers/core/tools/tool.ts';
import { CHANGE, STEPS, preview } from './support/samples.ts';
import { World } from './support/world.ts';

const OURS = { mcp_server: { source: 'sdk' } };

describe('the reach of a call', () => {
  it('is at most this, for every tool', () => {
    const reaching = (wanted) =>
      REGISTRY.builtInTools
        .filter(({ reach }) => reach === wanted)
        .map(({ name }) => name.slice(4));
    expect(['nothing', 'play', 'editor', 'undoable', 'scripts', 'anything'].map(reaching)).to.eql([
      [
        'ping',
        'job_status',
        'console_logs',
        'screenshot',
        'query_hierarchy',
        'object_inspect',
        'find',
        'avatar_rank',
      ],
      ['play_mode', 'playtest', 'profile', 'run_tests'],
      ['compile', 'console_clear'],
      [],
      ['scripts_commit'],
      ['game_view_size', 'edit', 'asset', 'menu', 'run_csharp', 'package'],
    ]);
  });

  for (const [tool, input, reach] of [
    ['uap_play_mode', {}, 'nothing'],
    ['uap_play_mode', { action: 'status' }, 'nothing'],
    ['uap_play_mode', { action: 'pause' }, 'play'],
    ['uap_play_mode', { action: 'Status' }, 'nothing'],
    ['uap_play_mode', { action: 'Pause' }, 'play'],
    ['uap_game_view_size', {}, 'nothing'],
    ['uap_game_view_size', { width: 64, height: 64 }, 'play'],
    ['uap_game_view_size', { height: 64 }, 'anything'],
    ['uap_menu', {}, 'nothing'],
    ['uap_menu', { select: [] }, 'editor'],
    ['uap_menu', { item: 'File/Save' }, 'anything'],
  ]) {
    it(`is ${reach} for ${tool} ${JSON.stringify(input)}`, () => {
      const world = World.inTurn();
      world.cli({ type: 'system', subtype: 'status', permissionMode: 'plan' });
      world.ask('a', `mcp__unity__${tool}`, input, { ...OURS, decision_reason_type: 'mode' });
      expect(reachOfCall(REGISTRY.find(tool), input)).to.equal(reach);
      expect(world.summary.permission === null).to.equal(reach === 'nothing');
    });
  }

  for (const [autoApprove, undoable, asks] of [
    ['undoable', true, false],
    ['undoable', false, true],
    ['unity', false, false],
  ]) {
    it(`is told by an edit's dry run: at "${autoApprove}", undoable ${undoable}`, () => {
      const world = World.inTurnWith({ autoApprove });
      world.call('e', 'uap_edit', STEPS);
      world.outcome('use-e/0', { ...preview('one'), changes: [CHANGE, { ...CHANGE, undoable }] });
      const edited = world.editorCalls.some((call) => call.startsWith('edit'));
      expect([world.summary.permission !== null, edited]).to.eql([asks, !asks]);
    });
  }
});

describe('a scene edit that is asked for again', () => {
  for (const [why, before, after] of [
    ['playStarted', {}, { playing: true }],
    ['playEnded', { playing: true }, {}],
    ['value', {}, { changes: [{ ...CHANGE, oldValue: '5' }] }],
    ['unseen', {}, {}],
  ]) {
    it(`gives the cause: ${why}`, () => {
      const world = World.inTurn();
      world.call('e', 'uap_edit', STEPS);
      world.outcome('use-e/0', { ...preview('one'), ...before });
      expect(world.summary.permission.askedAgain).to.equal(null);
      world.user({ type: 'allow', permission: 'use-e/1' });
      world.outcome('use-e/1', { stale: { ...preview('two'), ...after } });
      expect(world.summary.permission.askedAgain).to.equal(why);
    });
  }
});

describe('a file that changes while its card waits', () => {
  function allowedAfter(text, setUp = {}) {
    const diffOf =
      (text) =>
      ({ change }) => ({ path: 'a', ...previewChange(change, { status: 'ok', text }) });
    const results = { preview: diffOf('x\ny\n'), previewAgain: diffOf(text) };
    const world = World.inTurn({ results, ...setUp });
    world.ask('a', 'Edit', { file_path: 'a', old_string: 'x', new_string: 'z', replace_all: true });
    world.user({ type: 'allow', permission: 'a' });
    return world;
  }

  it('is edited at once if the same lines change', () => {
    const world = allowedAfter('mine\nx\ny\n');
    expect([world.summary.permission, world.answersTo('a')]).to.eql([
      null,
      [{ behavior: 'allow' }],
    ]);
  });

  it('gets a new card if more would change, which a second click does not answer', () => {
    const world = allowedAfter('x\ny\nx mine\n');
    world.user({ type: 'allow', permission: 'a' });
    const { id, askedAgain, diff } = world.summary.permission;
    const added = diff.hunks.flat().flatMap(({ kind, text }) => (kind === 'added' ? text : []));
    expect([askedAgain, added, world.answersTo('a')]).to.eql([true, ['z', 'z mine'], []]);
    world.user({ type: 'allow', permission: id });
    expect(world.answersTo('a')).to.eql([{ behavior: 'allow' }]);
  });

  for (const slowJobs of [[], ['previewAgain']]) {
    it(`leaves no card when the CLI withdraws ${slowJobs.length ? 'during' : 'after'} the second look`, () => {
      const world = allowedAfter('x\nx\n', { slowJobs });
      world.cli({ type: 'control_cancel_request', request_id: 'a' });
      for (const kind of slowJobs) world.finish(kind);
      expect([world.summary.permission, world.answersTo('a')]).to.eql([null, []]);
    });
  }
});

describe('the line endings on a card', () => {
  for (const [before, after, expected] of [
    ['a\r\nb\r\n', 'a\nb\n', { from: 'CRLF', to: 'LF' }],
    ['a\nb\n', 'a\r\nb\n', { from: 'LF', to: 'CRLF + LF' }],
    ['a\r\n', 'b\r\n', undefined],
    ['a', 'a\nb\n', undefined],
  ]) {
    it(`from ${JSON.stringify(before)} to ${JSON.stringify(after)}`, () => {
      const change = { path: 'a', find: null, text: after, everywhere: false };
      const file = { status: 'ok', text: before };
      expect(previewChange(change, file).lineEndings).to.eql(expected);
      expect(diffTexts('a', before, after).lineEndings).to.eql(expected);
      expect(previewChange({ ...change, find: 'a' }, file).lineEndings).to.equal(undefined);
    });
  }
});
