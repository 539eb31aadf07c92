import { Lexer, Marked, Tokenizer, type MarkedToken, type Token, type TokensList } from 'marked';
import cjkFriendly from 'marked-cjk-friendly';
import { keepPlainProse } from './plain-prose.ts';
import { withWholeCells } from './table-rows.ts';

/** Anything nested deeper stays as the text it was written as. */
export const MAX_NESTING = 24;

const { defaults } = new Marked({ gfm: true, breaks: true }, cjkFriendly(), {
  // HTML is only ever text here, so a `<T>` must not switch off the Markdown that follows it.
  tokenizer: {
    html: () => undefined,
    tag(source) {
      const raw = this.rules.inline.tag.exec(source)?.[0];
      if (raw === undefined) return undefined;
      return { type: 'html', raw, text: raw, block: false, inLink: false, inRawBlock: false };
    },
    // Link definitions are hidden, so prose such as `[Note]: later` must not be taken for one.
    def(source) {
      const token = Tokenizer.prototype.def.call(this, source);
      return token && URL.canParse(token.href) && token.href.includes('/') ? token : undefined;
    },
    table(source) {
      const read = (text: string) => Tokenizer.prototype.table.call(this, text);
      const table = read(source);
      const whole = table && withWholeCells(table.raw, table.header.length);
      return table && whole && whole !== table.raw
        ? { ...table, ...read(whole), raw: table.raw }
        : table;
    },
  },
});

class BoundedLexer extends Lexer {
  private depth = 0;

  override blockTokens(source: string, tokens?: Token[], clipped?: boolean): Token[];
  override blockTokens(source: string, tokens?: TokensList, clipped?: boolean): TokensList;
  override blockTokens(source: string, tokens: Token[] = [], clipped?: boolean): Token[] {
    return this.descend(source, tokens, () => super.blockTokens(source, tokens, clipped));
  }

  override inlineTokens(source: string, tokens: Token[] = []): Token[] {
    return this.descend(source, tokens, () => {
      for (const token of keepPlainProse(source, super.inlineTokens(source))) tokens.push(token);
      return tokens;
    });
  }

  private descend(source: string, tokens: Token[], read: () => Token[]): Token[] {
    if (this.depth >= MAX_NESTING) {
      tokens.push(literal(source));
      return tokens;
    }
    this.depth++;
    const result = read();
    this.depth--;
    return result;
  }
}

const literal = (text: string): MarkedToken => ({ type: 'escape', raw: text, text });

/** Never throws: what marked cannot read comes back as plain text. */
export function lex(source: string): MarkedToken[] {
  try {
    return new BoundedLexer({ ...defaults }).lex(source) as MarkedToken[];
  } catch {
    return [{ type: 'paragraph', raw: source, text: source, tokens: [literal(source)] }];
  }
}
