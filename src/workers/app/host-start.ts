import { addNote } from '../core/chat/rows.ts';
import { chatListOf } from '../core/chat/state.ts';
import { wake } from '../core/chat/switching.ts';
import { whatEnds } from '../core/jobs.ts';
import { publish, publishToAwakeChats } from '../core/publish.ts';
import { suspectGaps } from '../core/rebuild/feature.ts';
import type { Scope } from '../core/scope.ts';
import { callOff } from '../kernel/outbox.ts';
import { resetLiveParts } from '../kernel/slices.ts';
import { askForSnapshot } from '../kernel/state.ts';

/**
 * Every earlier process, and the editor's link, is gone. If the build has changed, so is all work in flight:
 * what another build meant to do is never done by this one.
 */
export function onHostStarted(scope: Scope, build: string, damagedFile: string | undefined): void {
  const { state, features } = scope;
  const updated = state.build !== null && state.build !== build;
  // A chat that is at rest may still show a request that an update drops.
  const chats = updated ? [...chatListOf(scope).recent, scope.chatId] : [];
  for (const id of chats) wake(scope, id);
  publishToAwakeChats(scope, 'hostLost', { updated });
  callOff(state, (effect) => updated || whatEnds(scope, effect) !== 'build');
  if (updated) {
    resetLiveParts(state, features.layout);
    askForSnapshot(scope, 'always');
  }
  state.build = build;
  publish(scope, 'hostStarted', {});
  if (!damagedFile) return;
  addNote(scope, 'journalDamaged', damagedFile);
  suspectGaps(scope);
}
