import { z } from 'zod';
import { LogType } from '../../../bridge/logs.ts';
import { compileErrorLines, describeLogs } from '../../core/logs/log-text.ts';
import { REPLY_ROOM, defineTool } from '../../core/tools/tool.ts';

const LATEST_RUN = -1;

export const consoleLogsTool = defineTool({
  name: 'uap_console_logs',
  description:
    "Reads Unity's log since the panel opened, earlier errors and warnings, and compile errors. Unlike the Console window it " +
    'survives reloads, ignores Clear and filters, and keeps 1,000 rows, in a flood the first errors. ' +
    'It filters, collapses, then counts: the newest rows, or with since_id the oldest after it, by first occurrence.',
  reach: 'nothing',
  arguments: z.strictObject({
    types: z.array(LogType).min(1).optional(),
    contains: z.string().optional().describe('Text in the message, in any letter case'),
    since_id: z.int().min(0).optional(),
    count: z.int().min(1).max(200).default(30),
    collapse: z.boolean().default(true).describe('Merge equal rows; errors only if from one place'),
    include_stack_trace: z.boolean().default(false),
    run: z
      .int()
      .min(LATEST_RUN)
      .optional()
      .describe('A Play run; 0 is Edit mode, -1 the latest run'),
  }),
  begin: () => ({ later: true }),
  replyLater(
    _value,
    { since_id: sinceId, include_stack_trace: withStack, run, ...rest },
    { logs, errorLog, compile },
  ) {
    const errors = compileErrorLines(compile);
    const room = REPLY_ROOM - errors.join('\n').length;
    if (run === LATEST_RUN && errorLog.run === 0)
      return { text: [...errors, 'There has been no Play run yet.'].join('\n') };
    const query = { ...rest, sinceId, run: run === LATEST_RUN ? errorLog.run : run };
    const rows = describeLogs(logs.with(errorLog), query, withStack, room);
    return { text: [...errors, rows].join('\n') };
  },
});

export const consoleClearTool = defineTool({
  name: 'uap_console_clear',
  description:
    "Empties the log that uap_console_logs reads, and Unity's Console window. Compile errors stay.",
  reach: 'editor',
  arguments: z.strictObject({}),
  begin: () => ({ later: true, besides: { method: 'clearConsole', args: {} } }),
  replyLater(_value, _args, { logs }) {
    logs.clear();
    return { text: `The log is cleared. Later lines have ids above ${logs.buffer.lastId}.` };
  },
});
