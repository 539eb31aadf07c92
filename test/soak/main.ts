// `npm run soak [-- SEED]`: 1,000 reloads and 100 kills, and then whether anything has grown.
import { handles, median, megabytes, threads, withCleanUp } from '../bench/support.ts';
import { withDescendants } from '../e2e/support/processes.ts';
import { soak } from './soak.ts';

const PLAN = { seed: Number(process.argv[2] ?? 1), turns: 200, reloadsPerTurn: 5, kills: 100 };
const WINDOW = 20;
// In turns. The first window after the kills is left out, since the new processes warm up in it.
const WINDOW_STARTS = [1, 2, 3, 4].map((windows) => PLAN.kills + windows * WINDOW);
const ALLOWED_GROWTH = 1.25;

const samples = [];
const reloadsIn = (turns) => turns * PLAN.reloadsPerTurn;

async function afterTurn(sandbox, { journal, snapshot }) {
  const { editor, host, browser } = await sandbox.run('pids');
  const sample = { 'journal, KB': journal / 1000, 'snapshot, KB': snapshot / 1000 };
  for (const [name, pids] of Object.entries({
    editor: [editor],
    host: [host],
    browser: withDescendants(browser),
  })) {
    const total = (count) => pids.reduce((sum, pid) => sum + count(pid), 0);
    Object.assign(sample, {
      [`${name} threads`]: total(threads),
      [`${name} handles`]: total(handles),
      [`${name} memory, MB`]: megabytes(pids),
    });
  }
  if (samples.push(sample) % 10 === 0) console.error(`${reloadsIn(samples.length)} reloads`);
}

const { calls, playtests, longestUnloadMs } = await withCleanUp((test) =>
  soak(test, { ...PLAN, afterTurn }),
);
console.log(
  `Seed ${PLAN.seed}: ${calls} calls, none lost or doubled. Longest step before an unload: ${Math.round(longestUnloadMs)} ms.\n`,
);
const endings = Object.entries(playtests.endedBy).map(([cause, count]) => `${count} by ${cause}`);
console.log(`${playtests.passed} playtests passed. Others were ended: ${endings.join(', ')}.\n`);
for (const answer of playtests.unexplained) {
  console.log(`**Failed for another reason:** ${answer}\n`);
  process.exitCode = 1;
}
console.log(`| Median of 100 reloads from | ${WINDOW_STARTS.map(reloadsIn).join(' | ')} | |`);
console.log('|' + ' - |'.repeat(WINDOW_STARTS.length + 2));
for (const name of Object.keys(samples[0])) {
  const medians = WINDOW_STARTS.map((from) =>
    median(samples.slice(from, from + WINDOW).map((sample) => sample[name])),
  );
  const grew = medians.at(-1) > medians[0] * ALLOWED_GROWTH;
  // Each turn checks the journal's bound, and the snapshot holds the growing conversation.
  const verdict = name.endsWith('KB') ? '' : grew ? '**grew**' : 'flat';
  if (verdict === '**grew**') process.exitCode = 1;
  console.log(`| ${name} | ${medians.map(Math.round).join(' | ')} | ${verdict} |`);
}
