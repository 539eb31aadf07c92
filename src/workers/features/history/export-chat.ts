import type { QueryArguments, QueryResult } from '../../../bridge/queries.ts';
import { encodeText } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { resolvePath } from '../../base/paths.ts';

/** The title is the user's text, so only letters and digits of it reach the path. */
function fileNameFor(title: string, now: Date): string {
  const words = [...title.replace(/[^\p{L}\p{N}]+/gu, ' ').trim()].slice(0, 40).join('');
  return `${`${now.toISOString().slice(0, 19).replace('T', ' ').replaceAll(':', '')} ${words}`.trim()}.md`;
}

export async function exportChat(
  host: HostAccess,
  { name, markdown }: QueryArguments<'exportChat'>,
): Promise<QueryResult<'exportChat'>> {
  const path = `Logs/AgentPanel/${fileNameFor(name, new Date())}`;
  const changes = [
    { path: resolvePath(path, host.info), expect: null, base64: encodeText(markdown) },
  ];
  if ((await host.request('changeFiles', { changes })).conflicts.length > 0)
    throw new Error(`${path} exists already.`);
  return { path };
}
