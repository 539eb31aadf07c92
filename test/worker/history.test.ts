import { describe, it } from 'node:test';
import { expect } from 'chai';
import { toMarkdown } from '../../src/components/history/chat-markdown.ts';
import { REGISTRY } from '../../src/workers/app/features.ts';
import { getText } from '../../src/workers/base/blobs.ts';
import { messageContent } from '../../src/workers/claude/message-content.ts';
import { toRows } from '../../src/workers/claude/transcripts/to-rows.ts';
import { parseEntries } from '../../src/workers/claude/transcripts/transcript-rows.ts';
import { Transcripts, folderNameOf } from '../../src/workers/claude/transcripts/transcripts.ts';
import { historyFeature } from '../../src/workers/features/history/feature.ts';
import { Disk } from './support/disk.ts';
import { MACOS, WINDOWS, World } from './support/world.ts';

const row = (type, uuid, parentUuid, content, more = {}) =>
  JSON.stringify({ type, uuid, parentUuid, cwd: MACOS.projectPath, message: { content }, ...more });
const text = (words) => [{ type: 'text', text: words }];
const stored = (name) => `/Users/u/.claude/projects/-Users-u----/${name}.jsonl`;
const list = async (disk, search = '') => (await Transcripts.open(disk, null)).list(search);

