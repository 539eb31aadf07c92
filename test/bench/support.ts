import { cpSync, mkdtempSync, readFileSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../../scripts/repository.ts';
import { withDescendants } from '../e2e/support/processes.ts';
import { scratch, startSandbox, writeFiles } from '../e2e/support/sandbox.ts';
import { transcriptFolderOf } from '../e2e/support/transcripts.ts';

export const median = (values) => values.toSorted((a, b) => a - b)[values.length >> 1];

export async function repeat(times, measure) {
  const values = [];
  for (let round = 0; round < times; round++) values.push(await measure(round));
  return values;
}

/** Gives `work` what stands in for a test's context. */
export async function withCleanUp(work) {
  const cleanUps = [];
  const test = { passed: false, after: (cleanUp) => cleanUps.push(cleanUp) };
  try {
    const result = await work(test);
    test.passed = true;
    return result;
  } finally {
    for (const cleanUp of cleanUps) await cleanUp();
  }
}

export const inSandbox = (options, work) =>
  withCleanUp(async (test) => work(await startSandbox(test, options)));

/** Gives the sandbox's arguments for a copy of the package, changed to be a baseline. */
export function changedPackage(change) {
  const folder = mkdtempSync(join(scratch, 'package-'));
  cpSync(join(ROOT, 'unity-webview-host'), folder, { recursive: true });
  change(folder);
  return ['--package', folder];
}

export const packageWithPage = (body) =>
  changedPackage((folder) => {
    rmSync(join(folder, 'Web~'), { recursive: true });
    const script = `document.querySelector('textarea')?.focus(); agentPanelPost('{"epoch":0,"messages":[]}');`;
    writeFiles(join(folder, 'Web~'), {
      'index.html': `<!doctype html><meta charset="utf-8"><body>${body}<script src="page.js"></script>`,
      'page.js': script,
    });
  });

export function replaceIn(file, from, to) {
  const text = readFileSync(file, 'utf8');
  if (!text.includes(from)) throw new Error(`${file} no longer has "${from}".`);
  writeFileSync(file, text.replace(from, to));
}

export const PARAGRAPH =
  'The **player** moves by `m_Speed` each frame, and a [coin](https://example.com) adds to the score. 敵はプレイヤーを追いかけます。\n\n';

/** Stores a conversation as the CLI would, and opens it from the history. */
export async function openConversation(sandbox, tab, messages) {
  const rows = Array.from({ length: messages }, (_, n) => {
    const [type, text] =
      n % 2
        ? ['assistant', `${PARAGRAPH}- one\n- two\n\nAnswer ${n}`]
        : ['user', `Question ${n} of ${messages}`];
    const message = { role: type, id: `m${n}`, content: [{ type: 'text', text }] };
    return JSON.stringify({
      type,
      uuid: uuid(n),
      parentUuid: n ? uuid(n - 1) : null,
      sessionId: uuid(messages),
      timestamp: new Date(n).toISOString(),
      cwd: sandbox.project,
      message,
    });
  });
  writeFiles(transcriptFolderOf(sandbox.project), {
    [`${uuid(messages)}.jsonl`]: `${rows.join('\n')}\n`,
  });
  await tab.button('History').click();
  await tab.page
    .getByRole('button', { name: `Question 0 of ${messages}` })
    .first()
    .click();
  await tab.shows(`Answer ${messages - 1}`);
  await tab.status('Ready');
}

const uuid = (n) => `00000000-0000-4000-8000-${String(n).padStart(12, '0')}`;

// The rest reads /proc, so it works only on Linux.
const proc = (pid, name) => readFileSync(`/proc/${pid}/${name}`, 'utf8');
const sum = (pids, read) => pids.reduce((total, pid) => total + read(pid), 0);

export const hostAndBrowser = ({ host, browser }) => [host, ...withDescendants(browser)];
export const renderersOf = (browser) =>
  withDescendants(browser).filter((pid) => proc(pid, 'cmdline').includes('--type=renderer'));
export const megabytes = (pids) =>
  sum(pids, (pid) => Number(/^Pss:\s+(\d+)/m.exec(proc(pid, 'smaps_rollup'))[1]) / 1024);
export const threads = (pid) => readdirSync(`/proc/${pid}/task`).length;
export const handles = (pid) => readdirSync(`/proc/${pid}/fd`).length;

export const cpuMs = (pids) =>
  sum(pids, (pid) => {
    const fields = proc(pid, 'stat').replace(/.*\) /s, '').split(' ');
    return (Number(fields[11]) + Number(fields[12])) * 10;
  });
