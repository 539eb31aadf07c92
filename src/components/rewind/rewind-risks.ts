import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { risksNamed, type RewindRisks } from '../../bridge/rewind.ts';
import { icon } from '../shared/icon.ts';
import { reveal } from '../shared/reveal.ts';

const MAX_ERRORS = 5;

const risk = (words: string, lines: string[]) =>
  html`<div class="risk">
    ${icon('warning')}
    <div>
      <p>${words}</p>
      <ul class="plain-list">
        ${lines.map((line) => html`<li><code>${reveal(line)}</code></li>`)}
      </ul>
    </div>
  </div>`;

/** What the rewind would break. */
export function rewindRisks(risks: RewindRisks) {
  if (risksNamed(risks).length === 0) return nothing;
  const { errors, inUse, unsaved, unchecked, playing } = risks;
  const more = errors.length - MAX_ERRORS;
  const errorLines = [
    ...errors.slice(0, MAX_ERRORS).map(({ file, line, message }) => `${file}:${line} ${message}`),
    ...(more > 0 ? [msg(str`And ${more} more.`)] : []),
  ];
  return html`<div class="risks" role="alert">
    ${playing ? risk(msg('Objects and assets cannot be taken back in Play mode. Stop it first.'), []) : nothing}
    ${errors.length ? risk(msg('The project would no longer compile:'), errorLines) : nothing}
    ${inUse.map(({ path, by }) => risk(msg(str`${path} would be deleted, though these use it:`), by))}
    ${unsaved.length ? risk(msg('These files are open or have unsaved changes in Unity, which would be lost:'), unsaved) : nothing}
    ${unchecked === null ? nothing : risk(msg('It could not be checked whether this breaks anything.'), [unchecked])}
  </div>`;
}
