// The first release took its snapshots in the middle of turns, and the journal after one cannot be read
// without the cards and calls that were open. These are `live` parts, so they follow this build's shapes.
import type { EditorCall } from '../../../bridge/editor-messages.ts';
import { take } from '../../base/lists.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { CLAUDE } from '../../claude/state.ts';
import type { Card } from '../../core/chat/state.ts';
import { EDITOR, type PanelCall } from '../../core/editor/state.ts';
import type { AwaitedRequest, LateCall, OpenCall } from '../../core/tools/state.ts';
import type { PendingJob } from '../../kernel/state.ts';
import { REGISTRY } from '../features.ts';
import { frozenFrom, receiptIdFrom } from './events.ts';
import type { OldCall, OldPermission, OldState } from './old-state.ts';

const COMMIT_TOOL = 'uap_scripts_commit';

function cardFrom({ cli, commit }: OldState, { id, toolUseId, ...request }: OldPermission): Card {
  const call = { id: toolUseId, tool: request.tool.replace(/^mcp__unity__/, '') };
  const edit = cli?.edits.find((open) => `${open.id}/${open.round}` === id);
  if (edit) {
    const data = { preview: edit.preview, askedAgain: edit.round > 1 ? 'value' : null };
    return { id, call, feature: 'scene', kind: 'edit', data };
  }
  if (commit?.id !== id)
    return { id, call, feature: CLAUDE, kind: 'permission', data: { ...request, grants: [] } };
  const { caveats = [], otherErrors = [] } = commit.check ?? {};
  const data = { files: commit.frozen?.files, caveats, otherErrors: otherErrors.length };
  return { id, call, feature: 'scripts', kind: 'commit', data };
}

function requestFrom(old: OldCall): AwaitedRequest {
  const { call, session, since, aliveAt, pinged, probedAt, tool } = old;
  const changesNothing = ['assemblies', 'previewEdit'].includes(call.method);
  return {
    call,
    session,
    since,
    aliveAt,
    changesNothing,
    progressAt: aliveAt,
    patience: (changesNothing ? undefined : REGISTRY.find(tool)?.patience) ?? 'usual',
    watch:
      probedAt === null
        ? { state: pinged ? 'suspected' : 'waiting' }
        : { state: 'withdrawing', since: probedAt },
  };
}

function callsFrom({ cli, commit }: OldState): OpenCall[] {
  const flows = [
    ...(commit ? [{ id: commit.id, target: commit.target, tool: COMMIT_TOOL, args: {} }] : []),
    ...(cli?.edits ?? []).map(({ id, target, args }) => ({ id, target, tool: 'uap_edit', args })),
  ];
  const calls = flows.map((flow): OpenCall => ({ ...flow, preface: '', request: null }));
  for (const old of cli?.calls ?? []) {
    const { requestId, rpcId, tool, args, preface } = old;
    const { id = old.call.id } = take(calls, ({ target }) => target.rpcId === rpcId) ?? {};
    calls.push({
      id,
      target: { requestId, rpcId },
      tool,
      args,
      preface,
      request: requestFrom(old),
    });
  }
  return calls;
}

function panelCallFrom(chat: string, call: EditorCall): PanelCall {
  const { receipt, index } = call.args;
  const about =
    call.method === 'revertChange' ? { receipt: receiptIdFrom(receipt), change: index } : null;
  const owner = REGISTRY.all.find(({ outcomes = {} }) => call.method in outcomes);
  const outlivesHost = ['refresh', 'compile', 'diagnostics', 'revertChange'].includes(call.method);
  return { call, chat, feature: owner?.name ?? EDITOR, about, outlivesHost };
}

/** By feature. */
export function projectWork(old: OldState): Record<string, JsonObject> {
  const { editor, conversation } = old;
  const { busySince, calmSince: steadySince, loading, refreshHeld } = editor;
  const chat = conversation.id;
  const panelCalls = editor.errands.map((call) => panelCallFrom(chat, call));
  return {
    editor: { busySince, steadySince, loading, panelCalls },
    tools: { lateCalls: old.jobs.map((job): LateCall => ({ ...job, chat, since: old.now })) },
    claude: { wanted: old.wantsCli, setup: old.setup },
    scripts: { refreshHeld },
  };
}

/** By feature, for the open chat. */
export function chatWork(old: OldState): Record<string, JsonObject> {
  const { cli, commit, approvedCommit: approved } = old;
  const frozen = commit?.frozen ? frozenFrom(commit.frozen) : null;
  const request = { delete: [], move: [], include: [], discard: [] };
  return {
    chat: { cards: (cli?.permissions ?? []).map((permission) => cardFrom(old, permission)) },
    tools: { calls: callsFrom(old) },
    claude: { deaths: old.deaths },
    scripts: {
      commit: commit && { call: commit.id, request, acceptLoss: [], frozen, check: commit.check },
      approved: approved && {
        chat: old.conversation.id,
        call: approved.id,
        frozen: frozenFrom(approved.frozen),
        seq: 0,
        byUser: false,
      },
      importsCommit: old.ticket?.importedAt === null && old.unimported.length > 0,
    },
    scene: {
      edits: (cli?.edits ?? []).map(({ id, args, round }) => ({ call: id, batch: args, round })),
    },
    recovery: { continuation: old.continuation, compileReport: old.ticket },
  };
}

/** The only job that receipts and rewinds wait for, and that the slices would not ask for again. */
export const movesUnderWay = ({ outbox, conversation }: OldState): PendingJob[] =>
  outbox
    .filter(({ type }) => type === 'apply')
    .map(({ id, commit, frozen }) => ({
      type: 'job',
      id: String(id),
      chat: conversation.id,
      feature: 'scripts',
      kind: 'apply',
      subject: String(commit),
      input: { call: commit, frozen: frozenFrom(frozen as JsonObject) },
    }));
