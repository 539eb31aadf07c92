// Sums up the values that a change would lose.
import type { Loss } from '../../../bridge/stored-values.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import type { Finding } from './changes/finding.ts';
import { fillNames } from './files/find-objects.ts';
import { countFiles, placeOf, type Sighting } from './watch-list.ts';

const MAX_PLACES = 5;
const MAX_MEANINGS = 5;

function groupsOf<T>(items: T[], keyOf: (item: T) => string): T[][] {
  const groups = new Map<string, T[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}

/** The one coin that is worth 50 says more than the 200 that are worth 10. */
const rarestFirst = (sightings: Sighting<Finding>[]): Sighting<Finding>[] =>
  groupsOf(sightings, (one) => placeOf(one).value)
    .sort((a, b) => a.length - b.length)
    .flat();

export async function tally(host: HostAccess, sightings: Sighting<Finding>[]): Promise<Loss[]> {
  const groups = groupsOf(sightings, ({ found }) => `${found.kind} ${found.name}`).map(rarestFirst);
  await fillNames(
    host,
    groups.flatMap((group) => group.slice(0, MAX_PLACES).map(({ object }) => object)),
  );
  return groups.flatMap((group) => {
    const findings = groupsOf(
      group.map(({ found }) => found),
      ({ from, to }) => `${from} ${to}`,
    ).flatMap(([one]) => one ?? []);
    const [first] = findings;
    const each = (side: 'from' | 'to') =>
      findings
        .slice(0, MAX_MEANINGS)
        .map((one) => one[side])
        .join(', ');
    const meanings = first?.kind === 'enumRenumbered' ? { from: each('from'), to: each('to') } : {};
    const places = group.slice(0, MAX_PLACES).map((one) => placeOf(one));
    return first ? { ...first, ...meanings, ...countFiles(group), places } : [];
  });
}
