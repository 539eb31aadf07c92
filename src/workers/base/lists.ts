/** Removes and returns the first item that matches. */
export function take<T>(items: T[], matches: (item: T) => boolean): T | undefined {
  const index = items.findIndex(matches);
  return index < 0 ? undefined : items.splice(index, 1)[0];
}

/** Removes and returns every item that matches. */
export function takeAll<T>(items: T[], matches: (item: T) => boolean): T[] {
  const taken = items.filter(matches);
  for (const item of taken) items.splice(items.indexOf(item), 1);
  return taken;
}
