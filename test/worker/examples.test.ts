import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorCall, EditorReport } from '../../src/bridge/editor-messages.ts';
import { HostMessage } from '../../src/bridge/host-messages.ts';
import { JournalEvent } from '../../src/bridge/journal-events.ts';
import { EditorToHost, HostToEditor } from '../../src/bridge/link-messages.ts';
import { LogRow } from '../../src/bridge/logs.ts';
import { HostReplies, PageMessage } from '../../src/bridge/page-messages.ts';

const examplesIn = async (name) => (await import(`../examples/${name}.json`)).default;
const typesOf = (schema) => schema.options?.flatMap(typesOf) ?? [schema.shape.type?.value];

describe('the examples that the C# tests share', () => {
  for (const [name, schema] of Object.entries({
    'editor-calls': EditorCall,
    'editor-reports': EditorReport,
    'editor-to-host': EditorToHost,
    'host-to-editor': HostToEditor,
    'host-messages': HostMessage,
    'journal-events': JournalEvent,
    'log-rows': LogRow,
    'page-messages': PageMessage,
  })) {
    it(`${name} has each type, exactly as its schema defines it`, async () => {
      const examples = await examplesIn(name);
      expect(examples.map((example) => schema.parse(example))).to.eql(examples);
      if (name !== 'log-rows')
        expect([...new Set(examples.map(({ type }) => type))]).to.have.members(typesOf(schema));
    });
  }

  it('host-replies has the reply to each request', async () => {
    const replies = await examplesIn('host-replies');
    for (const [type, schema] of Object.entries(HostReplies)) {
      expect(replies[type].map((reply) => schema.parse(reply))).to.eql(replies[type]);
    }
  });
});
