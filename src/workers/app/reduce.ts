import { produce } from 'immer';
import { EditorReport } from '../../bridge/editor-messages.ts';
import type { JournalEvent } from '../../bridge/journal-events.ts';
import { take } from '../base/lists.ts';
import { errorText, parseKnown } from '../base/parse-json.ts';
import { onExit, onOutput, onSpawnFailed, onSpawned } from '../claude/process-events.ts';
import { addNote, attempt } from '../core/chat/rows.ts';
import { followInStrip } from '../core/chat/strip.ts';
import { letChatsRest } from '../core/chat/switching.ts';
import { onEditorConnected, onEditorDisconnected, onReport } from '../core/editor/editor-events.ts';
import { publishToAwakeChats } from '../core/publish.ts';
import { awakeChats, isFromAnotherBuild, type Scope, type Wiring } from '../core/scope.ts';
import type { Effect, State } from '../kernel/state.ts';
import { jumpTo } from './clock.ts';
import { FIRST_RELEASE, fromFirstRelease } from './first-release/events.ts';
import { onHostStarted } from './host-start.ts';
import { onRecord } from './records.ts';
import { scopeOver } from './wiring.ts';

/** Pure: what should happen next is left in `outbox`. */
export function reduce(state: State, event: JournalEvent, wiring: Wiring): State {
  if (event.seq <= state.seq) return state;
  try {
    return produce(state, (draft) => {
      const scope = scopeOver(draft, wiring);
      const by = jumpTo(scope, event.at);
      const settled = begin(scope, event);
      if (by !== 0) publishToAwakeChats(scope, 'clockJumped', { by });
      apply(scope, draft.build === FIRST_RELEASE ? fromFirstRelease(scope, event) : event, settled);
      advance(scope);
    });
  } catch (error) {
    // The event stays in the journal, so a throw here would end every later page as well.
    return produce(state, (draft) => {
      const scope = scopeOver(draft, wiring);
      begin(scope, event);
      addNote(scope, 'internalError', errorText(error));
    });
  }
}

/** Moves the clock on, and returns the effect that the event settles. */
function begin(scope: Scope, event: JournalEvent): Effect | undefined {
  const { state } = scope;
  state.seq = event.seq;
  state.now = event.at;
  if (!('id' in event)) return undefined;
  if (!isFromAnotherBuild(scope)) return take(state.outbox, ({ id }) => id === event.id);
  // The host settles its effects in order. A job's result is matched by its subject.
  return event.type === 'recorded' ? undefined : take(state.outbox, ({ type }) => type !== 'job');
}

function apply(scope: Scope, event: JournalEvent, settled: Effect | undefined): void {
  switch (event.type) {
    case 'hostStarted':
      return onHostStarted(scope, event.build ?? FIRST_RELEASE, event.damagedFile);
    case 'recorded':
      return onRecord(scope, event.id, event.body, settled);
    case 'done':
      return event.refused ? addNote(scope, 'internalError', event.refused) : undefined;
    case 'spawned':
      return onSpawned(scope, event.id);
    case 'spawnFailed':
      return onSpawnFailed(scope, event.id, event.error);
    case 'output':
      return onOutput(scope, event.process, event.line);
    case 'exited':
      return onExit(scope, event);
    case 'editorConnected':
      return onEditorConnected(scope, event.session);
    case 'editorDisconnected':
      return onEditorDisconnected(scope);
    case 'editorReport': {
      const report = parseKnown(EditorReport, event.body);
      return report ? onReport(scope, report) : undefined;
    }
  }
}

/** Runs after every event and takes whatever step is due, so it does not matter which came first. */
function advance(scope: Scope): void {
  const chats = awakeChats(scope);
  for (const feature of scope.features.all) {
    const { advance: step } = feature;
    if (step) for (const chat of chats) attempt(chat, () => step(chat.contextOf(chat, feature)));
  }
  for (const chat of awakeChats(scope)) followInStrip(chat);
  letChatsRest(scope);
}
