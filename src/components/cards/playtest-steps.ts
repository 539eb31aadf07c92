// What a playtest would do, on its own card or on the card of the commit before it.
import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import type { PlaytestCard } from '../../bridge/proof.ts';
import { stepWords, valueName } from '../proof/step-words.ts';
import { reveal } from '../shared/reveal.ts';

export const playtestStepStyles = css`
  ol {
    margin: 0;
    padding: 5px 8px 5px 32px;
    overflow-wrap: anywhere;
  }

  li::marker {
    color: var(--text-muted);
  }

  .watched {
    padding: 0 8px 5px;
    overflow-wrap: anywhere;
  }
`;

export const playtestTitle = ({ test: { label }, profiles }: PlaytestCard): string =>
  profiles ? msg(str`Profile the game: ${label}`) : msg(str`Play the game: ${label}`);

export function playtestSteps({ test: { steps, watch } }: PlaytestCard) {
  const watched = msg(str`Watches: ${watch.map(valueName).join(', ')}`);
  return html`<ol>
      ${steps.map((step) => html`<li>${reveal(stepWords(step))}</li>`)}
    </ol>
    ${watch.length ? html`<p class="watched muted">${reveal(watched)}</p>` : nothing}`;
}

export const savedAsWords = ({ savesTo }: PlaytestCard) =>
  savesTo === null ? nothing : reveal(msg(str`These steps are also saved as ${savesTo}.`));
