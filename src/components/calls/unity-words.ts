// What the panel's own tools do, in words. A test fails for a tool that has none.
import { msg, str } from '@lit/localize';
import { COMMITTED } from '../../bridge/call-details.ts';
import { lastName, read, type Arguments, type Words, type Wording } from './call.ts';

/** `count` is undefined until the changes have been listed. */
export function applyScriptsWords(count?: number): string {
  if (count === undefined) return msg('Apply script changes');
  return count === 1 ? msg('Apply 1 script change') : msg(str`Apply ${count} script changes`);
}

const anObject = (name: string) => name || msg('an object');
export const createWords = (name: string) => msg(str`Create ${name}`);
const deleteWords = (name: string) => msg(str`Delete ${name}`);

function playMode(args: Arguments): Words {
  switch (args.text('action').toLowerCase() || (args.known && 'status')) {
    case 'status':
      return read(msg('Check Play mode'));
    case 'start':
      return { action: msg('Start Play mode') };
    case 'stop':
      return { action: msg('Stop Play mode') };
    case 'pause':
      return { action: msg('Pause the game') };
    case 'resume':
      return { action: msg('Resume the game') };
    case 'step':
      return { action: msg('Advance the game by one frame') };
    default:
      return { action: msg('Control Play mode') };
  }
}

function find(args: Arguments): Words {
  const query = args.text('query');
  switch (args.text('kind').toLowerCase()) {
    case 'references':
      return read(msg(str`Look for what uses ${anObject(args.named('query'))}`));
    case 'values':
      return read(msg('Look for stored values'), query);
    case 'components':
      return read(msg('Look for components'), query);
    case 'packages':
      return read(msg('Look for packages'), query);
    default:
      return read(msg('Look for assets'), query);
  }
}

function edit(args: Arguments): Words {
  const steps = args.list('steps').map((step) => Object(step) as Record<string, unknown>);
  const names = steps.map(({ each, object, name, prefab, primitive }) =>
    each ? '' : lastName(object ?? name ?? prefab ?? primitive),
  );
  const [first, ...others] = new Set(names);
  const label = args.text('label');
  if (!first || others.length > 0)
    return {
      action: msg('Change objects'),
      detail: label || [first, ...others].filter(Boolean).join(', '),
    };
  const only = (...ops: unknown[]) => steps.length === 1 && ops.includes(steps[0]?.op);
  const action = only('create', 'instantiate')
    ? createWords(first)
    : only('delete')
      ? deleteWords(first)
      : only('duplicate')
        ? msg(str`Duplicate ${first}`)
        : msg(str`Change ${first}`);
  return { action, detail: label };
}

function asset(args: Arguments): Words {
  const [name, object, to] = [args.named('path'), anObject(args.named('object')), args.text('to')];
  const detail = to && `→ ${to}`;
  switch (args.text('action').toLowerCase()) {
    case 'create':
      return { action: createWords(name) };
    case 'copy':
      return { action: msg(str`Copy ${name}`), detail };
    case 'move':
      return { action: msg(str`Move ${name}`), detail };
    case 'trash':
      return { action: msg(str`Move ${name} to the trash`) };
    case 'saveprefab':
      return { action: msg(str`Save ${object} as a prefab`), detail: name };
    case 'applyprefab':
      return { action: msg(str`Apply the overrides of ${object} to its prefab`) };
    case 'revertprefab':
      return { action: msg(str`Discard the prefab overrides of ${object}`) };
    case 'openscene':
      return { action: msg(str`Open the scene ${name}`) };
    case 'savescene':
      return { action: msg('Save the scene'), detail: detail || name };
    default:
      return { action: msg('Change assets and scenes') };
  }
}

function menu(args: Arguments): Words {
  const [item, selected] = [args.named('item'), args.list('select')];
  const what =
    selected.length > 1 ? msg(str`${selected.length} objects`) : anObject(lastName(selected[0]));
  if (item)
    return {
      action: selected.length
        ? msg(str`Run menu item ${item} on ${what}`)
        : msg(str`Run menu item ${item}`),
    };
  if (selected.length) return { action: msg(str`Select ${what}`) };
  if (args.text('select')) return { action: msg('Change the selection') };
  return args.known ? read(msg('Check the selection')) : { action: msg('Run a menu item') };
}

function screenshot(args: Arguments): Words {
  if (!args.known) return { action: msg('Take a picture') };
  if (args.text('object'))
    return { action: msg(str`Take a picture of ${anObject(args.named('object'))}`) };
  return args.text('view').toLowerCase() === 'scene'
    ? { action: msg('Take a picture of the Scene view') }
    : { action: msg('Take a picture of the Game view') };
}

const names = (paths: unknown[]) => paths.map(lastName).join(', ');
const label = (args: Arguments) => args.text('label') || args.text('run');

export const UNITY_WORDS: Record<string, Wording> = {
  uap_ping: () => read(msg('Check that Unity answers')),
  uap_job_status: () => read(msg('Check on earlier work')),
  uap_scripts_commit(args, { scripts, output = '' }) {
    if (!scripts && args.list('discard').length && !output.includes(COMMITTED))
      return { action: msg('Discard script changes'), detail: names(args.list('discard')) };
    return {
      action: applyScriptsWords(scripts?.length),
      detail: names(scripts ?? []),
      pending: !output.includes(COMMITTED),
    };
  },
  uap_compile: () => ({ action: msg('Compile scripts') }),
  uap_play_mode: playMode,
  uap_playtest: (args) => ({ action: msg('Run a playtest'), detail: label(args) }),
  uap_profile: (args) => ({ action: msg('Profile the game'), detail: label(args) }),
  uap_console_logs: (args) => read(msg('Read the Console'), args.text('contains')),
  uap_console_clear: () => ({ action: msg('Clear the Console') }),
  uap_screenshot: screenshot,
  uap_game_view_size(args) {
    const size = [args.text('width'), args.text('height')].filter(Boolean).join(' × ');
    if (args.known && !size) return read(msg('Check the Game view’s size'));
    return { action: msg('Resize the Game view'), detail: size };
  },
  uap_run_tests: (args) => ({
    action: msg('Run tests'),
    detail: ['mode', 'filter', 'category', 'assembly'].map(args.text).filter(Boolean).join(', '),
  }),
  uap_query_hierarchy: (args) =>
    read(
      msg('Read the Hierarchy'),
      ['root', 'name', 'component'].map(args.named).filter(Boolean).join(', '),
    ),
  uap_object_inspect(args, { status, output = '' }) {
    // The reply begins with the path that an id stood for.
    const found = status === 'done' ? lastName(/^(.+?) #-?\d/.exec(output)?.[1]) : '';
    const object = anObject(args.named('object') || found);
    return read(msg(str`Inspect ${object}`), args.named('component'));
  },
  uap_find: find,
  uap_edit: edit,
  uap_asset: asset,
  uap_menu: menu,
  uap_avatar_rank: (args) => ({
    action: msg('Measure the avatar’s rank'),
    detail: args.named('object'),
  }),
  uap_run_csharp: (args) =>
    args.text('recipe')
      ? read(msg('Read an example'), args.text('recipe'))
      : { action: msg('Run C# in Unity') },
  uap_package(args) {
    const [add, remove] = [args.text('add'), args.text('remove')];
    if (add) return { action: msg('Add a package'), detail: add };
    return remove
      ? { action: msg('Remove a package'), detail: remove }
      : { action: msg('Change packages') };
  },
};
