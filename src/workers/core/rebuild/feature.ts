// After damage to the journal or the snapshot, each chat is compared with the agent's transcript.
import { z } from 'zod';
import type { NoteCode, Row } from '../../../bridge/view.ts';
import { storeImages } from '../../base/attach-image.ts';
import { StoredRow, nullAtFirst } from '../../base/stored-shapes.ts';
import { defineSlice, type ValueOf } from '../../kernel/slices.ts';
import { askForSnapshot } from '../../kernel/state.ts';
import { releaseMessages } from '../chat/queue.ts';
import { addNote } from '../chat/rows.ts';
import { agentOf, chatOf, type InChat } from '../chat/state.ts';
import { defineFeature, defineJob } from '../feature.ts';
import { isJobRunning, startJob } from '../jobs.ts';
import { publish } from '../publish.ts';
import { inChat, shared, withScope, type Scope } from '../scope.ts';
import { joinRows } from './join-rows.ts';

const REBUILD = 'rebuild';
/** Notes about a lost turn. They may be wrong if the damage removed the events that followed them. */
const OF_LOST_CALLS: NoteCode[] = ['permissionDropped', 'callUnknown'];
const OF_LOST_TURN: NoteCode[] = [
  ...OF_LOST_CALLS,
  'interrupted',
  'autoContinueOff',
  'autoContinued',
];

const gapSlice = defineSlice({
  /** The event at which the damage was found, until the chat has been compared. */
  kept: z.object({ damagedAt: nullAtFirst(z.int()) }),
});

const gapOf = ({ state, chatId }: InChat) =>
  state.chats[chatId]?.[REBUILD] as ValueOf<typeof gapSlice>;

export function suspectGaps(scope: Scope, chats = Object.keys(scope.state.chats)): void {
  for (const id of chats) gapOf(inChat(scope, id)).damagedAt ??= scope.state.seq;
}

interface Known {
  sessionId: string | null;
  messages: string[];
  /** No other chat is left, so the project's latest conversation was most likely this one. */
  isAlone: boolean;
}

const Found = z.object({ sessionId: z.string(), rows: z.array(StoredRow) }).nullable();

const readTranscript = defineJob({
  kind: 'readTranscript',
  subject: () => '',
  result: Found,
  async run(known: Known, { agentFiles, host }) {
    try {
      const sessionId =
        known.sessionId ?? (await agentFiles.sessionWith(known.messages, known.isAlone));
      if (sessionId === null) return null;
      const rows = await agentFiles.rowsOf(sessionId);
      await storeImages(rows, host);
      return { sessionId, rows };
    } catch {
      // The note about the damage has already said that messages may be missing.
      return null;
    }
  },
  done: withScope((scope, found: z.infer<typeof Found>) => {
    const { damagedAt } = gapOf(scope);
    gapOf(scope).damagedAt = null;
    if (found && damagedAt !== null) fillGaps(scope, found, damagedAt);
  }),
});

function fillGaps(scope: Scope, found: { sessionId: string; rows: Row[] }, damagedAt: number) {
  const chat = chatOf(scope);
  if (chat.sessionId === null) {
    chat.sessionId = found.sessionId;
    scope.agent.restart(scope);
  }
  const isLatest = (row: Row) => row.kind === 'note' && Number.parseInt(row.id) >= damagedAt;
  const { rows, regained, added } = joinRows(chat.rows, found.rows, isLatest);
  // The transcript's rows are in the journal now. A snapshot saves the next page from reading them again.
  askForSnapshot(scope, 'always');
  if (added === 0) return;
  const ended = found.rows.at(-1)?.kind === 'text';
  const outdated = regained.length === 0 ? [] : ended ? OF_LOST_TURN : OF_LOST_CALLS;
  chat.rows = rows.filter(
    (row) => !(row.kind === 'note' && isLatest(row) && outdated.includes(row.code)),
  );
  const messages = regained.filter(({ kind }) => kind === 'user').map(({ id }) => id);
  // Otherwise a rewind to one of these messages would also take back everything before it.
  for (const id of messages) chat.takenUpAt[id] ??= damagedAt;
  releaseMessages(scope, messages);
  if (regained.length > 0) publish(scope, 'turnRegained', { ended });
  addNote(scope, 'rebuilt');
}

function compareIfDue(scope: Scope): void {
  if (gapOf(scope).damagedAt === null || isJobRunning(scope, readTranscript)) return;
  // Only an agent that has started has said where its transcripts are.
  if (agentOf(scope)?.phase !== 'ready' && !shared(scope, 'setup')) return;
  const { sessionId, rows } = chatOf(scope);
  const messages = rows.filter(({ kind }) => kind === 'user').map(({ id }) => id);
  const isAlone = Object.keys(scope.state.chats).length === 1;
  const canBeFound =
    sessionId === null
      ? messages.length > 0 || isAlone
      : scope.agent.continuesSession(scope, sessionId);
  if (canBeFound) startJob(scope, readTranscript, { sessionId, messages, isAlone });
  else gapOf(scope).damagedAt = null;
}

export const rebuildFeature = defineFeature({
  name: REBUILD,
  chat: gapSlice,
  jobs: [readTranscript],
  advance: withScope(compareIfDue),
  // A message that looks unsent may have been answered long ago.
  holds: { queue: ({ chat, facts }) => chat.damagedAt !== null && facts.agent !== null },
});
