// The refusals, and the cards that no rule or mode of the CLI may skip.
import { z } from 'zod';
import { Checkpoint, saveFile } from '../../base/checkpoints.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText, type JsonObject } from '../../base/parse-json.ts';
import { ruleCovering, type PermissionRule } from '../../base/path-rules.ts';
import { isWithin } from '../../base/paths.ts';
import { Places, type Place } from '../../base/places.ts';
import {
  STAGING_FOLDER,
  StagedBases,
  askCauseOf,
  gatedScript,
  scriptStagedAt,
} from '../../base/script-paths.ts';
import { StoredAskReason } from '../../base/stored-shapes.ts';
import type { RuleSource } from '../../core/services.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { PANEL_FOLDER_REFUSAL, namesPanelFolder } from './panel-folder.ts';
import { UNKNOWN, inFolder } from './shell-words.ts';
import { commandsIn, treesChangedBy, treesReadBy, writesOf } from './shell-writes.ts';
import { Staging } from './staging.ts';

export interface GuardedCall {
  tool: string;
  input: JsonObject;
  cwd: string;
  scriptGate: boolean;
  approvesAll: boolean;
  bases: StagedBases;
}

const Verdict = z.discriminatedUnion('decision', [
  z.object({ decision: z.literal('pass') }),
  z.object({ decision: z.literal('allow') }),
  StoredAskReason.extend({ decision: z.literal('ask') }),
  z.object({
    decision: z.literal('deny'),
    cause: z.enum(['panelFolder', 'scriptGate', 'error']),
    path: z.string().default(''),
    reason: z.string(),
  }),
]);
type Verdict = z.infer<typeof Verdict>;

interface TouchedPlaces {
  written: Place[];
  named: Place[];
  searched: Place[];
  /** It may change scripts, but which cannot be told from its text. */
  uncertain: boolean;
}

