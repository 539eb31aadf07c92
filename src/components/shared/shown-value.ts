// A property's value, from the short text that the editor gives of it.
import { msg } from '@lit/localize';
import { html } from 'lit';
import { objectLink } from '../links/object-link.ts';
import { fieldLabel } from './inspector-name.ts';
import { reveal } from './reveal.ts';

/** A quoted text, which stays as it is, or the name of a field in a group. */
const TEXT_OR_FIELD = /"(?:[^"\\]|\\.)*"?|(?<=\{|, )([\w<>]+)(?=: )/g;

const hexOf = (channels: number[]): string =>
  `#${channels
    .map((channel) => Math.round(Math.min(1, Math.max(0, channel)) * 255))
    .map((byte) => byte.toString(16).padStart(2, '0'))
    .join('')}`.toUpperCase();

function channelsOf(text: string): number[] | null {
  const channels = /^RGBA \((.*)\)$/.exec(text)?.[1]?.split(', ').map(Number);
  return channels?.length === 4 && !channels.some(Number.isNaN) ? channels : null;
}

export function valueWords(text: string): string {
  const channels = channelsOf(text);
  // Hexadecimal cannot tell an HDR colour.
  if (channels?.every((channel) => channel >= 0 && channel <= 1))
    return hexOf(channels[3] === 1 ? channels.slice(0, 3) : channels);
  if (!/^[[{]/.test(text)) return text.replace(/^Euler (?=\()/, '');
  return text.replace(TEXT_OR_FIELD, (whole, field?: string) =>
    field ? fieldLabel(field) : whole,
  );
}

/** As in the Inspector, the bar below the colour is its alpha. */
const swatch = (channels: number[]) =>
  html`<svg class="swatch" viewBox="0 0 20 12" aria-hidden="true">
    <rect width="20" height="10" fill=${hexOf(channels.slice(0, 3))} />
    <rect y="10" width="20" height="2" fill="#000" />
    <rect y="10" width=${Math.max(0, channels[3] ?? 1) * 20} height="2" fill="#fff" />
  </svg>`;

export function shownValue(text: string): unknown {
  if (text === '') return html`<i>${msg('empty')}</i>`;
  if (/^(Assets|Packages)\/.*[^…]$/.test(text)) return objectLink(text);
  const channels = channelsOf(text);
  return [channels && swatch(channels), reveal(valueWords(text))];
}
