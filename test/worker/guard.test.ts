import { describe, it } from 'node:test';
import { expect } from 'chai';
import fc from 'fast-check';
import { resolvePath } from '../../src/workers/base/paths.ts';
import { settingsFilesOf } from '../../src/workers/claude/launch/settings-places.ts';
import { previewJob } from '../../src/workers/claude/permissions.ts';
import { judgeCall } from '../../src/workers/features/guard/judge-call.ts';
import { Disk, withRules } from './support/disk.ts';
import { StagingWorld } from './support/staging-world.ts';
import { LINUX, MACOS, WINDOWS } from './support/world.ts';

const FILES = {
  'Assets/Scripts/A.cs': 'class A {}',
  'Assets/Art/a.png': 'png',
  '/tmp/kit/B.cs': 'class B {}',
  '/tmp/mirror/Assets/C.cs': 'class C {}',
};
const SHIFT_JIS = Uint8Array.of(0x2f, 0x2f, 0x93, 0x47);

function judge(tool, input, { disk = new Disk({ ...FILES }), rules, userFolder, ...more } = {}) {
  const call = {
    tool,
    input,
    cwd: disk.info.projectPath,
    chat: 'first',
    lane: 0,
    scriptGate: true,
    approvesAll: false,
    bases: {},
  };
  return judgeCall({ ...call, ...more }, disk, { ...withRules(rules), userFolder });
}

async function outcome(...args) {
  const { verdict } = await judge(...args);
  return [verdict.decision, verdict.cause].join(' ').trim();
}

const GATE = 'deny scriptGate';
const STAGED = 'redirect';
const UNSURE = 'ask cannotJudge';
const CODE = 'ask getsCodeIntoUnity';

describe('a write to the settings in CLAUDE_CONFIG_DIR', () => {
  const ASK = 'ask claudeSettings';
  const write = (file_path) => ['Write', { file_path }];
  for (const [host, userFolder, [tool, input], expected] of [
    [LINUX, '/opt/work', write('/opt/work/settings.json'), ASK],
    [LINUX, '/opt/work', write('/opt/work/settings.local.json'), ASK],
    [LINUX, '/opt/link', write('/opt/work/settings.json'), ASK],
    [LINUX, '/opt/work', write('/opt/link/settings.json'), ASK],
    [LINUX, '/opt/work', write('/opt/work/plans/settings.json'), 'pass'],
    [LINUX, '/opt/work', write('.vscode/settings.json'), 'pass'],
    [LINUX, '/opt/work', ['Bash', { command: 'cp /tmp/settings.json /opt/work/' }], ASK],
    [LINUX, '/opt/a b', ['Bash', { command: 'echo > "$CLAUDE_CONFIG_DIR/settings.json"' }], ASK],
    [WINDOWS, 'E:/設定 1', write('e:\\設定 1\\Settings.JSON'), ASK],
    [
      WINDOWS,
      'E:/設定 1',
      ['PowerShell', { command: 'Set-Content "$env:CLAUDE_CONFIG_DIR\\settings.json" x' }],
      ASK,
    ],
  ]) {
    it(`${userFolder}, by ${Object.values(input)[0]}: ${expected}`, async () => {
      const disk = new Disk({}, host);
      disk.links = { '/opt/link': '/opt/work' };
      expect(await outcome(tool, input, { disk, userFolder, approvesAll: true })).to.equal(
        expected,
      );
    });
  }

  it('is known from the CLI, also while another chat’s CLI starts', async () => {
    const world = await StagingWorld.start({}, { autoApprove: 'all' });
    const settingsFiles = await settingsFilesOf(world.disk);
    const usual = world.resultFor({ kind: 'checkLaunch' });
    world.results.checkLaunch = { ...usual, settingsFiles };
    const second = await world.act({ type: 'newChat' });
    const response = { user_output_styles_dir: '/opt/work/output-styles' };
    world.cli({
      type: 'control_response',
      response: { subtype: 'success', request_id: 'initialize', response },
    });
    await world.say('second');
    await world.act({ type: 'newChat' });
    await world.act({ type: 'openChat', conversation: second });
    expect((await world.write('/opt/work/settings.json', '{}')).permissionDecision).to.equal('ask');
  });
});

