// The expressions of an assembly definition's `versionDefines`, such as "1.2" or "[1.2,2.0)".

type Version = (number | string)[];

/** Alpha, beta, final, patch and experimental. A release for China counts as final. */
const RELEASE_ORDER: Record<string, number> = { a: 0, b: 1, f: 2, c: 2, p: 3, x: 4 };

function unityVersion(text: string): Version | null {
  const [all, major, minor = 0, patch = 0, release = 'f', count = 0] =
    /^(\d+)(?:\.(\d+)(?:\.(\d+)(?:([abfcpx])(\d+)?[a-z\d./-]*)?)?)?$/.exec(text) ?? [];
  return all ? [major, minor, patch, RELEASE_ORDER[release], count].map(Number) : null;
}

function packageVersion(text: string): Version | null {
  const [all, major, minor = 0, patch = 0, preview] =
    /^(\d+)(?:\.(\d+)(?:\.(\d+))?)?(?:-([a-z\d.-]+))?(?:\+[a-z\d.-]+)?$/i.exec(text) ?? [];
  const labels = preview?.split('.').map((label) => (/^\d+$/.test(label) ? Number(label) : label));
  // A preview comes before its release.
  return all ? [...[major, minor, patch].map(Number), labels ? 0 : 1, ...(labels ?? [])] : null;
}

function compare(a: Version, b: Version): number {
  for (const [place, mine] of a.entries()) {
    const other = b[place];
    if (other === undefined) return 1;
    if (typeof mine !== typeof other) return typeof mine === 'number' ? -1 : 1;
    if (mine !== other) return mine < other ? -1 : 1;
  }
  return a.length - b.length;
}

/** `name` is a package's, or "Unity". Null for an expression that Unity rejects. */
export function isInRange(name: string, installed: string, expression: string): boolean | null {
  if (expression === '') return true;
  const parse = name === 'Unity' ? unityVersion : packageVersion;
  const version = parse(installed);
  const against = (text: string): number | null => {
    const bound = parse(text);
    return bound && (version ? compare(version, bound) : NaN);
  };
  const [isRange, open, low = '', comma, high = '', close] =
    /^([[(])([^,]*)(,?)([^,]*)([\])])$/.exec(expression) ?? [];
  if (!isRange || !comma) {
    const order = against(isRange ? low : expression);
    if (order === null || (isRange && (open !== '[' || close !== ']'))) return null;
    return isRange ? order === 0 : order >= 0;
  }
  // Unity has no "[1.0,)": that is spelled "1.0".
  if (!(low && high) && (open !== '(' || !(high || (low && close === ')')))) return null;
  const [above, below] = [low ? against(low) : 1, high ? against(high) : -1];
  if (above === null || below === null) return null;
  return (open === '[' ? above >= 0 : above > 0) && (close === ']' ? below <= 0 : below < 0);
}
