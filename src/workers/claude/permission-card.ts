// The card for a request of the CLI's own: a tool call, a question or a plan.
import { z } from 'zod';
import type { Fields, FileDiff } from '../../bridge/call-details.ts';
import type { Grant } from '../../bridge/cards.ts';
import { Checkpoint, beginCheckpoint } from '../base/checkpoints.ts';
import { fileChange, isSameChange, type FileChange } from '../base/file-diff.ts';
import type { HostAccess } from '../base/host-channel.ts';
import { take } from '../base/lists.ts';
import type { JsonObject } from '../base/parse-json.ts';
import { displayPath } from '../base/paths.ts';
import { Places } from '../base/places.ts';
import { StoredDiff } from '../base/stored-shapes.ts';
import { denialText } from '../core/chat/approval.ts';
import { askOrApprove } from '../core/chat/cards.ts';
import { chatOf, listeningAgent, type Card } from '../core/chat/state.ts';
import { openToolRow } from '../core/chat/tool-rows.ts';
import { defineCard, defineJob, type CardAnswer, type EndedJob } from '../core/feature.ts';
import { startJob } from '../core/jobs.ts';
import { publish } from '../core/publish.ts';
import { withScope, type Scope } from '../core/scope.ts';
import { FILE_TOOLS } from '../core/tools/agent-tools.ts';
import { describeCall } from '../core/tools/describe-call.ts';
import { previewFile } from './file-preview.ts';
import type { Suggestion } from './grants.ts';
import { withGrants } from './launch/trust.ts';
import { installOf, sessionOf, type AllowedChange } from './state.ts';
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
  /** On a card that asks again: the id of the CLI's request, and how many cards came before. */
  again?: { request: string; round: number };
}

const requestOf = ({ id, data }: Card<PermissionRequest>): string => data.again?.request ?? id;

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
      const edited = answer.plan ? `\n\nThey have edited the plan to read:\n\n${answer.plan}` : '';
      return { behavior: 'deny', message: denialText(answer, what) + edited };
    }
    case 'allowAlways':
      return { ...ALLOW, updatedPermissions: always };
    case 'answerQuestions':
      return { ...ALLOW, updatedInput: { ...input, answers: answer.answers } };
    case 'approvePlan':
      return {
        ...ALLOW,
        ...(answer.acceptEdits && { updatedPermissions: [ACCEPT_EDITS] }),
        // The CLI writes it to the plan's file, and tells the model that it was edited.
        ...(answer.plan && { updatedInput: { ...input, plan: answer.plan } }),
      };
    case 'allow':
      return ALLOW;
  }
}

function respond(scope: Scope, card: Card<PermissionRequest>, answer: CardAnswer): void {
  const grants = answer.type === 'allowAlways' ? card.data.grants : [];
  const install = installOf(scope);
  install.trust = withGrants(install.trust, grants);
  const acceptsEdits = answer.type === 'approvePlan' && answer.acceptEdits;
  if (acceptsEdits || grants.some(({ kind }) => kind === 'mode'))
    sessionOf(scope).chosenMode = ACCEPT_EDITS.mode;
  const row = card.call && openToolRow(scope, card.call.id);
  const shownPlan = row?.fields.find(({ name }) => name === 'plan');
  if (shownPlan && answer.type === 'approvePlan' && answer.plan) shownPlan.value = answer.plan;
  writeResponse(scope, requestOf(card), responseTo(card.data, answer));
}

interface FileToWrite {
  request: string;
  path: string;
  change: FileChange | null;
}

const saved = Checkpoint.omit({ after: true }).optional();
const LookedAgain = z.union([z.intersection(StoredDiff, z.object({ saved })), z.object({ saved })]);

async function lookAgain(
  { path, change }: FileToWrite,
  host: HostAccess,
): Promise<z.infer<typeof LookedAgain>> {
  const place = await Places.open(host)
    .then((places) => places.locate(path))
    .catch(() => null);
  const real = place?.kind === 'network' ? undefined : place?.spellings[0];
  const file = real === undefined ? {} : { saved: await beginCheckpoint(host, real) };
  return change ? { ...(await previewFile(host, change)), ...file } : file;
}

/**
 * Reads the file again after Allow. The user may have changed it since the card was drawn, and the CLI would
 * write over that.
 */
export const previewAgainJob = defineJob({
  kind: 'previewAgain',
  endsWith: 'agent',
  subject: ({ request }: FileToWrite) => request,
  result: LookedAgain,
  run: (input, { host }) => lookAgain(input, host),
  done: withScope(
    (
      scope,
      { saved: file, ...diff }: z.infer<typeof LookedAgain>,
      { subject: request }: EndedJob,
    ) => {
      const allowed = takeAllowed(scope, request);
      if (!allowed || !listeningAgent(scope)) return;
      const card = allowed.card as Card<PermissionRequest>;
      if (file && card.call) publish(scope, 'toolAllowed', { call: card.call.id, file });
      if (!allowed.shown || !('hunks' in diff) || isSameChange(allowed.shown, diff))
        return respond(scope, card, allowed.answer);
      const row = card.call && openToolRow(scope, card.call.id);
      if (row) row.diff = diff;
      const round = (card.data.again?.round ?? 0) + 1;
      askOrApprove<PermissionRequest>(scope, permissionCard, {
        id: `${request}/${round}`,
        call: card.call,
        data: { ...card.data, diff, again: { request, round } },
        reach: undefined,
        mustAsk: true,
      });
    },
  ),
});

const takeAllowed = (scope: Scope, request: string): AllowedChange | undefined =>
  take(sessionOf(scope).allowedChanges, (allowed) => allowed.request === request);

/** The CLI no longer waits for an answer. */
export function withdrawRequest(scope: Scope, request: string): void {
  takeAllowed(scope, request);
  take(
    chatOf(scope).cards,
    (card) =>
      card.kind === permissionCard.kind && requestOf(card as Card<PermissionRequest>) === request,
  );
}

/** Its id is at first that of the CLI's request. A question or plan of an unknown shape shows as a plain call. */
export const permissionCard = defineCard<PermissionRequest>({
  kind: 'permission',
  show({ tool, input, grants, diff, again }, { host, tools, why }) {
    if (diff === 'pending') return null;
    const questions = tool === 'AskUserQuestion' && Questions.safeParse(input.questions).data;
    if (questions) return { kind: 'question', questions };
    if (tool === 'ExitPlanMode' && typeof input.plan === 'string')
      return { kind: 'plan', plan: input.plan };
    const call = describeCall(tool, input, host, tools);
    const fields = diff ? fieldsBesideDiff(call.fields) : call.fields;
    return {
      kind: 'tool',
      ...call,
      fields,
      diff,
      why,
      always: grants.map((one) => ({ ...one, file: one.file && displayPath(one.file, host) })),
      ...(again && { askedAgain: true }),
    };
  },
  answered: withScope((scope, card: Card<PermissionRequest>, answer: CardAnswer) => {
    const { tool, input, diff } = card.data;
    const path = input.file_path ?? input.notebook_path;
    if (answer.type === 'deny' || !FILE_TOOLS.includes(tool) || typeof path !== 'string')
      return respond(scope, card, answer);
    const [request, shown] = [requestOf(card), diff === 'pending' ? null : diff];
    sessionOf(scope).allowedChanges.push({ request, card, shown, answer });
    startJob(scope, previewAgainJob, { request, path, change: shown && fileChange(tool, input) });
  }),
});
