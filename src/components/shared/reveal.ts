import { html } from 'lit';

/** Matches characters that draw nothing or only look like a space. Tabs, newlines and real spaces are left out. */
const INVISIBLE =
  /((?![\t\n \u3000])[\p{Cc}\p{Cf}\p{Cs}\p{Z}\p{Default_Ignorable_Code_Point}\u2800])/u;

function codePoint(character: string) {
  const digits = (character.codePointAt(0) ?? 0).toString(16).toUpperCase();
  return `U+${digits.padStart(4, '0')}`;
}

/** Shows hidden characters by their code points, so that what the user approves is what they read. */
export function reveal(text: string): unknown {
  const pieces = text.split(INVISIBLE);
  if (pieces.length === 1) return text;
  return pieces.map((piece, index) =>
    index % 2 === 0 ? piece : html`<span class="invisible-character">${codePoint(piece)}</span>`,
  );
}

/** The same, for where only plain text can go. */
export const spellOut = (text: string) =>
  text.replace(new RegExp(INVISIBLE, 'gu'), (character) => `‹${codePoint(character)}›`);
