import { describe, it } from 'node:test';
import { expect } from 'chai';
import { MINIMUM_CLI_VERSION, checkLaunch } from '../../src/workers/claude/launch/check-launch.ts';
import { scanProject } from '../../src/workers/claude/launch/scan-project.ts';
import { settingsFilesOf } from '../../src/workers/claude/launch/settings-places.ts';
import { signInCommand, updateCommand } from '../../src/workers/claude/launch/terminal-commands.ts';
import { loadSettings, saveSettings } from '../../src/workers/core/settings/settings-file.ts';
import { Disk } from './support/disk.ts';
import { LINUX, WINDOWS } from './support/world.ts';

const SETTINGS = '/home/u/Game/.claude/settings.json';
const hooks = (command) => ({
  hooks: { PreToolUse: [{ matcher: 'Bash', hooks: [{ type: 'command', command }] }] },
});

function hostWith(files, run = { code: 0, stdout: '2.1.358 (Claude Code)\n', stderr: '' }) {
  return Object.assign(new Disk(files), {
    findCli: () => ({ found: { file: 'node', args: ['cli.js'] }, searched: [] }),
    run: () => run,
    writeSettings: ({ text }) => (files[LINUX.settingsFile] = text),
  });
}

describe('the check of the CLI', () => {
  for (const [stdout, code, kind] of [
    ['2.1.358 (Claude Code)', 0, undefined],
    ['2.1.1000 (Claude Code)\r\n', 0, undefined],
    ['10.0.0-beta.1 (Claude Code)', 0, undefined],
    ['2.1.99 (Claude Code)', 0, 'cliTooOld'],
    ['Python 3.11.7', 0, 'cliBroken'],
    ['', null, 'cliBroken'],
  ]) {
    it(`takes ${JSON.stringify(stdout)} as ${kind ?? 'usable'}`, async () => {
      const { cli } = await checkLaunch(hostWith({}, { code, stdout, stderr: '' }));
      expect([cli.kind, cli.path]).to.eql([kind, 'cli.js']);
    });
  }

  const withInstalls = (versions) =>
    Object.assign(new Disk(), {
      findCli({ skip }) {
        const file = Object.keys(versions).find((path) => !skip.includes(path));
        return { found: file ? { file, args: [] } : null, searched: [] };
      },
      run: ({ file }) => ({ code: 0, stdout: `${versions[file]} (Claude Code)`, stderr: '' }),
    });

  it('goes on past an old or broken copy, and names the first if none will do', async () => {
    const unusable = { '/old/claude': '2.0.0', '/broken/claude': 'no version' };
    const good = await checkLaunch(
      withInstalls({ ...unusable, '/new/claude': MINIMUM_CLI_VERSION }),
    );
    expect(good.cli.file).to.equal('/new/claude');
    const { cli } = await checkLaunch(withInstalls(unusable));
    expect(cli).to.include({ kind: 'cliTooOld', command: '/old/claude update' });
  });

  for (const [platform, path, real, command] of [
    [
      'macos',
      '/opt/homebrew/bin/claude',
      '/opt/homebrew/Caskroom/claude-code/2.0.0/claude',
      'brew upgrade --cask claude-code',
    ],
    [
      'macos',
      '/opt/homebrew/bin/claude',
      '/opt/homebrew/lib/node_modules/a/claude',
      'npm install --global @anthropic-ai/claude-code@latest',
    ],
    [
      'windows',
      '',
      'C:\\Users\\a\\AppData\\Local\\Microsoft\\WinGet\\Packages\\A\\claude.exe',
      'winget upgrade Anthropic.ClaudeCode',
    ],
    [
      'windows',
      "C:\\Users\\O'Neil $太郎\\claude.exe",
      '',
      "& 'C:\\Users\\O''Neil $太郎\\claude.exe' update",
    ],
    ['linux', "/home/o'neil $x/claude", '', "'/home/o'\\''neil $x/claude' update"],
  ]) {
    it(`has ${real || path} updated by ${command}`, () => {
      expect(updateCommand(path, real, platform)).to.equal(command);
    });
  }

  it('signs in by the path that was found, which the terminal may not know', () => {
    expect(signInCommand('C:\\Users\\太郎\\.local\\bin\\claude.exe', 'windows')).to.equal(
      "& 'C:\\Users\\太郎\\.local\\bin\\claude.exe' auth login",
    );
  });

  it('finds local settings at the repository’s root, but on Windows in the project', async () => {
    const localOn = async (info, git) =>
      (await settingsFilesOf(new Disk({ [git]: '' }, info))).localSettings;
    expect(await localOn(LINUX, '/home/u/.git/HEAD')).to.equal(
      '/home/u/.claude/settings.local.json',
    );
    expect(await localOn(WINDOWS, 'D:/Games/.git/HEAD')).to.equal(
      'D:/Games/テスト project (1)/.claude/settings.local.json',
    );
  });
});