const PATH_ARGUMENTS = ['file_path', 'notebook_path', 'path'];
const MAX_PATHS = 200;
const MAX_STAGED_AT_ONCE = 10;
const NAMES_SCRIPT = /\.(cs|asmdef|asmref|rsp)\b/i;
const HOLDS_SCRIPTS = /^(\.$|(assets|packages)(\/|$))/i;
/** How a program in the line itself writes a file, in .NET, Node or Python. */
const WRITING_CALL =
  /\b((Write|Append)All(Text|Lines|Bytes)|(write|append)File(Sync)?|write_(text|bytes)|shutil\.\w+)\(|\bopen\(.*['"][wa][b+]?['"]/i;

const pathsIn = (tool: string, input: JsonObject): string[] =>
  [...PATH_ARGUMENTS, ...(tool === 'Glob' ? ['pattern'] : [])]
    .map((name) => input[name])
    .filter((value) => typeof value === 'string');

export const needsJudging = (tool: string, input: JsonObject): boolean =>
  tool === 'Grep' || pathsIn(tool, input).length > 0 || typeof input.command === 'string';

export const Judgement = z.object({
  verdict: Verdict,
  bases: StagedBases,
  /** The file that a file tool is about to write, as it is now. */
  saved: Checkpoint.omit({ after: true }).optional(),
});
export type Judgement = z.infer<typeof Judgement>;

/** Never rejects: a call that cannot be judged is refused. */
export async function judgeCall(
  call: GuardedCall,
  host: HostAccess,
  agent: RuleSource,
): Promise<Judgement> {
  try {
    const places = await Places.open(host);
    const staging = new Staging(host, places.project, call.bases);
    const judged = {
      verdict: await judge(call, host, agent, places, staging),
      bases: staging.bases,
    };
    const [written] = FILE_TOOLS.includes(call.tool) ? pathsIn(call.tool, call.input) : [];
    if (!written || ['deny', 'allow'].includes(judged.verdict.decision)) return judged;
    const {
      kind,
      spellings: [path = ''],
    } = await places.locate(written, call.cwd);
    if (kind === 'network') return judged;
    return { ...judged, saved: { path, before: await saveFile(host, path) } };
  } catch (error) {
    const reason = `Agent Panel could not check where this call leads: ${errorText(error)}`;
    return { verdict: { decision: 'deny', cause: 'error', path: '', reason }, bases: {} };
  }
}

async function judge(
  call: GuardedCall,
  host: HostAccess,
  agent: RuleSource,
  places: Places,
  staging: Staging,
): Promise<Verdict> {
  const command = typeof call.input.command === 'string' ? call.input.command : '';
  const reach = await placesTouchedBy(call, command, places);
  if (namesPanelFolder(command, host.info) || (await reachesPanelFolder(reach, host, places))) {
    return { decision: 'deny', cause: 'panelFolder', path: '', reason: PANEL_FOLDER_REFUSAL };
  }

  const written = reach.written.flatMap((place) => place.inProject);
  const scripts = new Set(
    reach.written.flatMap((place) =>
      place.inProject.flatMap((path) => gatedScript(path) ?? []).slice(0, 1),
    ),
  );
  if (call.scriptGate && scripts.size > 0)
    return refuseScripts([...scripts], await agent.rules(), host, staging);

  const staged = written.flatMap((path) => scriptStagedAt(path) ?? []);
  for (const script of staged.slice(0, MAX_PATHS)) await staging.noteBase(script);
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
  if (call.scriptGate && reach.uncertain) {
    return { decision: 'ask', cause: 'cannotJudge', path: '' };
  }
  const onlyStaging = reach.written.every(({ spellings }) =>
    isWithin(spellings[0] ?? '', `${places.project}/${STAGING_FOLDER}`, host.info),
  );
  return {
    decision: FILE_TOOLS.includes(call.tool) && staged.length > 0 && onlyStaging ? 'allow' : 'pass',
  };
}

async function placesTouchedBy(
  { tool, input, cwd }: GuardedCall,
  command: string,
  places: Places,
): Promise<TouchedPlaces> {
  const locate = (paths: string[]) =>
    Promise.all(
      [...new Set(paths)]
        .filter((path) => !path.includes(UNKNOWN))
        .slice(0, MAX_PATHS)
        .map((path) => places.locate(path, cwd)),
    );
  if (!SHELL_TOOLS.includes(tool)) {
    const named = await locate(pathsIn(tool, input));
    const searched = tool !== 'Grep' ? [] : named.length > 0 ? named : await locate([cwd]);
    return { named, searched, written: FILE_TOOLS.includes(tool) ? named : [], uncertain: false };
  }
  const commands = commandsIn(tool, command, cwd);
  const writes = commands.flatMap(writesOf);
  const known = writes
    .filter((write) => !JSON.stringify(write).includes('\\u0000'))
    .slice(0, MAX_PATHS);
  const words = commands.flatMap(({ args, cwd }) =>
    args.filter((arg) => /^[^-\n][^\n]{0,250}$/.test(arg)).map((arg) => inFolder(cwd, arg)),
  );
  const trees = [
    ...commands.flatMap(treesReadBy),
    ...known.flatMap((write) =>
      write.kind === 'copy' ? write.from : write.kind === 'remove' ? write.path : [],
    ),
  ];
  // Where only the source is unknown, the destination still tells.
  const destinations = writes.filter((write) => !known.includes(write)).map(({ path }) => path);
  const hidden = known.length < writes.length || WRITING_CALL.test(command);
  const swept = (await locate(treesChangedBy(commands, command))).filter(
    ({ kind }) => kind !== 'file',
  );
  return {
    written: [
      ...(await Promise.all(known.map((write) => places.changedBy(write)))).flat(),
      ...(await locate(destinations)),
    ],
    named: await locate(words),
    searched: await locate(trees),
    uncertain:
      (hidden && NAMES_SCRIPT.test(command)) ||
      swept.some(({ inProject }) => inProject.some((path) => HOLDS_SCRIPTS.test(path))),
  };
}

async function reachesPanelFolder(
  reach: TouchedPlaces,
  { info }: HostAccess,
  places: Places,
): Promise<boolean> {
  const panel = (await places.locate(info.panelPath)).spellings;
  const spellings = (list: Place[]) => list.flatMap((place) => place.spellings);
  const [touched, searched] = [
    spellings([...reach.named, ...reach.written]),
    spellings(reach.searched),
  ];
  return panel.some(
    (folder) =>
      touched.some((path) => isWithin(path, folder, info)) ||
      searched.some((path) => isWithin(folder, path, info)),
  );
}

async function refuseScripts(
  scripts: string[],
  rules: PermissionRule[],
  host: HostAccess,
  staging: Staging,
): Promise<Verdict> {
  const lines = [
    'Scripts are compiled before Unity sees them, so they cannot be changed directly.',
  ];
  for (const path of scripts
    .filter((script) => !script.includes('*'))
    .slice(0, MAX_STAGED_AT_ONCE)) {
    // A copy would get round a rule against reading it.
    const rule = ruleCovering(rules, 'deny', ['Read', 'Edit', 'Write'], path, host.info);
    lines.push(
      `${path}: ${rule ? `The user's rule ${rule} forbids it.` : await staging.prepare(path).catch(errorText)}`,
    );
  }
  lines.push(
    `When all is staged under ${STAGING_FOLDER}/, call uap_scripts_commit. It also deletes and moves scripts.`,
  );
  return {
    decision: 'deny',
    cause: 'scriptGate',
    path: scripts[0] ?? '',
    reason: lines.join('\n'),
  };
}
