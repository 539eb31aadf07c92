// Keeps a chat away from the copies that another chat has staged.
import type { Place } from '../../base/places.ts';
import { STAGING_FOLDER, laneAt, laneFolder } from '../../base/script-paths.ts';
import { denial, type GuardedCall, type Verdict } from './verdict.ts';

/** The first of these paths that is in another lane, or that is the folder around all lanes. */
export function strayIn({ lane, sharesStaging }: GuardedCall, places: Place[]): string | undefined {
  const isAroundAll = (path: string): boolean =>
    sharesStaging && path.toLowerCase() === STAGING_FOLDER.toLowerCase();
  return places
    .flatMap(({ inProject }) => inProject)
    .find((path) => isAroundAll(path) || (laneAt(path) ?? lane) !== lane);
}

export const refuseStray = ({ lane }: GuardedCall, path: string): Verdict =>
  denial(
    'scriptEdit',
    path,
    `${path} may hold another chat's changes. Yours are in ${laneFolder(lane)}/Assets and ${laneFolder(lane)}/Packages.`,
  );
