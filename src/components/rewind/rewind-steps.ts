// The preview's list of what a rewind will do about each of Claude's changes to objects and assets.
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import { isLeft, type RewindStep } from '../../bridge/scene-rewind.ts';
import { icon } from '../shared/icon.ts';
import { inspectorName } from '../shared/inspector-name.ts';
import { shownValue } from '../shared/shown-value.ts';
import { reveal } from '../shared/reveal.ts';
import { objectName } from '../shared/scene-change.ts';

const MAX_SHOWN = 200;

const remove = () => msg('Remove');
const bringBack = () => msg('Bring back');
const UNDOING: Record<RewindStep['action'], () => string> = {
  set: () => '',
  create: remove,
  instantiate: remove,
  duplicate: remove,
  addComponent: remove,
  newAsset: remove,
  createTag: remove,
  createLayer: remove,
  delete: bringBack,
  removeComponent: bringBack,
  trash: bringBack,
  rename: () => msg('Rename'),
  reparent: () => msg('Move back'),
  move: () => msg('Move back'),
  revertPrefab: () => msg('Bring back its overrides'),
  applyPrefab: () => msg('Take its overrides back out of the prefab'),
  restructure: () => msg('Restore from a saved copy'),
};

const REMARKS: Record<RewindStep['state'], (detail: string) => string> = {
  done: () => '',
  needless: () => '',
  partly: () => msg('Some of its values or references cannot come back.'),
  changed: () => msg('Left alone: it has been changed since.'),
  inUse: (user) => msg(str`Left alone: ${user} uses it.`),
  notOpen: () => msg('Left alone: its scene is not open.'),
  open: () => msg('Left alone: it is open in Unity.'),
  playing: () => '',
  noCopy: () => msg('Left alone: there is no earlier copy.'),
  failed: (why) => msg(str`Left alone: ${why}`),
};

function values({ action, oldValue, newValue }: RewindStep) {
  if (!['set', 'createTag', 'createLayer', 'rename', 'reparent', 'move'].includes(action))
    return nothing;
  return html`<span>
    ${newValue === null ? nothing : html`<code class="old verbatim">${shownValue(newValue)}</code>`}
    ${oldValue === null ? nothing : html`→ <code class="new verbatim">${shownValue(oldValue)}</code>`}
  </span>`;
}

function item(step: RewindStep, previous: RewindStep | undefined) {
  const { action, object, property, oldValue, state, detail } = step;
  // An element that was appended has no value to go back to.
  const undoing = action === 'set' && oldValue === null ? remove : UNDOING[action];
  const remark = REMARKS[state](detail);
  const exists = action !== 'delete' && action !== 'trash';
  const heading = html`<p class="change-object">${icon('object')}${objectName(object, exists)}</p>`;
  return html`<li class=${isLeft(step) ? 'left' : ''}>
    ${object === previous?.object ? nothing : heading}
    <div class="change">
      <div class="change-words">
        ${undoing() ? html`<b class=${undoing === remove ? 'destroys' : ''}>${undoing()}</b>` : nothing}
        ${property ? html`<span>${reveal(inspectorName(property))}</span>` : nothing}
        ${values(step)} ${remark ? html`<span class="change-note">${remark}</span>` : nothing}
      </div>
    </div>
  </li>`;
}

/** If there are too many steps to show, those that the rewind leaves alone come first. */
export function rewindSteps(steps: RewindStep[]) {
  if (steps.some(({ state }) => state === 'playing'))
    return html`<p>${msg('They stay as they are.')}</p>`;
  const more = steps.length - MAX_SHOWN;
  const ordered =
    more > 0 ? steps.toSorted((a, b) => Number(isLeft(b)) - Number(isLeft(a))) : steps;
  const shown = ordered.slice(0, MAX_SHOWN);
  return html`<ul class="plain-list changes">
      ${shown.map((step, index) => item(step, shown[index - 1]))}
    </ul>
    ${more > 0 ? html`<p class="muted">${msg(str`And ${more} more.`)}</p>` : nothing}`;
}
