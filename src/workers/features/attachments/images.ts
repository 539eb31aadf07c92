import { toUint8Array } from 'js-base64';
import type { Attachment } from '../../../bridge/attachments.ts';
import type { HostInfo } from '../../../bridge/host-messages.ts';
import { MAX_IMAGE_FILE_BYTES } from '../../../bridge/view.ts';
import { attachImage, tooLarge } from '../../base/attach-image.ts';
import type { HostAccess } from '../../base/host-channel.ts';

const CLIPBOARD_TIMEOUT_MS = 10_000;

/** Null for a missing or empty file. */
export async function readImageFile(host: HostAccess, path: string): Promise<Blob | null> {
  const file = await host.request('readBytes', { path, maxBytes: MAX_IMAGE_FILE_BYTES });
  if (file.status === 'tooLarge') throw tooLarge(path);
  if (file.status === 'unreadable') throw new Error(file.detail);
  return file.status === 'ok' && file.base64 ? new Blob([toUint8Array(file.base64)]) : null;
}

export async function attachImageFile(host: HostAccess, path: string): Promise<Attachment> {
  const file = await readImageFile(host, path);
  if (!file) throw new Error(`${path} is missing or empty.`);
  return attachImage(host, file, path.replace(/^.*[\\/]/, ''));
}

/** Unity gives only the clipboard's text, so a program of the system saves its image. */
export async function attachClipboardImage(host: HostAccess): Promise<Attachment | null> {
  const path = `${(await host.request('newScratch', {})).path}/clipboard.png`;
  await host.request('run', {
    ...saveClipboard(host.info.platform, path),
    timeoutMs: CLIPBOARD_TIMEOUT_MS,
  });
  const file = await readImageFile(host, path);
  return file && attachImage(host, file, 'clipboard.png');
}

/** The path is never part of a script. */
export function saveClipboard(
  platform: HostInfo['platform'],
  path: string,
): { file: string; args: string[]; env: Record<string, string> } {
  const env = { CLIPBOARD_FILE: path };
  if (platform === 'windows') {
    const script =
      'Add-Type -AssemblyName System.Windows.Forms, System.Drawing; $image = [Windows.Forms.Clipboard]::GetImage(); ' +
      'if ($image) { $image.Save($env:CLIPBOARD_FILE, [Drawing.Imaging.ImageFormat]::Png) }';
    return {
      file: 'powershell.exe',
      args: ['-NoProfile', '-NonInteractive', '-STA', '-Command', script],
      env,
    };
  }
  if (platform === 'macos') {
    const lines = [
      'on run argv',
      'set png to the clipboard as «class PNGf»',
      'set out to open for access (POSIX file (item 1 of argv)) with write permission',
      'write png to out',
      'close access out',
      'end run',
    ];
    return {
      file: '/usr/bin/osascript',
      args: [...lines.flatMap((line) => ['-e', line]), path],
      env,
    };
  }
  const script =
    'wl-paste -t image/png > "$CLIPBOARD_FILE" || xclip -selection clipboard -t image/png -o > "$CLIPBOARD_FILE"';
  return { file: '/bin/sh', args: ['-c', script], env };
}
