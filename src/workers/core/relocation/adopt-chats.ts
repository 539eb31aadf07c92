// Makes the chats of a project's earlier folder this one's. Each begins afresh, and takes over only what is
// named here or in a feature's `bringAlong`, so nothing that was allowed there comes with it.
import type { Row } from '../../../bridge/view.ts';
import { displayPath, isWithin, resolvePath } from '../../base/paths.ts';
import { fromSnapshot } from '../../kernel/snapshot-format.ts';
import { addNews } from '../chat/news.ts';
import { pauseQueue } from '../chat/queue-edits.ts';
import { addNote } from '../chat/rows.ts';
import { chatListOf, chatOf, type ChatState } from '../chat/state.ts';
import { addChat, openChat, wake } from '../chat/switching.ts';
import type { Move } from '../feature.ts';
import type { Scope } from '../scope.ts';
import { broughtId, hasMessages, type Belongings } from './belongings.ts';
import type { Origin } from './known-projects.ts';

export const movedNews = (from: string, to: string): string =>
  `This project is now in ${to}. Earlier messages may name ${from}: read and change nothing there.`;

function moveOf({ host }: Scope, origin: Origin, { state, realPath }: Belongings): Move {
  const before = { ...host, projectPath: origin.realPath };
  return {
    seq: (seq) => seq - state.seq - 1,
    path(path) {
      if (!isWithin(path, origin.realPath, before)) return null;
      const moved = resolvePath(displayPath(path, before), host, realPath);
      // The path keeps its kind of slash, since later records of the file are matched by their text.
      return host.platform === 'windows' && path.includes('\\')
        ? moved.replaceAll('/', '\\')
        : moved;
    },
  };
}

function takeOver(chat: ChatState, old: ChatState, move: Move): void {
  // The panel names its own rows by their event.
  const renamed = (row: Row): Row => ({
    ...row,
    id: row.id.replace(/^-?\d+(?=\.)/, (seq) => String(move.seq(Number(seq)))),
  });
  chat.rows = old.rows.map(renamed);
  chat.news = old.news;
  chat.title = old.title;
  // A message that was rewound has no row, and still marks the end of the turn before it.
  const listed = new Set(old.rows.map(({ id }) => id));
  for (const [id, seq] of Object.entries(old.takenUpAt))
    if (!listed.has(id)) chat.takenUpAt[id] = move.seq(seq);
  for (const row of old.rows.filter((one) => one.kind === 'user')) {
    const extras = old.messageExtras[row.id];
    if (!row.queued) chat.takenUpAt[row.id] = move.seq(old.takenUpAt[row.id] ?? 0);
    else if (extras) chat.messageExtras[row.id] = extras;
  }
}

export function adoptChats(scope: Scope, origin: Origin, belongings: Belongings): void {
  const { sessions, drafted, realPath } = belongings;
  const state = fromSnapshot(belongings.state, scope.features.layout, false);
  const [move, list, { open, recent }] = [
    moveOf(scope, origin, belongings),
    chatListOf(scope),
    chatListOf({ state }),
  ];
  const isUntouched = !hasMessages(scope.state, list.open) && !list.drafted.includes(list.open);
  const chats = [open, ...recent].filter(
    (id) =>
      (hasMessages(state, id) || drafted.includes(id)) &&
      !Object.hasOwn(scope.state.chats, broughtId(origin, id)),
  );
  for (const chatId of chats) {
    const [chat, old] = [addChat(scope, broughtId(origin, chatId)), chatOf({ state, chatId })];
    list.recent.push(chat.chatId);
    if (drafted.includes(chatId)) list.drafted.push(chat.chatId);
    takeOver(chatOf(chat), old, move);
    for (const feature of scope.features.all)
      feature.bringAlong?.(
        chat.contextOf(chat, feature),
        state.chats[chatId]?.[feature.name] ?? {},
        move,
      );
    pauseQueue(chat);
    wake(scope, chat.chatId);
    if (old.sessionId === null) continue;
    chatOf(chat).sessionId = sessions[old.sessionId] ?? null;
    addNote(chat, 'broughtAlong', origin.path);
    if (old.sessionId in sessions) addNews(chat, movedNews(origin.realPath, realPath));
    else addNote(chat, 'notResumed');
  }
  if (isUntouched && chats[0]) openChat(scope, broughtId(origin, chats[0]));
}
