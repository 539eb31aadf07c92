// Takes in the files that a run has left: its samples, as summaries and charts, and its pictures.
import { toUint8Array } from 'js-base64';
import { z } from 'zod';
import { PlaytestOutcome, WatchedValue } from '../../../bridge/playtest.ts';
import type { Chart, Measured, WatchSummary } from '../../../bridge/proof.ts';
import { MAX_BLOB_BYTES, putText } from '../../base/blobs.ts';
import { decodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { fitImage } from '../../base/images.ts';
import { errorText } from '../../base/parse-json.ts';

const CHART_COLUMNS = 120;
/** Smaller than a lone screenshot, since a run may have several. */
const LONGEST_SIDE = 960;

const Range = z.object({
  first: z.number(),
  last: z.number(),
  min: z.number(),
  max: z.number(),
  missing: z.int(),
});

/** This is a stored format. */
export const StoredMeasure = z.object({
  result: PlaytestOutcome.omit({ samples: true }).extend({
    watches: z.array(WatchedValue.omit({ samples: true }).extend({ range: Range.nullable() })),
    charts: z.string().nullable(),
    shots: z.array(z.object({ frame: z.int(), blob: z.string().nullable(), overlay: z.boolean() })),
  }),
  images: z.array(z.object({ data: z.string(), mimeType: z.string() })),
});
export type StoredMeasure = z.infer<typeof StoredMeasure>;

export function summarize({ samples, ...watch }: WatchedValue): WatchSummary {
  const values = samples.filter((value) => value !== null);
  const [first, last] = [values[0], values.at(-1)];
  if (first === undefined || last === undefined) return { ...watch, range: null };
  const [min, max] = [
    values.reduce((a, b) => Math.min(a, b)),
    values.reduce((a, b) => Math.max(a, b)),
  ];
  return { ...watch, range: { first, last, min, max, missing: samples.length - values.length } };
}

/** Each column keeps its lowest and its highest sample, so that no spike is lost. */
export function chartOf(samples: WatchedValue['samples']): Chart {
  const width = Math.ceil(samples.length / CHART_COLUMNS);
  const kept = new Set([0, samples.length - 1]);
  for (let start = 0; start < samples.length; start += width) {
    const frames = samples.slice(start, start + width).map((_, at) => start + at);
    const sorted = frames
      .filter((at) => samples[at] !== null)
      .sort((a, b) => (samples[a] ?? 0) - (samples[b] ?? 0));
    for (const frame of [sorted[0], sorted.at(-1), frames.find((at) => samples[at] === null)])
      kept.add(frame ?? 0);
  }
  return samples.flatMap((value, frame): Chart => (kept.has(frame) ? [[frame, value]] : []));
}

/** The outcome with none of its files, as for a result that comes late. */
export const withoutFiles = ({
  frames,
  failure,
  checks,
  errors,
  notes,
  profile,
}: PlaytestOutcome): Measured => ({
  ...{ frames, failure, checks, errors, notes: [...notes], profile },
  ...{ watches: [], charts: null, shots: [] },
});

async function readLeftFile(host: HostAccess, path: string): Promise<string> {
  const file = await host.request('readBytes', { path, maxBytes: MAX_BLOB_BYTES });
  if (file.status === 'ok') return file.base64;
  throw new Error('detail' in file ? file.detail : `The file is ${file.status}.`);
}

/** Never rejects: the verdict stands without its charts or a picture. */
export async function measure(
  id: string,
  outcome: PlaytestOutcome,
  host: HostAccess,
): Promise<StoredMeasure> {
  const result = withoutFiles(outcome);
  const images: StoredMeasure['images'] = [];
  try {
    const watched = z
      .array(WatchedValue)
      .parse(JSON.parse(decodeText(await readLeftFile(host, outcome.samples)) ?? ''));
    result.watches = watched.map(summarize);
    if (result.watches.some(({ range }) => range)) {
      await putText(
        host,
        `${id}-charts`,
        JSON.stringify(watched.map(({ samples }) => chartOf(samples))),
      );
      result.charts = `${id}-charts`;
    }
  } catch (error) {
    result.notes.push(`The watched values could not be read: ${errorText(error)}`);
  }
  for (const [index, { frame, path, overlay }] of outcome.shots.entries()) {
    try {
      if (path === null) throw new Error('The Game view is hidden, and no camera draws to it.');
      const png = new Blob([toUint8Array(await readLeftFile(host, path))]);
      const { data, mimeType } = await fitImage(png, LONGEST_SIDE);
      await putText(host, `${id}-shot-${index}`, `data:${mimeType};base64,${data}`);
      images.push({ data, mimeType });
      result.shots.push({ frame, overlay, blob: `${id}-shot-${index}` });
    } catch (error) {
      result.notes.push(`There is no screenshot of frame ${frame}: ${errorText(error)}`);
      result.shots.push({ frame, overlay, blob: null });
    }
  }
  return { result, images };
}
