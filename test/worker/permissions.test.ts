import { describe, it } from 'node:test';
import { expect } from 'chai';
import { withoutAllowRule } from '../../src/workers/claude/rules/rule-text.ts';
import { DEFAULT_SETTINGS } from '../../src/workers/core/settings/settings.ts';
import { World } from './support/world.ts';

const PING = 'mcp__unity__uap_ping';
const OURS = { mcp_server: { source: 'sdk' } };

describe('permission requests', () => {
  it('show one at a time, oldest first', () => {
    const world = World.inTurn();
    for (const id of ['a', 'b', 'c']) world.ask(id);
    expect([world.summary.permission.id, world.summary.morePermissions]).to.eql(['a', 2]);
    world.user({ type: 'allow', permission: 'a' });
    world.cli({ type: 'control_cancel_request', request_id: 'b' });
    expect([world.summary.permission.id, world.summary.morePermissions]).to.eql(['c', 0]);
  });

  it('take only their first answer', () => {
    const world = World.inTurn();
    world.ask('a');
    world.user({ type: 'allow', permission: 'a' });
    world.user({ type: 'deny', permission: 'a', reason: '' });
    expect(world.answersTo('a')).to.eql([{ behavior: 'allow' }]);
  });

  it('give the reason for a denial to the model, and keep it in the transcript', () => {
    const world = World.inTurn();
    world.ask('a');
    world.user({ type: 'deny', permission: 'a', reason: ' 先にテスト ' });
    world.toolResult('use-a', 'denied', true);
    expect(world.answersTo('a')[0].behavior).to.equal('deny');
    expect(world.answersTo('a')[0].message).to.match(/reason: 先にテスト$/);
    expect(world.rows[1]).to.include({ status: 'denied', output: '先にテスト', durationMs: null });
  });

  it('do not count the wait as the tool’s time', () => {
    const world = World.inTurn();
    world.ask('a');
    world.now += 60_000;
    world.user({ type: 'allow', permission: 'a' });
    world.now += 40;
    world.toolResult('use-a', 'ok');
    expect(world.rows[1].durationMs).to.equal(40);
  });

  it('do not count the wait as the time of a call that stood behind them', () => {
    const world = World.inTurn();
    world.ask('a');
    world.block('m', { type: 'tool_use', id: 'b', name: 'Grep', input: { pattern: 'x' } });
    world.now += 60_000;
    world.user({ type: 'allow', permission: 'a' });
    world.toolResult('use-a', 'ok');
    world.hook('Grep', { pattern: 'x' }, 'b');
    world.now += 40;
    world.toolResult('b', 'ok');
    expect(world.rows[2].durationMs).to.equal(40);
  });

  it('show a diff, and beside it every argument that the diff does not cover', () => {
    const world = World.inTurn();
    world.ask('a', 'Write', { file_path: '/home/u/Game/Assets/A.txt', content: 'x\n', novel: [1] });
    const { subject, fields, diff } = world.summary.permission;
    expect(subject).to.equal('Assets/A.txt');
    expect(fields.map(({ name }) => name)).to.eql(['novel']);
    expect(diff.hunks).to.eql([[{ kind: 'added', text: 'x', number: 1 }]]);
  });

  it('store exactly the grant that the card states', () => {
    const world = World.inTurn();
    const rules = [{ toolName: 'Bash', ruleContent: 'make' }];
    const rule = { type: 'addRules', behavior: 'allow', destination: 'localSettings', rules };
    const wider = { type: 'setMode', mode: 'acceptEdits', destination: 'session' };
    world.ask('a', 'Bash', {}, { permission_suggestions: [wider, rule, { type: 'novel' }] });
    expect(world.summary.permission.always).to.eql([
      { kind: 'rule', value: 'Bash(make)', scope: 'local', file: null },
    ]);
    world.user({ type: 'allowAlways', permission: 'a' });
    expect(world.answersTo('a')).to.eql([{ behavior: 'allow', updatedPermissions: [rule] }]);
  });

  it('offer no grant where the CLI says not to', () => {
    const world = World.inTurn();
    const permission_suggestions = [
      { type: 'setMode', mode: 'acceptEdits', destination: 'session' },
    ];
    world.ask('a', 'Bash', {}, { permission_suggestions, suppress_always_allow_rule: true });
    expect(world.summary.permission.always).to.eql([]);
  });

  it('may come when no turn is running', () => {
    const world = World.ready();
    world.ask('a');
    world.idle();
    expect([world.summary.permission.id, world.summary.activity]).to.eql(['a', 'waiting']);
  });
});

