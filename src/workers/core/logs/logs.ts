import type { CompileResult } from '../../../bridge/editor-messages.ts';
import type { HostMessage } from '../../../bridge/host-messages.ts';
import { LogBatch } from '../../../bridge/logs.ts';
import type { PageMessage } from '../../../bridge/page-messages.ts';
import type { NewErrors } from '../../../bridge/view.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { addRows, clear, emptyBuffer, type LogBuffer } from './log-buffer.ts';
import { ERROR_TYPES, compileErrorLines, describeRow } from './log-text.ts';
import { queryLogs } from './query.ts';

/** In characters. More than the buffer itself can hold, so that keeping it costs less than the batches. */
const KEEP_AFTER = 2_000_000;
const ERRORS_ATTACHED = 10;

/** The log buffer of the active page. It hands the host a copy now and then, for the next page. */
export class Logs {
  buffer = emptyBuffer();
  private seq = 0;
  private unkept = 0;
  /** The view asks after every batch of events, and most bring no logs. */
  private cached: { compile: CompileResult | null; errors: NewErrors | null } | null = null;

  constructor(private readonly send: (message: PageMessage) => void) {}

  receive({ seq, buffer, batches }: Extract<HostMessage, { type: 'logs' }>): void {
    if (buffer !== undefined)
      this.buffer = buffer === null ? emptyBuffer() : (JSON.parse(buffer) as LogBuffer);
    for (const batch of batches) {
      addRows(this.buffer, parseKnown(LogBatch, batch)?.rows ?? []);
      this.unkept += batch.length;
    }
    this.seq = seq;
    this.cached = null;
    if (this.unkept > KEEP_AFTER) this.keep();
  }

  clear(): void {
    clear(this.buffer);
    this.keep();
  }

  markSeen(seen: LogBuffer['seen']): void {
    this.buffer.seen = seen;
    this.keep();
  }

  newErrors(compile: CompileResult | null): NewErrors | null {
    if (this.cached?.compile !== compile)
      this.cached = { compile, errors: this.findNewErrors(compile) };
    return this.cached.errors;
  }

  private findNewErrors(compile: CompileResult | null): NewErrors | null {
    const { seen, lastId } = this.buffer;
    const failed = compile && !compile.success && compile.at > seen.compileAt ? compile : null;
    const query = {
      types: [...ERROR_TYPES],
      sinceId: seen.id,
      count: ERRORS_ATTACHED,
      collapse: true,
    };
    const { rows, total } = queryLogs(this.buffer, query);
    if (total === 0 && !failed) return null;
    const more = total > rows.length ? [`…and ${total - rows.length} more.`] : [];
    return {
      count: total + (failed ? Math.max(1, failed.errorCount) : 0),
      first: failed?.errors[0]?.message ?? rows[0]?.message ?? '',
      text: [
        ...compileErrorLines(failed),
        ...rows.map((row) => describeRow(row, true)),
        ...more,
      ].join('\n'),
      mark: {
        id: more.length > 0 ? lastId : (rows.at(-1)?.id ?? seen.id),
        compileAt: failed?.at ?? seen.compileAt,
      },
    };
  }

  private keep(): void {
    this.unkept = 0;
    this.cached = null;
    this.send({ type: 'keepLogs', seq: this.seq, buffer: JSON.stringify(this.buffer) });
  }
}
