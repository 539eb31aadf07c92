// What an Edit or a Write would do to the file as it is now.
import type { FileDiff } from '../../bridge/call-details.ts';
import type { HostReply } from '../../bridge/page-messages.ts';
import { previewChange, type FileChange } from '../base/file-diff.ts';
import type { HostAccess } from '../base/host-channel.ts';
import { errorText } from '../base/parse-json.ts';
import { Places } from '../base/places.ts';
import { readFile } from '../base/read-file.ts';
import { shownPath } from '../base/script-paths.ts';

/** The user may not have allowed the call yet, so no other computer is contacted for its diff. */
async function presentFile(host: HostAccess, path: string): Promise<HostReply<'readFile'>> {
  try {
    const { kind } = await (await Places.open(host)).locate(path);
    if (kind !== 'network') return await readFile(host, path);
    return { status: 'unreadable', detail: 'It is on another computer.' };
  } catch (error) {
    return { status: 'unreadable', detail: errorText(error) };
  }
}

export async function previewFile(host: HostAccess, change: FileChange): Promise<FileDiff> {
  const file = await presentFile(host, change.path);
  return { path: shownPath(change.path, host.info), ...previewChange(change, file) };
}
