// The package as VRChat's Creator Companion installs it: a zip with the manifest at its root.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { zipSync } from 'fflate';

/** The manifest's fields that only whoever publishes the zip can know. A listing requires both. */
export interface Publisher {
  /** Where the zip will be downloaded from. */
  url: string | undefined;
  email: string | undefined;
}

interface Manifest {
  name: string;
  version: string;
  author: { name: string };
}

/** Gives the zip's path. */
export function writeVpmZip(packageDir: string, folder: string, { url, email }: Publisher): string {
  const files: Record<string, Uint8Array> = {};
  for (const entry of readdirSync(packageDir, { recursive: true, withFileTypes: true })) {
    const path = join(entry.parentPath, entry.name);
    if (entry.isFile()) files[relative(packageDir, path).replaceAll(sep, '/')] = readFileSync(path);
  }
  const manifest = JSON.parse(readFileSync(join(packageDir, 'package.json'), 'utf8')) as Manifest;
  const forVpm = { ...manifest, author: { ...manifest.author, email }, url, vpmDependencies: {} };
  files['package.json'] = Buffer.from(`${JSON.stringify(forVpm, null, 2)}\n`);
  const zip = join(folder, `${manifest.name}-${manifest.version}.zip`);
  writeFileSync(zip, zipSync(files));
  return zip;
}
