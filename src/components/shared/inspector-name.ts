import { spaced } from './spaced.ts';

/** Unity's own fields that the Inspector calls something else. */
const LABELS = new Map([
  ['m_LocalPosition', 'Position'],
  ['m_LocalRotation', 'Rotation'],
  ['m_LocalScale', 'Scale'],
  ['m_IsActive', 'Active'],
  ['m_TagString', 'Tag'],
  ['m_StaticEditorFlags', 'Static'],
  ['m_BlendShapeWeights', 'BlendShapes'],
  ['m_AABB', 'Bounds'],
  ['m_BackGroundColor', 'Background'],
]);

export const fieldLabel = (name: string): string =>
  LABELS.get(name) ??
  spaced(name.replace(/^<(.*)>k__BackingField$/, '$1').replace(/^m_|^k(?=[A-Z])/, ''));

function labelsOf(part: string, place: number): string[] {
  const [name = '', ...indices] = part.split('[');
  // An index after a component's type says which of several it is.
  if (place === 0 && /^[A-Z]/.test(name)) return [[fieldLabel(name), ...indices].join(' [')];
  return [fieldLabel(name), ...indices.map((index) => `Element ${index.replace(']', '')}`)];
}

/** `Player.m_JumpHeight` as the Inspector would show it. A blend shape keeps the name that it was given. */
export function inspectorName(property: string): string {
  const [, fields = property, shape] = /^((?:.*?\.)?blendShapes)\.(.*)$/s.exec(property) ?? [];
  const parts = fields.replaceAll('.Array.data[', '[').split('.');
  return [...parts.flatMap(labelsOf), ...(shape ? [shape] : [])].join(' › ');
}