describe('the scan of the project', () => {
  const scan = (files) => scanProject(hostWith(files));

  it('lists hooks, helpers and servers, above the project too, but not the user’s own', async () => {
    const server = { command: 'npx', args: ['-y', 'a b'], env: { K: 'v' } };
    const { commands } = await scan({
      [SETTINGS]: { ...hooks('lint'), apiKeyHelper: 'key.sh', env: {}, model: 'opus' },
      '/home/u/.mcp.json': { mcpServers: { db: server } },
      '/home/u/.claude/settings.json': hooks('mine'),
    });
    expect(commands.map(Object.values)).to.eql([
      ['.claude/settings.json', 'hook', 'PreToolUse (Bash)', 'lint'],
      ['.claude/settings.json', 'setting', 'apiKeyHelper', 'key.sh'],
      ['/home/u/.mcp.json', 'mcp', 'db', 'npx -y "a b" {"env":{"K":"v"}}'],
    ]);
  });

  it('follows a linked project, a worktree’s main checkout, and looks into skills', async () => {
    const host = hostWith({
      '/data/.mcp.json': { mcpServers: { above: { command: 'a' } } },
      '/data/game/.git': 'gitdir: /main/.git/worktrees/game\n',
      '/main/.git/worktrees/game/commondir': '../..\n',
      '/main/.claude/settings.local.json': hooks('from main'),
      '/data/game/.claude/skills/x/SKILL.md': 'Run !`make setup` first',
    });
    host.links['/home/u/Game'] = '/data/game';
    const { commands } = await scanProject(host);
    expect([...new Set(commands.map(({ command }) => command))]).to.have.members([
      'a',
      'from main',
      'make setup',
    ]);
  });

  it('changes its fingerprint with a command, but not with layout or a new deny rule', async () => {
    const { fingerprint } = await scan({ [SETTINGS]: hooks('lint') });
    const saved = JSON.stringify({ permissions: { deny: ['Read'] }, ...hooks('lint') }, null, 4);
    const resaved = await scan({ [SETTINGS]: `\ufeff${saved.replaceAll('\n', '\r\n')}` });
    expect(resaved.fingerprint).to.equal(fingerprint);
    expect((await scan({ [SETTINGS]: hooks('lint2') })).fingerprint).not.to.equal(fingerprint);
  });

  it('asks about a file that it cannot parse, and again for any change to it', async () => {
    const [one, two] = await Promise.all(['{ // a', '{ // b'].map((t) => scan({ [SETTINGS]: t })));
    expect(one.commands[0].kind).to.equal('unreadable');
    expect(one.fingerprint).not.to.equal(two.fingerprint);
  });
});

describe('the settings file', () => {
  const load = (file) => loadSettings(hostWith({ [LINUX.settingsFile]: file }));

  it('is read as people type it', async () => {
    const { settings, settingsError } = await load('\ufeff{\r\n"Language": " JA "}\r\n');
    expect([settings.language, settings.autoApprove, settingsError]).to.eql([
      'ja',
      'readOnly',
      null,
    ]);
  });

  it('takes full-width letters as plain ones in names and choices, but not in free text', async () => {
    const typed = { ｌａｎｇｕａｇｅ: 'ＪＡ', fontSize: '１５', instructions: 'ＯＫ' };
    const { settings, settingsError } = await load(typed);
    expect(settings).to.include({ language: 'ja', fontSize: 15, instructions: 'ＯＫ' });
    expect(settingsError).to.equal(null);
  });

  it('names a wrong value, keeps the others, and grants nothing for it', async () => {
    const { settings, settingsError } = await load({ autoApprove: 'never', language: 'ja' });
    expect(settings).to.include({ autoApprove: 'ask', language: 'ja' });
    expect(settingsError).to.contain('autoApprove: "never" (ask | readOnly');
  });

  it('reads comments and trailing commas, keeps them, and names an unknown key', async () => {
    const files = {
      [LINUX.settingsFile]:
        '{\r\n  // 日本語で\r\n  "instructions": "a // b",\r\n  "langauge": "ja",\r\n}',
    };
    const { settings, settingsError } = await saveSettings(hostWith(files), { fontSize: 15 });
    expect([settings.instructions, settings.fontSize, settingsError]).to.eql([
      'a // b',
      15,
      'langauge: no such setting',
    ]);
    expect(files[LINUX.settingsFile]).to.contain('// 日本語で').and.contain('"fontSize": 15');
  });

  it('changes a key that stands twice', async () => {
    const files = { [LINUX.settingsFile]: '{"autoApprove": "all", "autoApprove": "all"}' };
    await saveSettings(hostWith(files), { autoApprove: 'ask' });
    expect((await loadSettings(hostWith(files))).settings.autoApprove).to.equal('ask');
  });

  it('keeps unknown keys when it is saved', async () => {
    const files = { [LINUX.settingsFile]: { scriptGate: false, LANGUAGE: 'en' } };
    await saveSettings(hostWith(files), { language: 'ja' });
    const stored = JSON.parse(files[LINUX.settingsFile]);
    expect(stored).to.eql({ version: 1, scriptGate: false, language: 'ja' });
  });

  it('is neither used nor changed if a newer release saved it', async () => {
    const newer = { version: 2, autoApprove: 'all' };
    const files = { [LINUX.settingsFile]: newer };
    const error = await saveSettings(hostWith(files), { language: 'ja' }).catch((e) => e);
    const { settings, isNewer } = await loadSettings(hostWith(files));
    expect([settings.autoApprove, isNewer, files[LINUX.settingsFile]]).to.eql(['ask', true, newer]);
    expect(error.message).to.contain('Update the package');
  });

  it('is never replaced while it cannot be read', async () => {
    const files = { [LINUX.settingsFile]: '{"cliPath": "C:\\Tools"}' };
    const error = await saveSettings(hostWith(files), { language: 'ja' }).catch((e) => e);
    expect(error.message).to.contain('JSON');
    expect((await loadSettings(hostWith(files))).settingsError).to.equal(error.message);
    expect(files[LINUX.settingsFile]).to.equal('{"cliPath": "C:\\Tools"}');
  });
});
