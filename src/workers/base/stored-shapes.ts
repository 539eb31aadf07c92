// Schemas for the parts of the view that the journal and the snapshot hold.
import { z } from 'zod';
import type { FileDiff } from '../../bridge/call-details.ts';
import type { AskReason } from '../../bridge/cards.ts';
import type { Row } from '../../bridge/view.ts';
import { isObject } from './parse-json.ts';

/** Only the Worker makes rows, and a chat has thousands, so the check is shallow. */
export const StoredRow = z.custom<Row>(
  (row) => isObject(row) && typeof row.id === 'string' && typeof row.kind === 'string',
);

const LineEndings = z.enum(['CRLF', 'LF', 'CRLF + LF']);

export const StoredDiff: z.ZodType<FileDiff> = z.object({
  path: z.string(),
  basis: z.enum(['existing', 'new', 'unread']),
  hunks: z.array(
    z.array(
      z.object({
        kind: z.enum(['context', 'added', 'removed']),
        text: z.string(),
        number: z.int().nullable(),
      }),
    ),
  ),
  lineEndings: z.object({ from: LineEndings, to: LineEndings }).optional(),
});

export const StoredAskReason = z.object({
  cause: z.enum(['getsCodeIntoUnity', 'claudeSettings', 'cannotJudge', 'networkPath']),
  path: z.string(),
}) satisfies z.ZodType<AskReason>;

export const nullAtFirst = <T>(schema: z.ZodType<T>) => schema.nullable().default(null);
export const emptyAtFirst = <T>(schema: z.ZodType<T>) => z.array(schema).default([]);
export const byId = <T>(schema: z.ZodType<T>) => z.record(z.string(), schema).default({});
