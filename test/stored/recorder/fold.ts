// Folds a journal with the recorded release's own reducer. Only this file knows that release's inside.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

const hasJob = (wanted) => (_chat, outbox) => outbox.some(({ kind }) => kind === wanted);

/** Each cut is the first event after the one before it at which this holds. None has a card up, since no later build reads one. */
const MOMENTS = {
  streaming: ({ chat }) => chat.rows.some((row) => row.streaming && row.text),
  idle: ({ chat: { agent } }, outbox) =>
    agent?.phase === 'ready' && !agent.busy && outbox.length === 0,
  commitApplying: hasJob('apply'),
  rewinding: hasJob('rewind'),
};

/** Gives a `snapshot.json` for each moment, and what the release shows at the journal's end. */
export async function foldWithRelease(checkout, events, host, version) {
  const load = (file) => import(pathToFileURL(join(checkout, 'src/workers/app', file)).href);
  const { reduce } = await load('reduce.ts');
  const { snapshotText } = await load('snapshots.ts');
  const { initialState, scopeOver, wire } = await load('wiring.ts');

  const wiring = wire(host);
  const waiting = Object.entries(MOMENTS);
  const cuts = [];
  const effectIds = [];
  let state = initialState(wiring);
  for (const event of events) {
    state = reduce(state, event, wiring);
    if (event.id) effectIds.push(event.id);
    if (!waiting[0]?.[1](state.chats[state.project.chat.open], state.outbox)) continue;
    const text = snapshotText(scopeOver(state, wiring));
    const snapshot = { version, seq: event.seq, state: text, effectIds };
    cuts.push({ moment: waiting.shift()[0], seq: event.seq, text: JSON.stringify(snapshot) });
  }
  if (waiting.length > 0) throw new Error(`The journal never comes to "${waiting[0][0]}".`);

  const { open, recent } = state.project.chat;
  const chats = [open, ...recent].map((id) => {
    const { chat, rewind } = state.chats[id];
    return { id, sessionId: chat.sessionId, rows: chat.rows, checkpoints: rewind.checkpoints };
  });
  return { cuts, shown: { openChat: open, settings: state.project.settings.settings, chats } };
}
