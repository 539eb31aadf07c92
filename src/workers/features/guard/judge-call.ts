// The refusals, the redirects, and the cards that no rule or mode of the CLI may skip.
import { beginCheckpoint } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText, type JsonObject } from '../../base/parse-json.ts';
import { isWithin } from '../../base/paths.ts';
import { Places, type Place } from '../../base/places.ts';
import {
  STAGING_FOLDER,
  askCauseOf,
  gatedScript,
  scriptStagedAt,
} from '../../base/script-paths.ts';
import { claimStaging } from '../../base/staging-folder.ts';
import type { AgentFiles } from '../../core/services.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { refuseBrokenIds } from './asset-ids.ts';
import { refuseStray, strayIn } from './other-lanes.ts';
import { refuseOpenScenes } from './open-scenes.ts';
import { PANEL_FOLDER_REFUSAL, namesPanelFolder, reachesPanelFolder } from './panel-folder.ts';
import { ScriptGate } from './script-gate.ts';
import { MAX_PATHS, pathsIn, placesTouchedBy, type TouchedPlaces } from './touched-places.ts';
import { denial, type GuardedCall, type Judgement, type Verdict } from './verdict.ts';

const SETTINGS_NAME = /\/settings(\.local)?\.json$/i;

export const needsJudging = (tool: string, input: JsonObject): boolean =>
  tool === 'Grep' || pathsIn(tool, input).length > 0 || typeof input.command === 'string';

/** Never rejects: a call that cannot be judged is refused. */
export async function judgeCall(
  call: GuardedCall,
  host: HostAccess,
  agent: Pick<AgentFiles, 'rules' | 'userFolder'>,
): Promise<Judgement> {
  try {
    const places = await Places.open(host);
    const gate = new ScriptGate(call, host, places, agent);
    const verdict = await judge(call, host, places, gate, agent.userFolder);
    const judged = { verdict, bases: gate.bases, copies: gate.copies };
    const [written] = FILE_TOOLS.includes(call.tool) ? pathsIn(call.tool, call.input) : [];
    if (!written || !['pass', 'ask'].includes(verdict.decision)) return judged;
    const {
      kind,
      spellings: [path = ''],
    } = await places.locate(written, call.cwd);
    if (kind === 'network') return judged;
    return { ...judged, saved: await beginCheckpoint(host, path) };
  } catch (error) {
    const reason = `Agent Panel could not check where this call leads: ${errorText(error)}`;
    return { verdict: denial('error', '', reason), bases: {}, copies: [] };
  }
}

const scriptsAt = (places: Place[]): string[] => [
  ...new Set(
    places.flatMap(({ inProject }) =>
      inProject.flatMap((path) => gatedScript(path) ?? []).slice(0, 1),
    ),
  ),
];

async function judge(
  call: GuardedCall,
  host: HostAccess,
  places: Places,
  gate: ScriptGate,
  userFolder: string | null,
): Promise<Verdict> {
  const command = typeof call.input.command === 'string' ? call.input.command : '';
  const reach = await placesTouchedBy(call, command, places, userFolder);
  if (namesPanelFolder(command, host.info) || (await reachesPanelFolder(reach, host, places)))
    return denial('panelFolder', '', PANEL_FOLDER_REFUSAL);

  const scripts = call.scriptGate ? scriptsAt(reach.written) : [];
  const [read] = call.scriptGate && call.tool === 'Read' ? scriptsAt(reach.named) : [];
  const staged = reach.written.flatMap(({ inProject }) =>
    inProject.flatMap((path) => scriptStagedAt(path) ?? []),
  );
  // A shell command may write to the staging folder without naming it.
  if (SHELL_TOOLS.includes(call.tool) || scripts.length + staged.length > 0)
    await claimStaging(host, places, call);
  if (read) return gate.redirectRead(read);
  const stray = strayIn(call, call.tool === 'Read' ? reach.named : reach.written);
  const strayScript = FILE_TOOLS.includes(call.tool) && stray && scriptStagedAt(stray);
  if (strayScript) return gate.redirectWrite(strayScript);
  if (stray) return refuseStray(call, stray);
  if (scripts[0] && FILE_TOOLS.includes(call.tool)) return gate.redirectWrite(scripts[0]);
  if (scripts.length > 0) return gate.refuseShell(scripts);

  const refusal =
    (await refuseBrokenIds(reach, places)) ?? (await refuseOpenScenes(reach.written, host));
  if (refusal) return refusal;
  for (const script of staged.slice(0, MAX_PATHS)) await gate.noteWriteToCopy(script);
  const onlyStaging = reach.written.every(({ spellings }) =>
    isWithin(spellings[0] ?? '', `${places.project}/${STAGING_FOLDER}`, host.info),
  );
  const onlyStages = FILE_TOOLS.includes(call.tool) && staged.length > 0 && onlyStaging;
  const path = await userSettingsAmong(reach.written, userFolder, places);
  if (path) return { decision: 'ask', cause: 'claudeSettings', path };
  return reasonToAsk(call, reach) ?? { decision: onlyStages ? 'allow' : 'pass' };
}

/** `CLAUDE_CONFIG_DIR` or a link may put the user's settings in a folder of any name. */
async function userSettingsAmong(written: Place[], folder: string | null, places: Places) {
  const named = written
    .flatMap(({ spellings }) => spellings)
    .filter((path) => SETTINGS_NAME.test(path));
  if (!folder || named.length === 0) return undefined;
  // As for the other guarded files, letter case is ignored on every system.
  const plain = (path: string) => path.normalize().toLowerCase();
  const folders = (await places.locate(folder)).spellings.map(plain);
  return named.find((path) => folders.includes(plain(path.replace(SETTINGS_NAME, ''))));
}

function reasonToAsk(call: GuardedCall, reach: TouchedPlaces): Verdict | null {
  for (const place of reach.written) {
    for (const path of [...place.inProject, ...place.spellings]) {
      const cause = askCauseOf(path);
      if (cause === 'claudeSettings' || (cause && !call.approvesAll))
        return { decision: 'ask', cause, path };
    }
  }
  const remote = [...reach.written, ...reach.named, ...reach.searched].find(
    ({ kind }) => kind === 'network',
  );
  if (remote) return { decision: 'ask', cause: 'networkPath', path: remote.real };
  if (call.scriptGate && reach.uncertain)
    return { decision: 'ask', cause: 'cannotJudge', path: '' };
  return null;
}
