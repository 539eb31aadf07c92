// What a tool call was asked to do, as both the permission card and the tool card show it.
import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import type { DiffLine, Fields, FileDiff } from '../../bridge/call-details.ts';
import { asFileLink } from '../links/file-link.ts';
import { syntaxStyles } from '../styles/syntax.ts';
import './diff-hunks.ts';
import { reveal } from './reveal.ts';

const FIRST_FILES = 4;

export function toolInput(fields: Fields, diff: FileDiff | null) {
  return html`${diff ? fileDiff(diff) : nothing}${fields.length ? fieldList(fields) : nothing}`;
}

function fieldList(fields: Fields) {
  return html`<dl class="fields">
    ${fields.map(
      ({ name, value }) =>
        html`<dt>${reveal(name)}</dt>
          <dd><pre class="verbatim">${reveal(value)}</pre></dd>`,
    )}
  </dl>`;
}

function fileDiff(diff: FileDiff) {
  return html`<div class="diff">
    <div class="diff-head">
      <code class="verbatim">${pathText(diff.path)}</code>
      ${diff.basis === 'new' ? html`<span class="muted">${msg('New file')}</span>` : nothing}
      ${diffCounts(diff)}
    </div>
    ${diffHunks(diff)}
  </div>`;
}

/** A link, unless it has hidden characters to show. */
export function pathText(path: string) {
  const revealed = reveal(path);
  return revealed === path ? asFileLink(path) : revealed;
}

export const lineCounts = (added: number, removed: number) =>
  html`<span class="added-count">+${added}</span> <span class="removed-count">−${removed}</span>`;

export function diffCounts({ hunks }: FileDiff) {
  const lines = hunks.flat();
  const count = (kind: DiffLine['kind']) => lines.filter((line) => line.kind === kind).length;
  return lineCounts(count('added'), count('removed'));
}

/** `place` is the diff's in a list of them. */
export function diffHunks({ path, basis, hunks, lineEndings }: FileDiff, place = 0) {
  const unread = msg('The file could not be compared, so this shows only the requested text.');
  const endings =
    lineEndings &&
    msg(str`This changes the file’s line endings from ${lineEndings.from} to ${lineEndings.to}.`);
  const note = basis === 'unread' ? unread : endings;
  return html`${note ? html`<p class="diff-note">${note}</p>` : nothing}
    <ap-diff-hunks .hunks=${hunks} .path=${path} .far=${place >= FIRST_FILES}></ap-diff-hunks>`;
}

export const toolInputStyles = css`
  .fields {
    padding: 2px 8px 6px;
  }

  .fields dt {
    margin-top: 4px;
    color: var(--text-muted);
    font-size: var(--size-small);
    overflow-wrap: anywhere;
  }

  .diff-head,
  .diff-aside,
  .diff-note {
    display: flex;
    align-items: baseline;
    gap: 6px;
    padding: 3px 8px;
    font-size: var(--size-small);
  }

  .diff-head code {
    flex: 1;
    font-size: inherit;
  }

  .added-count {
    color: var(--success);
  }

  .removed-count {
    color: var(--error);
  }

  .diff-aside {
    color: var(--text-muted);
  }

  .diff-note {
    color: var(--warning);
  }

  ap-diff-hunks {
    display: block;
  }

  .hunk {
    border-top: 1px solid var(--rule);
    font: var(--size) / 1.5 var(--font-code);
  }

  .hunk + .hunk {
    border-top-style: dashed;
  }

  ap-diff-lines {
    display: block;
    container-type: inline-size;
    content-visibility: auto;
  }

  .far {
    padding: 0 6px 0 calc(var(--digits) + 1ch);
  }

  .diff-line {
    display: grid;
    grid-template-columns: calc(var(--digits) + 1ch) 2ch minmax(0, 1fr);
    padding-right: 6px;

    > .verbatim {
      padding-left: var(--hang);
      text-indent: calc(-1 * var(--hang));
    }

    .changed {
      border-radius: 2px;
      background: var(--words);
      color: var(--text-strong);
    }
  }

  .diff-line.added {
    background: var(--added);
    --words: var(--added-words);
  }

  .diff-line.removed {
    background: var(--removed);
    --words: var(--removed-words);
  }

  .line-number,
  .sign {
    color: var(--text-muted);
    text-align: right;
    user-select: none;
  }

  .sign {
    text-align: center;
  }

  ${syntaxStyles}
`;
