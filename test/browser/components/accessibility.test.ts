import { setViewport } from '@web/test-runner-commands';
import 'axe-core/axe.min.js';
import { expect } from 'chai';
import type { Row, ViewUpdate } from '../../../src/bridge/view.ts';
import { FACTS, granted, summary, textRow, userRow } from '../state/fixtures.ts';
import { CALLS, COLOUR_CARD, OUTFIT, toolCard } from './call-samples.ts';
import { ANSWERS, CHAT_STATES, type Prepare } from './chat-states.ts';
import { all, button, mount, painted, until } from './page.ts';
import { PERMISSION_STATES } from './permission-states.ts';
import { RECOVERY_STATES } from './recovery-states.ts';
import { REVIEW_STATES } from './review-states.ts';
import { CHATS, PROBLEMS, request, toolRow } from './samples.ts';

declare const axe: typeof import('axe-core');

const ANSWER = `# Plan
A [link](https://a.invalid), \`code\` and ![an image](a.png).

- [x] done

> quoted

| a | b |
|---|---|
| 1 | 2 |

\`\`\`cs
// Jumps
public void Jump(Vector3 up) { Log("up", 2); }
\`\`\``;

const ROWS: Row[] = [
  userRow('user'),
  { kind: 'thinking', id: 'thinking', text: 'Hmm', streaming: false },
  textRow('text', ANSWER),
  ...(['done', 'running', 'waiting', 'failed', 'denied', 'stopped'] as const).map((status) =>
    toolRow(status, { status }),
  ),
  { kind: 'note', id: 'marker', code: 'stopped', detail: '' },
  { kind: 'note', id: 'error', code: 'cliExited', detail: 'Exit code 1' },
];

const press = (name: string) => () => button(name).click();

async function openRows() {
  for (const opener of all('summary').slice(0, 2)) opener.click();
  await until(() => all('[data-syntax]').length);
}

const STATES: Record<string, [ViewUpdate, Prepare?]> = {
  ...CHAT_STATES,
  ...RECOVERY_STATES,
  ...PERMISSION_STATES,
  ...REVIEW_STATES,
  'an empty chat': [granted({ recent: [{ id: 'a', title: 'Earlier' }] })],
  'a conversation': [granted({ host: { ...summary().host, simulated: 'editor' } }, ROWS), openRows],
  'a permission card': [granted({ permission: request('a'), morePermissions: 1 })],
  'calls in words, and their card': [
    granted({ permission: toolCard('uap_menu', OUTFIT) }, CALLS),
    () => (all('.run-head')[0].click(), until(() => all('.thumbnails img').length)),
  ],
  'colours and links': [granted({ permission: COLOUR_CARD })],
  'a missing CLI': [granted({ setup: PROBLEMS.cliMissing })],
  'the trust card': [granted({ setup: PROBLEMS.trust })],
  settings: [granted({ projectCommands: 'loaded', settingsError: 'Bad' }), press('Settings')],
  'several chats': [granted({ chats: CHATS }), () => until(() => all('nav').length)],
  standby: [{ ...granted(), connection: { state: 'standby', holder: 'tab' } }],
  trouble: [
    {
      ...granted(),
      connection: { state: 'lost' },
      newerData: true,
      health: { browser: { code: 'blocked', detail: 'Policy' }, journalError: 'No space' },
    },
  ],
};

for (const skin of ['dark', 'light'] as const) {
  describe(`accessibility in the ${skin} skin`, () => {
    before(() => {
      document.title = 'Agent Panel';
      return setViewport({ width: 280, height: 1300 });
    });

    for (const [name, [update, prepare]] of Object.entries(STATES)) {
      it(`has no violation, and fits 280 px, with ${name}`, async () => {
        const editor = { ...update.summary!.editor, facts: { ...FACTS, skin } };
        const page = await mount();
        page.worker.answers = { ...ANSWERS };
        await page.show({ ...update, summary: { ...update.summary!, editor } });
        await prepare?.(page);
        await painted();
        const { violations } = await axe.run(document, { resultTypes: ['violations'] });
        const found = violations.flatMap(({ id, nodes }) =>
          nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`),
        );
        expect(found).to.eql([]);
        for (const box of [page.app, ...all('.page, .scroller, .card-body')]) {
          expect(box.scrollWidth).to.equal(box.clientWidth);
        }
      });
    }
  });
}