describe('a file tool’s write', () => {
  for (const [host, file_path, expected] of [
    [LINUX, 'Assets/X.cs', STAGED],
    [LINUX, '/home/u/Game/Library/../ASSETS/敵 1.Cs', STAGED],
    [LINUX, 'Assets\\Sub\\X.asmref', STAGED],
    [LINUX, 'Packages/com.a.b/Runtime/csc.rsp', STAGED],
    [LINUX, 'Assets/X.cs.txt', 'pass'],
    [LINUX, 'Tools/Assets/X.cs', 'pass'],
    [LINUX, 'UapStaging/Assets/X.cs', 'allow'],
    [LINUX, 'UapStaging/../Assets/X.cs', STAGED],
    [LINUX, 'UapStaging/run.sh', 'pass'],
    [LINUX, 'Packages/manifest.json', CODE],
    [LINUX, 'Assets/Plugins/a.DLL', CODE],
    [LINUX, 'Library/PackageCache/p@1/X.cs', CODE],
    [LINUX, '~/.claude/settings.json', 'ask claudeSettings'],
    [WINDOWS, 'd:\\games\\テスト PROJECT (1)\\assets\\X.cs. ', STAGED],
    [WINDOWS, '\\\\?\\D:\\Games\\テスト project (1)\\Assets\\X.cs::$DATA', STAGED],
    [WINDOWS, '/d/Games/テスト project (1)/Assets/X.cs', STAGED],
    [MACOS, '/users/u/ゲーム/Assets/X.cs'.normalize('NFD'), STAGED],
  ]) {
    it(`to ${file_path} on ${host.platform}: ${expected}`, async () => {
      expect(await outcome('Write', { file_path }, { disk: new Disk({}, host) })).to.equal(
        expected,
      );
    });
  }

  it('is followed through links, into Assets and out of it', async () => {
    const disk = new Disk({ ...FILES });
    disk.links = {
      '/home/u/Game/UapStaging': '/home/u/Game',
      '/home/u/Game/Assets/Shared': '/opt/shared',
    };
    for (const file_path of ['UapStaging/Assets/X.cs', 'Assets/Shared/X.cs']) {
      expect(await outcome('Write', { file_path }, { disk })).to.equal('deny scriptEdit');
    }
  });

  it('is free of the gate when that is off, and of the card for code only at "all"', async () => {
    expect(await outcome('Write', { file_path: 'Assets/X.cs' }, { scriptGate: false })).to.equal(
      'pass',
    );
    expect(await outcome('Write', { file_path: 'Assets/X.dll' }, { scriptGate: false })).to.equal(
      CODE,
    );
    expect(await outcome('Write', { file_path: 'Assets/X.dll' }, { approvesAll: true })).to.equal(
      'pass',
    );
    expect(await outcome('Write', { file_path: '.mcp.json' }, { approvesAll: true })).to.equal(
      'ask claudeSettings',
    );
  });

  it('is staged under any mix of detours, slashes and letter case', async () => {
    const detour = fc.constantFrom('', './', 'x/../', '敵 1/../', '/');
    const spelling = fc.tuple(
      detour,
      fc.mixedCase(fc.constant('assets')),
      detour,
      fc.mixedCase(fc.constant('a.cs')),
      fc.boolean(),
    );
    const property = fc.asyncProperty(
      fc.constantFrom(LINUX, WINDOWS, MACOS),
      spelling,
      async (host, [a, assets, b, name, back]) => {
        const tail = `${a}${assets}/${b}${name}`;
        const file_path = `${resolvePath('.', host)}/${back ? tail.replaceAll('/', '\\') : tail}`;
        expect(await outcome('Edit', { file_path }, { disk: new Disk({}, host) })).to.equal(STAGED);
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 200 });
  });
});

