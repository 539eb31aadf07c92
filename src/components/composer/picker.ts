import { css, html, nothing, type PropertyValues } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { ReactiveView } from '../shared/elements.ts';
import { DoneEvent } from '../shared/events.ts';
import { icon, type IconName } from '../shared/icon.ts';
import { controlStyles } from '../styles/controls.ts';
import { menuStyles } from './menu.styles.ts';

export interface PickerOption {
  name: string;
  description: string;
  chosen: boolean;
  choose(): void;
}

const described = ({ name, description }: PickerOption) =>
  html`${icon('check')}
    <div><span>${name}</span> <span class="muted">${description}</span></div>`;

/** A button that opens a list of choices. The list is as wide as the nearest positioned ancestor. */
@customElement('ap-picker')
export class Picker extends ReactiveView {
  static override styles = [
    controlStyles,
    menuStyles,
    css`
      :host {
        min-width: 0;
      }

      button.flat {
        display: flex;
        gap: 2px;
        max-width: 100%;
        min-height: 24px;
        padding-inline: 4px 2px;
        color: var(--picker-color, var(--text-muted));
        font-size: var(--size-small);
      }

      .icon {
        width: 12px;
        height: 12px;
      }

      .menu {
        bottom: 32px;
        max-width: 340px;
        max-height: min(320px, 100vh - 100px);
      }

      .item[aria-checked='false'] .icon {
        visibility: hidden;
      }

      .item span {
        display: block;
        overflow-wrap: anywhere;
      }

      .menu:has(.scale) {
        scroll-padding-bottom: 80px;
      }

      .scale {
        position: sticky;
        bottom: -3px;
        display: flex;
        flex-wrap: wrap;
        gap: 2px;
        padding: 3px;
        border-top: 1px solid var(--rule);
        background: var(--field);
        font-size: var(--size-small);

        > span {
          width: 100%;
        }

        [aria-checked='true'] {
          box-shadow: inset 0 0 0 1px var(--accent);
          font-weight: 600;
        }
      }
    `,
  ];

  /** What is being chosen. */
  @property({ attribute: false }) label = '';
  @property({ attribute: false }) mark: IconName | null = null;
  @property({ attribute: false }) current = '';
  @property({ attribute: false }) options: PickerOption[] = [];
  /** A second choice, of short names in a row that stays in view. */
  @property({ attribute: false }) scale: { label: string; options: PickerOption[] } | null = null;
  @query('button') private button!: HTMLElement;
  @state() private open = false;

  private get items() {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('.item')];
  }

  override render() {
    const { scale } = this;
    const steps =
      scale &&
      html`<div class="scale" role="group" aria-label=${scale.label}>
        <span class="muted" aria-hidden="true">${scale.label}</span>
        ${scale.options.map((option) => this.item(option, option.name))}
      </div>`;
    const menu = html`<div class="menu" role="menu" aria-label=${this.label}>
      ${this.options.map((option) => this.item(option, described(option)))} ${steps}
    </div>`;
    return html`<div @focusout=${this.closeIfLeft} @keydown=${this.onKey}>
      <button
        class="flat"
        aria-label="${this.label}: ${this.current}"
        aria-haspopup="menu"
        aria-expanded=${this.open}
        ?disabled=${!this.options.length}
        @click=${() => (this.open = !this.open)}
      >
        ${this.mark ? icon(this.mark) : nothing}<span class="ellipsis">${this.current}</span
        >${icon('down')}
      </button>
      ${this.open && this.options.length ? menu : nothing}
    </div>`;
  }

  protected override updated(changed: PropertyValues) {
    if (!changed.has('open') || !this.open) return;
    this.items[
      Math.max(
        0,
        this.options.findIndex(({ chosen }) => chosen),
      )
    ]?.focus();
  }

  private item(option: PickerOption, content: unknown) {
    const choose = () => {
      this.dispatchEvent(new DoneEvent());
      this.open = false;
      if (!option.chosen) option.choose();
    };
    return html`<div
      class="item"
      role="menuitemradio"
      tabindex=${option.chosen ? 0 : -1}
      aria-checked=${option.chosen}
      @click=${choose}
    >
      ${content}
    </div>`;
  }

  private onKey(event: KeyboardEvent) {
    if (!this.open) return;
    const { items } = this;
    const index = items.indexOf(event.target as HTMLElement);
    const moves: Record<string, number> = {
      ArrowDown: index + 1,
      ArrowUp: index - 1,
      Home: 0,
      End: -1,
    };
    const next = moves[event.key];
    if (next !== undefined) items.at(next % items.length)?.focus();
    else if (event.key === 'Escape') {
      this.button.focus();
      this.open = false;
    } else if (event.key !== 'Enter' && event.key !== ' ') return;
    // The key that opened the list may still be down.
    else if (!event.repeat) items[index]?.click();
    event.preventDefault();
    event.stopPropagation();
  }

  private closeIfLeft({ relatedTarget }: FocusEvent) {
    if (!this.renderRoot.contains(relatedTarget as Node | null)) this.open = false;
  }
}
