import { Signal } from '@lit-labs/signals';
import { msg, str } from '@lit/localize';
import { html, nothing, type PropertyValues } from 'lit';
import { customElement, property, state } from 'lit/decorators.js';
import { withFileLinks } from '../links/file-link.ts';
import '../shared/copy-button.ts';
import { InlineView, panelAround } from '../shared/elements.ts';
import { formatCount } from '../shared/formats.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { loadFailure, loadingText } from '../shared/load-states.ts';
import type { styledText } from './ansi.ts';
import { asShown, partCount, partOf, withoutStyles } from './output-text.ts';

const ansiParser = new Signal.State<typeof styledText | null>(null);
let loading: Promise<void> | undefined;

function terminalText(output: string) {
  const shown = asShown(output);
  const plain = withoutStyles(shown);
  if (plain === shown) return withFileLinks(plain);
  loading ??= import('./ansi.ts').then(
    ({ styledText }) => ansiParser.set(styledText),
    (error) => console.warn('The ANSI parser did not load, so output stays plain.', error),
  );
  const pieces = ansiParser.get()?.(shown) ?? [{ text: plain, style: '' }];
  return pieces.map(({ text, style }) =>
    style ? html`<span data-ansi=${style}>${withFileLinks(text)}</span>` : withFileLinks(text),
  );
}

/** A tool's result. The rest of a long one is fetched when this is shown, and read part by part. */
@customElement('ap-tool-output')
export class ToolOutput extends InlineView {
  @property({ attribute: false }) start = '';
  @property({ attribute: false }) omitted = 0;
  @property({ attribute: false }) blob: string | undefined;
  @state() private partIndex = 0;
  private readonly whole = new LatestAnswer<string>(this);

  protected override willUpdate(changed: PropertyValues<this>) {
    if (changed.has('blob')) this.load();
  }

  override render() {
    const output = this.whole.value ?? this.start;
    const parts = partCount(output);
    const index = Math.min(this.partIndex, parts - 1);
    return html`<div class="output-head">
        <span class="muted">${msg('Output')}</span>
        ${parts > 1 ? this.pager(index, parts) : nothing}
        <ap-copy-button .text=${output} .label=${msg('Copy the output')}></ap-copy-button>
      </div>
      <pre class="verbatim">${terminalText(partOf(output, index))}</pre>
      ${this.rest()}`;
  }

  private rest() {
    const { value, error, loading } = this.whole;
    if (loading) return loadingText();
    if (error !== null)
      return loadFailure(msg('The rest of the output could not be loaded.'), error, () =>
        this.load(),
      );
    if (value !== undefined || !this.omitted) return nothing;
    return html`<p class="tool-hint">
      ${msg(str`${formatCount(this.omitted)} more characters are not shown.`)}
    </p>`;
  }

  private pager(index: number, parts: number) {
    // This uses `aria-disabled`, because `disabled` would drop the focus at the first or last part.
    const go = (label: string, sign: string, to: number) =>
      html`<button
        class="flat small"
        aria-label=${label}
        aria-disabled=${to === index}
        @click=${() => this.show(to)}
      >
        ${sign}
      </button>`;
    return html`<span class="pager">
      ${go(msg('First part'), '«', 0)} ${go(msg('Previous part'), '‹', Math.max(0, index - 1))}
      <span>${index + 1} / ${parts}</span>
      ${go(msg('Next part'), '›', Math.min(parts - 1, index + 1))}
      ${go(msg('Last part'), '»', parts - 1)}
    </span>`;
  }

  private show(index: number) {
    this.partIndex = index;
    const body = this.closest('.tool-body');
    if (body && body.scrollTop > this.offsetTop) body.scrollTop = this.offsetTop;
  }

  private load() {
    const query = this.blob && panelAround(this)?.worker.query('readBlob', { id: this.blob });
    if (query) void this.whole.follow(query);
  }
}
