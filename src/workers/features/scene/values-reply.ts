// The reply of `uap_find` to "where is this field stored, and with what values".
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { isWithin } from '../../base/paths.ts';
import type { Reply } from '../../core/context.ts';
import { fillNames } from '../../core/stored-values/files/find-objects.ts';
import { findValues, NoSuchField } from '../../core/stored-values/find-values.ts';
import { blindSpotLine, countText, placeLine } from '../../core/stored-values/loss-text.ts';
import { countFiles, placeOf, type Sighting } from '../../core/stored-values/watch-list.ts';
import { pageText } from './paging.ts';

const MAX_VALUES = 8;
const INHERITED = 'A prefab instance is listed only where it overrides the value.';

interface ValuesQuery {
  query?: string | undefined;
  folder?: string | undefined;
  offset: number;
  limit: number;
}

export async function valuesReply(
  { query = '', folder, offset, limit }: ValuesQuery,
  host: HostAccess,
): Promise<Reply> {
  try {
    if (
      folder &&
      (await host.request('resolvePath', { path: `${host.info.projectPath}/${folder}` })).kind !==
        'folder'
    )
      return { text: `There is no folder ${folder}.`, isError: true };
    const { sightings, blindSpots } = await findValues(query, host);
    const found = sightings.filter(
      ({ object }) => !folder || isWithin(object.file, folder, host.info),
    );
    const page = found.slice(offset, offset + limit);
    await fillNames(
      host,
      page.map(({ object }) => object),
    );
    const summary =
      found.length > 0
        ? [
            `${query} is stored in ${countText(countFiles(found))}. ${INHERITED}`,
            commonValues(found),
          ]
        : [];
    const lines = page.map((one) => placeLine(placeOf(one, true)));
    return {
      text: pageText([...summary, ...blindSpots.map(blindSpotLine)], lines, offset, found.length),
    };
  } catch (error) {
    const cause = errorText(error);
    return {
      text: error instanceof NoSuchField ? cause : `The values could not be read: ${cause}`,
      isError: true,
    };
  }
}

function commonValues(found: Sighting<true>[]): string {
  const counts = new Map<string, number>();
  for (const { value } of found.map((one) => placeOf(one, true)))
    counts.set(value, (counts.get(value) ?? 0) + 1);
  const common = [...counts]
    .sort(([, a], [, b]) => b - a)
    .map(([value, count]) => `${value} (${count}×)`);
  const more = common.length > MAX_VALUES ? `, and ${common.length - MAX_VALUES} others` : '';
  return `Values: ${common.slice(0, MAX_VALUES).join(', ')}${more}`;
}
