// The first release's snapshot, which was one flat state, as slices of version 0. Each slice's schema picks
// its own fields, and its migrations take it on from there.
import type { Row } from '../../../bridge/view.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import { SNAPSHOT_VERSION, type Snapshot, type StoredSlice } from '../../kernel/snapshot-format.ts';
import { FIRST_RELEASE, receiptIdFrom } from './events.ts';
import type { OldConversation, OldState } from './old-state.ts';
import { chatWork, movesUnderWay, projectWork } from './work-in-flight.ts';

type Parts = Record<string, object>;

function slicesOf(kept: Parts, live: Record<string, JsonObject> = {}): Record<string, StoredSlice> {
  const names = Object.keys({ ...kept, ...live });
  return Object.fromEntries(
    names.map((name) => [name, { version: 0, kept: kept[name] ?? {}, live: live[name] }]),
  );
}

const renamed = (row: Row): Row =>
  row.kind === 'receipt' ? { ...row, id: receiptIdFrom(row.id) } : row;

function chatFrom(conversation: OldConversation) {
  const { rows, remark: news, enclosures } = conversation;
  const extras = Object.entries(enclosures).map(
    ([id, { images, remark }]) => [id, { images, news: remark }] as const,
  );
  return {
    chat: {
      ...conversation,
      rows: rows.map(renamed),
      news,
      messageExtras: Object.fromEntries(extras),
    },
    claude: conversation,
    recovery: conversation,
    rewind: conversation,
  };
}

function begunFrom({ begunCheckpoints, outbox }: OldState): JsonObject {
  const running = Object.entries(begunCheckpoints).map(([call, file]) => ({
    ...file,
    call,
    ended: false,
  }));
  const ended = outbox
    .filter(({ type }) => type === 'checkpoint')
    .map((job) => ({ ...job, ended: true }));
  return Object.fromEntries(
    [...running, ...ended].map((one: JsonObject) => [String(one.call), one]),
  );
}

/** Everything that was under way belonged to the open chat. */
function openChatFrom(old: OldState): Parts {
  const { conversation, cli, measure } = old;
  const latest = measure && {
    ...measure,
    id: receiptIdFrom(measure.id),
    draft: measure.draft && renamed(measure.draft),
  };
  return {
    chat: { ...chatFrom(conversation).chat, agent: cli },
    claude: { ...conversation, cli: { ...cli, spawned: true, subagents: cli?.agents } },
    recovery: { ...conversation, loss: old.loss },
    rewind: { ...conversation, begun: begunFrom(old), request: old.rewind },
    receipts: { latest, turnRanCommands: old.turnRanCommands },
    scripts: { awaitsMove: old.approvedCommit !== null },
  };
}

export function snapshotFromFirstRelease(stored: JsonObject): Snapshot {
  const old = stored as OldState;
  const { seq, now, conversation, recent, editor } = old;
  const project = {
    settings: old,
    editor,
    claude: { ...old, ...old.offers },
    chat: { open: conversation.id, recent: recent.map(({ id }) => id) },
    scripts: { ...old, refreshOwed: editor.refreshOwed },
  };
  const chats = {
    ...Object.fromEntries(recent.map((other) => [other.id, slicesOf(chatFrom(other))])),
    [conversation.id]: slicesOf(openChatFrom(old), chatWork(old)),
  };
  return {
    version: SNAPSHOT_VERSION,
    build: FIRST_RELEASE,
    seq,
    now,
    snapshotAskedAt: { ifCheap: 0, always: 0 },
    outbox: movesUnderWay(old),
    slices: { project: slicesOf(project, projectWork(old)), chats },
    damaged: [],
  };
}
