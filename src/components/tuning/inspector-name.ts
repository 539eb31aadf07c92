const words = (name: string): string =>
  name
    .replace(/^<(.*)>k__BackingField/, '$1')
    .replace(/^m_|^_/, '')
    .replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, ' ')
    .replace(/^[a-z]/, (first) => first.toUpperCase());

/** `Player.m_JumpHeight` as the Inspector would show it. A blend shape keeps the name that it was given. */
export function inspectorName(property: string): string {
  const [, fields = property, shape] = /^(.*?\.blendShapes)\.(.*)$/s.exec(property) ?? [];
  return [...fields.split('.').map(words), ...(shape ? [shape] : [])].join(' › ');
}
