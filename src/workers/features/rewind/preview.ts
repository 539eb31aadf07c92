import type { RewindPreview } from '../../../bridge/queries.ts';
import type { Row, ToolRow } from '../../../bridge/view.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { scriptStagedAt } from '../../base/script-paths.ts';
import type { Reach } from '../../core/context.ts';
import type { ToolFinder } from '../../core/feature.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { planRestore } from './restore.ts';
import { checkpointsSince, modelStillHas, rowsFrom, type RewindContext } from './state.ts';

/** What a rewind does not take back. */
const OUT_OF_REACH: Reach[] = ['undoable', 'anything'];

const withNested = (rows: Row[]): ToolRow[] =>
  rows.flatMap((row) => (row.kind === 'tool' ? [row, ...withNested(row.agent?.rows ?? [])] : []));

export async function previewRewind(
  ctx: RewindContext,
  message: string,
  host: HostAccess,
  tools: ToolFinder,
): Promise<RewindPreview> {
  const rows = rowsFrom(ctx, message);
  if (rows.length === 0) throw new Error('That message is no longer in this conversation.');
  const { files, notSaved } = await planRestore(host, checkpointsSince(ctx, message));
  const ran = withNested(rows).filter(({ status, refused }) => status !== 'denied' && !refused);
  const notUndone = ran.flatMap(({ id, name, subject, status }): RewindPreview['notUndone'] => {
    const unity = tools.find(name);
    if (SHELL_TOOLS.includes(name)) return [{ kind: 'shell', detail: subject }];
    if (unity)
      return OUT_OF_REACH.includes(unity.reach) ? [{ kind: 'unityTool', detail: name }] : [];
    if (name.startsWith('mcp__')) return [{ kind: 'otherTool', detail: name }];
    const saved = ctx.chat.checkpoints.some(({ call }) => call === id) || scriptStagedAt(subject);
    return FILE_TOOLS.includes(name) && status === 'done' && !saved
      ? [{ kind: 'notSaved', detail: subject }]
      : [];
  });
  const all = [...notSaved.map((detail) => ({ kind: 'notSaved' as const, detail })), ...notUndone];
  return {
    files: files.map(({ path, action, diff, editedSince }) => ({
      path,
      action,
      diff,
      editedSince,
    })),
    notUndone: [...new Map(all.map((item) => [JSON.stringify(item), item])).values()],
    messages: rows.filter((row) => row.kind === 'user' && !row.fromPanel).length,
    canRewindConversation: modelStillHas(rows),
  };
}
