import { z } from 'zod';
import { describeMode, describeScripts, describeStall, seconds } from '../editor/editor-text.ts';
import { stallCause } from '../editor/patience.ts';
import { defineTool, refusal } from './tool.ts';

/** An unfocused editor that has nothing to do may sleep for 3 s. */
const BLOCKED_AFTER_MS = 3500;

export const pingTool = defineTool({
  name: 'uap_ping',
  description:
    "Whether Unity is alive: its version, Play and compile state, and its main thread's last tick. " +
    'Answers even while that thread is blocked. Waits up to 15 s for a reload.',
  reach: 'nothing',
  arguments: z.strictObject({}),
  method: 'ping',
  patience: 'ping',
  begin: () => ({ call: {} }),
  reply({ facts, sinceTickMs }) {
    const text = [
      `Unity ${facts.unityVersion} is alive, with the project ${JSON.stringify(facts.projectName)}.`,
      describeMode(facts),
      describeScripts(facts),
      `Last tick: ${seconds(sinceTickMs)} ago.`,
      ...(sinceTickMs < BLOCKED_AFTER_MS
        ? []
        : ['Its main thread is blocked.', describeStall(stallCause(facts))]),
    ];
    return { text: text.join(' ') };
  },
});

export const jobStatusTool = defineTool({
  name: 'uap_job_status',
  description:
    'The result of a call that timed out after it had started. Without job_id, lists such jobs.',
  reach: 'nothing',
  arguments: z.strictObject({ job_id: z.string().optional() }),
  begin({ job_id }, { lateCalls }) {
    const lines = lateCalls.map(
      ({ call, tool, outcome }) => `${call.id}: ${tool}, ${outcome ? 'ended' : 'running'}`,
    );
    const list = lines.join('\n') || 'There are no jobs.';
    if (job_id === undefined) return { reply: { text: list } };
    const late = lateCalls.find(({ call }) => call.id === job_id.trim());
    if (!late) return refusal(`job_id ${JSON.stringify(job_id)} is not one of the jobs:\n${list}`);
    if (late.outcome) return { outcomeOf: late };
    return {
      reply: { text: `${late.tool} is still running. uap_ping tells whether Unity is blocked.` },
    };
  },
});
