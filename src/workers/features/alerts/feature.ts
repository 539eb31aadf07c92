import type { HostAccess } from '../../base/host-channel.ts';
import { queryEditor } from '../../core/editor/query-editor.ts';
import { defineFeature } from '../../core/feature.ts';
import { notificationCommand, type Words } from './notification.ts';

const TIMEOUT_MS = 15_000;

async function notify(host: HostAccess, words: Words): Promise<void> {
  const command = notificationCommand(host.info.platform, words);
  const { code, stderr } = await host.request('run', { ...command, timeoutMs: TIMEOUT_MS });
  if (code !== 0)
    throw new Error(stderr.trim() || `${command.file} ended with ${code ?? 'a time-out'}.`);
}

/** The page decides when, since only it knows whether the user is looking at a browser tab. */
export const alertsFeature = defineFeature({
  name: 'alerts',
  queries: {
    async alert(words, { host }, { facts: { settings } }) {
      await Promise.all([
        settings.alertSound && queryEditor(host, 'beep', {}),
        settings.alertNotification && notify(host, words),
      ]);
      return null;
    },
  },
});