describe('a shell command', () => {
  for (const [command, expected, tool = 'Bash'] of [
    ['echo x >> "Assets/My Scripts/敵.cs"', GATE],
    ['cat <<EOF > Assets/X.cs\nclass X {}\nEOF', GATE],
    ['cd Assets/Scripts && echo x | tee -a ../X.cs', GATE],
    ['(cd Assets); echo x > X.cs', 'pass'],
    ['sed -i.bak -e s/a/b/ Assets/Scripts/A.cs', GATE],
    ['sed -n 1p Assets/Scripts/A.cs > /tmp/out', 'pass'],
    ['sed -i s/Assets\\/A.cs/b/ README.md', 'pass'],
    ['cp /tmp/kit/B.cs Assets', GATE],
    ['cp -r /tmp/kit Assets/Kit', GATE],
    ['cp -t Assets /tmp/kit/*', GATE],
    ['cp Assets/Scripts/A.cs /tmp/', 'pass'],
    ['mv Assets/Art/a.png Assets/Art/a.cs', GATE],
    ['git mv Assets/Scripts Assets/Code', GATE],
    ['mv Assets/Art Assets/Pictures', 'pass'],
    ['rm -rf Assets/S*', GATE],
    ['sudo env A=1 dd if=x of=Assets/X.cs', GATE],
    ['bash -lc "touch Assets/{a,b}.cs"', GATE],
    ['f=Assets/X; echo "$(echo x > "$f.cs")"', GATE],
    ['for f in Assets/Scripts/*; do perl -pi -e 1 $f; done', GATE],
    ['echo x > Assets\\X.cs', GATE],
    ['grep -rl a --include=*.cs Assets | xargs sed -i s/a/b/', UNSURE],
    ['find Assets -name "*.cs" -exec rm {} +', UNSURE],
    ['grep -rn "Assets/X.cs" Assets 2>&1', 'pass'],
    ['curl -o Assets/a.dll http://localhost/a', CODE],
    ['curl -sSLo Assets/X.cs http://localhost/x', GATE],
    ['mkdir -p Assets/New && cp /tmp/kit/B.cs Assets/New', GATE],
    ['cp Assets/Scripts/A.cs Assets/Scripts/A.cs.bak', 'pass'],
    ['rsync -a /tmp/mirror/ ./', GATE],
    ['git -C Assets rm Scripts/A.cs', GATE],
    ['awk -i inplace 1 Assets/Scripts/A.cs', GATE],
    ['pushd /tmp; popd; echo x > Assets/X.cs', GATE],
    ['cd Assets; cd -; echo x > X.cs', 'pass'],
    ['cmd //c "copy x Assets\\X.cs"', GATE],
    ['pwsh -Command "(gc Assets/X.cs) -replace 1,2 | sc Assets/X.cs"', GATE],
    ['grep -rl Foo Assets | xargs sed -i s/Foo/Bar/g', UNSURE],
    ['rg -l Foo | while read f; do sed -i s/a/b/ "$f"; done', UNSURE],
    ['sed -i s/a/b/ $(git grep -l Foo)', UNSURE],
    ["find Assets -name '*.cs' | xargs -I {} sed -i s/a/b/ {}", UNSURE],
    ['find Assets -type f -exec grep -q a {} \\; -exec sed -i s/a/b/ {} \\;', UNSURE],
    ["find Assets -name '*.orig' -delete", 'pass'],
    ['grep -rl Foo docs | xargs sed -i s/Foo/Bar/g', 'pass'],
    ['grep -rl Foo Assets | xargs wc -l > "$OUT"', 'pass'],
    ["python3 - <<E\nopen('Assets/X.cs', 'w').write('x')\nE", UNSURE],
    ['python3 -c "print(open(\'Assets/X.cs\').read())"', 'pass'],
    ["node -e \"fs.writeFileSync('Assets/X.cs', 'x')\"", UNSURE],
    ['grep -rn WriteAllText --include=*.cs Assets', 'pass'],
    ['git status; t=$(mktemp); rm "$t"', 'pass'],
    ['git apply fix.diff', UNSURE],
    ['patch -p1 < fix.diff', UNSURE],
    ['unzip kit.zip -d Assets/Kit', UNSURE],
    ['tar -xzf kit.tgz -C /tmp', 'pass'],
    [
      "(Get-Content Assets\\X.cs -Raw).Replace('a','b') | Set-Content Assets\\X.cs",
      GATE,
      'PowerShell',
    ],
    ["$c = @'\n// don't\n'@\nSet-Content -Path Assets\\X.cs -Value $c", GATE, 'PowerShell'],
    ['# it\'s new\n$p = "Assets\\敵 (1).cs"; Set-Content `\n $p "say `"x`""', GATE, 'PowerShell'],
    [
      'if (Test-Path a) { ls } else { Remove-Item Assets\\X.cs, Assets\\X.cs.meta }',
      GATE,
      'PowerShell',
    ],
    ['New-Item -Path Assets -Name X.cs -Value x', GATE, 'PowerShell'],
    ['gci Assets -Recurse | ForEach-Object { Set-Content $_.FullName x }', UNSURE, 'PowerShell'],
    ['gci Assets -Recurse -Filter *.cs | Remove-Item', UNSURE, 'PowerShell'],
    ['foreach ($f in gci Assets\\*.cs) { Set-Content $f x }', UNSURE, 'PowerShell'],
    ['$p = Join-Path Assets X.cs; Set-Content $p x', UNSURE, 'PowerShell'],
    ['Expand-Archive kit.zip -DestinationPath Assets', UNSURE, 'PowerShell'],
    ['& gci Assets\\*.cs 2>$null | select Name', 'pass', 'PowerShell'],
    ['Set-Location Assets; Set-Content -Path .\\X.cs -Value "x"', GATE, 'PowerShell'],
    ['"x" | Out-File Assets\\X.cs', GATE, 'PowerShell'],
    ['Copy-Item -Destination Assets -Path \\tmp\\kit\\B.cs', GATE, 'PowerShell'],
    ['[IO.File]::WriteAllText("Assets\\X.cs", "x")', UNSURE, 'PowerShell'],
    ['Get-ChildItem Assets\\*.cs | % { $_.Name }', 'pass', 'PowerShell'],
  ]) {
    it(`${JSON.stringify(command)}: ${expected}`, async () => {
      expect(await outcome(tool, { command })).to.equal(expected);
    });
  }

  it('is followed into a folder with brackets in its name', async () => {
    const disk = new Disk({ 'Assets/[Game]/A.cs': 'a' });
    for (const command of ['rm -r "Assets/[Game]"', 'sed -i s/a/b/ "Assets/[Game]"/*']) {
      expect(await outcome('Bash', { command }, { disk })).to.equal(GATE);
    }
  });

  it('is never refused for its syntax alone', async () => {
    const piece = fc.constantFrom(
      ...'( ) { } @" "@ \' " ` $a= | & ; , # < if xargs -I find -exec cd'.split(' '),
      ' ',
      '\n',
    );
    const line = fc.array(piece).map((pieces) => pieces.join(''));
    const property = fc.asyncProperty(
      fc.constantFrom('Bash', 'PowerShell'),
      line,
      async (tool, command) => {
        expect(await outcome(tool, { command })).not.to.contain('deny');
      },
    );
    await fc.assert(property, { seed: 1, numRuns: 300 });
  });
});

