// The page's main thread, in a tab, fed by the real CLI, host and Worker.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { ROOT } from '../../scripts/repository.ts';
import { firstPaintBytes } from '../../scripts/first-paint.ts';
import { PARAGRAPH, inSandbox, median, openConversation, repeat } from './support.ts';

const PIECE = 40;
const PIECE_MS = 4;
const LINE = 'transform.position += new Vector3(m_Speed, 0f, 0f);\n';

function answerOf(length, language) {
  const section = `## A heading\n\n${PARAGRAPH.repeat(3)}- first item\n- second *item*\n\n\`\`\`${language}\n${LINE.repeat(4)}\`\`\`\n\n`;
  return section.repeat(Math.ceil(length / section.length));
}

async function* paced(text) {
  const start = performance.now();
  for (let piece = 0; piece * PIECE < text.length; piece++) {
    await sleep(start + piece * PIECE_MS - performance.now());
    yield text.slice(piece * PIECE, (piece + 1) * PIECE);
  }
}

/** Of the page's main thread: script, style, layout and paint. */
async function cpuMsOf(page, work) {
  const session = await page.context().newCDPSession(page);
  await session.send('Performance.enable', { timeDomain: 'threadTicks' });
  const read = async () =>
    Object.fromEntries(
      (await session.send('Performance.getMetrics')).metrics.map(({ name, value }) => [
        name,
        value,
      ]),
    );
  const before = await read();
  await work();
  await sleep(300);
  const after = await read();
  return {
    ms: (after.ThreadTime - before.ThreadTime) * 1000,
    layouts: after.LayoutCount - before.LayoutCount,
  };
}

/** `work` gets a tab, and a function that streams an answer into it and gives what that cost. */
function withStreams(work) {
  let answer;
  return inSandbox({ script: () => [{ text: paced(answer) }] }, async (sandbox) => {
    const tab = await sandbox.openTab();
    await tab.status('Ready');
    async function stream(text) {
      answer = text;
      await tab.message.fill('go');
      // Waiting on the page would poll it, and that would count.
      return cpuMsOf(tab.page, async () => {
        const since = Date.now();
        await tab.page.keyboard.press('Enter');
        await sleep((text.length / PIECE) * PIECE_MS);
        while (
          !sandbox.journal().some(({ at, line }) => at > since && line?.includes('"state":"idle"'))
        )
          await sleep(200);
      });
    }
    async function inNewChat(text) {
      await tab.button('New chat').click();
      await sleep(1500);
      return (await stream(text)).ms;
    }
    return work({ sandbox, tab, stream, inNewChat });
  });
}

async function streamingMarkdown(context, text) {
  const page = await context.newPage();
  await page.setContent('<body style="font: 13px/1.5 sans-serif"><div id="out"></div>');
  const library = readFileSync(join(ROOT, 'node_modules/streaming-markdown/smd.js'), 'utf8');
  await page.addScriptTag({
    type: 'module',
    content: `${library}\nwindow.smd = { parser, parser_write, parser_end, default_renderer };`,
  });
  const { ms } = await cpuMsOf(page, () =>
    page.evaluate(
      async ([text, size, pause]) => {
        const parser = window.smd.parser(
          window.smd.default_renderer(document.querySelector('#out')),
        );
        let scrolling = 0;
        for (let piece = 0, start = performance.now(); piece * size < text.length; piece++) {
          const wait = start + piece * pause - performance.now();
          if (wait > 0) await new Promise((resolve) => setTimeout(resolve, wait));
          window.smd.parser_write(parser, text.slice(piece * size, (piece + 1) * size));
          scrolling ||= requestAnimationFrame(() => scrollTo((scrolling = 0), 1e9));
        }
        window.smd.parser_end(parser);
      },
      [text, PIECE, PIECE_MS],
    ),
  );
  await page.close();
  return ms;
}

export const streaming = () =>
  withStreams(async ({ tab, inNewChat }) => {
    await inNewChat(answerOf(5000, 'csharp'));
    const rows = [];
    for (const [length, atMost] of [
      [20_000, 1.2],
      [200_000, 0.5],
    ]) {
      const baseline = await streamingMarkdown(tab.context, answerOf(length, ''));
      const work = `Streaming ${length.toLocaleString('en')} characters, against streaming-markdown`;
      rows.push({
        work,
        value: await inNewChat(answerOf(length, '')),
        baseline,
        unit: 'ms',
        atMost,
      });
      rows.push({
        work: 'The same with highlighting',
        value: await inNewChat(answerOf(length, 'csharp')),
        baseline,
        unit: 'ms',
      });
    }
    const fence = (lines) => inNewChat(`\`\`\`csharp\n${LINE.repeat(lines)}\`\`\``);
    return [
      ...rows,
      {
        work: 'Streaming 200,000 characters of prose and code, against 20,000',
        baseline: rows[1].value,
        value: rows[3].value,
        unit: 'ms',
        atMost: 11,
      },
      {
        work: 'One 5,000-line code fence, against 500',
        baseline: await fence(500),
        value: await fence(5000),
        unit: 'ms',
        atMost: 12,
      },
    ];
  });

export async function longChat() {
  const measure = (messages) =>
    withStreams(async ({ sandbox, tab, stream }) => {
      await openConversation(sandbox, tab, messages);
      const openings = await repeat(5, async () => {
        const fresh = await sandbox.openTab();
        await fresh.shows(`Answer ${messages - 1}`);
        const ms = await fresh.page.evaluate(() => performance.now());
        await fresh.context.close();
        return ms;
      });
      await tab.page.reload();
      await tab.status('Ready');
      await stream(answerOf(2000, ''));
      const { ms, layouts } = await stream(answerOf(20_000, ''));
      return { open: median(openings), paint: ms / layouts };
    });
  const [few, many] = [await measure(500), await measure(5000)];
  return [
    {
      work: 'Opening 5,000 messages, against 500',
      value: many.open,
      baseline: few.open,
      unit: 'ms',
      atMost: 2,
    },
    {
      work: 'A paint while the last one grows',
      value: many.paint,
      baseline: few.paint,
      unit: 'ms',
      atMost: 1.5,
    },
  ];
}

export const size = () => [
  {
    work: 'Script before first paint, gzipped',
    value: firstPaintBytes(join(ROOT, 'unity-webview-host/Web~')) / 1000,
    unit: 'KB',
    atMost: 100,
  },
];
