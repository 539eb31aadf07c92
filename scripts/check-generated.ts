// Generates each committed file again, in a copy, and fails where that gives something else.
import { spawnSync } from 'node:child_process';
import { cpSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { buildPackage } from './build-package.ts';
import { MAX_FIRST_PAINT_BYTES, firstPaintBytes } from './first-paint.ts';
import { CACHE_DIR, PACKAGE_DIR, ROOT, runTool } from './repository.ts';
import { TOOLS_DOC, toolsDoc } from './tools-doc.ts';

const COPY = join(CACHE_DIR, 'regenerated');

function copyOf(...paths: string[]): void {
  rmSync(COPY, { recursive: true, force: true });
  for (const path of paths) cpSync(join(ROOT, path), join(COPY, path), { recursive: true });
}

function expectSame(committed: string, fresh: string, advice: string): void {
  const args = ['--no-pager', 'diff', '--no-index', '--name-status', committed, fresh];
  if (spawnSync('git', args, { stdio: 'inherit' }).status !== 0) throw new Error(advice);
}

export async function checkPackageIsCurrent(): Promise<void> {
  copyOf('unity-webview-host');
  const fresh = join(COPY, 'unity-webview-host');
  await buildPackage(fresh);
  expectSame(PACKAGE_DIR, fresh, 'Web~, a .meta file or a notice is stale: run `npm run build`.');
  const bytes = firstPaintBytes(join(fresh, 'Web~'));
  if (bytes > MAX_FIRST_PAINT_BYTES)
    throw new Error(
      `${bytes} bytes of script load before the first paint, over ${MAX_FIRST_PAINT_BYTES}.`,
    );
}

export async function checkToolsDoc(): Promise<void> {
  if (readFileSync(TOOLS_DOC, 'utf8') !== (await toolsDoc()))
    throw new Error('docs/manual/tools.md is stale: run `npm run build`.');
}

export function checkTranslations(): void {
  copyOf('src', 'lit-localize.json');
  for (const command of ['extract', 'build']) runTool('lit-localize', [command], COPY);
  const advice = 'The translations are stale: run `npm run translate`.';
  expectSame(join(ROOT, 'src/locales'), join(COPY, 'src/locales'), advice);

  // lit-localize only warns of these.
  const units = readFileSync(join(ROOT, 'src/locales/ja.xlf'), 'utf8')
    .split('<trans-unit')
    .slice(1);
  const missing = units.filter((unit) => !/<target>\s*(?!<\/target>)\S/.test(unit));
  if (missing.length > 0) throw new Error(`No Japanese in ja.xlf for:\n${missing.join('')}`);
}
