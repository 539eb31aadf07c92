// A change to a scene, as both the edit card and the receipt show it.
import { msg, str } from '@lit/localize';
import { html, nothing } from 'lit';
import type { SceneChange } from '../../bridge/scene-edits.ts';
import { objectLink } from '../links/object-link.ts';
import { icon } from './icon.ts';
import { inspectorName } from './inspector-name.ts';
import { reveal } from './reveal.ts';
import { shownValue } from './shown-value.ts';

const ACTIONS: Record<SceneChange['action'], () => string> = {
  set: () => '',
  create: () => msg('Create'),
  instantiate: () => msg('Instantiate'),
  duplicate: () => msg('Duplicate'),
  rename: () => msg('Rename'),
  reparent: () => msg('Change parent'),
  delete: () => msg('Delete'),
  addComponent: () => msg('Add component'),
  removeComponent: () => msg('Remove component'),
  revertPrefab: () => msg('Revert to prefab'),
  createTag: () => msg('Create tag'),
  createLayer: () => msg('Create layer'),
};

/** By file, as the Project Settings window names its pages. */
const SETTINGS: Partial<Record<string, () => string>> = {
  ProjectSettings: () => msg('Project Settings: Player'),
  DynamicsManager: () => msg('Project Settings: Physics'),
  Physics2DSettings: () => msg('Project Settings: Physics 2D'),
  QualitySettings: () => msg('Project Settings: Quality'),
  TimeManager: () => msg('Project Settings: Time'),
  TagManager: () => msg('Project Settings: Tags and Layers'),
  EditorBuildSettings: () => msg('Scenes in the build'),
};

const CREATING = ['create', 'instantiate', 'duplicate'];

/** A link, unless the object is known not to exist. */
export function objectName(object: string, exists = true, number?: number) {
  const settings = SETTINGS[/^ProjectSettings\/(\w+)\.asset$/.exec(object)?.[1] ?? ''];
  if (settings) return html`<span>${settings()}</span>`;
  const imported = /^((?:Assets|Packages)\/.*)\.meta$/.exec(object)?.[1];
  const path = imported ?? object;
  return html`${exists ? objectLink(path, number) : html`<span class="verbatim">${reveal(path)}</span>`}
  ${imported ? html`<span class="namesake">${msg('Import settings')}</span>` : nothing}`;
}

/** Lists changes in order, naming each object once above a run of its changes. `made` means that they have happened. */
export function sceneChanges<Change extends SceneChange>(
  changes: Change[],
  aside: (change: Change, index: number) => unknown = () => nothing,
  made = false,
) {
  const absent = changes
    .filter(({ action }) => (made ? action === 'delete' : CREATING.includes(action)))
    .map(({ object }) => `${object}/`);
  const exists = ({ object }: Change) => !absent.some((path) => `${object}/`.startsWith(path));
  const item = (change: Change, index: number) => {
    const object = html`<p class="change-object">
      ${icon('object')}${objectName(change.object, exists(change), change.namesake?.number)}
      ${change.namesake ? html`<span class="namesake">${whichOne(change.namesake)}</span>` : nothing}
    </p>`;
    return html`<li>
      ${isSameObject(change, changes[index - 1]) ? nothing : object}
      <div class="change">
        <div class="change-words">${description(change)}</div>
        ${aside(change, index)}
      </div>
    </li>`;
  };
  return html`<ul class="plain-list changes">
    ${changes.map(item)}
  </ul>`;
}

const whichOne = ({ number, of }: NonNullable<SceneChange['namesake']>) =>
  msg(str`${number} of ${of} with this name`);

const isSameObject = (change: SceneChange, previous?: SceneChange) =>
  !CREATING.includes(change.action) &&
  change.object === previous?.object &&
  change.namesake?.number === previous.namesake?.number;

export function description(change: SceneChange) {
  const { action, oldValue, newValue, instances, undoable } = change;
  // Its place in the list of tags tells the user nothing.
  const property = action === 'createTag' ? '' : inspectorName(change.property);
  const destroys = action === 'delete' || action === 'removeComponent';
  const reach =
    instances === 1
      ? msg('Reaches 1 open prefab instance')
      : msg(str`Reaches ${instances} open prefab instances`);
  return html`${action === 'set' ? nothing : html`<b class=${destroys ? 'destroys' : ''}>${ACTIONS[action]()}</b>`}
    ${property ? html`<span>${reveal(property)}</span>` : nothing}
    <span>
      ${oldValue === null ? nothing : html`<code class="old verbatim">${shownValue(oldValue)}</code>`}
      ${oldValue !== null && newValue !== null ? '→' : nothing}
      ${newValue === null ? nothing : html`<code class="new verbatim">${shownValue(newValue)}</code>`}
    </span>
    ${instances > 0 ? html`<span class="change-note">${reach}</span>` : nothing}
    ${undoable ? nothing : html`<span class="change-note">${msg('Undo does not cover this')}</span>`}`;
}
