// Markdown would eat the marks in `D:\Game\_Project`, `2*3*4` and `1~2秒`. This gives them back as text.
import type { MarkedToken, Token } from 'marked';

const PATH = /[:%.]\\|\\\\|\\[\p{L}\p{N}]|(Assets|Packages|Library)\\/u;
const LETTER = /[\p{L}\p{N}]/u;
const OF_CODE = /[\w/\\)\]]/;

const text = (raw: string): MarkedToken => ({ type: 'text', raw, text: raw });

/** `before` and `after` are what stands beside the token, up to white space. */
function isMeant(token: MarkedToken, before: string, after: string): boolean {
  const { raw } = token;
  const [previous, next] = [before.slice(-1), after.slice(0, 1)];
  switch (token.type) {
    case 'escape':
      return (
        /[*_`#~[\]<>]/.test(raw) &&
        !PATH.test(before + raw + after) &&
        !(LETTER.test(previous) && LETTER.test(next))
      );
    case 'del':
      return raw.startsWith('~~') && !/\d/.test(previous);
    case 'em':
    case 'strong':
      if (raw.startsWith('_'))
        return (
          !/^__\w+__$|[/\\]/.test(raw) && !OF_CODE.test(previous) && !/^(\.\w|[/\\(])/.test(after)
        );
      if (token.type === 'strong') return !(OF_CODE.test(previous) && /^\*+[\w/(]/.test(raw));
      return (
        !LETTER.test(previous) &&
        !OF_CODE.test(previous) &&
        !/^\*[./]|\/\*$/.test(raw) &&
        !/\w/.test(next)
      );
    default:
      return true;
  }
}

function asText(token: MarkedToken): Token[] {
  if (token.type !== 'em' && token.type !== 'strong' && token.type !== 'del')
    return [text(token.raw)];
  const marks = text(token.raw.slice(0, (token.raw.length - token.text.length) / 2));
  return [marks, ...token.tokens, marks];
}

/** `tokens` are all of `source`, in order. Text is joined up again, so that a path in it can be a link. */
export function keepPlainProse(source: string, tokens: Token[]): Token[] {
  const kept: Token[] = [];
  let end = 0;
  for (const token of tokens as MarkedToken[]) {
    const start = end;
    end += token.raw.length;
    const before = /\S*$/.exec(source.slice(Math.max(0, start - 100), start))?.[0] ?? '';
    const after = /^\S*/.exec(source.slice(end, end + 100))?.[0] ?? '';
    const parts = isMeant(token, before, after) ? [token] : asText(token);
    if (token.type === 'br' && token.raw.startsWith('\\')) parts.unshift(text('\\'));
    for (const part of parts) {
      const last = kept.at(-1);
      if (last?.type === 'text' && part.type === 'text')
        kept.splice(-1, 1, text(last.raw + part.raw));
      else kept.push(part);
    }
  }
  return kept;
}
