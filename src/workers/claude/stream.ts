// Turns an API message into rows: first from its deltas, then from its finished blocks.
import type { ProseRow } from '../../bridge/view.ts';
import { takeAll } from '../base/lists.ts';
import { addRow, findRow, removeRow } from '../core/chat/rows.ts';
import type { AgentState } from '../core/chat/state.ts';
import { showToolCall } from '../core/chat/tool-rows.ts';
import type { Scope } from '../core/scope.ts';
import { sequenceFor } from '../core/tools/sequence.ts';
import { toolsOf } from '../core/tools/state.ts';
import { nextRowId } from '../kernel/ids.ts';
import type { Block, FrameOf } from './frames.ts';
import { cliOf, sessionOf, type Cli, type StreamedBlock } from './state.ts';

export function onStreamEvent(
  scope: Scope,
  agent: AgentState,
  { event, abandoned_blocks }: FrameOf<'stream_event'>,
): void {
  const cli = cliOf(scope);
  switch (event.type) {
    case 'message_start':
      closeStream(scope);
      cli.messageId = event.message.id;
      sequenceFor(scope, '', event.message.id).streaming = true;
      sessionOf(scope).retry = null;
      return;
    case 'content_block_start': {
      const { index, content_block: block } = event;
      const isTool = block.type === 'tool_use';
      if (isTool) showToolCall(scope, agent, block);
      const rowId = isTool ? block.id : nextRowId(scope);
      cli.blocks.push({ index, kind: isTool ? 'tool' : block.type, rowId, complete: false });
      return;
    }
    case 'content_block_delta': {
      const block = cli.blocks.find(({ index }) => index === event.index);
      const text = event.delta.text ?? event.delta.thinking;
      if (!text || !block || block.kind === 'tool' || block.complete) return;
      proseRow(scope, block.kind, block.rowId).text += text;
      return;
    }
    case 'message_stop':
      if (abandoned_blocks) takeBack(scope, agent, abandoned_blocks.from_block_index);
      return closeStream(scope);
  }
}

/** A finished block replaces its deltas. It may also come without any, after a retry. */
export function onBlock(scope: Scope, agent: AgentState, messageId: string, block: Block) {
  const cli = cliOf(scope);
  sessionOf(scope).retry = null;
  if (block.type === 'tool_use') return showToolCall(scope, agent, block);
  const streamed = cli.messageId === messageId ? lastOpen(cli, block.type) : undefined;
  if (streamed) streamed.complete = true;
  const text = block.type === 'text' ? block.text : block.thinking;
  if (!text) return;
  const row = proseRow(scope, block.type, streamed?.rowId ?? nextRowId(scope));
  row.text = text;
  row.streaming = false;
}

export function closeStream(scope: Scope): void {
  const cli = cliOf(scope);
  for (const block of cli.blocks) {
    if (block.kind === 'tool' || block.complete) continue;
    const row = findRow(scope, block.rowId);
    if (row?.kind === block.kind) row.streaming = false;
  }
  const own = toolsOf(scope).sequences[''];
  if (own) own.streaming = false;
  cli.blocks = [];
  cli.messageId = null;
}

const lastOpen = (cli: Cli, kind: StreamedBlock['kind']): StreamedBlock | undefined =>
  cli.blocks.findLast((block) => block.kind === kind && !block.complete);

/** A row is made with its first text, since thinking often has none to show. */
function proseRow(scope: Scope, kind: ProseRow['kind'], id: string): ProseRow {
  const existing = findRow(scope, id);
  if (existing?.kind === kind) return existing;
  const row: ProseRow = { kind, id, text: '', streaming: true };
  addRow(scope, row);
  return row;
}

/** The stream broke and will be asked for again, so its text would otherwise show twice. */
function takeBack(scope: Scope, agent: AgentState, fromIndex: number): void {
  for (const { index, rowId } of cliOf(scope).blocks) {
    if (index < fromIndex) continue;
    removeRow(scope, rowId);
    delete agent.toolStartedAt[rowId];
    takeAll(toolsOf(scope).sequences['']?.calls ?? [], ({ id }) => id === rowId);
  }
}
