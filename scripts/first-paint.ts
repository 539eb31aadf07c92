import { readFileSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';

export const MAX_FIRST_PAINT_BYTES = 100_000;

/** The gzipped size of the scripts that the page names, and of the Japanese strings that it may wait for. */
export function firstPaintBytes(web: string): number {
  const page = readFileSync(join(web, 'index.html'), 'utf8');
  const files = readdirSync(web, { recursive: true, encoding: 'utf8' }).map((path) =>
    path.replaceAll('\\', '/'),
  );
  const loaded = files.filter(
    (path) => path.endsWith('.js') && (page.includes(path) || /(^|\/)ja[.-]/.test(path)),
  );
  return loaded.reduce((sum, path) => sum + gzipSync(readFileSync(join(web, path))).length, 0);
}
