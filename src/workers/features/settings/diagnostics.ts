import type { Summary } from '../../../bridge/view.ts';
import { stateFile } from '../../base/blobs.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { readFile } from '../../base/read-file.ts';
import type { Facts } from '../../core/facts.ts';

const LOG_LINES = 40;
const NOTES = 20;
/** Keys and tokens are long and have no spaces. Nothing of use in a bug report looks like that. */
const SECRET = /\bsk-[\w-]+|[A-Za-z0-9+_=-]{32,}/g;

/** It holds no message, tool output or instruction of the user's. */
export async function diagnostics(
  host: HostAccess,
  summary: Summary,
  { agent, rows }: Facts,
): Promise<string> {
  const { platform, build, simulated, userPath } = host.info;
  const log = await readFile(host, stateFile(host, 'host.log'));
  const facts = {
    platform,
    build,
    simulated,
    browser: navigator.userAgent,
    editor: { link: summary.editor.link, ...summary.editor.facts, projectName: undefined },
    cli: summary.cli,
    cliPhase: agent?.phase ?? null,
    model: summary.model,
    permissionMode: summary.permissionMode,
    setup: summary.setup?.kind ?? null,
    settings: {
      ...summary.settings,
      instructions: `${summary.settings.instructions.length} characters`,
    },
    settingsError: summary.settingsError !== null,
    mcpServers: summary.session.mcpServers.map(({ status }) => status),
    latestNotes: rows.flatMap((row) => (row.kind === 'note' ? row.code : [])).slice(-NOTES),
  };
  const lines = log.status === 'ok' ? log.text.trim().split('\n').slice(-LOG_LINES) : [];
  const report = [
    'Agent Panel diagnostics',
    JSON.stringify(facts, null, 2),
    'host.log:',
    ...lines,
  ].join('\n');
  const homes = [JSON.stringify(userPath).slice(1, -1), userPath, userPath.replaceAll('\\', '/')];
  return homes
    .reduce((text, home) => text.replaceAll(home, '~'), report)
    .replace(SECRET, '(removed)');
}
