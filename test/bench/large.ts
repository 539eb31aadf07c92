// Ten times the usual size: a large file, a large card, and a long history.
import { randomUUID } from 'node:crypto';
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { newProject, writeFiles } from '../e2e/support/sandbox.ts';
import { edit, scripted, unity, write } from '../e2e/support/steps.ts';
import { transcriptFolderOf } from '../e2e/support/transcripts.ts';
import { until } from '../e2e/support/waiting.ts';
import { PARAGRAPH, inSandbox, median, megabytes, renderersOf, repeat } from './support.ts';

const SETTLING_MS = 20_000;
const times = (count, make) => Array.from({ length: count }, (_, n) => make(n));

async function memoryRows(what, measure, work) {
  const idle = measure();
  let peak = idle;
  const sampling = setInterval(() => (peak = Math.max(peak, measure())), 100);
  await work().finally(() => clearInterval(sampling));
  await sleep(SETTLING_MS);
  const row = (when, value, most) => ({
    work: `${what}, ${when}`,
    value,
    baseline: idle,
    unit: 'MB',
    plus: most - idle,
  });
  return [
    row('at the peak', peak, 1.5 * idle + 100),
    row(`${SETTLING_MS / 1000} s later`, measure(), 1.5 * idle),
  ];
}

export function largeFile() {
  const [name, edits] = ['Assets/Items.csv', 15];
  const text = times(100_000, (n) => `item ${n}:,${randomUUID()},\n`).join('');
  const readStart = (project) => ({
    tool: 'Read',
    input: { file_path: join(project, name), limit: 5 },
  });
  const script = scripted({
    hello: [],
    edit: [readStart, ...times(edits, (n) => edit(name, `item ${n * 6000}:`, `edited ${n}:`))],
  });
  const options = {
    script,
    project: newProject({ [name]: text }),
    settings: { autoApprove: 'all' },
  };
  return inSandbox(options, async (sandbox) => {
    const tab = await sandbox.openTab();
    await tab.turn('hello');
    const { host } = await sandbox.run('pids');
    const rows = await memoryRows(
      'The host during 15 one-line edits of a 5 MB file',
      () => megabytes([host]),
      () => tab.turn('edit'),
    );
    if (sandbox.read(name).match(/^edited/gm)?.length !== edits) throw new Error('An edit failed.');
    const blobs = join(sandbox.state, 'blobs');
    const stored = readdirSync(blobs).reduce(
      (sum, one) => sum + statSync(join(blobs, one)).size,
      0,
    );
    const [value, baseline] = [stored, text.length * (edits + 1)].map((bytes) => bytes / 2 ** 20);
    const work = 'Stored for their rewind, against a copy of each version';
    return [...rows, { work, value, baseline, unit: 'MB', atMost: 0.2 }];
  });
}

export async function largeCard() {
  const source = (n) =>
    `class Made${n}\n{\n${times(100, (field) => `    public int m_Field${field} = ${n};\n`).join('')}}\n`;
  const stage = (project) => {
    const staged = times(299, (n) => [`Assets/Made/Made${n}.cs`, source(n)]);
    writeFiles(join(project, 'UapStaging'), Object.fromEntries(staged));
    return write('Assets/Made/Made299.cs', source(299))(project);
  };
  const script = scripted({ hello: [], commit: [stage, unity('scripts_commit')] });
  const docked = await inSandbox({ script }, async (sandbox) => {
    await sandbox.run('type hello', 'key Enter');
    await sandbox.journalHas('"type":"result"');
    // Lets the start-up's garbage go, which would raise the baseline.
    await sleep(SETTLING_MS);
    const pids = renderersOf((await sandbox.run('pids')).browser);
    return memoryRows(
      'The docked page with a card for 300 scripts',
      () => megabytes(pids),
      async () => {
        await sandbox.run('type commit', 'key Enter', 'focus off');
        await until(async () => (await sandbox.run('window')).title.includes('Waiting'));
        await sleep(5000);
      },
    );
  });
  const inTab = await inSandbox({ script }, async (sandbox) => {
    const tab = await sandbox.openTab();
    await tab.turn('hello');
    const devTools = await tab.context.browser().newBrowserCDPSession();
    const { processInfo } = await devTools.send('SystemInfo.getProcessInfo');
    const pids = processInfo.filter(({ type }) => type === 'renderer').map(({ id }) => id);
    return memoryRows(
      'The same in a tab',
      () => megabytes(pids),
      async () => {
        await tab.send('commit');
        // Playwright's own searches of so large a page would count as its memory.
        const cardShows = () =>
          document
            .querySelector('ap-app')
            .shadowRoot.querySelector('ap-permission-card')
            ?.shadowRoot?.querySelector('ap-commit-request') instanceof Element;
        await tab.page.waitForFunction(cardShows, null, { polling: 500 });
        await sleep(5000);
      },
    );
  });
  return [...docked, ...inTab];
}

export function historySearch() {
  const project = newProject();
  const transcript = (n) =>
    times(40, (row) => {
      const type = row % 2 ? 'assistant' : 'user';
      const text = `${PARAGRAPH.repeat(row % 2 ? 10 : 1)}${row === 30 ? `the dash of enemy ${n}.` : ''}`;
      const message = { role: type, content: [{ type: 'text', text }] };
      return `${JSON.stringify({ type, uuid: `${n}-${row}`, cwd: project, message })}\n`;
    }).join('');
  return inSandbox({ project, script: scripted({}) }, async (sandbox) => {
    writeFiles(
      transcriptFolderOf(project),
      Object.fromEntries(times(2000, (n) => [`${randomUUID()}.jsonl`, transcript(n)])),
    );
    const tab = await sandbox.openTab();
    await tab.button('History').click();
    await tab.shows('Conversations: 2');
    const field = tab.page.getByRole('textbox', { name: 'Search conversations' });
    let enemy = 1000;
    /** From the last key to the result. */
    async function search(enter) {
      const words = `dash of enemy ${++enemy}`;
      await enter(words);
      const start = performance.now();
      // Playwright's own waits look ever more rarely.
      while ((await tab.page.getByText(`the ${words}.`).count()) === 0) await sleep(40);
      return (performance.now() - start) / 1000;
    }
    const paste = (words) => field.fill(words);
    // Slowly enough that each key begins a search.
    async function type(words) {
      await field.fill('');
      await field.pressSequentially(words.slice(0, -1), { delay: 400 });
      await field.press(words.at(-1));
    }
    await search(paste);
    const rounds = await repeat(5, async () => [await search(type), await search(paste)]);
    const [value, baseline] = [0, 1].map((at) => median(rounds.map((round) => round[at])));
    const work = 'A typed search of 2,000 transcripts, against a pasted one';
    return [{ work, value, baseline, unit: 's', atMost: 1.2 }];
  });
}
