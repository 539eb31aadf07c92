// Runs every test file here in one process, since loading the Worker takes longer than most of them.
import { readdirSync } from 'node:fs';

for (const name of readdirSync(import.meta.dirname)) {
  if (name.endsWith('.test.ts')) await import(`./${name}`);
}
