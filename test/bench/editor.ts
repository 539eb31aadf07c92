// Reloads and calls.
import { setTimeout as sleep } from 'node:timers/promises';
import { allGone, withDescendants } from '../e2e/support/processes.ts';
import { unity } from '../e2e/support/steps.ts';
import { gate, until } from '../e2e/support/waiting.ts';
import { runBareTurn } from './bare-cli.ts';
import { inSandbox, median, megabytes, repeat } from './support.ts';

const WORDS = 330;
const say = (sandbox, text) => sandbox.run(`type ${text}`, 'key Enter');

/** A 33 s answer. The model is kind to the baseline: after a restart it goes on from the very word. */
function timeTurn(settings, reloads) {
  const finished = gate();
  let [word, requests] = [0, 0];
  async function* words(request) {
    for (; word < WORDS && request === requests; word++) {
      yield `word${word} `;
      await sleep(100);
    }
    if (word === WORDS) finished.open();
  }
  return inSandbox({ settings, script: () => [{ text: words(++requests) }] }, async (sandbox) => {
    await say(sandbox, 'go');
    await sandbox.journalHas('word0');
    const start = Date.now();
    for (let reload = 0; reload < reloads; reload++) {
      const from = word;
      await until(() => word >= from + 5);
      await sandbox.run('reload 2000');
    }
    await finished.opened;
    await sandbox.journalHas(`word${WORDS - 1}`);
    return { seconds: (Date.now() - start) / 1000, requests };
  });
}

export async function reloads() {
  const [none, kept] = [await timeTurn({}, 0), await timeTurn({}, 10)];
  const restarted = await timeTurn({ onReload: 'restart', autoContinueInterruptedTurn: true }, 10);
  const lost = ({ seconds }) => Math.max(0, seconds - none.seconds);
  return [
    {
      work: 'Time lost to 10 reloads of 2 s, against `"restart"`',
      value: lost(kept),
      baseline: lost(restarted),
      unit: 's',
      atMost: 1 / 20,
    },
    {
      work: `Extra model requests (\`"restart"\`: ${restarted.requests - 1})`,
      value: kept.requests - 1,
      unit: '',
      atMost: 0,
    },
  ];
}

const SIZE = unity('game_view_size');
const settings = { autoApprove: 'unity' };

export async function newDomain() {
  let away;
  const script = async ({ results }) =>
    results.length ? [{ text: 'Done.' }] : away.opened.then(() => [SIZE]);
  return inSandbox({ script, settings }, async (sandbox) => {
    const rounds = await repeat(7, async (round) => {
      away = gate();
      await say(sandbox, 'go');
      await until(() => sandbox.requests.length > 2 * round);
      const reloaded = sandbox.run('reload 1200');
      await sleep(300);
      away.open();
      await reloaded;
      await sandbox.journalHas('"type":"result"', round + 1);
      const { unloadMs, upAt } = await sandbox.run('time reload');
      return {
        unloadMs,
        answerMs: (await sandbox.editorReported('"width":1920')).at - upAt,
      };
    });
    await sleep(500);
    return [
      {
        work: 'New domain up to a waiting call answered',
        value: median(rounds.map(({ answerMs }) => answerMs)),
        unit: 'ms',
        atMost: 150,
      },
      {
        work: 'Main thread before a reload',
        value: median(rounds.map(({ unloadMs }) => unloadMs)),
        unit: 'ms',
        atMost: 5,
      },
      {
        work: 'Allocation in an idle tick',
        value: (await sandbox.run('time idle')).bytesPerTick,
        unit: 'B',
        atMost: 0,
      },
    ];
  });
}

export async function reloadGrowth() {
  const [WARM_UP, APART, WINDOW] = [20, 100, 21];
  const kilobytesEach = (commands) =>
    inSandbox({}, async (sandbox) => {
      const { editor } = await sandbox.run(...commands, 'pids');
      const sizes = await repeat(WARM_UP + APART + WINDOW, async () => {
        await sandbox.run('reload');
        // The new domain connects and draws meanwhile.
        await sleep(400);
        return megabytes([editor]);
      });
      // The collector makes single readings jump by megabytes.
      const sizeFrom = (reload) => median(sizes.slice(reload, reload + WINDOW));
      return (1024 * (sizeFrom(WARM_UP + APART) - sizeFrom(WARM_UP))) / APART;
    });
  return [
    {
      work: 'The editor’s growth in one reload, against a package that does not start',
      value: await kilobytesEach([]),
      baseline: await kilobytesEach(['close', 'set batchMode on']),
      unit: 'KB',
      atMost: 2,
    },
  ];
}

export async function trivialCall() {
  async function timeCalls(run) {
    const [times, done] = [[], gate()];
    await run(({ results }) => {
      times.push(performance.now());
      if (results.length < 100) return [SIZE];
      done.open();
      return [{ text: 'Done.' }];
    }, done.opened);
    return median(times.slice(1).map((time, index) => time - times[index]));
  }
  const baseline = await timeCalls((script) => runBareTurn(script, 'go'));
  const inPanel = (commands) =>
    timeCalls((script, done) =>
      inSandbox({ script, settings }, async (sandbox) => {
        await say(sandbox, 'go');
        await sandbox.run(...commands);
        await done;
      }),
    );
  const work = 'A trivial Unity call, from one model request to the next';
  return [
    {
      work: `${work}, window hidden`,
      value: await inPanel(['close']),
      baseline,
      unit: 'ms',
      plus: 10,
    },
    {
      work: 'The same while the window draws each card',
      value: await inPanel(['window']),
      baseline,
      unit: 'ms',
      plus: 10,
    },
  ];
}

export const leftovers = () =>
  inSandbox({ script: () => [{ text: 'Hello.' }] }, async (sandbox) => {
    await say(sandbox, 'go');
    await sandbox.journalHas('"type":"result"');
    const { editor, host } = await sandbox.run('pids');
    const family = withDescendants(host);
    const start = performance.now();
    process.kill(editor, 'SIGKILL');
    await allGone(family);
    const value = (performance.now() - start) / 1000;
    return [{ work: 'A killed editor to the last process gone', value, unit: 's', atMost: 5 }];
  });
