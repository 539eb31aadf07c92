import type { NoteCode } from '../../../bridge/view.ts';
import { askOrApprove, withdrawCard } from '../chat/cards.ts';
import { addNews, takeNews } from '../chat/news.ts';
import { queuePanelMessage, releaseMessages, removeMessage, sendQueue } from '../chat/queue.ts';
import { addNote, addRow, findRow, removeRows } from '../chat/rows.ts';
import { keepDrafted, openChatOfSession, startChatFrom } from '../chat/switching.ts';
import { pauseTurn } from '../chat/turn.ts';
import type { CardHandle, CardRequest, Context, JobHandle, Reply } from '../context.ts';
import { callEditor } from '../editor/panel-calls.ts';
import type { PanelRequest } from '../editor/requests.ts';
import type { Events } from '../events.ts';
import type { Facts } from '../facts.ts';
import { isJobRunning, startJob } from '../jobs.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { awaitEditor } from '../tools/editor-calls.ts';
import { replyToCall } from '../tools/mcp-replies.ts';
import { replyWithOutcome } from '../tools/outcome-replies.ts';
import { openCall } from '../tools/state.ts';
import { reachOfCall } from '../tools/tool.ts';
import { ChatFacts } from './chat-facts.ts';

/** One feature's `Context` in one chat. */
export class ChatContext implements Context {
  readonly facts: Facts;

  constructor(
    readonly scope: Scope,
    private readonly feature: string,
  ) {
    this.facts = new ChatFacts(scope);
  }

  get project(): object {
    return this.scope.state.project[this.feature] ?? {};
  }

  get chat(): object {
    return this.scope.state.chats[this.scope.chatId]?.[this.feature] ?? {};
  }

  note(code: NoteCode, detail?: string): void {
    addNote(this.scope, code, detail);
  }

  tellModel(words: string): void {
    addNews(this.scope, words);
  }

  takeNews(): string | null {
    return takeNews(this.scope);
  }

  job<Input>(kind: JobHandle<Input>, input: Input): void {
    startJob(this.scope, kind, input);
  }

  isRunning(kind: JobHandle, subject?: string): boolean {
    return isJobRunning(this.scope, kind, subject);
  }

  callEditor(request: PanelRequest): void {
    callEditor(this.scope, this.feature, request);
  }

  askOrApprove<Data>(kind: CardHandle<Data>, request: CardRequest<Data>): void {
    const { scope } = this;
    const { id, data, mustAsk = false, offersNext = false } = request;
    const open = request.call === undefined ? null : openCall(scope, request.call);
    // Nobody waits for the answer any more.
    if (open === undefined) return;
    const call = open && { id: open.id, tool: open.tool };
    const tool = call ? scope.features.find(call.tool) : undefined;
    const reach = tool && (request.reach ?? reachOfCall(tool, open?.args));
    askOrApprove(scope, kind, { id, call, data, reach, mustAsk, offersNext });
  }

  withdrawCard(id: string): void {
    withdrawCard(this.scope, id);
  }

  reply(call: string, reply: Reply): void {
    replyToCall(this.scope, call, reply);
  }

  publish<Name extends keyof Events>(name: Name, event: Events[Name]): void {
    publish(this.scope, name, event);
  }

  get calls(): Context['calls'] {
    const { scope } = this;
    return {
      lookAhead(call, id, request) {
        const open = openCall(scope, call);
        if (open) awaitEditor(scope, open, { id, ...request }, true);
      },
      carryOut(call, id, request, preface = '') {
        const open = openCall(scope, call);
        if (open) awaitEditor(scope, Object.assign(open, { preface }), { id, ...request });
      },
      replyWithOutcome(call, outcome) {
        const open = openCall(scope, call);
        if (open) replyWithOutcome(scope, call, open, outcome);
      },
    };
  }

  get rows(): Context['rows'] {
    const { scope } = this;
    return {
      add: (row) => addRow(scope, row),
      find: (id) => findRow(scope, id),
      remove: (ids) => removeRows(scope, ids),
    };
  }

  get queue(): Context['queue'] {
    const { scope } = this;
    return {
      addFirst: (id, text) => queuePanelMessage(scope, id, text),
      remove: (id) => removeMessage(scope, id),
      release: (ids) => releaseMessages(scope, ids),
      send: () => sendQueue(scope),
    };
  }

  get agent(): Context['agent'] {
    const { scope } = this;
    const { agent } = scope;
    return {
      start: () => agent.start(scope),
      restart: () => agent.restart(scope),
      end: () => agent.end(scope),
      pause: () => pauseTurn(scope),
      askForCost: () => agent.askForCost(scope),
      answerHook: (hook, answer) => agent.answerHook(scope, hook, answer),
      dropUnsent: () => agent.dropUnsent(scope),
    };
  }

  get chats(): Context['chats'] {
    const { scope } = this;
    return {
      keepDrafted: (leaving) => keepDrafted(scope, leaving),
      openSession: (sessionId) => openChatOfSession(scope, sessionId),
      start: (id, from) => startChatFrom(scope, id, from),
    };
  }
}
