// How a change to a script reads, on the card and in the bar.
import { msg } from '@lit/localize';
import { html } from 'lit';
import type { CommitFile } from '../../bridge/cards.ts';
import { reveal } from '../shared/reveal.ts';

const CHANGES: Record<CommitFile['change'], () => string> = {
  added: () => msg('Added'),
  edited: () => msg('Edited'),
  deleted: () => msg('Deleted'),
  moved: () => msg('Moved'),
};

export const changeHeading = ({ change, path, from }: Omit<CommitFile, 'diff'>) =>
  html`<b>${CHANGES[change]()}</b>
    <code class="verbatim">${reveal(from === null ? path : `${from} → ${path}`)}</code>`;

export const withoutDiff = (change: CommitFile['change']) =>
  html`<p class="diff-aside">
    ${change === 'moved' ? msg('Its text is unchanged.') : msg('It is not UTF-8, so it is not shown.')}
  </p>`;