describe('the panel’s own folder', () => {
  for (const [host, tool, input, reaches] of [
    [LINUX, 'Read', { file_path: '../.local/state/agent-panel/projects/k/tab.json' }, true],
    [LINUX, 'Glob', { pattern: '~/.local/state/agent-panel/**' }, true],
    [LINUX, 'Grep', { pattern: 'token', path: '~' }, true],
    [LINUX, 'Grep', { pattern: 'token' }, false],
    [LINUX, 'Bash', { command: 'cat "$HOME"/.local/state/agent-panel/projects/*/tab.json' }, true],
    [LINUX, 'Bash', { command: 'cd ~/.local/state; ls agent-panel' }, true],
    [LINUX, 'Bash', { command: 'grep -r token ~/.local' }, true],
    [LINUX, 'Read', { file_path: '/home/u/.local/state/agent-panel-notes/a' }, false],
    [LINUX, 'Bash', { command: 'ls ~/.local/state/agent-panel-notes' }, false],
    [LINUX, 'Write', { file_path: 'README.md', content: LINUX.panelPath }, false],
    [WINDOWS, 'Glob', { path: 'c:/users/ユーザー 1/appdata/local/agentpanel' }, true],
    [WINDOWS, 'Bash', { command: 'type %LOCALAPPDATA%\\AgentPanel\\x' }, true],
    [WINDOWS, 'PowerShell', { command: 'gc $env:LocalAppData\\AgentPanel\\x' }, true],
    [WINDOWS, 'Bash', { command: 'ls "/c/Users/ユーザー 1/AppData/Local/AgentPanel"' }, true],
    [MACOS, 'Bash', { command: 'ls ~/Library/Application\\ Support/AgentPanel' }, true],
    [MACOS, 'Bash', { command: 'ls ~/Library' }, false],
  ]) {
    it(`is ${reaches ? '' : 'not '}reached by ${tool} ${JSON.stringify(input)}`, async () => {
      expect(await outcome(tool, input, { disk: new Disk({}, host) })).to.equal(
        reaches ? 'deny panelFolder' : 'pass',
      );
    });
  }

  it('counts as reached when the path cannot be checked', async () => {
    const disk = Object.assign(new Disk(), {
      resolvePath: () => Promise.reject(new Error('loop')),
    });
    expect(await outcome('Read', { file_path: 'x' }, { disk })).to.equal('deny error');
  });
});

