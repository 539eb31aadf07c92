import assert from 'node:assert/strict';
import { existsSync, statSync } from 'node:fs';
import { get } from 'node:http';
import { connect } from 'node:net';
import { join } from 'node:path';
import { test } from 'node:test';
import { readTurn } from '../sandbox/model/turn.ts';
import { STATE } from './support/sandbox.ts';
import { sharedSandbox, sharedWindow } from './support/shared-sandbox.ts';
import { scripted } from './support/steps.ts';

const UPGRADE = {
  connection: 'Upgrade',
  upgrade: 'websocket',
  'sec-websocket-version': '13',
  'sec-websocket-key': 'AAAAAAAAAAAAAAAAAAAAAA==',
};

function statusOf(url, headers = {}) {
  return new Promise((resolve, reject) => {
    const finish = (response) => {
      response.socket.destroy();
      resolve(response.statusCode);
    };
    get(url, { headers, agent: false }, finish).on('upgrade', finish).on('error', reject);
  });
}

/** All that the host sends to a link that opens with this token, up to its first frame or its close. */
async function linkAnswer(port, token) {
  const hello = Buffer.from(JSON.stringify({ type: 'hello', protocol: 1, token, session: 's' }));
  const header = Buffer.alloc(5);
  header.writeUInt32LE(hello.length);
  const socket = connect(port, '127.0.0.1');
  socket.write(Buffer.concat([header, hello]));
  let answer = Buffer.alloc(0);
  for await (const chunk of socket) {
    answer = Buffer.concat([answer, chunk]);
    const hasHeader = answer.length >= header.length;
    if (hasHeader && answer.length >= header.length + answer.readUInt32LE()) break;
  }
  return String(answer);
}

test('the CLI confirms that a failure of the panel’s hooks blocks the call', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, {
    script: () => [{ text: 'Hello.' }],
    firstRun: true,
  });
  await tab.status('Ready');
  const answer = sandbox.journal().find(({ line }) => line?.includes('"request_id":"initialize"'));
  const { hooks_applied, hook_on_failure_supported } = JSON.parse(answer.line).response.response;
  assert.deepEqual([hooks_applied, hook_on_failure_supported], [true, true]);
});

test('a connection with no token, or a foreign Host or Origin, is refused', async (t) => {
  const sandbox = await sharedWindow(t, { script: scripted({}) });
  const { origin, pathname, port } = new URL(sandbox.url);
  const [, key, token] = pathname.split('/');
  const socket = `${sandbox.url}socket`;
  assert.equal(await statusOf(sandbox.url), 200);
  assert.equal(await statusOf(socket, { ...UPGRADE, origin }), 101);

  for (const [url, headers] of [
    [`${origin}/`],
    [`${origin}/${key}/`],
    [`${origin}/${key}/${'0'.repeat(token.length)}/`],
    [`${origin}/${key}/socket`, { ...UPGRADE, origin }],
    [sandbox.url, { host: `example.com:${port}` }],
    [sandbox.url, { origin: 'https://example.com' }],
    [socket, UPGRADE],
    [socket, { ...UPGRADE, origin: 'https://example.com' }],
    [socket, { ...UPGRADE, origin, host: `example.com:${port}` }],
  ]) {
    assert.equal(await statusOf(url, headers), 403, `${url} ${JSON.stringify(headers)}`);
  }

  const link = JSON.parse(sandbox.stateFile('host.json'));
  assert.equal(await linkAnswer(link.port, ''), '');
  assert.equal(await linkAnswer(link.port, token), '');
  assert.match(await linkAnswer(link.port, link.token), /welcome/);
  assert.equal(statSync(sandbox.state).mode & 0o077, 0);
});

test('markup in an answer stays text', async (t) => {
  const markup = ['<img src=x onerror="document.title=\'ran\'">', 'Use List<int> here.'];
  const text = [
    ...markup,
    "[click me](javascript:document.title='ran')",
    '![a picture](https://images.invalid/a.png)',
    'The end.',
  ].join('\n\n');
  const requested = [];
  const { sandbox, tab } = await sharedSandbox(t, {
    script: () => [{ text }],
    before: (page) => page.on('request', (request) => requested.push(request.url())),
  });
  await tab.send('<b>bold?</b>');
  await tab.shows('The end.');
  await tab.log.getByText('click me').click();

  const shown = await tab.log.innerText();
  for (const part of [...markup, '<b>bold?</b>', 'a picture'])
    assert.ok(shown.includes(part), part);
  assert.equal(await tab.log.locator('img, b, a[href^="javascript" i]').count(), 0);
  assert.notEqual(await tab.page.title(), 'ran');
  assert.deepEqual(
    requested.filter((url) => !url.startsWith(sandbox.url)),
    [],
  );
});

test('a denial reaches the model with its reason, and the panel’s folder is closed', async (t) => {
  const { sandbox, tab } = await sharedSandbox(t, {
    script({ results }) {
      const steps = [
        { tool: 'Bash', input: { command: `cat "${STATE}"/projects/*/host.json` } },
        { tool: 'Bash', input: { command: 'touch made' } },
        { text: 'Understood.' },
      ];
      return [steps[results.length]];
    },
  });
  await tab.send('go');
  await tab.shows('A tool was refused access to the panel’s private folder.');
  await tab.page.getByLabel('Reason for refusing').fill('今はだめ');
  await tab.button('Deny').click();
  await tab.shows('Understood.');

  const [refused, denied] = readTurn(sandbox.requests.at(-1)).results;
  assert.match(refused.text, /Tools may not read or write it/);
  assert.match(denied.text, /今はだめ/);
  assert.equal(existsSync(join(sandbox.project, 'made')), false);
});
