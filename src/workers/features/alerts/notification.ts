// The command that shows a system notification. Its words are never part of a script, so they stay text.
import type { HostInfo } from '../../../bridge/host-messages.ts';

export interface Words {
  title: string;
  text: string;
}

/** Windows shows a toast only for a registered application, and every installation has this one. */
const POWERSHELL_APP =
  '{1AC14E77-02E7-4E5D-B744-2EB1AE5198B7}\\WindowsPowerShell\\v1.0\\powershell.exe';

const TOAST = [
  '$toasts = [Windows.UI.Notifications.ToastNotificationManager, Windows.UI.Notifications, ContentType = WindowsRuntime]',
  "$xml = $toasts::GetTemplateContent('ToastText02')",
  "$lines = $xml.GetElementsByTagName('text')",
  '$lines.Item(0).InnerText = $env:AGENT_PANEL_TITLE',
  '$lines.Item(1).InnerText = $env:AGENT_PANEL_TEXT',
  // The sound has a setting of its own.
  "$audio = $xml.CreateElement('audio')",
  "$audio.SetAttribute('silent', 'true')",
  '[void]$xml.DocumentElement.AppendChild($audio)',
  `$toasts::CreateToastNotifier('${POWERSHELL_APP}').Show([Windows.UI.Notifications.ToastNotification]::new($xml))`,
].join('; ');

const APPLE_SCRIPT = [
  'on run argv',
  'display notification (item 3 of argv) with title (item 2 of argv)',
  'end run',
];

export function notificationCommand(
  platform: HostInfo['platform'],
  { title, text }: Words,
): { file: string; args: string[]; env?: Record<string, string> } {
  switch (platform) {
    case 'windows':
      return {
        file: 'powershell.exe',
        args: ['-NoProfile', '-NonInteractive', '-Command', TOAST],
        env: { AGENT_PANEL_TITLE: title, AGENT_PANEL_TEXT: text },
      };
    case 'macos':
      // The first plain word ends the options, so a title may begin with a dash.
      return {
        file: '/usr/bin/osascript',
        args: [...APPLE_SCRIPT.flatMap((line) => ['-e', line]), 'show', title, text],
      };
    case 'linux':
      return { file: 'notify-send', args: ['--app-name=Agent Panel', '--', title, text] };
  }
}
