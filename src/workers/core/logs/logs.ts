import type { HostMessage } from '../../../bridge/host-messages.ts';
import { LogBatch } from '../../../bridge/logs.ts';
import type { PageMessage } from '../../../bridge/page-messages.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { notCleared, type ErrorLog } from './error-log.ts';
import { addRows, clear, emptyBuffer, type LogBuffer } from './log-buffer.ts';
import type { LogSources } from './query.ts';

/**
 * The host gets a new copy of the buffer after this many characters of batches. That is more than the buffer can hold,
 * so the copies cost less than the batches.
 */
const KEEP_AFTER = 2_000_000;

/** The log buffer of the active page. It hands the host a copy now and then, for the next page. */
export class Logs {
  buffer = emptyBuffer();
  private seq = 0;
  private unkept = 0;

  constructor(private readonly send: (message: PageMessage) => void) {}

  receive({ seq, buffer, batches }: Extract<HostMessage, { type: 'logs' }>): void {
    if (buffer !== undefined)
      this.buffer = buffer === null ? emptyBuffer() : (JSON.parse(buffer) as LogBuffer);
    for (const batch of batches) {
      addRows(this.buffer, parseKnown(LogBatch, batch)?.rows ?? []);
      this.unkept += batch.length;
    }
    this.seq = seq;
    if (this.unkept > KEEP_AFTER) this.keep();
  }

  clear(): void {
    clear(this.buffer);
    this.keep();
  }

  with(errorLog: ErrorLog): LogSources {
    return { buffer: this.buffer, tally: notCleared(errorLog, errorLog.errors) };
  }

  private keep(): void {
    this.unkept = 0;
    this.send({ type: 'keepLogs', seq: this.seq, buffer: JSON.stringify(this.buffer) });
  }
}
