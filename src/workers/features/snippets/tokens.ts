// Just enough of C#'s grammar to find keywords and brackets outside comments and strings.

export interface Token {
  /** A string or a character is one token, and so is a word. */
  text: string;
  start: number;
  end: number;
}

const SKIPPED = /\s+|\/\/.*|\/\*[^]*?(?:\*\/|$)|#.*/y;
const INTERPOLATED = /\$@?"|@\$"/y;
const TOKEN = /@"(?:[^"]|"")*"|"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)+'|@?[\p{L}\p{N}_]+|[^]/uy;

/** Where the match ends, if there is one at this place. */
function endOf(pattern: RegExp, code: string, at: number): number | null {
  pattern.lastIndex = at;
  return pattern.test(code) ? pattern.lastIndex : null;
}

function tokenEnd(code: string, start: number): number {
  const opened = endOf(INTERPOLATED, code, start);
  if (opened === null) return endOf(TOKEN, code, start) ?? code.length;
  const isVerbatim = code.slice(start, opened).includes('@');
  let at = opened;
  while (at < code.length) {
    const [one, next] = [code[at], code[at + 1]];
    const isEscape = isVerbatim ? one === '"' && next === '"' : one === '\\';
    if (isEscape || (one === '{' && next === '{')) at += 2;
    else if (one === '"') return at + 1;
    else at = one === '{' ? holeEnd(code, at + 1) : at + 1;
  }
  return code.length;
}

/** A hole is code, with strings of its own, up to a colon that begins its format. */
function holeEnd(code: string, start: number): number {
  let depth = 0;
  for (let at = start; at < code.length; at = tokenEnd(code, at)) {
    const one = code.charAt(at);
    if (depth === 0 && ':}'.includes(one)) return code.indexOf('}', at) + 1 || code.length;
    depth += nesting(one);
  }
  return code.length;
}

export const nesting = (text: string): number =>
  Number(['(', '[', '{'].includes(text)) - Number([')', ']', '}'].includes(text));

export function tokensOf(code: string): Token[] {
  const tokens: Token[] = [];
  for (let start = 0; start < code.length;) {
    const skipped = endOf(SKIPPED, code, start);
    const end = skipped ?? tokenEnd(code, start);
    if (skipped === null) tokens.push({ text: code.slice(start, end), start, end });
    start = end;
  }
  return tokens;
}
