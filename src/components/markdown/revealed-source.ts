import { spellOut } from '../shared/reveal.ts';
import { decodeEntities, REFERENCE } from './entities.ts';

/** This selector only makes the symbol before it an emoji. Models write it often, so it is not revealed. */
const EMOJI_STYLE = /(?<=\p{Extended_Pictographic})\ufe0f/gu;

/** Spells out the hidden characters in Markdown, including those written as entities such as `&#x202E;`. */
export function revealInMarkdown(source: string): string {
  const plain = source.replaceAll('\r\n', '\n').replace(EMOJI_STYLE, '');
  return spellOut(plain).replace(REFERENCE, (reference) => {
    const character = decodeEntities(reference);
    const spelled = spellOut(character);
    return spelled === character ? reference : spelled;
  });
}
