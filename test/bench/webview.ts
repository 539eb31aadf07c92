// The docked window: latency, frame rate, idle cost, memory and start-up.
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import {
  PARAGRAPH,
  changedPackage,
  cpuMs,
  hostAndBrowser,
  inSandbox,
  median,
  megabytes,
  openConversation,
  packageWithPage,
  repeat,
  replaceIn,
} from './support.ts';

const EMPTY_PAGE = packageWithPage('');

async function show200Messages(sandbox) {
  const tab = await sandbox.openTab();
  await openConversation(sandbox, tab, 200);
  await tab.context.close();
  await sandbox.windowIs('active');
  await sleep(3000);
}

export async function keys() {
  const timeKeys = (sandbox) => repeat(85, () => sandbox.run('time key'));
  const overText = (text) =>
    inSandbox({ args: packageWithPage(`<textarea></textarea>${text}`) }, timeKeys);
  // A frame full of text takes the browser longer to encode, whatever page drew it.
  const [bare, filled] = [await overText(''), await overText(`<p>${PARAGRAPH}`.repeat(12))];
  const panel = await inSandbox({}, (sandbox) =>
    show200Messages(sandbox).then(() => timeKeys(sandbox)),
  );
  const of = (keys, name) => median(keys.map((key) => key[name]));
  return [
    {
      work: 'Key to frame with 200 messages, against a bare textarea',
      value: of(panel, 'ms'),
      baseline: of(bare, 'ms'),
      unit: 'ms',
      atMost: 1.25,
    },
    {
      work: 'The same against a textarea above static text',
      value: of(panel, 'ms'),
      baseline: of(filled, 'ms'),
      unit: 'ms',
    },
    {
      work: 'Main thread for one frame at 420×900',
      value: of(panel, 'tickMs'),
      unit: 'ms',
      atMost: 2,
    },
  ];
}

export async function scrolling() {
  const scroll = (args) =>
    inSandbox({ args }, async (sandbox) => {
      await sandbox.run('resize 420 900 2');
      await show200Messages(sandbox);
      // An unfocused page has no blinking caret, whose frames would count.
      await sandbox.run('click 5 400');
      const rounds = await repeat(3, () => sandbox.run('time scroll 200 400'));
      return {
        fps: median(rounds.map(({ fps }) => fps)),
        settledMs: median(rounds.map(({ settledMs }) => settledMs)),
      };
    });
  const alwaysSharp = (folder) =>
    replaceIn(
      join(folder, 'Host~/WebView/Screencast.cs'),
      'CoarseFromScale = 1.5',
      'CoarseFromScale = 99',
    );
  const [plain, tuned] = [await scroll(changedPackage(alwaysSharp)), await scroll([])];
  return [
    {
      work: 'Scrolling at scale 2, against full-scale PNG frames',
      value: tuned.fps,
      baseline: plain.fps,
      unit: 'fps',
      atLeast: 2,
    },
    { work: 'Sharp again after scrolling', value: tuned.settledMs, unit: 'ms', atMost: 200 },
  ];
}

const memoryOf = async (sandbox) => megabytes(hostAndBrowser(await sandbox.run('pids')));

export async function idle() {
  const SETTLE_MS = 12_000;
  // Long enough that the last of the start-up's compiling and collecting does not pass for idling.
  const IDLE_MS = 60_000;
  const baseline = await inSandbox({ args: EMPTY_PAGE }, (sandbox) =>
    sleep(SETTLE_MS).then(() => memoryOf(sandbox)),
  );
  return inSandbox({ script: () => [{ text: 'Hello.' }] }, async (sandbox) => {
    await sleep(SETTLE_MS);
    const pids = hostAndBrowser(await sandbox.run('pids'));
    const [memory, before] = [megabytes(pids), cpuMs(pids)];
    await sleep(IDLE_MS);
    const percent = (100 * (cpuMs(pids) - before)) / IDLE_MS;
    await sandbox.run('type go', 'key Enter', 'close');
    await sleep(200);
    const hidden = await sandbox.run('window');
    await sandbox.journalHas('"type":"result"');
    await sleep(1000);
    return [
      { work: 'Idle CPU of host and browser', value: percent, unit: '% of a core', atMost: 1 },
      {
        work: 'Frames while hidden',
        value: (await sandbox.run('window')).framesUploaded - hidden.framesUploaded,
        unit: '',
        atMost: 0,
      },
      {
        work: 'Memory of host and browser (PSS), against an empty page',
        value: memory,
        baseline,
        unit: 'MB',
        atMost: 1.5,
      },
    ];
  });
}

export async function opening() {
  const timeOpening = (args) =>
    inSandbox({ args }, async (sandbox) => (await sandbox.run('time open')).ms);
  const rounds = await repeat(6, async () => [
    await timeOpening([]),
    await timeOpening(EMPTY_PAGE),
  ]);
  // The first round builds the hosts.
  const [value, baseline] = [0, 1].map((side) =>
    median(rounds.slice(1).map((round) => round[side])),
  );
  return [
    {
      work: 'Open to first usable frame, against an empty page',
      value,
      baseline,
      unit: 'ms',
      atMost: 1.5,
    },
  ];
}

export async function logs() {
  return inSandbox({}, async (sandbox) => {
    async function flood(lines) {
      // In bursts that the editor's queue can hold, so that every line reaches the Worker.
      for (let burst = 0; burst < lines / 1000; burst++)
        await sandbox.run(`log error 1000 Line {n} of burst ${burst}`, 'block 100');
      await sleep(5000);
    }
    await flood(100_000);
    const baseline = await memoryOf(sandbox);
    await flood(900_000);
    const value = await memoryOf(sandbox);

    const tab = await sandbox.openTab();
    await tab.status('Ready');
    await tab.page.evaluate(() => {
      window.longTasks = 0;
      new PerformanceObserver((list) => (window.longTasks += list.getEntries().length)).observe({
        type: 'longtask',
      });
    });
    await flood(100_000);
    await sandbox.run('log error 900000 Line {n}');
    await sleep(2000);
    return [
      {
        work: 'Memory after 1,000,000 log lines, against 100,000',
        value,
        baseline,
        unit: 'MB',
        atMost: 1.1,
      },
      {
        work: 'Tasks over 50 ms in the page during 1,000,000 lines',
        value: await tab.page.evaluate('longTasks'),
        unit: '',
        atMost: 0,
      },
    ];
  });
}
