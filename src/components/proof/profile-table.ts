import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { Profile } from '../../bridge/playtest.ts';
import type { ProofRow } from '../../bridge/proof.ts';
import { formatMeasure } from '../shared/formats.ts';

const RANKED = 3;

const time = (ms: number): string => msg(str`${formatMeasure(ms)} ms`);
const size = (bytes: number): string =>
  bytes < 1024
    ? `${formatMeasure(bytes)} B`
    : `${formatMeasure(Math.round(bytes / 102.4) / 10)} KB`;
/** Unity's marker for a script's message also has its assembly, and a suffix. */
const scriptName = (marker: string): string => marker.replace(/^.*(::|!)| \[Invoke\]$/g, '');

export function profileTable(now: Profile, before: ProofRow['before']) {
  if (now.frames === 0) return html`<p class="muted">${msg('The Profiler recorded no frame.')}</p>`;
  const captures = before ? [before, now] : [now];
  const line = (name: string, value: (profile: Profile) => string) =>
    html`<tr>
      <th scope="row">${name}</th>
      ${captures.map((profile) => html`<td>${value(profile)}</td>`)}
    </tr>`;
  // Markers are ranked across both captures, so that the user can see when an expensive one has gone.
  const culprits = (title: string, by: 'ms' | 'bytes', words: (value: number) => string) => {
    const ranked = captures
      .flatMap(({ markers }) => markers.filter((one) => one[by] > 0))
      .sort((a, b) => b[by] - a[by]);
    const names = [...new Set(ranked.map(({ name }) => name))].slice(0, RANKED);
    const valueIn = ({ markers }: Profile, name: string) =>
      markers.find((one) => one.name === name)?.[by];
    if (names.length === 0) return nothing;
    return html`<tbody>
      <tr>
        <th class="part" scope="rowgroup" colspan=${captures.length + 1}>${title}</th>
      </tr>
      ${names.map((name) =>
        line(scriptName(name), (profile) => {
          const value = valueIn(profile, name);
          return value === undefined ? '–' : words(value);
        }),
      )}
    </tbody>`;
  };
  return html`<table class="profile">
    <thead>
      <tr>
        <th scope="col">${msg('In one frame')}</th>
        ${before ? html`<th scope="col">${msg('Before')}</th>` : nothing}
        <th scope="col">${msg('Now')}</th>
      </tr>
    </thead>
    <tbody>
      ${line(msg('Typical time'), ({ medianMs }) => time(medianMs))}
      ${line(msg('95% are within'), ({ p95Ms }) => time(p95Ms))}
      ${line(msg('Worst time'), ({ worstMs }) => time(worstMs))}
      ${line(msg('Garbage'), ({ bytes }) => size(bytes))}
    </tbody>
    ${culprits(msg('Most time'), 'ms', time)} ${culprits(msg('Most garbage'), 'bytes', size)}
  </table>`;
}