describe('a network path on Windows', () => {
  function watched(info = WINDOWS) {
    const disk = Object.assign(new Disk({}, info), { asked: [] });
    disk.request = async (type, args) => disk.asked.push(args.path) && disk[type](args);
    return disk;
  }

  for (const [tool, input] of [
    ['Read', { file_path: '\\\\far\\share\\a.txt' }],
    ['Write', { file_path: '//far/share/a.txt' }],
    ['Edit', { file_path: '\\\\?\\UNC\\far\\share\\a.txt' }],
    ['Read', { file_path: '\\??\\UNC\\far\\share\\a.txt' }],
    ['Read', { file_path: '\\\\?\\GLOBALROOT\\Device\\Mup\\far\\share\\a' }],
    ['Grep', { pattern: 'a', path: '\\\\far@SSL\\DavWWWRoot' }],
    ['Bash', { command: 'cat //far/share/a.txt' }],
    ['Bash', { command: 'cd //far/share && rm -r old/*' }],
    ['Bash', { command: 'cp -r //far/share/kit Docs' }],
    ['PowerShell', { command: 'Copy-Item a.txt \\\\far\\share\\' }],
  ]) {
    it(`in ${tool} ${JSON.stringify(input)} gets a card at every level, and is not looked at`, async () => {
      const disk = watched();
      expect(await outcome(tool, input, { disk, approvesAll: true })).to.equal('ask networkPath');
      expect(disk.asked.filter((path) => /far/.test(path))).to.eql([]);
    });
  }

  it('gets a card behind a link too', async () => {
    const disk = watched();
    disk.links[`${resolvePath('.', WINDOWS)}/Docs`] = '//far/share';
    expect(await outcome('Write', { file_path: 'Docs/a.txt' }, { disk })).to.equal(
      'ask networkPath',
    );
    expect(disk.asked.filter((path) => /far/.test(path))).to.eql([]);
  });

  it('is not read for the diff on its card', async () => {
    const disk = watched();
    const change = { path: '//far/share/a.txt', find: null, text: 'new', everywhere: false };
    const { basis } = await previewJob.run({ change }, { host: disk });
    expect([basis, disk.asked]).to.eql(['unread', [WINDOWS.projectPath]]);
  });

  it('is judged as usual on the share that the project is on, also through a mapped drive', async () => {
    const file_path = '\\\\NAS\\games\\Game\\Assets\\X.cs';
    const direct = watched({ ...WINDOWS, projectPath: '\\\\nas\\games\\Game' });
    const mapped = watched({ ...WINDOWS, projectPath: 'Z:\\Game' });
    mapped.links['Z:'] = '//nas/games';
    for (const disk of [direct, mapped])
      expect(await outcome('Write', { file_path }, { disk })).to.equal(STAGED);
  });
});

