// What Find looks for: the text as it is typed, in any letter case and either width.

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
const oneWidth = (text: string): string => text.normalize('NFKC');

const WIDTH_FORMS = Array.from({ length: 0xff9f - 0xff00 }, (_, at) =>
  String.fromCharCode(0xff01 + at),
);

/** Maps a character to its form in the other width. Half-width kana have a separate voicing mark. */
const OTHER_WIDTH = new Map(
  ['\u3000', ...WIDTH_FORMS.flatMap((form) => [form, `${form}\uff9e`, `${form}\uff9f`])].map(
    (form) => [oneWidth(form), form],
  ),
);

export function patternFor(text: string): RegExp {
  const folded = text.replace(/[\u3000\uff01-\uff9f]+/g, oneWidth).normalize();
  const anyForm = (character: string): string => {
    // File names from macOS have accents and voicing marks as separate characters.
    const forms = new Set([
      character,
      character.normalize('NFD'),
      OTHER_WIDTH.get(character) ?? character,
    ]);
    return `(?:${[...forms].map(escaped).join('|')})`;
  };
  return new RegExp(Array.from(folded, anyForm).join(''), 'giu');
}