describe('automatic approval', () => {
  const LEVELS = ['ask', 'readOnly', 'undoable', 'unity', 'all'];
  for (const [tool, extra, lowest] of [
    [PING, OURS, 'readOnly'],
    ['mcp__unity__uap_compile', OURS, 'unity'],
    [PING, { mcp_server: { source: 'project' } }, 'all'],
    ['Bash', {}, 'all'],
    ['AskUserQuestion', {}, null],
    ['ExitPlanMode', {}, null],
    ['Write', { decision_reason_type: 'safetyCheck' }, null],
    ['Write', { decision_reason_type: 'hook' }, null],
    [PING, { ...OURS, decision_reason_type: 'rule' }, null],
    ['Bash', { decision_reason_type: 'subcommandResults' }, null],
  ]) {
    it(`of ${tool} ${JSON.stringify(extra)} begins at ${lowest ?? 'no level'}`, () => {
      const approving = LEVELS.filter((autoApprove) => {
        const world = World.inTurnWith({ autoApprove });
        world.ask('a', tool, {}, extra);
        expect(world.rows[1].autoApproved).to.equal(world.answersTo('a').length === 1);
        return world.rows[1].autoApproved;
      });
      expect(approving).to.eql(lowest ? LEVELS.slice(LEVELS.indexOf(lowest)) : []);
    });
  }
});

describe('the tool hook', () => {
  it('leaves a write to the staging folder to the CLI in Plan mode', () => {
    const world = World.inTurn({ verdict: { decision: 'allow' } });
    world.cli({ type: 'system', subtype: 'status', permissionMode: 'plan' });
    world.hook('Write');
    expect(world.answersTo('hook-use')).to.eql([{}]);
  });

  for (const [verdict, decision, notes] of [
    [{ decision: 'deny', cause: 'panelFolder', reason: 'no' }, 'deny', ['panelFolderRefused']],
    [
      { decision: 'deny', cause: 'scriptGate', path: 'Assets/A.cs', reason: 'no' },
      'deny',
      ['scriptRefused'],
    ],
    [{ decision: 'ask', cause: 'claudeSettings', path: '.mcp.json' }, 'ask', []],
    [{ decision: 'pass' }, undefined, []],
  ]) {
    it(`tells the CLI of ${verdict.cause ?? 'a pass'}, at "all" too`, () => {
      const world = World.inTurn({
        verdict,
        settings: { ...DEFAULT_SETTINGS, autoApprove: 'all' },
      });
      world.hook('Write', { file_path: 'x' });
      expect(world.answersTo('hook-use')[0].hookSpecificOutput?.permissionDecision).to.equal(
        decision,
      );
      expect(world.notes).to.eql(notes);
    });
  }
});

describe('removing a rule from a settings file', () => {
  for (const [before, after] of [
    ['["a", "x", "b"]', '["a", "b"]'],
    ['["x", "b"]', '["b"]'],
    ['["x"]', '[]'],
    ['[\r\n\t"a", // 理由\r\n\t"x"\r\n]', '[\r\n\t"a" // 理由\r\n]'],
    ['[\n  "x",\n  "a",\n  "x"\n]', '[\n  "a"\n]'],
  ]) {
    it(`leaves the rest of ${JSON.stringify(before)} as it was`, () => {
      const file = (allow) =>
        `\ufeff{ "n": 1.0, "permissions": {"deny":["x"], "allow": ${allow}} }`;
      expect(withoutAllowRule(file(before), 'x')).to.equal(file(after));
    });
  }
});
