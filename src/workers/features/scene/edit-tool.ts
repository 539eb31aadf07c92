import { z } from 'zod';
import { groupChanges } from '../../../bridge/change-groups.ts';
import type { EditorResult } from '../../../bridge/editor-methods.ts';
import type { SceneChange } from '../../../bridge/scene-edits.ts';
import { isObject, type JsonObject } from '../../base/parse-json.ts';
import type { Reply } from '../../core/context.ts';
import { REPLY_ROOM, defineFlow, fitting, inWords } from '../../core/tools/tool.ts';
import { onEditOutcome, startEdit } from './edit-flow.ts';
import { checkVariant, namesOf, signatures } from './variants.ts';

const MAX_STEPS = 200;
const CREATED_ROOM = 8000;
const WARNINGS_ROOM = 1000;
const NEW_OBJECT = 'name? parent? index?';
const OF_RESULT = 'values? as?';
const OPS = {
  set: 'object component? values',
  create: `primitive? ${NEW_OBJECT}`,
  instantiate: `prefab ${NEW_OBJECT}`,
  duplicate: `object ${NEW_OBJECT}`,
  rename: 'object name',
  reparent: 'object parent? index?',
  delete: 'object',
  addComponent: 'object component',
  removeComponent: 'object component?',
};

/** These steps leave no object that a later step could refer to. */
const REMOVING = ['delete', 'removeComponent'];
const FOR_EACH = ['set', 'reparent', 'addComponent', ...REMOVING];
const signatureOf = (op: keyof typeof OPS): string =>
  REMOVING.includes(op) ? OPS[op] : `${OPS[op]} ${op === 'set' ? 'as?' : OF_RESULT}`;

const text = z.string().min(1).optional();
const Step = z
  .strictObject({
    op: z.enum(namesOf(OPS)),
    object: text,
    each: z
      .strictObject({ root: text, name: text, component: text, type: text })
      .refine((query) => Object.keys(query).length > 0, 'Give root, name, component or type.')
      .optional()
      .describe('For object: all matches. A root folder gives its prefabs, or assets of type'),
    component: text.describe('A type, or BoxCollider[1] among several'),
    prefab: text,
    primitive: z.enum(['Cube', 'Sphere', 'Capsule', 'Cylinder', 'Plane', 'Quad']).optional(),
    name: text,
    parent: text.describe('"/" is the top'),
    index: z.int().min(0).max(1_000_000).optional().describe('Among its siblings'),
    values: z.looseObject({}).optional(),
    as: text.describe('Later steps address the result as $thisName'),
  })
  .superRefine(({ op, ...given }, context) => {
    const signature = signatureOf(op);
    if (!given.each || !FOR_EACH.includes(op)) return checkVariant(op, signature, given, context);
    const withEach = signature.replace('object', 'each').replace(' as?', '');
    checkVariant(`${op} with "each"`, withEach, given, context);
  });

function changeLine({ action, object, property, oldValue, newValue, instances }: SceneChange) {
  const values = [oldValue, newValue].filter((value) => value !== null).join(' → ');
  const reach = instances > 0 ? ` (open prefab instances reached: ${instances})` : '';
  return `${action} ${object}${property && ` ${property}`}${values && `: ${values}`}${reach}`;
}

const changeLines = (changes: SceneChange[]): string[] =>
  groupChanges(changes).flatMap((part) =>
    Array.isArray(part)
      ? part.map(changeLine)
      : part.lines.map((line) =>
          changeLine({ ...line, object: `${line.count}× (first: ${line.object})` }),
        ),
  );

function bounded(lines: string[], room: number, whereElse: string): string[] {
  const { shown, leftOut } = fitting(lines, room);
  return leftOut > 0 ? [...shown, `${leftOut} more are left out; ${whereElse}.`] : shown;
}

function reply(outcome: EditorResult<'edit'>): Reply {
  // Only a call that timed out can end as stale. A call that is still open shows a new card instead.
  if ('stale' in outcome)
    return { text: 'Nothing was changed: a value had changed since the dry run.', isError: true };
  const { changes, created } = outcome;
  const made = bounded(
    created.map(({ path, id }) => (path === id ? `New: ${path}` : `New: ${path} ${id}`)),
    CREATED_ROOM,
    'uap_query_hierarchy lists them',
  );
  const lines = [
    changes.some(({ lostWithPlay }) => lostWithPlay)
      ? 'Done, but Unity is in Play mode: changes to scene objects are lost when it ends, unless the user then keeps their values. Changes to assets stay.'
      : 'Done. Changed assets are saved; a changed scene is not until uap_asset saveScene.',
    ...(changes.every(({ undoable }) => undoable)
      ? []
      : [
          'Undo does not cover settings, new tags and layers, or a prefab whose objects or components changed.',
        ]),
    'As read back:',
    ...bounded(
      changeLines(changes),
      REPLY_ROOM - WARNINGS_ROOM - made.join('\n').length,
      'they were made, and uap_object_inspect shows them',
    ),
    ...made,
  ];
  return { text: lines.join('\n') };
}

function subject({ label, steps }: JsonObject): string {
  if (label !== undefined || !Array.isArray(steps)) return inWords(label);
  return steps
    .filter(isObject)
    .map(({ op, object, each, name, prefab }) =>
      inWords(op, isObject(each) ? Object.values(each) : (object ?? name ?? prefab)),
    )
    .join(', ');
}

export const editTool = defineFlow({
  name: 'uap_edit',
  description:
    'Changes scenes, prefabs and other assets: all steps or none, as one Undo step. ' +
    'The user is shown a dry run. Use it rather than editing .unity, .prefab, .mat or .asset files. ' +
    `Ops: ${signatures(OPS)}. All with a result take as, and values for its serialized properties: ` +
    '{"Player.m_Speed":6, "localPosition":[0,1,0], "localRotation":[0,90,0], "m_Waves[2].count":3, ' +
    '"m_Target":"$enemy", "m_Materials[0]":"Assets/Red.mat", "_Color":"#FF0000", "blendShapes.Smile":80}. ' +
    'An enum takes its name, a reference an address or null, a list an array; the index after the last appends. ' +
    'Also position and rotation (world), active, and a tag, layer or mask by name. A UnityEvent takes ' +
    '[{target,method,argument}]. object may be ProjectSettings/Player, Physics, Quality, Time, Tags or Build, ' +
    'or an imported asset ("platforms.iOS.format").',
  reach: 'anything',
  narrower: [{ reach: 'undoable', which: 'if Undo covers its whole dry run' }],
  raisesOwnCard: true,
  arguments: z.strictObject({
    label: z.string().min(1).max(80).optional().describe('Names the Undo step'),
    steps: z.array(Step).min(1).max(MAX_STEPS),
  }),
  method: 'edit',
  start: startEdit,
  onOutcome: onEditOutcome,
  subject,
  rewinds: true,
  observe: (done) =>
    done && 'changes' in done
      ? { files: done.changed, changes: done.changes, wayBack: done.wayBack ?? null }
      : {},
  reply,
});
