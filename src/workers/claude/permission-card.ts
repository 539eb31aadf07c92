// The card for a request of the CLI's own: a tool call, a question or a plan.
import { z } from 'zod';
import type { Fields, FileDiff } from '../../bridge/call-details.ts';
import type { Grant } from '../../bridge/cards.ts';
import type { JsonObject } from '../base/parse-json.ts';
import { denialText } from '../core/chat/approval.ts';
import { defineCard, type CardAnswer } from '../core/feature.ts';
import { withScope } from '../core/scope.ts';
import { describeCall } from '../core/tools/describe-call.ts';
import type { Suggestion } from './grants.ts';
import { writeResponse } from './stdin.ts';

export const ALLOW = { behavior: 'allow' };
const ACCEPT_EDITS = { type: 'setMode', mode: 'acceptEdits', destination: 'session' };
const SHOWN_BY_DIFF = ['file_path', 'content', 'old_string', 'new_string'];

export interface PermissionRequest {
  tool: string;
  input: JsonObject;
  /** What "always allow" would change, as the CLI takes it and as the card states it. */
  always: Suggestion[];
  grants: Grant[];
  /** `pending` while the file is being read; the card waits for it. */
  diff: FileDiff | 'pending' | null;
}

const Questions = z
  .array(
    z.object({
      question: z.string(),
      header: z.string().catch(''),
      multiSelect: z.boolean().catch(false),
      options: z
        .array(z.object({ label: z.string(), description: z.string().catch('') }))
        .catch([]),
    }),
  )
  .min(1);

const fieldsBesideDiff = (fields: Fields): Fields =>
  fields.filter(
    ({ name, value }) =>
      !SHOWN_BY_DIFF.includes(name) && !(name === 'replace_all' && value === 'false'),
  );

function responseTo({ tool, input, always }: PermissionRequest, answer: CardAnswer): object {
  switch (answer.type) {
    case 'deny': {
      const what =
        tool === 'ExitPlanMode' ? 'The user sent the plan back. Keep planning.' : undefined;
      return { behavior: 'deny', message: denialText(answer, what) };
    }
    case 'allowAlways':
      return { ...ALLOW, updatedPermissions: always };
    case 'answerQuestions':
      return { ...ALLOW, updatedInput: { ...input, answers: answer.answers } };
    case 'approvePlan':
      return answer.acceptEdits ? { ...ALLOW, updatedPermissions: [ACCEPT_EDITS] } : ALLOW;
    case 'allow':
      return ALLOW;
  }
}

/** Its id is that of the CLI's request. A question or plan of an unknown shape shows as a plain call. */
export const permissionCard = defineCard<PermissionRequest>({
  kind: 'permission',
  show({ tool, input, grants, diff }, { host, tools, why }) {
    if (diff === 'pending') return null;
    const questions = tool === 'AskUserQuestion' && Questions.safeParse(input.questions).data;
    if (questions) return { kind: 'question', questions };
    if (tool === 'ExitPlanMode' && typeof input.plan === 'string')
      return { kind: 'plan', plan: input.plan };
    const call = describeCall(tool, input, host, tools);
    const fields = diff ? fieldsBesideDiff(call.fields) : call.fields;
    return { kind: 'tool', ...call, fields, diff, why, always: grants };
  },
  answered: withScope((scope, { id, data }, answer) =>
    writeResponse(scope, id, responseTo(data, answer)),
  ),
});
