import { msg, str } from '@lit/localize';
import { css, html, nothing } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Loss, StoredPlace, ValueReport } from '../../bridge/stored-values.ts';
import { PanelView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import { reveal } from '../shared/reveal.ts';
import { pathText } from '../shared/tool-input.ts';
import { controlStyles } from '../styles/controls.ts';
import { disclosureStyles } from '../styles/disclosure.ts';
import { blindSpotWords, lossCause, whereStored } from './loss-words.ts';

/** On a card, more losses than this keep their places folded, so that the diff stays near. */
const UNFOLDED = 2;

/** The stored values that a change of scripts costs, on its card and on the receipt. */
@customElement('ap-lost-values')
export class LostValues extends PanelView {
  static override styles = [
    controlStyles,
    disclosureStyles,
    css`
      :host {
        display: block;
        overflow-wrap: anywhere;
      }

      .loss {
        display: flex;
        gap: 6px;
        padding: 5px 8px;
        border-bottom: 1px solid var(--rule);
      }

      :host([past]) .loss {
        gap: 5px;
        padding: 5px 0 0;
        border: 0;
      }

      .icon-warning {
        margin-top: 2px;
        color: var(--warning);
      }

      summary,
      .aside {
        color: var(--text-muted);
      }

      summary {
        min-height: 20px;
        gap: 2px;
      }

      details {
        font-size: var(--size-small);
      }

      ul.plain-list {
        padding-left: 1em;
      }
    `,
  ];

  @property({ attribute: false }) report!: ValueReport;
  /** The change has been made. */
  @property({ type: Boolean }) past = false;

  override render() {
    const { losses, blindSpots } = this.report;
    const open = !this.past && losses.length <= UNFOLDED;
    return [
      ...losses.map((loss) => warning(lossCause(loss), placesOf(loss, open))),
      ...blindSpots.map((spot) => warning(blindSpotWords(spot), nothing)),
    ];
  }
}

const warning = (text: string, details: unknown) =>
  html`<div class="loss">
    ${icon('warning')}
    <div>
      <p>${reveal(text)}</p>
      ${details}
    </div>
  </div>`;

function placesOf(loss: Loss, open: boolean) {
  const more = loss.count - loss.places.length;
  return html`<details ?open=${open}>
    <summary>${icon('chevron')}${whereStored(loss)}</summary>
    <ul class="plain-list">
      ${loss.places.map(placeItem)}
      ${more > 0 ? html`<li class="aside">${msg(str`Further places: ${more}`)}</li>` : nothing}
    </ul>
  </details>`;
}

function placeItem({ file, object, value, override, unsaved }: StoredPlace) {
  const notes = [override && msg('prefab override'), unsaved && msg('not saved yet')];
  return html`<li>
    ${reveal(object)}${value ? html` = <b>${reveal(value)}</b>` : nothing}
    <span class="aside">
      ${file ? pathText(file) : msg('Untitled scene')}
      ${notes.map((note) => (note ? ` · ${note}` : nothing))}
    </span>
  </li>`;
}
