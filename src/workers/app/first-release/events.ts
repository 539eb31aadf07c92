// Reads the journal of the first release, whose records name no chat, owner or subject.
import { EditorReport } from '../../../bridge/editor-messages.ts';
import type { JournalEvent } from '../../../bridge/journal-events.ts';
import { parseKnown, parseObjectFile, type JsonObject } from '../../base/parse-json.ts';
import { Frame } from '../../claude/frames.ts';
import { Choice, cliOf } from '../../claude/state.ts';
import { chatListOf, isInTurn } from '../../core/chat/state.ts';
import { editorOf } from '../../core/editor/state.ts';
import type { Scope } from '../../core/scope.ts';
import { toolsOf, type RpcTarget } from '../../core/tools/state.ts';
import { receiptIdAt } from '../../features/receipts/changes.ts';
import type { rewindSlice } from '../../features/rewind/state.ts';
import { changedScripts } from '../../core/compile/changes.ts';
import type { FrozenCommit } from '../../features/scripts/commit-types.ts';
import type { commitSlice } from '../../features/scripts/state.ts';
import { pendingJobs } from '../../kernel/outbox.ts';
import type { PageRecord } from '../../kernel/records.ts';
import type { ValueOf } from '../../kernel/slices.ts';
import type { PendingJob } from '../../kernel/state.ts';
import { recordOfIntent } from '../records.ts';

/** Stands for the first release's build, which its journal does not name. */
export const FIRST_RELEASE = '654b60b';

/** That release numbered every row and effect of an event in one series, so only the event's number carries over. */
export const receiptIdFrom = (oldId: unknown): string =>
  receiptIdAt(String(oldId).replace(/\..*/, ''));

export const frozenFrom = ({ remarks, ...rest }: JsonObject): JsonObject => ({
  ...rest,
  leftOut: remarks,
});

const rewindOf = ({ state, chatId }: Scope) =>
  state.chats[chatId]?.rewind as ValueOf<typeof rewindSlice>;

interface Result {
  kind: string;
  /** A record that gives no subject is taken to be for the oldest job of its kind. */
  subject?: unknown;
  data: unknown;
}

function resultIn(scope: Scope, { type, ...old }: JsonObject): Result | null {
  const result = old.result as JsonObject;
  switch (type) {
    case 'launchChecked':
      return { kind: 'checkLaunch', data: old };
    case 'previewed':
      return { kind: 'preview', subject: old.permission, data: old.diff };
    case 'projectScanned':
      return { kind: 'scanProject', subject: old.requestId, data: old.project };
    case 'judged':
      return { kind: 'judge', subject: old.requestId, data: { ...old, call: old.toolUseId } };
    case 'rulesListed':
      return { kind: 'listRules', data: old };
    case 'replied': {
      const { requestId } = old.target as RpcTarget;
      const call = toolsOf(scope).calls.find(({ target }) => target.requestId === requestId);
      return { kind: 'reply', subject: call?.id ?? '', data: old.reply };
    }
    case 'frozen':
      return { kind: 'freeze', subject: old.commit, data: frozenFrom(result) };
    case 'scriptsChecked':
      return { kind: 'checkScripts', subject: old.commit, data: result };
    case 'applied': {
      const { frozen } = (jobFor(scope, 'apply', old.commit)?.input ?? {}) as {
        frozen?: FrozenCommit;
      };
      const moved = { checkpoints: old.checkpoints, scripts: frozen ? changedScripts(frozen) : [] };
      return { kind: 'apply', subject: old.commit, data: 'refusal' in result ? result : moved };
    }
    case 'blobStored':
      return { kind: 'storeBlob', data: null };
    case 'checkpointed':
      return { kind: 'checkpoint', subject: old.call, data: old.checkpoint };
    case 'rewound':
      return { kind: 'rewind', subject: rewindOf(scope).request?.message, data: result };
    case 'sessionLoaded':
      return { kind: 'loadSession', subject: old.sessionId, data: old };
    case 'savedFound':
      return { kind: 'findSaved', data: old };
    case 'errorsCounted':
      return { kind: 'countErrors', subject: receiptIdFrom(old.receipt), data: old.errors };
    default:
      return null;
  }
}

const jobFor = ({ state }: Scope, kind: string, subject: unknown): PendingJob | undefined =>
  pendingJobs(state).find((job) => job.kind === kind && job.subject === (subject ?? job.subject));

/** An intent was for the open chat. A result is for the chat that asked for it. */
function recordFrom(scope: Scope, old: JsonObject): PageRecord {
  const result = resultIn(scope, old);
  if (!result) {
    const receipt = old.type === 'revertChange' && { receipt: receiptIdFrom(old.receipt) };
    return recordOfIntent(scope.features, scope.chatId, {
      ...old,
      ...receipt,
      type: String(old.type),
    });
  }
  const { kind, data } = result;
  const job = jobFor(scope, kind, result.subject);
  return {
    chat: job?.chat ?? scope.chatId,
    feature: scope.features.job(kind).feature.name,
    kind,
    subject: job?.subject ?? (typeof result.subject === 'string' ? result.subject : ''),
    data,
  };
}

/** The ids of the panel's own calls began with the time and the event, and those of one event were in order. */
function reportFrom(scope: Scope, body: string): string {
  const report = body.includes('"panel-') && parseKnown(EditorReport, body);
  if (!report || report.type !== 'outcome') return body;
  const start = /^panel-\d+-\d+\./.exec(report.id)?.[0];
  const asked = start && editorOf(scope).panelCalls.find(({ call }) => call.id.startsWith(start));
  return asked ? JSON.stringify({ ...report, id: asked.call.id }) : body;
}

/** A change of model or mode was written into the id of its request. */
function recallChoice(scope: Scope, line: string): void {
  const frame = line.includes('"choice:') && parseKnown(Frame, line);
  if (!frame || frame.type !== 'control_response') return;
  const { request_id: id } = frame.response;
  const choice = parseKnown(Choice, id.replace(/^choice:/, ''));
  if (choice) cliOf(scope).choices[id] = choice;
}

/** That release took no checkpoint of a write that was under way during an import, so no receipt may wait for one. */
function giveUpCheckpoints(scope: Scope): void {
  const { begun } = rewindOf(scope);
  for (const [call, { ended }] of Object.entries(begun)) if (ended) delete begun[call];
}

/**
 * In that release an approved commit belonged to whichever chat was open, so the user saw it land, or dropped it,
 * there.
 */
function followOpenChat({ state, chatId }: Scope): void {
  const commitOf = (chat: string) => state.chats[chat]?.scripts as ValueOf<typeof commitSlice>;
  for (const other of chatListOf({ state }).awake.map(commitOf)) {
    if (!other.approved) continue;
    const approved = { ...other.approved, chat: chatId };
    Object.assign(other, { approved: null, awaitsMove: false });
    Object.assign(commitOf(chatId), { approved, awaitsMove: true });
  }
  for (const job of pendingJobs(state)) if (job.kind === 'apply') job.chat = chatId;
}

export function fromFirstRelease(scope: Scope, event: JournalEvent): JournalEvent {
  followOpenChat(scope);
  if (event.type === 'output') recallChoice(scope, event.line);
  if (event.type === 'editorReport') return { ...event, body: reportFrom(scope, event.body) };
  if (event.type !== 'recorded') return event;
  const old = parseObjectFile(event.body);
  if (old.type === 'send' && !isInTurn(scope)) giveUpCheckpoints(scope);
  return 'type' in old ? { ...event, body: JSON.stringify(recordFrom(scope, old)) } : event;
}
