import { msg, str } from '@lit/localize';
import { html } from 'lit';
import { panelAround } from '../shared/elements.ts';
import { reveal, spellOut } from '../shared/reveal.ts';

/** Pings an object or an asset in Unity. `number` is its place among those that have this path, from 1. */
export function objectLink(address: string, number = 1) {
  const ping = ({ currentTarget }: Event) =>
    void panelAround(currentTarget as Element)?.links.ping(
      address,
      number,
      msg(str`${spellOut(address)} is not in the open scenes or the project now.`),
    );
  const onKey = (event: KeyboardEvent) => event.key === 'Enter' && !event.repeat && ping(event);
  // prettier-ignore
  return html`<span class="file-link verbatim" role="link" tabindex="0" @click=${ping} @keydown=${onKey}>${reveal(address)}</span>`;
}
