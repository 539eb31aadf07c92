// The changes of a step that chose its objects by a query, summed up for the card and the reply.
import type { SceneChange } from './scene-edits.ts';

const MAX_VALUES = 3;

export interface ChangeGroup {
  changes: SceneChange[];
  objects: number;
  /** One for each action and property, standing for `count` changes. */
  lines: (SceneChange & { count: number })[];
}

const makesName = ({ action }: SceneChange) => action === 'createTag' || action === 'createLayer';

/** Keeps the order of the changes. Those of one query become a group, and the others stand between the groups. */
export function groupChanges(changes: SceneChange[]): (ChangeGroup | SceneChange[])[] {
  const runs: SceneChange[][] = [];
  for (const change of changes) {
    const run = runs.at(-1);
    if (run && run[0]?.each === change.each) run.push(change);
    else runs.push([change]);
  }
  return runs.flatMap((run): ReturnType<typeof groupChanges> => {
    const [named, own] = [run.filter(makesName), run.filter((change) => !makesName(change))];
    const objects = new Set(own.map(({ object, namesake }) => `${namesake?.number} ${object}`));
    if (run[0]?.each === undefined || objects.size === 1) return [run];
    const group = { changes: own, objects: objects.size, lines: sumUp(own) };
    return named.length > 0 ? [named, group] : [group];
  });
}

function sumUp(changes: SceneChange[]): ChangeGroup['lines'] {
  const alike = Map.groupBy(changes, ({ action, property }) => `${action} ${property}`);
  return [...alike.values()].map((all) => ({
    ...(all[0] as SceneChange),
    count: all.length,
    oldValue: tally(all.map(({ oldValue }) => oldValue)),
    newValue: tally(all.map(({ newValue }) => newValue)),
    // Several objects of one prefab reach the same instances.
    instances: [...Map.groupBy(all, prefabOf).values()].reduce(
      (sum, ofOne) => sum + Math.max(...ofOne.map(({ instances }) => instances)),
      0,
    ),
    undoable: all.every(({ undoable }) => undoable),
  }));
}

const prefabOf = ({ object }: SceneChange): string => /^.*?\.prefab/.exec(object)?.[0] ?? '';

/** The commonest first: `1 ×150, 2 ×50`. */
function tally(values: (string | null)[]): string | null {
  const counts = [...Map.groupBy(values, (value) => value)].filter(([value]) => value !== null);
  if (counts.length <= 1) return counts[0]?.[0] ?? null;
  const common = counts
    .sort(([, a], [, b]) => b.length - a.length)
    .map(([value, { length }]) => `${value} ×${length}`);
  return [...common.slice(0, MAX_VALUES), ...(common.length > MAX_VALUES ? ['…'] : [])].join(', ');
}
