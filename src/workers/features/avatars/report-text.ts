import type { AvatarReport, PlatformRank, SyncedParameters } from '../../../bridge/avatars.ts';
import { fitting } from '../../core/tools/tool.ts';

type Measure = PlatformRank['measures'][number];

const rounded = (number: number): number => Number(number.toFixed(2));

function amount(value: Measure['value']): string {
  if (Array.isArray(value)) return `${value.map(rounded).join(' x ')} m`;
  return `${typeof value === 'number' ? rounded(value) : (value ?? 'not known')}`;
}

/** The worst measure is the rank, so the worst come first. */
function platformLines(platform: string, { rank, ranks, measures }: PlatformRank): string[] {
  const place = (measure: Measure): number => ranks.indexOf(measure.rank);
  const line = (measure: Measure): string =>
    `- ${measure.name} ${amount(measure.value)}: ${measure.rank}` +
    (measure.nextLimit === null
      ? ''
      : `; ${ranks[place(measure) - 1]} allows ${amount(measure.nextLimit)}`);
  const below = measures.filter((one) => place(one) > 0).sort((a, b) => place(b) - place(a));
  const worst = below.filter((one) => one.rank === rank).map(({ name }) => name);
  const cause = worst.length > 0 ? `, held down by ${worst.join(', ')}` : '';
  const best = measures.length - below.length;
  return [
    `${platform}: ${rank}${cause}.`,
    ...below.map(line),
    ...(best > 0 && below.length > 0 ? [`- Other measures (${best}): ${ranks[0]}`] : []),
  ];
}

function parameterLines({ bits, limit, synced }: SyncedParameters): string[] {
  const left = bits > limit ? `${bits - limit} too many to upload` : `${limit - bits} left`;
  const byType = Map.groupBy(synced, ({ type }) => type);
  return [
    `Synced parameters: ${bits} of ${limit} bits, ${left}.`,
    ...[...byType].map(([type, all]) => `- ${type}: ${all.map(({ name }) => name).join(', ')}`),
  ];
}

function heading({ path, isAvatar, built }: AvatarReport): string {
  if (!isAvatar)
    return `${path} has no VRC Avatar Descriptor, so it was measured alone and not built.`;
  return built
    ? `${path}, as NDMF builds it for the present build target.`
    : `${path}, as it stands: NDMF is not installed.`;
}

const listed = (title: string, items: string[]): string[] =>
  items.length > 0 ? [title, ...items.map((item) => `- ${item}`)] : [];

export const reportText = (report: AvatarReport): string =>
  fitting([
    heading(report),
    ...listed('The build reported these, so the figures may be off:', report.buildProblems),
    ...listed('Not all could be asked:', report.gaps),
    ...platformLines('PC', report.pc),
    ...platformLines('Mobile', report.mobile),
    'Texture memory is that of the present build target. Upload hooks outside NDMF, such as VRCFury, were not run, and shaders were not checked.',
    ...(report.parameters ? parameterLines(report.parameters) : []),
  ]).shown.join('\n');
