import { msg, str } from '@lit/localize';
import { css, html } from 'lit';
import { customElement, property, query, state } from 'lit/decorators.js';
import { PanelView } from '../shared/elements.ts';
import { icon } from '../shared/icon.ts';
import { isImeKey } from '../shared/input-guards.ts';
import { controlStyles } from '../styles/controls.ts';
import type { Transcript } from '../transcript/transcript.ts';
import { MatchMarker, type Match } from './match-marker.ts';
import { countMatches } from './matches.ts';
import { patternFor } from './pattern.ts';

/** Searches every row of the conversation, rendered or not, from the newest match upwards. */
@customElement('ap-find-bar')
export class FindBar extends PanelView {
  static override styles = [
    controlStyles,
    css`
      [role='search'] {
        display: flex;
        align-items: center;
        gap: 2px;
        padding: 3px var(--column-padding);
        border-bottom: 1px solid var(--border);
        background: var(--toolbar);
      }

      input {
        flex: 1;
        min-width: 0;
      }

      .count {
        padding: 0 4px;
        font-size: var(--size-small);
        white-space: nowrap;
      }
    `,
  ];

  @property({ attribute: false }) transcript!: Transcript;
  @query('input') private field!: HTMLInputElement;
  /** Null while there is nothing to look for. */
  @state() private result: { place: number; total: number } | null = null;
  private current: Match | undefined;
  private marker?: MatchMarker;

  override focus(): void {
    this.field.focus();
    this.field.select();
  }

  override disconnectedCallback() {
    super.disconnectedCallback();
    this.marker?.clear();
  }

  protected override firstUpdated() {
    this.marker = new MatchMarker(this.transcript);
    this.focus();
  }

  override render() {
    const { result } = this;
    const count =
      result && (result.total ? msg(str`${result.place} of ${result.total}`) : msg('No matches'));
    const step = (by: number, mark: 'up' | 'down', label: string) =>
      html`<button
        class="flat tip"
        aria-label=${label}
        ?disabled=${!result}
        @click=${() => this.search(by)}
      >
        ${icon(mark)}
      </button>`;
    return html`<div role="search">
      <input
        type="text"
        spellcheck="false"
        autocomplete="off"
        aria-label=${msg('Find in the conversation')}
        placeholder=${msg('Find in the conversation')}
        @input=${(event: InputEvent) => event.isComposing || this.search(0)}
        @compositionend=${() => this.search(0)}
        @keydown=${this.stepOnEnter}
      />
      <span class="count muted" aria-live="polite">${count}</span>
      ${step(-1, 'up', msg('Earlier match'))} ${step(1, 'down', msg('Later match'))}
      <button
        class="flat tip"
        aria-label=${msg('Close Find')}
        @click=${() => this.dispatchEvent(new Event('close'))}
      >
        ${icon('close')}
      </button>
    </div>`;
  }

  private stepOnEnter(event: KeyboardEvent) {
    if (event.key === 'Enter' && !isImeKey(event)) this.search(event.shiftKey ? 1 : -1);
  }

  /** Counts anew at each step, since the conversation may have grown. A step of 0 starts over. */
  private search(step: number) {
    const text = this.field.value;
    const pattern = patternFor(text);
    const matches = (text ? this.panel.view.rows.get() : []).flatMap((signal) =>
      Array.from({ length: countMatches(signal.get(), pattern) }, (_, nth) => ({
        row: signal.id,
        nth,
      })),
    );
    const total = matches.length;
    const before = matches.findIndex(
      ({ row, nth }) => row === this.current?.row && nth === this.current.nth,
    );
    const index = step === 0 || before < 0 ? total - 1 : (before + step + total) % total;
    this.current = matches[index];
    this.result = text ? { place: index + 1, total } : null;
    if (this.current)
      void this.marker?.show(pattern, new Set(matches.map(({ row }) => row)), this.current);
    else this.marker?.clear();
  }
}
