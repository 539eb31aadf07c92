import { z } from 'zod';
import type { HierarchyPage } from '../../../bridge/scene-queries.ts';
import { defineTool, fitting, inWords } from '../../core/tools/tool.ts';
import { PAGING, pageText } from './paging.ts';
import { valuesReply } from './values-reply.ts';

const SCENE_LIST_ROOM = 2000;
const LIVE = 'Unity is in Play mode: this is the running game.';
const MARKS = {
  override: ' [prefab override]',
  runtime: ' [not serialized, read-only]',
  subAsset: ' [sub-asset]',
};

const text = z.string().min(1);
const instanceOf = (prefab: string): string => `instance of ${prefab || 'a Missing prefab'}`;
const present = (...parts: (string | false | null)[]): string[] =>
  parts.filter((part) => typeof part === 'string');

function sceneLines(scenes: HierarchyPage['scenes']): string[] {
  const { shown, leftOut } = fitting(
    scenes.map(({ name, path, dirty, isPrefab }) => {
      const facts = present(path || 'never saved', dirty && 'unsaved changes').join(', ');
      return `${isPrefab ? 'Prefab Mode' : 'Scene'} ${name || 'Untitled'} (${facts})`;
    }),
    SCENE_LIST_ROOM,
  );
  return present(...shown, leftOut > 0 && `${leftOut} more scenes are open.`);
}

function objectLine(row: HierarchyPage['rows'][number]): string {
  const facts = present(
    !row.active && 'inactive',
    row.prefab !== null && instanceOf(row.prefab),
    row.children > 0 && `children: ${row.children}`,
  );
  return `${row.path} ${row.id} [${row.components}] ${facts.join(', ')}`.trimEnd();
}

export const queryHierarchyTool = defineTool({
  name: 'uap_query_hierarchy',
  description:
    'Lists the objects of the open scenes, or of a prefab, with ids and components. All scene tools take ' +
    'these addresses: Player/Gun, SceneName:Player, #1234 (an id), Assets/Red.mat, Assets/Coin.prefab/Child.',
  reach: 'nothing',
  arguments: z.strictObject({
    root: text.optional().describe('Object or prefab to start at'),
    name: text.optional().describe('Part of the name'),
    component: text.optional().describe('A type it has'),
    depth: z.int().min(1).max(1000).optional().describe('Default: 3 levels, or all with a filter'),
    ...PAGING,
  }),
  method: 'hierarchy',
  begin: (args) => ({ call: args }),
  subject: ({ root, name, component }) => inWords(root, name, component),
  reply({ rows, total, scenes, playing }, { offset, name, component, depth }) {
    const shallow = (name ?? component ?? depth) === undefined;
    const head = present(
      ...sceneLines(scenes),
      playing && LIVE,
      shallow && 'The top 3 levels. For deeper ones give root or depth.',
    );
    return { text: pageText(head, rows.map(objectLine), offset, total) };
  },
});

export const objectInspectTool = defineTool({
  name: 'uap_object_inspect',
  description:
    'The serialized properties of an object, component or any asset; live values in ' +
    'Play mode. None is an empty reference, Missing a broken one. Long values end in …: open them with property.',
  reach: 'nothing',
  arguments: z.strictObject({
    object: text,
    component: text.optional(),
    property: text.optional().describe('Such as Spawner.m_Waves[2]; lists its parts'),
    ...PAGING,
  }),
  method: 'inspect',
  begin: (args) => ({ call: args }),
  subject: ({ object, component, property }) => inWords(object, component, property),
  reply({ rows, total, path, id, prefab, missingScripts, playing }, { offset }) {
    const head = present(
      `${path} ${id}${prefab === null ? '' : `, in an ${instanceOf(prefab)}`}`,
      missingScripts > 0 && `Components whose script is Missing: ${missingScripts}`,
      playing && LIVE,
    );
    const lines = rows.map(({ owner, property, value, mark }, at) => {
      const heading = owner === rows[at - 1]?.owner ? '' : `${owner}\n`;
      return `${heading}  ${property}: ${value}${mark ? MARKS[mark] : ''}`;
    });
    return { text: pageText(head, lines, offset, total) };
  },
});

export const findTool = defineTool({
  name: 'uap_find',
  description:
    'Finds assets (query as in the Project window: "t:Material red"), component types or installed packages ' +
    '(query is part of the name), references to the object or asset at query, or the values ' +
    'that all scenes, prefabs and assets store for a field (query: "Coin.m_Value").',
  reach: 'nothing',
  arguments: z
    .strictObject({
      kind: z.enum(['assets', 'components', 'packages', 'references', 'values']),
      query: z.string().optional(),
      folder: text.optional().describe('Only files here. Default: Assets'),
      ...PAGING,
    })
    .refine(({ kind, query }) => kind !== 'references' || query, {
      path: ['query'],
      message: 'For references, give the address of an object or asset.',
    }),
  method: 'find',
  // Values are read from files once Unity has finished compiling. A trivial query serves to wait for that.
  begin: ({ kind, ...args }) => ({
    call: kind === 'values' ? { kind: 'packages' as const, limit: 1 } : { kind, ...args },
  }),
  subject: ({ kind, query, folder }) => inWords(kind, query, folder),
  replyLater({ rows, total }, args, { host }) {
    if (args.kind === 'values') return valuesReply(args, host);
    const lines = rows.map(({ name, detail }) => `${name}: ${detail}`);
    return { text: pageText([], lines, args.offset, total) };
  },
});
