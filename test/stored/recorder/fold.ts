// Folds a journal with the recorded release's own reducer. Only this file knows that release's inside.
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';

/** Each cut is the first event after the one before it at which this holds. */
const MOMENTS = {
  streaming: ({ conversation }) => conversation.rows.some((row) => row.streaming && row.text),
  idle: ({ cli, outbox }) => cli?.phase === 'ready' && !cli.busy && outbox.length === 0,
  commitCard: ({ commit, cli }) => commit?.check && cli.permissions.length > 0,
  commitApplying: ({ outbox }) => outbox.some(({ type }) => type === 'apply'),
  sceneEdit: ({ cli }) => cli?.calls.some(({ call }) => call.method === 'edit'),
  rewinding: ({ outbox }) => outbox.some(({ type }) => type === 'rewind'),
  lastCard: ({ cli }) => cli?.permissions.some(({ input }) => /credits/.test(input.file_path)),
};

/** Gives a `snapshot.json` for each moment, and what the release shows at the journal's end. */
export async function foldWithRelease(checkout, events, host) {
  const load = (file) => import(pathToFileURL(join(checkout, 'src/workers', file)).href);
  const { reduce } = await load('conversation/reduce.ts');
  const { initialState } = await load('conversation/state.ts');

  const waiting = Object.entries(MOMENTS);
  const cuts = [];
  const effectIds = [];
  let state = initialState();
  for (const event of events) {
    state = reduce(state, event, host);
    if (event.id) effectIds.push(event.id);
    if (!waiting[0]?.[1](state)) continue;
    const snapshot = { version: 1, seq: event.seq, state: JSON.stringify(state), effectIds };
    cuts.push({ moment: waiting.shift()[0], seq: event.seq, text: JSON.stringify(snapshot) });
  }
  if (waiting.length > 0) throw new Error(`The journal never comes to "${waiting[0][0]}".`);

  const chats = [state.conversation, ...state.recent].map(
    ({ id, sessionId, rows, checkpoints }) => ({ id, sessionId, rows, checkpoints }),
  );
  return { cuts, shown: { openChat: state.conversation.id, settings: state.settings, chats } };
}
