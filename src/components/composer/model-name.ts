/** "Opus 4.1" for `claude-opus-4-1-20250805`, also inside a cloud provider's id. Any other id stays as it is. */
export function modelName(id: string): string {
  const words = /claude-([a-z\d-]+)/.exec(id)?.[1]?.split('-') ?? [];
  const family = words.find((word) => /^[a-z]{3,}$/.test(word));
  if (!family) return id;
  const version = words.filter((word) => /^\d\d?$/.test(word)).join('.');
  const name = `${family.charAt(0).toUpperCase()}${family.slice(1)} ${version}`.trim();
  return /\[1m]$/i.test(id) ? `${name} (1M)` : name;
}
