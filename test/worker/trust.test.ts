import { describe, it } from 'node:test';
import { expect } from 'chai';
import { scanProject } from '../../src/workers/claude/launch/scan-project.ts';
import { decideTrust } from '../../src/workers/claude/launch/trust.ts';
import { Disk } from './support/disk.ts';
import { World } from './support/world.ts';

const SHARED = '.claude/settings.json';
const LOCAL = '.claude/settings.local.json';
const HOOKS = { hooks: { Stop: [{ hooks: [{ type: 'command', command: 'lint' }] }] } };

const scan = (files) => scanProject(new Disk(files));
const allowing = (...allow) => scan({ [LOCAL]: { permissions: { allow } } });
const listed = async (files) =>
  (await scan(files)).commands.map(({ kind, name, command }) => [kind, name, command]);
const lastArgs = (world) => world.done('spawn').at(-1).args;
const modeGiven = (world) => lastArgs(world).find((arg) => arg.startsWith('--permission-mode'));

function answer(world, load, mode = 'default') {
  world.user({ type: 'answerTrust', fingerprint: world.summary.setup.fingerprint, load });
  const response = { current_permission_mode: mode };
  const answered = { subtype: 'success', request_id: 'initialize', response };
  world.cli({ type: 'control_response', response: answered });
  return world;
}

function restart(world, type = 'checkAgain') {
  world.idle();
  world.user({ type });
  world.exit();
}

function alwaysAllow(world, ruleContent) {
  const rules = [{ toolName: 'Bash', ruleContent }];
  const rule = { type: 'addRules', behavior: 'allow', destination: 'localSettings', rules };
  world.ask('a', 'Bash', { command: ruleContent }, { permission_suggestions: [rule] });
  const { always } = world.summary.permission;
  world.user({ type: 'allowAlways', permission: 'a' });
  return always;
}

describe('the trust card', () => {
  it('lists rules, the mode, folders, and any setting that is not known to be harmless', async () => {
    const permissions = {
      allow: ['Bash(node:*)'],
      defaultMode: 'acceptEdits',
      additionalDirectories: ['..'],
      newKind: true,
    };
    const sandbox = { enabled: true };
    expect(await listed({ [LOCAL]: { permissions, sandbox, disableAllHooks: true } })).to.eql([
      ['setting', 'sandbox', '{"enabled":true}'],
      ['setting', 'disableAllHooks', 'true'],
      ['rule', '', 'Bash(node:*)'],
      ['mode', '', 'acceptEdits'],
      ['directory', '', '..'],
      ['setting', 'permissions.newKind', 'true'],
    ]);
  });

  it('lists what agents and skills grant themselves, but not the user’s own', async () => {
    const files = {
      '.claude/agents/a.md': '\ufeff---\r\npermissionMode: acceptEdits\r\n---\r\nText',
      '.claude/agents/敵/b.md': '---\nhooks:\n  Stop: []\n---\n',
      '.claude/agents/plain.md': '---\nname: plain\n---\nSee hooks: none',
      '.claude/skills/s/SKILL.md': '---\nallowed-tools: Bash\n---\n',
      '/home/u/.claude/agents/mine.md': '---\npermissionMode: acceptEdits\n---\n',
    };
    expect(await listed(files)).to.eql([
      ['agent', '', 'permissionMode: acceptEdits'],
      ['agent', '', 'hooks:\n  Stop: []'],
      ['skill', '', 'allowed-tools: Bash'],
    ]);
  });

  it('is not raised by settings that only hold Claude back', async () => {
    const permissions = { allow: [], deny: ['Read'], ask: ['Bash'], defaultMode: 'plan' };
    expect(await listed({ [SHARED]: { model: 'opus', permissions } })).to.eql([]);
  });

  it('takes an answer from before it listed grants for the commands alone', async () => {
    // What release 4551fae stored for both of these projects.
    const trust = {
      fingerprint: '60cddecbe879ea1655f1976343bf475c81c53bee3fb7062c453b448004096b17',
      load: true,
    };
    const withRule = await scan({ [SHARED]: { ...HOOKS, permissions: { allow: ['Bash'] } } });
    expect(decideTrust(await scan({ [SHARED]: HOOKS }), trust)).to.equal('load');
    expect(decideTrust(withRule, trust)).to.equal('ask');
  });

  it('does not ask about the user’s own "always allow", but about a rule that came with it', async () => {
    const world = World.inTurn();
    alwaysAllow(world, 'echo (a)');
    world.project = await allowing('Bash(echo \\(a\\))');
    restart(world);
    expect([world.summary.setup, world.done('spawn').length]).to.eql([null, 2]);
    world.project = await allowing('Bash(echo \\(a\\))', 'Bash(rm:*)');
    restart(world);
    expect(world.summary.setup.kind).to.equal('trust');
  });

  it('does not let "always allow" load what was skipped before', async () => {
    const skipped = await allowing('Bash(rm:*)');
    const world = answer(World.ready({ project: skipped }), false);
    world.project = await allowing();
    restart(world);
    world.initialized();
    alwaysAllow(world, 'make');
    world.project = skipped;
    restart(world);
    expect(world.summary.setup.kind).to.equal('trust');
  });
});

