import { msg, str } from '@lit/localize';
import { html, nothing, svg, type PropertyValues } from 'lit';
import { customElement, property } from 'lit/decorators.js';
import type { Chart, Measured, WatchSummary } from '../../bridge/proof.ts';
import { InlineView, panelAround } from '../shared/elements.ts';
import { formatMeasure } from '../shared/formats.ts';
import { LatestAnswer } from '../shared/latest-answer.ts';
import { valueName } from './step-words.ts';

type Range = NonNullable<WatchSummary['range']>;

/** Charts each watched value over a run. The figures still show after the stored samples have expired. */
@customElement('ap-watch-charts')
export class WatchCharts extends InlineView {
  @property({ attribute: false }) watches: Measured['watches'] = [];
  @property({ attribute: false }) blob: string | null = null;
  private readonly charts = new LatestAnswer<Chart[]>(this);

  protected override willUpdate(changed: PropertyValues<this>) {
    if (!changed.has('blob') || this.blob === null) return;
    const query = panelAround(this)?.worker.query('readBlob', { id: this.blob });
    if (query) void this.charts.follow(query.then((text) => JSON.parse(text) as Chart[]));
  }

  override render() {
    return this.watches.map((watch, index) => {
      const { range } = watch;
      return html`<figure class="watch">
        <figcaption>
          <span class="ellipsis">${valueName(watch)}</span>
          ${range ? html`<b>${formatMeasure(range.first)} → ${formatMeasure(range.last)}</b>` : nothing}
        </figcaption>
        ${range ? plot(range, this.charts.value?.[index] ?? []) : changes(watch)}
      </figure>`;
    });
  }
}

function plot({ min, max }: Range, chart: Chart) {
  const lastFrame = chart.at(-1)?.[0] || 1;
  const height = (value: number) => (max === min ? 0.5 : (max - value) / (max - min));
  const line = chart.map(([frame, value], at) =>
    value === null
      ? ''
      : `${typeof chart[at - 1]?.[1] === 'number' ? 'L' : 'M'}${frame / lastFrame} ${height(value)}`,
  );
  const [low, high] = [formatMeasure(min), formatMeasure(max)];
  return html`<div class="plot" role="img" aria-label=${msg(str`Lowest ${low}, highest ${high}`)}>
    <svg viewBox="0 0 1 1" preserveAspectRatio="none">${svg`<path d=${line.join('')} />`}</svg>
    <div class="scale"><span>${high}</span><span>${low}</span></div>
  </div>`;
}

function changes({ changes, changeCount, problem }: WatchSummary) {
  if (changes.length === 0)
    return html`<p class="muted">${msg('It could not be read.')} ${problem}</p>`;
  const values = changes.map(({ value }) => value).join(' → ');
  return html`<p class="verbatim">${values}${changeCount > changes.length ? ' → …' : ''}</p>`;
}
