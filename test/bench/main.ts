// `npm run bench`: each row beside its baseline, on the shipped package. `-- name…` runs only those.
import { cpus, totalmem } from 'node:os';
import * as editor from './editor.ts';
import * as large from './large.ts';
import * as page from './page.ts';
import { playtests } from './playtests.ts';
import * as scriptCheck from './script-check.ts';
import { snippets } from './snippets.ts';
import { storedValues } from './stored-values.ts';
import * as webview from './webview.ts';
import { wholeJob } from './whole-job.ts';

const BENCHMARKS = {
  wholeJob,
  ...editor,
  ...scriptCheck,
  storedValues,
  snippets,
  playtests,
  ...webview,
  ...page,
  ...large,
};
const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHMARKS);
const unknown = names.filter((name) => !(name in BENCHMARKS));
if (unknown.length > 0) {
  console.error(
    `No such benchmark: ${unknown.join(', ')}. There are: ${Object.keys(BENCHMARKS).join(', ')}.`,
  );
  process.exit(2);
}

const round = (value) => Number(value.toPrecision(3));
console.log(
  `${cpus().length} x ${cpus()[0].model}, ${Math.round(totalmem() / 2 ** 30)} GB, simulated editor\n`,
);
console.log('| Work | Measured | Baseline | Target | Result |\n| - | - | - | - | - |');
for (const name of names) {
  for (const { work, value, unit, baseline, atMost, atLeast, plus } of await BENCHMARKS[name]()) {
    const relative = baseline !== undefined && plus === undefined;
    const compared = relative ? value / baseline : value - (baseline ?? 0);
    const limit = atMost ?? atLeast ?? plus;
    const met = atLeast === undefined ? compared <= limit : compared >= limit;
    const words = (number) =>
      relative ? `${round(number)}×` : `${plus && number >= 0 ? '+' : ''}${round(number)} ${unit}`;
    const target = limit === undefined ? '' : `${atLeast ? '≥' : '≤'} ${words(limit)}`;
    const result = [
      baseline === undefined ? '' : words(compared),
      limit === undefined ? '' : met ? 'met' : '**missed**',
    ];
    const cells = [
      work,
      `${round(value)} ${unit}`,
      baseline === undefined ? '' : `${round(baseline)} ${unit}`,
      target,
      result.filter(Boolean).join(', '),
    ];
    console.log(`| ${cells.join(' | ')} |`);
  }
}
process.exit();
