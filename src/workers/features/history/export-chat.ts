import type { QueryResult } from '../../../bridge/queries.ts';
import type { Row } from '../../../bridge/view.ts';
import { encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { resolvePath } from '../../base/paths.ts';
import { titleOfChat } from '../../core/chat/message-text.ts';
import { toMarkdown } from './markdown.ts';

/** The title is the user's text, so only letters and digits of it reach the path. */
function fileNameFor(title: string, now: Date): string {
  const words = [...title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 40).join('');
  return `${`${now.toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '')} ${words}`.trim()}.md`;
}

export async function exportChat(
  host: HostAccess,
  rows: readonly Row[],
  title: string | null,
): Promise<QueryResult<'exportChat'>> {
  const path = `Logs/AgentPanel/${fileNameFor(title ?? titleOfChat(rows), new Date())}`;
  const markdown = (title ? `# ${title}\n\n` : '') + toMarkdown(rows);
  const changes = [
    { path: resolvePath(path, host.info), expect: null, base64: encodeText(markdown) },
  ];
  if ((await host.request('changeFiles', { changes })).conflicts.length > 0)
    throw new Error(`${path} exists already.`);
  return { path, markdown };
}
