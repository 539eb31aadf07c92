import { html } from 'lit';
import { icon } from '../shared/icon.ts';
import { reveal } from '../shared/reveal.ts';

/** Something to know before reading the rest of a request. */
export const warningLine = (text: string) =>
  html`<p class="warning-line">${icon('warning')}<span>${reveal(text)}</span></p>`;
