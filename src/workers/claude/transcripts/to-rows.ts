import type { HostInfo } from '../../../bridge/host-messages.ts';
import type { Row } from '../../../bridge/view.ts';
import { PANEL_MESSAGE_START } from '../../core/chat/message-text.ts';
import { newToolRow, setOutput } from '../../core/chat/tool-rows.ts';
import type { ToolFinder } from '../../core/feature.ts';
import { resultImages, resultText } from '../frames.ts';
import {
  attachmentsOf,
  blocksOf,
  liveBranch,
  messageIdOf,
  textOf,
  type Entry,
} from './transcript-rows.ts';

/** A stored conversation, as the panel would have shown it. Its images are still data URLs. */
export function toRows(entries: Entry[], host: HostInfo, tools: ToolFinder): Row[] {
  const results = new Map(
    entries
      .flatMap(blocksOf)
      .flatMap((block) =>
        block.type === 'tool_result' ? [[block.tool_use_id, block] as const] : [],
      ),
  );
  return liveBranch(entries).flatMap((entry): Row[] => {
    if (entry.subtype === 'compact_boundary')
      return [{ kind: 'note', id: entry.uuid, code: 'compacted', detail: '' }];
    if (entry.type !== 'assistant') {
      const text = textOf(entry);
      const fromPanel = text.startsWith(PANEL_MESSAGE_START);
      const attachments = attachmentsOf(entry);
      const row = { id: messageIdOf(entry), text, queued: false, held: null, fromPanel };
      if (attachments.length > 0) return [{ kind: 'user', ...row, attachments }];
      return text ? [{ kind: 'user', ...row }] : [];
    }
    return blocksOf(entry).flatMap((block, index): Row[] => {
      if (block.type === 'tool_result' || block.type === 'image') return [];
      if (block.type !== 'tool_use') {
        const text = block.type === 'text' ? block.text : block.thinking;
        return text
          ? [{ kind: block.type, id: `${entry.uuid}.${index}`, text, streaming: false }]
          : [];
      }
      const [row, result] = [newToolRow(block, host, tools), results.get(block.id)];
      row.status = !result ? 'stopped' : result.is_error ? 'failed' : 'done';
      setOutput(row, result ? resultText(result) : '');
      const images = result ? resultImages(result) : [];
      return [images.length > 0 ? { ...row, images } : row];
    });
  });
}
