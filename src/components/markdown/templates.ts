// Markdown tokens as Lit templates. Every piece of the source ends up in a text node.
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { ifDefined } from 'lit/directives/if-defined.js';
import type { MarkedToken, Token, Tokens } from 'marked';
import { asFileLink, fileLink, withFileLinks } from '../links/file-link.ts';
import { wholeReference } from '../links/file-references.ts';
import './code-block.ts';
import { decodeEntities } from './entities.ts';

const LINK_PROTOCOLS = new Set(['http:', 'https:', 'mailto:']);

/** `growing` is the block that text is being added to, `streaming` any other of an unfinished text. */
export type Stage = 'growing' | 'streaming' | 'finished';

const children = (tokens: Token[], stage: Stage) =>
  tokens.map((token) =>
    renderToken(token as MarkedToken, stage === 'growing' ? 'streaming' : stage),
  );

export const isLineBreak = ({ type, raw }: Token): boolean =>
  type === 'html' && /^<br ?\/?>$/i.test(raw);

/** `<br>` is the only way to break a line in a table cell. Anywhere else it is shown as text. */
const cellContent = ({ tokens }: Tokens.TableCell, stage: Stage) =>
  tokens.map((token) => (isLineBreak(token) ? html`<br />` : children([token], stage)));

const prose = (text: string, stage: Stage) => (stage === 'finished' ? withFileLinks(text) : text);

export function renderToken(token: MarkedToken, stage: Stage): unknown {
  switch (token.type) {
    case 'paragraph':
      return html`<p>${children(token.tokens, stage)}</p>`;
    case 'heading':
      return heading(token, stage);
    case 'code':
      return html`<ap-code-block
        .code=${token.text}
        .language=${token.lang?.split(/[\s:]/)[0] ?? ''}
        .growing=${stage === 'growing'}
        .linked=${stage === 'finished'}
      ></ap-code-block>`;
    case 'blockquote':
      return html`<blockquote>${children(token.tokens, stage)}</blockquote>`;
    case 'list':
      return list(token, stage);
    case 'checkbox':
      return html`<span
        class="task ${token.checked ? 'checked' : ''}"
        role="img"
        aria-label=${token.checked ? msg('Done') : msg('To do')}
      ></span>`;
    case 'table':
      return table(token, stage);
    case 'hr':
      return html`<hr />`;
    case 'strong':
      return html`<strong>${children(token.tokens, stage)}</strong>`;
    case 'em':
      return html`<em>${children(token.tokens, stage)}</em>`;
    case 'del':
      return html`<del>${children(token.tokens, stage)}</del>`;
    case 'codespan':
      return html`<code>${stage === 'finished' ? asFileLink(token.text) : token.text}</code>`;
    case 'br':
      return html`<br />`;
    case 'link':
      return link(token, stage);
    case 'image':
      return image(token);
    case 'text':
      return token.tokens ? children(token.tokens, stage) : prose(decodeEntities(token.raw), stage);
    case 'escape':
      return token.text;
    case 'space':
    case 'def':
      return nothing;
    default:
      return token.raw;
  }
}

function heading({ depth, tokens }: Tokens.Heading, stage: Stage) {
  // One level for all: a model's choice of depth says nothing about the page's outline.
  return html`<h2 class="depth-${depth}">${children(tokens, stage)}</h2>`;
}

function list({ ordered, start, items }: Tokens.List, stage: Stage) {
  const numberOf = (raw: string) => (ordered ? Number.parseInt(raw) : undefined);
  // If every item has the same number, the writer expects the list to be numbered automatically.
  const isCounted = items.every(({ raw }) => numberOf(raw) === start);
  const rendered = items.map(({ raw, task, tokens }) => {
    const kind = task ? 'task-item' : raw.trimStart().startsWith('+') ? 'plus' : '';
    const value = ifDefined(isCounted ? undefined : numberOf(raw));
    return html`<li class=${kind} value=${value}>${children(tokens, stage)}</li>`;
  });
  return ordered
    ? html`<ol start=${start}>
        ${rendered}
      </ol>`
    : html`<ul>
        ${rendered}
      </ul>`;
}

function table({ header, rows }: Tokens.Table, stage: Stage) {
  const align = (cell: Tokens.TableCell) => ifDefined(cell.align ?? undefined);
  const head = (cell: Tokens.TableCell) =>
    html`<th class=${align(cell)}>${cellContent(cell, stage)}</th>`;
  const data = (cell: Tokens.TableCell) =>
    html`<td class=${align(cell)}>${cellContent(cell, stage)}</td>`;
  const row = (cells: unknown) =>
    html`<tr>
      ${cells}
    </tr>`;
  return html`<div class="table" tabindex="0">
    <table>
      <thead>
        ${row(header.map(head))}
      </thead>
      <tbody>
        ${rows.map((cells) => row(cells.map(data)))}
      </tbody>
    </table>
  </div>`;
}

const isBare = ({ raw }: Tokens.Link): boolean => !raw.startsWith('[');

/** A bare address is taken literally, even if it contains something like `&copy;`. */
const addressOf = (token: Tokens.Link): string =>
  isBare(token) ? token.href : decodeEntities(token.href);

export function webAddressOf(token: Tokens.Link): string | null {
  const address = addressOf(token);
  return URL.canParse(address) && LINK_PROTOCOLS.has(new URL(address).protocol) ? address : null;
}

function link(token: Tokens.Link, stage: Stage) {
  const { raw, text, tokens } = token;
  const file = stage === 'finished' && wholeReference(addressOf(token).replaceAll('%20', ' '));
  if (file) return fileLink({ ...file, text: raw }, text.replaceAll('`', ''));
  const address = webAddressOf(token);
  if (!address) return raw;
  // The streaming stage makes no file links, which is needed because links cannot be nested.
  const label = isBare(token) ? text : children(tokens, 'streaming');
  return html`<a href=${address} target="_blank" rel="noopener noreferrer">${label}</a>`;
}

function image({ text, href }: Tokens.Image) {
  const description = `${decodeEntities(text)} ${href}`.trim();
  return html`<span class="muted">${msg(str`[Image: ${description}]`)}</span>`;
}
