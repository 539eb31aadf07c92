// Compiled types as the host describes them, from a few words each.
const GAME = 'Assembly-CSharp';
const PRIMITIVES = {
  bool: 'Boolean',
  byte: 'Byte',
  int: 'Int32',
  uint: 'UInt32',
  long: 'Int64',
  float: 'Single',
  double: 'Double',
  string: 'String',
  object: 'Object',
};
const ENGINE = /^(MonoBehaviour|ScriptableObject|Component|Transform|GameObject|Vector\d|Color)$/;

/** From C# such as `List<Wave>`, `int[]` or `T`. */
export function use(text, assembly = GAME) {
  if (text.endsWith('[]'))
    return { name: '[]', assembly: '', arguments: [use(text.slice(0, -2), assembly)] };
  if (text in PRIMITIVES)
    return { name: `System.${PRIMITIVES[text]}`, assembly: '', arguments: [] };
  if (text === 'T') return { name: '!0', assembly: '', arguments: [] };
  const [, name, inner] = /^([^<]+)(?:<(.+)>)?$/.exec(text);
  const given = inner?.split(', ').map((one) => use(one, assembly)) ?? [];
  const made = (space, home) => ({
    name: `${space}${name}${inner ? `\`${given.length}` : ''}`,
    assembly: home,
    arguments: given,
  });
  if (/^(List|Dictionary)$/.test(name)) return made('System.Collections.Generic.', 'netstandard');
  if (name === 'Enum') return made('System.', 'netstandard');
  if (name === 'UnityEvent') return made('UnityEngine.Events.', 'UnityEngine.CoreModule');
  return ENGINE.test(name) ? made('UnityEngine.', 'UnityEngine.CoreModule') : made('', assembly);
}

/** Such as `[SerializeField] [was:old] private int m_Value`. Without `private` it is public. */
function field(text) {
  const [, marks, modifiers, type, name] =
    /^((?:\[.+?\] )*)((?:(?:private|static|readonly) )*)(.+) (\S+)$/.exec(text);
  const attributes = [...marks.matchAll(/\[(?:was:(.+?)|(Serialize\w+))\]/g)].map(
    ([, former, mark]) =>
      former
        ? { name: 'UnityEngine.Serialization.FormerlySerializedAsAttribute', arguments: [former] }
        : { name: `UnityEngine.${mark}`, arguments: [] },
  );
  return {
    name,
    type: use(type),
    isPublic: !modifiers.includes('private'),
    isStatic: modifiers.includes('static'),
    isReadOnly: modifiers.includes('readonly'),
    isNonSerialized: marks.includes('[NonSerialized]'),
    constant: null,
    attributes,
  };
}

/** Such as `Open(int)` or `private Tidy()`. */
function method(text) {
  const [, hidden, name, parameters] = /^(private )?(\S+)\((.*)\)$/.exec(text);
  return {
    name,
    isPublic: !hidden,
    returns: 'System.Void',
    parameters: parameters ? parameters.split(', ').map((one) => use(one)) : [],
  };
}

/** `movedFrom` are the attribute's arguments, and `file` is for a class whose script has another name. */
export function type(
  name,
  members = [],
  { base = 'object', movedFrom, implementing = [], ...rest } = {},
) {
  return {
    name,
    assembly: GAME,
    base: use(base),
    interfaces: implementing.map((one) => use(one)),
    isAbstract: false,
    isGeneric: name.includes('`'),
    isSerializable: false,
    attributes: movedFrom
      ? [{ name: 'UnityEngine.Scripting.APIUpdating.MovedFromAttribute', arguments: movedFrom }]
      : [],
    fields: members.filter((member) => !member.endsWith(')')).map(field),
    methods: members.filter((member) => member.endsWith(')')).map(method),
    ...rest,
  };
}

export const script = (name, members, options) =>
  type(name, members, { base: 'MonoBehaviour', ...options });
export const serializable = (name, members, options) =>
  type(name, members, { isSerializable: true, ...options });

/** `members` count up from 0, or are an object of numbers. One with `None` is of flags. */
export function enumOf(name, members, number = 'int') {
  const entries = Array.isArray(members)
    ? members.map((member, at) => [member, at])
    : Object.entries(members);
  const constants = entries.map(([member, value]) => ({
    ...field(`static ${name} ${member}`),
    constant: String(value),
  }));
  return type(name, [], {
    base: 'Enum',
    attributes: 'None' in members ? [{ name: 'System.FlagsAttribute', arguments: [] }] : [],
    fields: [field(`${number} value__`), ...constants],
  });
}
