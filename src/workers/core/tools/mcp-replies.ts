import { take, takeAll } from '../../base/lists.ts';
import { cutText } from '../../base/text.ts';
import { chatOf } from '../chat/state.ts';
import type { Reply } from '../context.ts';
import { THROTTLED_WARNING } from '../editor/editor-text.ts';
import { isThrottled } from '../editor/patience.ts';
import { editorOf } from '../editor/state.ts';
import { publish } from '../publish.ts';
import type { Scope } from '../scope.ts';
import { toolsOf, type OpenCall, type RpcTarget } from './state.ts';
import { MAX_REPLY_LENGTH } from './tool.ts';

const CUT =
  '\n[The rest was left out, since a reply has at most 24,000 characters. Ask for less at a time.]';

export function answerRpc(
  scope: Scope,
  { requestId, rpcId }: RpcTarget,
  body: { result: object } | { error: { code: number; message: string } },
): void {
  scope.agent.answerMcp(scope, requestId, { jsonrpc: '2.0', id: rpcId, ...body });
}

export function answerWith(scope: Scope, target: RpcTarget, reply: Reply): void {
  const { text, image, images = image ? [image] : [], isError = false } = reply;
  const warning = !isError && isThrottled(editorOf(scope).facts) ? `\n${THROTTLED_WARNING}` : '';
  const room = MAX_REPLY_LENGTH - warning.length;
  const bounded = text.length <= room ? text : cutText(text, room - CUT.length) + CUT;
  const content = [
    { type: 'text', text: bounded + warning },
    ...images.map((one) => ({ type: 'image', ...one })),
  ];
  answerRpc(scope, target, { result: { content, isError } });
}

/** Its cards go with it, and its feature hears of it. */
export function closeCall(scope: Scope, id: string): OpenCall | undefined {
  const call = take(toolsOf(scope).calls, (open) => open.id === id);
  if (!call) return undefined;
  takeAll(chatOf(scope).cards, (card) => card.call?.id === id);
  publish(scope, 'callEnded', { call: id });
  return call;
}

export function replyToCall(scope: Scope, id: string, reply: Reply): void {
  const call = closeCall(scope, id);
  if (call) answerWith(scope, call.target, reply);
}
