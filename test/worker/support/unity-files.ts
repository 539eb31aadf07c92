// Small scenes, prefabs and assets in the form of Unity's YAML.
import { createHash } from 'node:crypto';

export const guidOf = (name) => createHash('md5').update(name).digest('hex');
export const metaOf = (name) => `fileFormatVersion: 2\nguid: ${guidOf(name)}\n`;

const indented = (text, by) => text.replace(/^(?=[^'\n]|'.)/gm, ' '.repeat(by));

export const yamlFile = (...documents) =>
  `%YAML 1.1\n%TAG !u! tag:unity3d.com,2011:\n${documents.flat().join('\n')}\n`;

const OUTSIDE_PREFABS = `  m_ObjectHideFlags: 0
  m_CorrespondingSourceObject: {fileID: 0}
  m_PrefabInstance: {fileID: 0}
  m_PrefabAsset: {fileID: 0}`;

/** `script` is the name that its GUID was made from. Without an `owner` it is an asset called `name`. */
export const behaviour = (id, script, fields, { owner = 0, name = '' } = {}) => `--- !u!114 &${id}
MonoBehaviour:
${OUTSIDE_PREFABS}
  m_GameObject: {fileID: ${owner}}
  m_Enabled: 1
  m_EditorHideFlags: 0
  m_Script: {fileID: 11500000, guid: ${guidOf(script)}, type: 3}
  m_Name: ${name}
  m_EditorClassIdentifier: 
${indented(fields, 2)}`;

/** A GameObject with one script, whose id is `id`. */
export function objectWith(name, id, script, fields = '') {
  const [owner, transform] = [BigInt(id) + 1n, BigInt(id) + 2n];
  return [
    `--- !u!1 &${owner}
GameObject:
${OUTSIDE_PREFABS}
  serializedVersion: 6
  m_Component:
  - component: {fileID: ${transform}}
  - component: {fileID: ${id}}
  m_Layer: 0
  m_Name: ${name}
  m_TagString: Untagged
  m_IsActive: 1`,
    `--- !u!4 &${transform}
Transform:
${OUTSIDE_PREFABS}
  m_GameObject: {fileID: ${owner}}
  m_LocalRotation: {x: 0, y: 0, z: 0, w: 1}
  m_LocalPosition: {x: 0, y: 0, z: 0}
  m_LocalScale: {x: 1, y: 1, z: 1}
  m_Children: []
  m_Father: {fileID: 0}`,
    behaviour(id, script, fields, { owner }),
  ];
}

/** `overrides` are by property path, and all of the prefab's object `target`. A link begins with a brace. */
export function instanceOf(prefab, id, name, target, overrides = {}) {
  const entries = Object.entries({ ...overrides, m_Name: name }).map(([path, value]) => {
    const isLink = String(value).startsWith('{');
    return `    - target: {fileID: ${path === 'm_Name' ? BigInt(target) + 1n : target}, guid: ${guidOf(prefab)},
        type: 3}
      propertyPath: ${path}
      value: ${isLink ? '' : value}
      objectReference: ${isLink ? value : '{fileID: 0}'}`;
  });
  return `--- !u!1001 &${id}
PrefabInstance:
  m_ObjectHideFlags: 0
  serializedVersion: 2
  m_Modification:
    serializedVersion: 3
    m_TransformParent: {fileID: 0}
    m_Modifications:
${entries.join('\n')}
    m_RemovedComponents: []
  m_SourcePrefab: {fileID: 100100000, guid: ${guidOf(prefab)}, type: 3}`;
}

/** The field `m_OnClick`, with one listener. */
export const onClick = (target, className, method, mode = 1) => `m_OnClick:
  m_PersistentCalls:
    m_Calls:
    - m_Target: {fileID: ${target}}
      m_TargetAssemblyTypeName: ${className && `${className}, Assembly-CSharp`}
      m_MethodName: ${method}
      m_Mode: ${mode}
      m_Arguments:
        m_ObjectArgument: {fileID: 0}
        m_IntArgument: 0
        m_StringArgument: 
      m_CallState: 2`;

/** The field `m_Effect` under [SerializeReference], and the registry that has its value. */
export const byReference = (
  className,
  fields,
  { space = '', assembly = 'Assembly-CSharp' } = {},
) => `m_Effect:
  rid: 7000000000000000001
references:
  version: 2
  RefIds:
  - rid: 7000000000000000001
    type: {class: ${className}, ns: ${space}, asm: ${assembly}}
    data:
${indented(fields, 6)}`;

/** A file with its .meta, whose GUID is made from its path. */
export const withMeta = (path, text) => ({ [path]: text, [`${path}.meta`]: metaOf(path) });
