import { copyFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build, type Plugin } from 'vite';
import { writeMetaFiles } from './meta-files.ts';
import { noticesFor } from './notices.ts';
import { ROOT } from './repository.ts';
import { splitTranslation } from './split-translation.ts';

/** Writes all that is generated in the Unity package, since Unity runs no build at install. */
export async function buildPackage(packageDir: string): Promise<void> {
  const moduleIds = new Set<string>();
  const listModules = (): Plugin => ({
    name: 'list-modules',
    renderChunk: (_code, chunk) => chunk.moduleIds.forEach((id) => moduleIds.add(id)),
  });
  await build({
    root: ROOT,
    logLevel: 'warn',
    plugins: [listModules(), splitTranslation()],
    worker: { plugins: () => [listModules()] },
    build: { outDir: join(packageDir, 'Web~') },
  });
  writeFileSync(join(packageDir, 'Third Party Notices.md'), noticesFor(moduleIds));
  copyFileSync(join(ROOT, 'LICENSE'), join(packageDir, 'LICENSE.md'));
  writeMetaFiles(packageDir);
}
