// Turns Markdown into the text that is shown, so that Find counts only the matches that it can mark.
import type { MarkedToken, Token, Tokens } from 'marked';
import { decodeEntities } from '../markdown/entities.ts';
import { lex } from '../markdown/lexer.ts';
import { isLineBreak, webAddressOf } from '../markdown/templates.ts';
import { wholeReference } from '../links/file-references.ts';

const all = (tokens: Token[]): string =>
  tokens.map((token) => shown(token as MarkedToken)).join('');

const cell = ({ tokens }: Tokens.TableCell): string =>
  tokens.map((token) => (isLineBreak(token) ? '\n' : all([token]))).join('');

function shown(token: MarkedToken): string {
  switch (token.type) {
    case 'paragraph':
    case 'heading':
    case 'blockquote':
      return `${all(token.tokens)}\n`;
    case 'strong':
    case 'em':
    case 'del':
      return all(token.tokens);
    case 'link':
      return webAddressOf(token) || wholeReference(token.href) ? all(token.tokens) : token.raw;
    case 'list':
      return token.items.map(({ tokens }) => `${all(tokens)}\n`).join('');
    case 'table':
      return `${[token.header, ...token.rows].flat().map(cell).join('\n')}\n`;
    case 'text':
      return token.tokens ? `${all(token.tokens)}\n` : decodeEntities(token.raw);
    case 'code':
      return `${token.text}\n`;
    case 'codespan':
    case 'escape':
      return token.text;
    case 'br':
    case 'hr':
    case 'def':
    case 'checkbox':
      return '\n';
    default:
      return token.raw;
  }
}

const known = new WeakMap<object, string>();

/** A row is replaced whenever its text changes, so each is read once. */
export function shownText(row: { text: string }): string {
  const text = known.get(row) ?? all(lex(row.text));
  known.set(row, text);
  return text;
}
