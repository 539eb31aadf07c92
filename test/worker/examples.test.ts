import { describe, it } from 'node:test';
import { expect } from 'chai';
import { EditorCall, EditorReport } from '../../src/bridge/editor-messages.ts';
import { EDITOR_METHODS } from '../../src/bridge/editor-methods.ts';
import { HostMessage } from '../../src/bridge/host-messages.ts';
import { JournalEvent } from '../../src/bridge/journal-events.ts';
import { EditorToHost, HostToEditor } from '../../src/bridge/link-messages.ts';
import { LogRow } from '../../src/bridge/logs.ts';
import { HostReplies, PageMessage } from '../../src/bridge/page-messages.ts';
import { EditStep } from '../../src/bridge/scene-edits.ts';

const examplesIn = async (name) => (await import(`../examples/${name}.json`)).default;
const typesOf = (schema) => schema.options?.flatMap(typesOf) ?? [schema.shape.type.value];
const fieldsOf = (objects) => [...new Set(objects.flatMap(Object.keys))];

describe('the examples that the C# tests share', () => {
  for (const [name, schema] of Object.entries({
    'editor-reports': EditorReport,
    'editor-to-host': EditorToHost,
    'host-to-editor': HostToEditor,
    'host-messages': HostMessage,
    'journal-events': JournalEvent,
    'page-messages': PageMessage,
  })) {
    it(`${name} has each type, exactly as its schema defines it`, async () => {
      const examples = await examplesIn(name);
      expect(examples.map((example) => schema.parse(example))).to.eql(examples);
      expect([...new Set(examples.map(({ type }) => type))]).to.have.members(typesOf(schema));
    });
  }

  for (const [name, schema] of Object.entries({ 'editor-calls': EditorCall, 'log-rows': LogRow })) {
    it(`${name} is exactly as its schema defines it`, async () => {
      const examples = await examplesIn(name);
      expect(examples).not.to.have.length(0);
      expect(examples.map((example) => schema.parse(example))).to.eql(examples);
    });
  }

  it('editor-methods has the methods of the table, and no other', async () => {
    const methods = (await examplesIn('editor-methods')).map(({ method }) => method);
    expect([...new Set(methods)]).to.have.members(Object.keys(EDITOR_METHODS));
  });

  for (const [method, schemas] of Object.entries(EDITOR_METHODS)) {
    it(`editor-methods has ${method} with every argument, exactly as the table defines it`, async () => {
      const examples = (await examplesIn('editor-methods')).filter((one) => one.method === method);
      for (const { args, result } of examples) {
        expect(schemas.args.parse(args)).to.eql(args);
        expect(schemas.result.parse(result)).to.eql(result);
      }
      // C# must read each argument that an example has.
      const args = examples.map((example) => example.args);
      expect(fieldsOf(args)).to.have.members(Object.keys(schemas.args.shape));
      if (schemas.args.shape.steps?.element === EditStep)
        expect(fieldsOf(args.flatMap(({ steps }) => steps))).to.have.members(
          Object.keys(EditStep.shape),
        );
    });
  }

  it('host-replies has the reply to each request', async () => {
    const replies = await examplesIn('host-replies');
    for (const [type, schema] of Object.entries(HostReplies)) {
      expect(replies[type].map((reply) => schema.parse(reply))).to.eql(replies[type]);
    }
  });
});
