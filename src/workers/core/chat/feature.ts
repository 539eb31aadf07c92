import { z } from 'zod';
import { Attachment } from '../../../bridge/attachments.ts';
import { NO_DATA, defineFeature, defineIntent, moveTimes } from '../feature.ts';
import { publish } from '../publish.ts';
import { inChat, scopeIntent, shared, withScope } from '../scope.ts';
import { answerIntents } from './answers.ts';
import { showCard } from './cards.ts';
import { readMentions } from './mentions.ts';
import { nameOfChat } from './message-text.ts';
import {
  changeMessage,
  pauseMessage,
  pauseQueue,
  resumeMessage,
  settleRecalls,
} from './queue-edits.ts';
import { hasMessageToSend, queueMessage, sendQueue } from './queue.ts';
import { CHAT, allChats, chatListOf, chatListSlice, chatOf, chatSlice, isOpen } from './state.ts';
import { storeBlob } from './store-blob.ts';
import { activeChats } from './strip.ts';
import { Leaving, keepDrafted, newChat, openChat } from './switching.ts';

const OfMessage = z.object({ message: z.string() });

export const chatFeature = defineFeature({
  name: CHAT,
  project: chatListSlice,
  chat: chatSlice,
  jobs: [storeBlob, readMentions],
  intents: {
    send: scopeIntent(
      z.object({
        text: z.string(),
        attachments: z.array(Attachment).optional(),
        images: z.array(z.string()).optional(),
      }),
      (scope, message, id) => queueMessage(scope, id, message),
    ),
    editQueued: scopeIntent(
      z.object({ message: z.string(), text: z.string() }),
      (scope, { message, text }, id) => changeMessage(scope, message, { id, text }),
    ),
    withdraw: scopeIntent(OfMessage, (scope, { message }) => changeMessage(scope, message, null)),
    pauseQueued: scopeIntent(OfMessage, (scope, { message }) => pauseMessage(scope, message)),
    sendQueued: scopeIntent(OfMessage, (scope, { message }, id) =>
      resumeMessage(scope, message, id),
    ),
    stop: scopeIntent(NO_DATA, (scope) => {
      publish(scope, 'stoppedByUser', {});
      pauseQueue(scope);
      scope.agent.interrupt(scope);
    }),
    ...answerIntents,
    newChat: scopeIntent(Leaving, (scope, leaving, id) => {
      keepDrafted(scope, leaving);
      newChat(scope, id);
    }),
    openChat: scopeIntent(Leaving.extend({ conversation: z.string() }), (scope, leaving) => {
      keepDrafted(scope, leaving);
      openChat(scope, leaving.conversation);
    }),
    // A tick does nothing itself. Its event tells the reducer the time.
    tick: defineIntent(NO_DATA, () => {}),
  },
  on: {
    clockJumped: ({ chat }, { by }) => moveTimes(chat.agent, by, 'quietSince'),
    // An earlier release sent such messages only when their chat was opened, however much later.
    hostLost: withScope((scope, { updated }) => {
      if (updated && !isOpen(scope)) pauseQueue(scope);
    }),
    toolStarting: ({ chat }, { call }) => void chat.agent?.writers.push(call),
    settingsChanged: withScope((scope) => {
      const level = shared(scope, 'settings').autoApprove;
      for (const chat of allChats(scope))
        if (chat.playAllowedAt !== level) chat.playAllowedAt = null;
    }),
    // A rewind ends the turn as Stop does, and may take away what a queued message was about.
    rewindStarted: withScope(pauseQueue),
    rewound({ chat }, { conversation }) {
      if (!conversation) return;
      chat.news = null;
      if (conversation.resumeAt === null) chat.sessionId = null;
    },
  },
  advance: withScope((scope) => {
    settleRecalls(scope);
    // A set-up problem may last for long, and the user has left this chat, so its messages must not go out by
    // surprise.
    if (!isOpen(scope) && shared(scope, 'setup')) pauseQueue(scope);
    sendQueue(scope);
  }),
  holds: { attention: withScope(hasMessageToSend) },
  view: withScope((scope) => {
    const { cards, permissionMode } = chatOf(scope);
    const [card, ...more] = cards;
    return {
      conversationId: scope.chatId,
      recent: chatListOf(scope).recent.map((id) => nameOfChat(inChat(scope, id))),
      chats: activeChats(scope),
      permission: card ? showCard(scope, card) : null,
      morePermissions: more.length,
      permissionMode,
    };
  }),
});
