import { z } from 'zod';
import { describeMode, describeScripts } from '../../core/editor/editor-text.ts';
import { ERROR_TYPES, compileErrorLines, describeLogs } from '../../core/logs/log-text.ts';
import { queryLogs } from '../../core/logs/query.ts';
import { BLOCKED_BY_ERRORS, WAIT_AND_RETRY, whyBusy } from '../../core/tools/readiness.ts';
import { REPLY_ROOM, defineTool, refusal } from '../../core/tools/tool.ts';

const REPLY_FIRST_BY_MS = 250;
const Action = z.enum(['status', 'start', 'stop', 'pause', 'resume', 'step']);

export const playModeTool = defineTool({
  name: 'uap_play_mode',
  description:
    'Controls Play mode. start and stop return after the transition, through any reload, ' +
    'with the errors logged on the way, so do not poll. To prove something, use uap_playtest.',
  reach: 'play',
  narrower: [
    { reach: 'nothing', which: '`status`', includes: ({ action }) => action === 'status' },
  ],
  onlyWindsDown: ({ action }) => action === 'stop',
  method: 'play',
  patience: 'mayBlock',
  arguments: z.strictObject({ action: Action.default('status') }),
  begin({ action }, situation) {
    const { facts, link, onReload, alreadyRunning } = situation;
    if (action === 'status') {
      if (link !== 'connected' || !facts)
        return { reply: { text: `Unity is reloading its scripts. ${WAIT_AND_RETRY}` } };
      return { reply: { text: `Unity: ${describeMode(facts)} ${describeScripts(facts)}` } };
    }
    const busy =
      whyBusy(situation) ??
      (alreadyRunning ? `Unity is already switching. ${WAIT_AND_RETRY}` : null);
    if (busy !== null || !facts) return refusal(busy ?? '');
    const switches = action === 'start' || action === 'stop';
    if (switches && facts.playing === (action === 'start')) {
      return { reply: { text: `There is nothing to do. ${describeMode(facts)}` } };
    }
    if (!switches && !facts.playing)
      return refusal(`${action} needs Play mode. Use action "start" first.`);
    if (action === 'start' && facts.compileFailed) return refusal(BLOCKED_BY_ERRORS);
    if (!switches || onReload === 'keep') return { call: { action } };
    const text = [
      `Requested: ${action}. Unity switches in a moment. For now: ${describeMode(facts)}`,
      'A reload restarts you, so this reply comes first. Next call uap_ping, then uap_play_mode with "status".',
    ];
    return {
      reply: { text: text.join('\n') },
      besides: { method: 'play', args: { action, delayMs: REPLY_FIRST_BY_MS } },
    };
  },
  replyLater({ facts, logsBefore }, { action }, { logs, errorLog, compile }) {
    const arrived = facts.playing === (action !== 'stop');
    const query = { types: [...ERROR_TYPES], sinceId: logsBefore, count: 20, collapse: true };
    const sources = logs.with(errorLog);
    const errors =
      queryLogs(sources, query).total === 0
        ? ['No errors were logged on the way.']
        : ['Errors logged on the way:', describeLogs(sources, query, true, REPLY_ROOM / 4)];
    const text = [
      `${arrived ? 'Done.' : `Unity did not ${action}.`} ${describeMode(facts)}`,
      ...(facts.compileFailed ? compileErrorLines(compile) : []),
      ...errors,
    ];
    return { text: text.join('\n'), isError: !arrived };
  },
});