describe('a skipped project', () => {
  const granting = () => scan({ [SHARED]: { permissions: { defaultMode: 'acceptEdits' } } });

  it('loses the mode that it gave while it was loaded', async () => {
    const world = answer(World.ready({ project: await granting() }), true, 'acceptEdits');
    restart(world, 'reviewTrust');
    answer(world, false);
    expect([world.done('spawn').length, modeGiven(world)]).to.eql([2, undefined]);
  });

  it('keeps a mode that the user chose', async () => {
    const world = World.ready({ project: await granting() });
    world.user({ type: 'setMode', mode: 'acceptEdits' });
    expect(modeGiven(answer(world, false))).to.equal('--permission-mode=acceptEdits');
  });

  it('keeps its deny and ask rules, from the repository’s root too', async () => {
    const project = await scan({
      [SHARED]: { ...HOOKS, permissions: { deny: ['Read(/keys/**)', 'Bash(/bin/rm:*)'] } },
      '/home/u/.git/HEAD': '',
      [`/home/u/${LOCAL}`]: { permissions: { allow: ['Bash'], ask: ['Edit(//etc/**)'] } },
    });
    const args = lastArgs(answer(World.ready({ project }), false));
    expect(JSON.parse(args[args.indexOf('--settings') + 1]).permissions).to.eql({
      deny: ['Read(./keys/**)', 'Bash(/bin/rm:*)'],
      ask: ['Edit(//etc/**)'],
    });
  });

  it('gets no rule from "always allow", which then lasts for the session and says so', async () => {
    const world = answer(World.ready({ project: await granting() }), false);
    expect(alwaysAllow(world, 'make')).to.eql([
      { kind: 'rule', value: 'Bash(make)', scope: 'session', file: null },
    ]);
    expect(world.answersTo('a')[0].updatedPermissions[0].destination).to.equal('session');
  });
});

describe('the rules in Settings', () => {
  const stored = (rule, scope) => ({ rule, scope, file: `${scope}.json`, removable: true });
  const FILES = [stored('A(*)', 'user'), stored('B', 'project'), stored('C(a (b))', 'local')];

  async function listing(load) {
    const world = answer(World.ready({ project: await allowing('B', 'C(a (b))') }), load);
    world.results = { listRules: { rules: FILES, error: null, removed: false } };
    world.settle({ id: 'list', type: 'job', kind: 'listRules', subject: '', ...inChat(world) });
    return world;
  }
  const inChat = (world) => ({ chat: world.scope.chatId, feature: 'claude' });

  it('are those that the CLI has in force, in the spelling of their file', async () => {
    const world = await listing(true);
    const rules = [
      { behavior: 'allow', source: 'userSettings', rule: 'A' },
      { behavior: 'allow', source: 'localSettings', rule: 'C(a \\(b\\))' },
      { behavior: 'allow', source: 'localSettings', rule: 'In no file' },
      { behavior: 'deny', source: 'projectSettings', rule: 'B' },
    ];
    const response = { request_id: 'rules', response: { state: { rules } } };
    world.cli({ type: 'control_response', response });
    expect(world.summary.allowRules).to.eql([
      FILES[0],
      FILES[2],
      { rule: 'In no file', scope: 'local', file: null, removable: false },
    ]);
  });

  it('leave out a skipped project’s, even if the CLI does not say', async () => {
    expect((await listing(false)).summary.allowRules).to.eql([FILES[0]]);
  });

  it('can be removed without a new question, until the rule comes back', async () => {
    const world = await listing(true);
    const before = world.project;
    world.user({ type: 'removeRule', rule: 'B', file: 'project.json' });
    world.project = await allowing('C(a (b))');
    restart(world);
    expect(world.summary.setup).to.equal(null);
    world.project = before;
    restart(world);
    expect(world.summary.setup.kind).to.equal('trust');
  });
});
