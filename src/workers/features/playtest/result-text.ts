// What the model is told about a run.
import type { PlaytestCheck, PlaytestFailure, Profile } from '../../../bridge/playtest.ts';
import type { Measured, ProofRow, TestStep, WatchSummary } from '../../../bridge/proof.ts';

const RANKED = 8;
const CHANGES_TOLD = 8;

const ENDINGS: Record<PlaytestFailure['cause'], string> = {
  check: '',
  step: '',
  exception: 'An exception was thrown:',
  cancelled: 'It was stopped.',
  playEnded: 'Play mode was ended, by the user or by the game.',
  paused: 'The game was paused, by the user, by Debug.Break or by Error Pause.',
  stalled: 'The game ran no frame for ten seconds.',
  reloaded: 'Unity reloaded its scripts in the middle of the run.',
  notStarted: 'Unity did not enter Play mode. uap_console_logs may say why.',
};

const short = (value: number): string => `${Number(value.toPrecision(5))}`;

function wanted({ equals, min, max, within }: TestStep): string {
  const limits = [
    equals !== undefined &&
      `${JSON.stringify(equals)}${within === undefined ? '' : ` ± ${within}`}`,
    min !== undefined && `at least ${min}`,
    max !== undefined && `at most ${max}`,
  ];
  return limits.filter(Boolean).join(' and ') || 'any change';
}

function checkText(
  step: TestStep | undefined,
  { measured, present, problem }: PlaytestCheck,
): string {
  // The steps of a saved playtest are not at hand for a result that comes late.
  if (!step) return problem ?? measured ?? (present ? 'it is there' : 'it is not there');
  const { object, property, target, log, change } = step;
  if (log !== undefined)
    return present
      ? `logged ${JSON.stringify(measured)}`
      : `no log line has ${JSON.stringify(log)}`;
  if (target !== undefined) return `${JSON.stringify(target)} is ${present ? '' : 'not '}on screen`;
  if (property === undefined) return `${object} ${present ? 'exists' : 'is missing or inactive'}`;
  if (problem !== undefined) return `${object} ${property} could not be judged. ${problem}`;
  return `${object} ${property} ${change ? 'changed by' : 'is'} ${measured}, wanted ${wanted(step)}`;
}

function headline(steps: TestStep[], { failure, checks, frames }: Measured): string {
  if (!failure) {
    return checks.length > 0
      ? `Passed: ${checks.length} of ${checks.length} expectations held in ${frames} frames.`
      : `Passed: ${frames} frames ran with no exception. With no "expect", it checked nothing else.`;
  }
  const { cause, step, frame, detail } = failure;
  const check = cause === 'check' && checks.find((one) => one.step === step);
  const why = check ? `${checkText(steps[step], check)}.` : `${ENDINGS[cause]} ${detail}`.trim();
  return `Failed at step ${step + 1} (${steps[step]?.op ?? 'as saved'}), frame ${frame}: ${why}`;
}

function watchText({
  object,
  property,
  range,
  changes,
  changeCount,
  problem,
}: WatchSummary): string {
  const name = `- ${object} ${property}:`;
  if (range) {
    const [first, last, min, max] = [range.first, range.last, range.min, range.max].map(short);
    const gaps = range.missing > 0 ? `, missing in ${range.missing} frames` : '';
    return `${name} ${min === max ? `${first} throughout` : `from ${first} to ${last}, min ${min}, max ${max}`}${gaps}`;
  }
  if (changes.length === 0) return `${name} never read. ${problem ?? ''}`;
  const told = changes
    .slice(0, CHANGES_TOLD)
    .map(({ frame, value }) => `${value} (frame ${frame})`);
  return `${name} ${told.join(', ')}${changeCount > told.length ? `, and ${changeCount - told.length} more changes` : ''}`;
}

function profileLines(profile: Profile, before: ProofRow['before']): string[] {
  if (profile.frames === 0)
    return [
      'The Profiler recorded no frame. It may be attached to a device, and not to this editor.',
    ];
  const figure = (now: number, earlier: number | undefined, unit: string): string =>
    `${now} ${unit}${earlier === undefined ? '' : ` (was ${earlier})`}`;
  const ranked = (by: 'ms' | 'bytes', unit: string): string[] => {
    const top = ({ markers }: Profile) =>
      markers
        .filter((one) => one[by] > 0)
        .toSorted((a, b) => b[by] - a[by])
        .slice(0, RANKED);
    const valueIn = (of: Profile | null, name: string) =>
      of?.markers.find((one) => one.name === name)?.[by];
    const lines = top(profile).map(
      (one, at) => `${at + 1}. ${one.name}: ${figure(one[by], valueIn(before, one.name), unit)}`,
    );
    const gone = (before ? top(before) : []).filter(({ name }) => !valueIn(profile, name));
    const goneLine =
      gone.length > 0
        ? [`No longer ranked: ${gone.map((one) => `${one.name} (was ${one[by]})`).join(', ')}`]
        : [];
    return [...(lines.length > 0 ? lines : ['None.']), ...goneLine];
  };
  return [
    `Profile of ${profile.frames} frames of the main thread, without the editor's own loop` +
      (before ? `, compared with ${JSON.stringify(before.label)}.` : '.'),
    `Frame time: median ${figure(profile.medianMs, before?.medianMs, 'ms')}, 95th percentile ` +
      `${figure(profile.p95Ms, before?.p95Ms, 'ms')}, worst ${figure(profile.worstMs, before?.worstMs, 'ms')}.`,
    `Allocated: ${figure(profile.bytes, before?.bytes, 'B')} a frame.`,
    'By self time a frame:',
    ...ranked('ms', 'ms'),
    'By garbage a frame:',
    ...ranked('bytes', 'B'),
  ];
}

export function resultText(
  steps: TestStep[],
  result: Measured,
  before: ProofRow['before'],
): string {
  const { checks, errors, watches, notes, shots, profile } = result;
  const isInHeadline = ({ step }: PlaytestCheck): boolean =>
    result.failure?.cause === 'check' && result.failure.step === step;
  const part = (title: string, lines: string[]): string[] =>
    lines.length > 0 ? [title, ...lines] : [];
  const pictures = shots
    .filter(({ blob }) => blob)
    .map(({ frame, overlay }) => `frame ${frame}${overlay ? '' : ' (without overlay UI)'}`);
  return [
    headline(steps, result),
    ...part(
      'Expectations:',
      checks
        .filter((check) => !isInHeadline(check))
        .map(
          (check) =>
            `- ${check.passed ? 'held' : 'FAILED'}, step ${check.step + 1}, frame ${check.frame}: ${checkText(steps[check.step], check)}`,
        ),
    ),
    ...part(
      'Errors logged:',
      errors.map(({ message, place, frame, count }) =>
        `- frame ${frame}${count > 1 ? `, ${count} times` : ''}: ${message} ${place}`.trim(),
      ),
    ),
    ...(errors.length === 0 ? ['No errors were logged.'] : []),
    ...part('Watched:', watches.map(watchText)),
    ...notes,
    ...(pictures.length > 0 ? [`Screenshots: ${pictures.join(', ')}.`] : []),
    ...(profile ? profileLines(profile, before) : []),
  ].join('\n');
}
