import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { test } from 'node:test';
import { unzipSync } from 'fflate';
import { DOTNET_6_ADVICE, canProvideDotnet6 } from '../../scripts/dotnet-roots.ts';
import { PACKAGE_DIR, ROOT } from '../../scripts/repository.ts';
import { writeVpmZip } from '../../scripts/vpm-zip.ts';
import { treeOf } from './support/files.ts';
import { STATE, forgetHostBuilds, scratch, startSandbox } from './support/sandbox.ts';
import { shareBrowser } from './support/tab.ts';

shareBrowser();
forgetHostBuilds();

const git = (cwd, ...args) =>
  execFileSync('git', ['-c', 'user.name=test', '-c', 'user.email=test@example.com', ...args], {
    cwd,
    encoding: 'utf8',
  });

/** The working tree, committed under this repository's own ignore and line-ending rules, and cloned. */
function cloneOfPackage(name) {
  const origin = join(scratch, `${name} origin`);
  for (const path of ['unity-webview-host', '.gitignore', '.gitattributes']) {
    cpSync(join(ROOT, path), join(origin, path), { recursive: true });
  }
  git(origin, 'init', '-q', '-b', 'main');
  git(origin, 'add', '.');
  git(origin, 'commit', '-q', '--no-gpg-sign', '-m', 'package');
  git(scratch, 'clone', '-q', '-c', 'core.autocrlf=true', `file://${origin}`, name);
  return join(scratch, name, 'unity-webview-host');
}

async function takeTheTour(sandbox) {
  const tab = await sandbox.openTab();
  await tab.shows('Editor and model are simulated');
  await tab.send('Make the player faster');
  await tab.button('Allow').waitFor();
  assert.equal((await sandbox.run('compile')).success, true);
  await tab.button('Allow').click();
  await tab.shows('The player is faster');
  assert.match(sandbox.read('Assets/Scripts/Player.cs'), /m_Speed = 6f;/);
  return tab;
}

test('the package, cloned from a git URL, runs a turn and is left unchanged', async (t) => {
  const packageDir = cloneOfPackage('パッケージ clone');
  const sandbox = await startSandbox(t, { args: ['--package', packageDir] });
  const tab = await takeTheTour(sandbox);
  await tab.shows('Unity 6000.5');
  assert.equal(git(packageDir, 'status', '--porcelain', '--ignored'), '');
});

test('the packed tarball, unpacked outside the checkout, runs a turn', async (t) => {
  const folder = join(scratch, '配布 tarball');
  const pack = ['--import', 'tsx', 'scripts/pack.ts', folder];
  const tarball = execFileSync(process.execPath, pack, { cwd: ROOT, encoding: 'utf8' }).trim();
  execFileSync('tar', ['-xzf', tarball], { cwd: folder });
  const filesIn = (path) => readdirSync(path, { recursive: true }).sort();
  assert.deepEqual(filesIn(join(folder, 'package')), filesIn(join(ROOT, 'unity-webview-host')));
  await takeTheTour(await startSandbox(t, { args: ['--package', join(folder, 'package')] }));
});

test('the VPM zip has the whole package, and a manifest that a listing takes', () => {
  const [url, email] = ['https://example.com/panel.zip', 'publisher@example.com'];
  const files = unzipSync(readFileSync(writeVpmZip(PACKAGE_DIR, scratch, { url, email })));
  const { 'package.json': manifestBytes, ...others } = files;
  const { 'package.json': own, ...expected } = treeOf(PACKAGE_DIR);
  const hex = Object.entries(others).map(([name, bytes]) => [
    name,
    Buffer.from(bytes).toString('hex'),
  ]);
  assert.deepEqual(Object.fromEntries(hex), expected);
  const { author, ...same } = JSON.parse(Buffer.from(own, 'hex'));
  assert.deepEqual(JSON.parse(Buffer.from(manifestBytes)), {
    ...same,
    author: { name: author.name, email },
    url,
    vpmDependencies: {},
  });
  assert.match(
    Buffer.from(files['CHANGELOG.md']).toString(),
    new RegExp(`^## ${same.version}$`, 'm'),
  );
});

const skip = !process.env.CI && !canProvideDotnet6() && DOTNET_6_ADVICE;

test('Unity 2022.3’s layout builds and runs the host with .NET 6', { skip }, async (t) => {
  const sandbox = await startSandbox(t, { args: ['--unity', '2022.3'] });
  const tab = await takeTheTour(sandbox);
  await tab.shows('Unity 2022.3');
  const { host } = await sandbox.run('pids');
  const command = execFileSync('ps', ['-ww', '-o', 'args=', '-p', String(host)], {
    encoding: 'utf8',
  });
  const build = readdirSync(join(STATE, 'hosts')).find((name) => command.includes(name));
  const config = join(STATE, 'hosts', build, 'AgentPanelHost.runtimeconfig.json');
  assert.match(command, /NetCoreRuntime/);
  assert.match(JSON.parse(readFileSync(config, 'utf8')).runtimeOptions.framework.version, /^6\./);
});
