// What the user does to the docked window that the page cannot see for itself.
import type { Attachment } from '../../../bridge/attachments.ts';
import type { Described, Gesture } from '../../../bridge/editor-context.ts';
import { MAX_ATTACHMENTS } from '../../../bridge/view.ts';
import type { WorkerOutput } from '../../../bridge/worker-api.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { attachClipboardImage, attachImageFile } from './images.ts';

export const attachText = (described: Described): Attachment => ({
  kind: 'text',
  id: crypto.randomUUID(),
  ...described,
});

/** Never rejects. */
export async function outputFor(gesture: Gesture, host: HostAccess): Promise<WorkerOutput> {
  if (gesture.type === 'openSettings') return gesture;
  // One file more than the limit is passed on, so that the page tells the user about the limit.
  const pending: Promise<Attachment | null>[] =
    gesture.type === 'drop'
      ? [
          ...gesture.items.map((item) => Promise.resolve(attachText(item))),
          ...gesture.files.slice(0, MAX_ATTACHMENTS + 1).map((path) => attachImageFile(host, path)),
        ]
      : [attachClipboardImage(host)];
  const results = await Promise.allSettled(pending);
  return {
    type: 'attach',
    attachments: results.flatMap((result) =>
      result.status === 'fulfilled' ? (result.value ?? []) : [],
    ),
    problems: results.flatMap((result) =>
      result.status === 'rejected' ? errorText(result.reason) : [],
    ),
  };
}