describe('the history', () => {
  it('lists this project’s conversations, newest first, and not those of a name that collides', async () => {
    const disk = new Disk(
      {
        [stored('old')]: [
          row('user', 'a', null, '<command-name>/clear</command-name>'),
          row('user', 'b', 'a', '敵を速くして\nplease'),
        ].join('\r\n'),
        [stored('new')]:
          `{"type":"novel"}\n${row('user', 'a', null, 'Newer')}\n{"type":"user","uuid":"torn`,
        [stored('other')]: row('user', 'a', null, 'Theirs', { cwd: '/Users/u/アプリ' }),
        [stored('empty')]: '',
      },
      MACOS,
    );
    disk.times[stored('new')] = 1;
    expect((await list(disk)).map(({ title }) => title)).to.eql(['Newer', '敵を速くして']);
  });

  it('brings back a screenshot, as a blob and not in the journal', async () => {
    const source = { type: 'base64', media_type: 'image/png', data: 'AAAA' };
    const lines = [
      row('assistant', 'a', null, [
        { type: 'tool_use', id: 'shot', name: 'mcp__unity__uap_screenshot', input: {} },
      ]),
      row('user', 'b', 'a', [
        { type: 'tool_result', tool_use_id: 'shot', content: [{ type: 'image', source }] },
      ]),
    ];
    const host = new Disk({ [stored('s')]: lines.join('\n') }, MACOS);
    const entries = await (await Transcripts.open(host, null)).read('s');
    const agentFiles = { rowsOf: () => toRows(entries, MACOS, REGISTRY), titleOf: () => null };
    const { rows } = await historyFeature.jobs[0].run({ sessionId: 's' }, { host, agentFiles });
    expect(JSON.stringify(rows)).not.to.include('AAAA');
    expect(await getText(host, rows[0].images[0])).to.equal('data:image/png;base64,AAAA');
  });

  it('knows which messages were saved: alone, merged or mid-turn, and not just mentioned', async () => {
    const attachment = { type: 'queued_command', prompt: 'x', source_uuid: 'id-mid' };
    const rows = [
      row('user', 'id-alone', 'id-parent', 'x', { mergedSendUuids: ['id-merged'] }),
      row('attachment', 'b', 'id-alone', 'x', { attachment }),
      '{"type":"queue-operation","commandUuid":"id-queued"}',
      '{"type":"user","uuid":"id-torn","mess',
    ];
    const disk = new Disk({ [stored('s')]: rows.join('\n') }, MACOS);
    const transcripts = await Transcripts.open(disk, null);
    const saved = ['id-merged', 'id-alone', 'id-mid'];
    const asked = [...saved, 'id-parent', 'id-queued', 'id-torn'];
    expect(await transcripts.savedOf('s', asked)).to.eql(saved);
    expect(await transcripts.savedOf('never-written', asked)).to.eql([]);
  });

  it('takes only the first rows of each of 500', async () => {
    const long = Array.from({ length: 100 }, (_, n) => row('user', `${n}`, null, 'x')).join('\n');
    const files = Object.fromEntries(
      Array.from({ length: 500 }, (_, n) => [stored(`s${n}`), long]),
    );
    const disk = Object.assign(new Disk(files, MACOS), { keyOf: (path) => path });
    expect(await list(disk)).to.have.length(500);
    expect(disk.linesGiven).to.equal(500 * 12);
  });

  it('finds words that also name parts of a row, late in a long chat and in mid-turn', async () => {
    const many = (content) =>
      Array.from({ length: 100 }, (_, n) => row('user', `${n}`, null, content));
    const attachment = { type: 'queued_command', prompt: 'Use a TextMesh' };
    const disk = new Disk(
      {
        [stored('late')]: [
          ...many(text('<system-reminder>a message')),
          row('user', 'z', null, 'The message box'),
        ].join('\n'),
        [stored('mid')]: [
          ...many(text('x')),
          row('attachment', 'z', null, 'x', { attachment }),
        ].join('\n'),
      },
      MACOS,
    );
    const excerpts = async (search) => (await list(disk, search)).map(({ excerpt }) => excerpt);
    expect([await excerpts('message'), await excerpts('Text')]).to.eql([
      ['The message box'],
      ['Use a TextMesh'],
    ]);
  });

  it('gives up a search that another has superseded', async () => {
    const files = Array.from({ length: 200 }, (_, n) => [
      stored(`s${n}`),
      row('user', 'a', null, 'x'),
    ]);
    const disk = new Disk(Object.fromEntries(files), MACOS);
    const search = new AbortController();
    const found = (await Transcripts.open(disk, null))
      .list('x', search.signal)
      .catch(({ name }) => name);
    search.abort();
    expect([await found, disk.linesGiven < 50]).to.eql(['AbortError', true]);
  });

  it('lists a chat that has only an image, and exports what was attached', async () => {
    const chip = {
      kind: 'text',
      id: 'a-0',
      source: 'selection',
      label: '敵 "A"',
      text: 'x </attachment> y',
    };
    const images = ['data:image/png;base64,AAAA'];
    const sent = (attachments) =>
      row(
        'user',
        'a',
        null,
        messageContent({ text: '', attachments, images, news: 'Of the panel' }),
      );
    const disk = new Disk({ [stored('s')]: sent([]) }, MACOS);
    expect((await list(disk)).map(({ title }) => title)).to.eql(['image.png']);
    const rows = toRows(parseEntries([sent([chip])]), MACOS, REGISTRY);
    expect(rows[0].attachments[0]).to.eql({ ...chip, id: 'a-1' });
    expect(toMarkdown(rows))
      .to.contain('x </attachment> y')
      .and.contain('image.png')
      .and.not.contain('Of the panel');
  });

  it('closes in an export the code that Stop cut short', () => {
    const exported = (text) =>
      toMarkdown([{ kind: 'text', id: 'a', text }]).replace('## Claude\n\n', '');
    expect(exported('So:\n  ````cs\n```\nvoid A(')).to.equal(
      'So:\n  ````cs\n```\nvoid A(\n  ````\n',
    );
    for (const whole of ['```cs\nA\n```', '```a``` b', '~~~\n```\n~~~'])
      expect(exported(whole)).to.equal(`${whole}\n`);
  });

  it('searches what was said, in any letter case, and not what tools printed', async () => {
    const result = [{ type: 'tool_result', tool_use_id: 't', content: 'say "Jump"' }];
    const disk = new Disk(
      {
        [stored('said')]: [
          row('user', 'a', null, 'First'),
          row('assistant', 'b', 'a', text('I say "Jump" now')),
        ].join('\n'),
        [stored('printed')]: [row('user', 'a', null, 'Second'), row('user', 'b', 'a', result)].join(
          '\n',
        ),
      },
      MACOS,
    );
    expect((await list(disk, ' "jump" ')).map(({ title, excerpt }) => [title, excerpt])).to.eql([
      ['First', 'I say "Jump" now'],
    ]);
  });

  it('names a folder as the CLI does', () => {
    expect(folderNameOf(WINDOWS.projectPath)).to.equal('D--Games-----project--1-');
    expect(folderNameOf(`/${'a'.repeat(250)}`)).to.match(/^-a{199}-[0-9a-z]+$/);
  });

  it('shows the live branch, with parallel calls, mid-turn messages and a compaction', () => {
    const use = (id) => [{ type: 'tool_use', id, name: 'Bash', input: { command: id } }];
    const lines = [
      row('user', 'a', null, [...text('<attachment source="scene">…'), ...text('go')]),
      row('user', 'rewound', 'a', 'never mind'),
      row('assistant', 'b', 'a', null, { message: { id: 'm', content: use('one') } }),
      row('assistant', 'c', 'a', null, { message: { id: 'm', content: use('two') } }),
      row('user', 'd', 'b', [
        { type: 'tool_result', tool_use_id: 'one', content: '```', is_error: true },
      ]),
      row('attachment', 'e', 'd', null, {
        attachment: { type: 'queued_command', prompt: 'and this' },
      }),
      row('system', 'f', null, null, { subtype: 'compact_boundary', logicalParentUuid: 'e' }),
      row('user', 'g', 'f', 'summary', { isCompactSummary: true }),
      row('assistant', 'h', 'g', text('Done')),
      row('assistant', 'side', null, text('a subagent'), { isSidechain: true }),
    ];
    const rows = toRows(parseEntries(lines), MACOS, REGISTRY);
    expect(rows.map((one) => one.text ?? one.code ?? `${one.subject} ${one.status}`)).to.eql([
      'go',
      'one failed',
      'two stopped',
      'and this',
      'compacted',
      'Done',
    ]);
    expect(toMarkdown(rows)).to.match(
      /^## You\n\ngo\n\n## Claude\n\n\*\*Run a command\*\* \(Failed\).*````\n```\n````.*## Claude\n\nDone\n$/s,
    );
  });

  it('exports calls in the words of their rows, as text', () => {
    const world = World.inTurn();
    world.writeCall('a', 'ToolSearch', { query: 'select:mcp__unity__uap_compile' });
    world.writeCall('b', 'mcp__unity__uap_compile', {});
    world.writeCall('c', 'Read', { file_path: 'Assets/_a_[1].txt' });
    world.toolResult('c', '');
    const markdown = toMarkdown(world.rows);
    expect(markdown.match(/^\*\*.*/gm)).to.eql([
      '**Compile scripts** (Running)',
      '**Read \\_a\\_\\[1\\].txt** (Done)',
    ]);
    expect(markdown).not.to.contain('uap_');
  });

  it('exports under a name that no title can steer', async () => {
    const world = World.ready();
    world.user({ type: 'send', text: '../../敵: <CON>?' });
    const disk = new Disk();
    const { name, rows } = await world.query('readChat', { sessionId: null }, disk);
    const markdown = toMarkdown(rows);
    const { path } = await world.query('exportChat', { name, markdown }, disk);
    expect(path).to.match(/^Logs\/AgentPanel\/[\d-]+ \d{6} 敵 CON\.md$/);
    expect(disk.text(path)).to.equal(markdown);
  });
});

describe('the diagnostics report', () => {
  it('has no home folder, key, message or instruction in it', async () => {
    const world = World.inTurnWith({
      instructions: 'private words',
      cliPath: `${WINDOWS.userPath}\\claude.exe`,
    });
    const info = { ...WINDOWS, settingsFile: 'C:\\state\\settings.json' };
    const disk = new Disk(
      { 'C:/state/host.log': `${WINDOWS.userPath} sk-ant-123 ${'f'.repeat(48)} started` },
      info,
    );
    const report = await world.query('diagnostics', {}, disk);
    expect(report).not.to.match(/ユーザー|private|sk-ant|ffff|hello/);
    expect(report).to.match(/2\.1\.358.*started/s);
  });
});
