// What the model is told about stored values.
import type { BlindSpot, Loss, StoredPlace, ValueReport } from '../../../bridge/stored-values.ts';
import { STAGING_FOLDER } from '../../base/script-paths.ts';

const MAX_LISTED = 15;

const WHAT: Record<Loss['kind'], (loss: Loss) => string> = {
  fieldRemoved: () => 'is removed',
  fieldUnserialized: () => 'is still there, but no longer serialized',
  fieldRenamed: ({ to }) => `looks renamed to ${to}`,
  fieldRetyped: ({ from, to }) => `changes from ${from} to ${to}`,
  classRemoved: () => 'goes away, and objects use it',
  classRenamed: ({ to }) => `looks renamed to ${to}, and objects use it`,
  enumRenumbered: ({ from, to }) => `is renumbered, so a stored ${from} would become ${to}`,
  methodRemoved: () => 'goes away, and UnityEvents call it',
  methodRenamed: ({ to }) => `looks changed to ${to}, and UnityEvents call it`,
};

const BLIND: Record<BlindSpot['code'], (spot: BlindSpot) => string> = {
  binary: ({ count, detail }) =>
    `Not looked at: ${counted(count, 'binary file')} that may store such values: ${detail}`,
  unreadable: ({ count, detail }) =>
    `Not looked at: ${counted(count, 'file')} that could not be read: ${detail}`,
  openScenes: ({ detail }) => `Not looked at: unsaved changes in open scenes. ${detail}`,
  playing: () => 'Not looked at: unsaved changes in open scenes, since Unity is in Play mode.',
  notCompared: ({ detail }) =>
    `Stored values were not checked, for lack of compiled code to compare: ${detail}`,
  failed: ({ detail }) => `Stored values could not be checked: ${detail}`,
};

const counted = (count: number, thing: string): string =>
  `${count} ${thing}${count === 1 ? '' : 's'}`;

export const blindSpotLine = (spot: BlindSpot): string => BLIND[spot.code](spot);

export function countText({ count, files }: Pick<Loss, 'count' | 'files'>): string {
  const kinds = { scene: files.scenes, prefab: files.prefabs, asset: files.assets };
  const where = Object.entries(kinds).flatMap(([kind, n]) => (n > 0 ? counted(n, kind) : []));
  return `${counted(count, 'place')} in ${where.join(', ')}`;
}

export function placeLine({ file, object, value, override, unsaved }: StoredPlace): string {
  const notes = [override && 'prefab override', unsaved && 'open, unsaved'].filter(Boolean);
  return [
    file || '(untitled scene)',
    object && `: ${object}`,
    value && ` = ${value}`,
    notes.length > 0 ? ` (${notes.join('; ')})` : '',
  ].join('');
}

const headline = (loss: Loss): string =>
  `${loss.name} ${WHAT[loss.kind](loss)}: ${countText(loss)}`;

function listed(losses: Loss[], lines: (loss: Loss) => string[]): string[] {
  const more = losses.slice(MAX_LISTED).map(({ name }) => name);
  return [
    ...losses.slice(0, MAX_LISTED).flatMap(lines),
    ...(more.length > 0 ? [`…and the same for ${more.join(', ')}.`] : []),
  ];
}

export function refusalText(refused: Loss[], insisted: Loss[], blindSpots: BlindSpot[]): string {
  const names = [...new Set([...insisted, ...refused].map(({ name }) => name))];
  return [
    'It compiles, but would lose values that the project stores:',
    ...listed(refused, (loss) => [
      `- ${headline(loss)}`,
      ...loss.places.map((place) => `    ${placeLine(place)}`),
      ...(loss.count > loss.places.length
        ? [`    …and ${loss.count - loss.places.length} more`]
        : []),
      `  To keep them: ${loss.cure}`,
    ]),
    ...blindSpots.map(blindSpotLine),
    `Fix the staged copies under ${STAGING_FOLDER}/, and commit again.`,
    `If the loss is intended, call again with acceptLoss: ${JSON.stringify(names)}. The user is then asked.`,
  ].join('\n');
}

/** For the reply to a change that went ahead. */
export const lossLines = (report: ValueReport | undefined): string[] => [
  ...listed(report?.losses ?? [], (loss) => [`Stored values lost: ${headline(loss)}.`]),
  ...(report?.blindSpots ?? []).map(blindSpotLine),
];
