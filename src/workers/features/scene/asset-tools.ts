import { z } from 'zod';
import { defineTool, inWords } from '../../core/tools/tool.ts';
import { checkVariant, namesOf, signatures } from './variants.ts';

const ACTIONS = {
  create: 'path type?',
  copy: 'path to',
  move: 'path to',
  trash: 'path',
  savePrefab: 'object path',
  applyPrefab: 'object',
  revertPrefab: 'object',
  openScene: 'path additive?',
  saveScene: 'path? to?',
};

const text = z.string().min(1);

export const assetTool = defineTool({
  name: 'uap_asset',
  description:
    `Assets, prefabs and scenes: ${signatures(ACTIONS)}. create makes a folder, .mat, .asset or .unity. ` +
    'It opens no dialog, overwrites no other asset, drops no unsaved scene and touches no script. Not undoable.',
  reach: 'anything',
  arguments: z
    .strictObject({
      action: z.enum(namesOf(ACTIONS)),
      path: text.optional(),
      to: text.optional().describe('The whole new path'),
      type: text.optional().describe('The shader of a .mat, the ScriptableObject of an .asset'),
      object: text.optional().describe('In an open scene'),
      additive: z.boolean().optional(),
    })
    .superRefine(({ action, ...given }, context) =>
      checkVariant(action, ACTIONS[action], given, context),
    ),
  method: 'asset',
  begin: (args) => ({ call: args }),
  subject: ({ action, object, path, to }) => inWords(action, object, path, to),
  rewinds: true,
  observe: (done) =>
    done ? { files: done.changed, changes: done.changes, wayBack: done.wayBack ?? null } : {},
  reply: ({ text }) => ({ text }),
});

export const menuTool = defineTool({
  name: 'uap_menu',
  description:
    'Selects objects or assets, then runs a menu item such as "GameObject/Align With View"; either may be ' +
    'left out. Avoid items that open a dialog, which blocks Unity. Not undoable.',
  reach: 'anything',
  narrower: [
    {
      reach: 'nothing',
      which: 'without arguments',
      includes: ({ item, select }) => !item && !select,
    },
    { reach: 'editor', which: 'without `item`', includes: ({ item }) => !item },
  ],
  arguments: z.strictObject({ select: z.array(text).max(200).optional(), item: text.optional() }),
  method: 'menu',
  begin: (args) => ({ call: args }),
  subject: ({ item, select }) => inWords(item, select),
  // An `error` is a refusal. An item that fails only logs, and one that was cut off may have changed something.
  observe: (_result, { item }, status) => ({
    ranCommands: item !== undefined && !['error', 'cancelled'].includes(status),
  }),
  reply({ selection, selected, errors }, { item }) {
    const more = selected > selection.length ? ` and ${selected - selection.length} more` : '';
    const nowSelected = `Selected: ${selection.join(', ') || 'nothing'}${more}.`;
    if (item === undefined) return { text: nowSelected };
    if (errors) {
      const heading = `"${item}" logged errors, and may have done only part of its work:`;
      const lines = [heading, ...errors.map((error) => `- ${error}`), nowSelected];
      return { text: lines.join('\n'), isError: true };
    }
    const note = /^assets\/create\//i.test(item)
      ? "A new asset has Unity's default name. Rename it with uap_asset move."
      : 'Unity does not tell what it changed.';
    return { text: `Ran "${item}". ${note}\n${nowSelected}` };
  },
});
