// Puts a recorded fixture into real folders, as if its release had run there.
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { NEUTRAL_PLACES, moved, stateFolderOf, transcriptFolderOf, type Places } from './places.ts';

export const fixtureFolder = (release: string) => fileURLToPath(new URL(release, import.meta.url));

/** Copies a folder's files through `change`. A `file-` blob is named by its hash, so it stays as it is. */
function copyChanged(from: string, to: string, change: (text: string) => string): void {
  for (const name of readdirSync(from, { recursive: true, encoding: 'utf8' })) {
    if (!statSync(join(from, name)).isFile()) continue;
    const bytes = readFileSync(join(from, name));
    mkdirSync(dirname(join(to, name)), { recursive: true });
    writeFileSync(join(to, name), name.includes('blobs/file-') ? bytes : change(String(bytes)));
  }
}

/**
 * `places.project` must hold a copy of the sample. With `cut`, the state is as after the snapshot at
 * that event. Gives the project's state folder.
 */
export function installFixture(release: string, places: Places, cut?: number): string {
  const fixture = fixtureFolder(release);
  const state = stateFolderOf(places);
  const here = (text: string) => moved(text, NEUTRAL_PLACES, places);
  copyChanged(join(fixture, 'state'), state, here);
  copyChanged(join(fixture, 'project'), places.project, here);
  copyChanged(join(fixture, 'transcripts'), transcriptFolderOf(places), here);
  if (cut !== undefined) {
    const snapshot = readFileSync(join(fixture, `cuts/${cut}.json`), 'utf8');
    writeFileSync(join(state, 'snapshot.json'), here(snapshot));
    const lines = readFileSync(join(fixture, 'whole-journal.jsonl'), 'utf8').split('\n');
    // The header is line 0, so event n is line n.
    lines.splice(1, cut);
    writeFileSync(join(state, 'journal.jsonl'), here(lines.join('\n')));
  }
  return state;
}
