import { describe, it } from 'node:test';
import { expect } from 'chai';
import { fileChange, previewChange } from '../../src/workers/base/file-diff.ts';

const MARK = { context: ' ', added: '+', removed: '-' };
const ok = (text) => ({ status: 'ok', text });

function preview(tool, input, file) {
  const { basis, hunks } = previewChange(fileChange(tool, { file_path: 'a', ...input }), file);
  return [basis, ...hunks.flat().map(({ kind, number, text }) => `${number}${MARK[kind]}${text}`)];
}

describe('the diff on a card', () => {
  it('is the same for a file with CRLF as with LF', () => {
    const edit = { old_string: 'b\nc', new_string: 'b\n敵' };
    const expected = ['existing', '1 a', '2 b', '3-c', '3+敵'];
    expect(preview('Edit', edit, ok('a\nb\nc\n'))).to.eql(expected);
    expect(preview('Edit', edit, ok('a\r\nb\r\nc\r\n'))).to.eql(expected);
  });

  it('shows every place that replace_all reaches, and keeps dollar signs', () => {
    const edit = { old_string: 'x', new_string: '$&$', replace_all: true };
    expect(preview('Edit', edit, ok('x\ny\nx'))).to.eql([
      'existing',
      '1-x',
      '1+$&$',
      '2 y',
      '3-x',
      '3+$&$',
    ]);
  });

  it('shows that a deletion at the end of a line joins it to the next', () => {
    const edit = { old_string: ' // note', new_string: '' };
    const shown = preview('Edit', edit, ok('if (x) // note\nRun();\n'));
    expect(shown).to.eql(['existing', '1-if (x) // note', '2-Run();', '1+if (x)Run();']);
  });

  it('shows what a Write would destroy', () => {
    expect(preview('Write', { content: 'new\n' }, ok('old\n'))).to.eql([
      'existing',
      '1-old',
      '1+new',
    ]);
  });

  it('says so when the file cannot be read or matched', () => {
    const edit = { old_string: 'x', new_string: 'y' };
    expect(preview('Edit', edit, ok('z'))).to.eql(['unread', 'null-x', 'null+y']);
    expect(preview('Write', { content: 'y' }, { status: 'tooLarge' })).to.eql(['unread', 'null+y']);
  });

  it('leaves out no line of a change too large to compare', () => {
    const lines = (word) => Array.from({ length: 3000 }, (_, n) => `${word}${n}\n`).join('');
    const shown = preview('Write', { content: lines('new') }, ok(lines('old')));
    expect(shown).to.have.length(6001);
    expect([shown[3000], shown[3001]]).to.eql(['3000-old2999', '1+new0']);
  });
});