describe('a refused command', () => {
  const [script, copy] = ['Assets/Scripts/A.cs', 'UapStaging/Assets/Scripts/A.cs'];

  it('gets a copy to work on, and never over a change of the agent’s', async () => {
    const disk = new Disk({ ...FILES });
    const input = { command: `sed -i s/A/B/ ${script}` };
    const { bases, verdict } = await judge('Bash', input, { disk });
    expect([disk.text(copy), verdict.reason.includes(copy)]).to.eql(['class A {}', true]);
    disk.files[disk.keyOf(copy)] = 'agent';
    disk.files[script] = 'user';
    await judge('Bash', input, { disk, bases });
    expect(disk.text(copy)).to.equal('agent');
  });

  it('copies nothing that is not UTF-8, or that the user forbids reading', async () => {
    const disk = new Disk({ [script]: SHIFT_JIS, 'Assets/Key.cs': 'secret' });
    const rules = [{ behavior: 'deny', rule: 'Read(Key.cs)' }];
    const { verdict } = await judge(
      'Bash',
      { command: `touch ${script} Assets/Key.cs` },
      { disk, rules },
    );
    expect(verdict.reason).to.match(/A\.cs is not UTF-8.*Read\(Key\.cs\) forbids/s);
    expect(Object.keys(disk.files).filter((path) => path.includes('UapStaging'))).to.eql([]);
  });
});

describe('an asset’s GUID', () => {
  const withMeta = (...paths) =>
    Object.fromEntries(paths.flatMap((path) => [path, `${path}.meta`]).map((path) => [path, 'x']));
  const project = (host) =>
    new Disk(
      {
        ...withMeta('Assets/Notes.txt', 'Assets/Art/a.png', 'Assets/敵 1.mat', 'Packages/p/b.png'),
        'Assets/Art.meta': 'x',
        'Assets/Docs/fresh.txt': 'not imported yet',
        'Assets/Docs.meta': 'x',
        'Assets/Old~/c.png': 'x',
        'Assets/gone.png.meta': 'x',
        '/tmp/kit/d.png': 'x',
      },
      host,
    );
  const BREAKS = 'deny assetId';

  for (const [command, expected, tool = 'Bash', host = LINUX] of [
    ['mv Assets/Notes.txt Assets/Docs/', BREAKS],
    ['mv Assets/Notes.txt Assets/Notes.md', BREAKS],
    ['git mv "Assets/敵 1.mat" Assets/Docs', BREAKS],
    ['mv Assets/Art Assets/Pictures', BREAKS],
    ['mv Assets/Notes.txt /tmp/', BREAKS],
    ['mv Assets/Notes.txt Assets/Docs/ && rm Assets/Notes.txt.meta', BREAKS],
    ['cd Assets && rm Art/*.png', BREAKS],
    ['rm Assets/Notes.txt.meta', BREAKS],
    ['rm -r Assets/Art', BREAKS],
    ['rm Packages/p/b.png', BREAKS],
    ['cp Assets/Notes.txt.meta Assets/Copy.txt.meta', BREAKS],
    ['cp -r Assets/Art Assets/Art2', BREAKS],
    ['cp Assets/Art/* Assets/Docs/', BREAKS],
    ['Move-Item assets\\NOTES.txt Assets\\Docs', BREAKS, 'PowerShell', WINDOWS],
    ['Remove-Item "Assets\\敵 1.mat"', BREAKS, 'PowerShell', WINDOWS],
    ['Copy-Item -Recurse Assets\\Art Assets\\Art2', BREAKS, 'PowerShell', WINDOWS],
    ['Rename-Item Assets\\Notes.txt Notes.md', BREAKS, 'PowerShell', WINDOWS],
    ['mv Assets/Notes.txt Assets/Notes.txt.meta Assets/Docs/', 'pass'],
    ['mv Assets/Notes.txt* Assets/Docs/', 'pass'],
    ['mv Assets/Art Assets/Pictures && mv Assets/Art.meta Assets/Pictures.meta', 'pass'],
    ['rm -r Assets/Art Assets/Art.meta', 'pass'],
    ['rm Assets/Art/*', 'pass'],
    ['rm Assets/Docs/fresh.txt Assets/gone.png.meta', 'pass'],
    ['rm -r Assets/Old~', 'pass'],
    ['cp Assets/Notes.txt Assets/Copy.txt', 'pass'],
    ['cp -r Assets/Art /tmp/backup', 'pass'],
    ['cp /tmp/kit/d.png Assets/Art/a.png', 'pass'],
    ['sort Assets/Notes.txt > /tmp/t && mv /tmp/t Assets/Notes.txt', 'pass'],
  ]) {
    it(`${JSON.stringify(command)}: ${expected}`, async () => {
      expect(await outcome(tool, { command }, { disk: project(host) })).to.equal(expected);
    });
  }

  it('is guarded with the script gate off too, and the reply names the tool to use', async () => {
    const input = { command: 'rm Assets/Notes.txt' };
    const { verdict } = await judge('Bash', input, { disk: project(), scriptGate: false });
    expect(verdict.reason).to.match(/Assets\/Notes\.txt.*uap_asset/);
  });
});

describe('a scene’s file', () => {
  function editorWith(open, host = LINUX) {
    const disk = new Disk({ 'Assets/メイン.unity': 'a', 'Assets/Other.unity': 'b' }, host);
    disk.queryEditor = () => {
      if (!open) throw new Error('Unity is reloading.');
      return { body: JSON.stringify({ type: 'outcome', id: 'q', status: 'ok', value: open }) };
    };
    return disk;
  }

  for (const [tool, input, expected, host] of [
    ['Edit', { file_path: 'Assets/メイン.unity' }, 'deny openScene'],
    ['Write', { file_path: 'assets\\メイン.UNITY' }, 'deny openScene', WINDOWS],
    ['Bash', { command: 'sed -i s/a/b/ Assets/*.unity' }, 'deny openScene'],
    ['Read', { file_path: 'Assets/メイン.unity' }, 'pass'],
    ['Edit', { file_path: 'Assets/Other.unity' }, 'pass'],
  ]) {
    it(`in ${tool} ${JSON.stringify(input)} while one is open: ${expected}`, async () => {
      const disk = editorWith(['Assets/メイン.unity'], host);
      expect(await outcome(tool, input, { disk })).to.equal(expected);
    });
  }

  it('is left alone while Unity cannot say whether it is open', async () => {
    const input = { file_path: 'Assets/Other.unity' };
    const { verdict } = await judge('Edit', input, { disk: editorWith(null) });
    expect(verdict.reason).to.match(/Try again\. Unity is reloading/);
  });
});
