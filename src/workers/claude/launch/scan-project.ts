import type { ProjectCommand } from '../../../bridge/view.ts';
import { sha256 } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { displayPath, isWithin, resolvePath } from '../../base/paths.ts';
import { objectIn, readFile, textIn } from '../../base/read-file.ts';
import { rulesIn } from '../rules/rule-text.ts';
import {
  commandsInAgent,
  commandsInMcpFile,
  commandsInSettings,
  commandsInSkill,
  type ProjectScan,
  type Restrictions,
} from './project-commands.ts';
import { settingsPlaces } from './settings-places.ts';

const MCP_FILE = '.mcp.json';
const SHARED_FILE = '.claude/settings.json';
const LOCAL_FILE = '.claude/settings.local.json';
const FILES = [SHARED_FILE, LOCAL_FILE, MCP_FILE];
const SKILL_FOLDERS = ['.claude/skills', '.claude/commands', '.claude/agents'];
const SKILL_FILE = /\/SKILL\.md$|\/\.claude\/(commands|agents)\/.*\.md$/i;
const AGENT_FILE = /\/\.claude\/agents\/.*\.md$/i;
const USERS_OWN = [SHARED_FILE, ...SKILL_FOLDERS].map((name) => `~/${name}`);
const MAX_SKILL_FILES = 5000;
/** Links may lead round in a circle. */
const MAX_LINK_DEPTH = 3;

interface Found {
  commands: ProjectCommand[];
  unparsedText?: string;
}

/** Never rejects: what cannot be checked is listed as such, so that the user is asked. */
export async function scanProject(host: HostAccess): Promise<ProjectScan> {
  const found = await scanFiles(host).catch((error: unknown) => [unreadable('.', error)]);
  // A linked project's files are met twice, as written and as they really are.
  const distinct = new Map(
    found.filter(({ commands }) => commands.length).map((f) => [JSON.stringify(f), f]),
  );
  return {
    commands: [...distinct.values()].flatMap(({ commands }) => commands),
    fingerprint: await sha256(new TextEncoder().encode([...distinct.keys()].join('\n'))),
    restrictions: await restrictionsOf(host).catch(() => undefined),
  };
}

/** From the files that the CLI would read. One that cannot be read is on the card as such. */
async function restrictionsOf(host: HostAccess): Promise<Restrictions> {
  const { project, repository } = await settingsPlaces(host);
  const paths = [project + SHARED_FILE, project + LOCAL_FILE, repository + LOCAL_FILE];
  const files = await Promise.all(paths.map((path) => readFile(host, path)));
  const rules = files.flatMap((file) => (file.status === 'ok' ? rulesIn(file.text) : []));
  const those = (wanted: string): string[] => [
    ...new Set(rules.filter(({ behavior }) => behavior === wanted).map(({ rule }) => rule)),
  ];
  return { deny: those('deny'), ask: those('ask') };
}

async function scanFiles(host: HostAccess): Promise<Found[]> {
  const { folders, project } = await settingsPlaces(host);
  const inEachFolder = (names: string[]): string[] =>
    folders
      .flatMap((folder) => names.map((name) => folder + name))
      .filter((path) => !USERS_OWN.some((own) => isWithin(path, own, host.info)));
  const skills = await Promise.all(inEachFolder(SKILL_FOLDERS).map((path) => skillsIn(path, host)));
  const shown = (path: string): string =>
    path.startsWith(project) ? path.slice(project.length) : displayPath(path, host.info);
  const paths = [...inEachFolder(FILES), ...skills.flat().sort()];
  return Promise.all(paths.map((path) => scanFile(host, path, shown(path))));
}

async function skillsIn(folder: string, host: HostAccess, depth = 0): Promise<string[]> {
  const real = await host.request('resolvePath', { path: folder });
  if (real.kind !== 'folder' || depth > MAX_LINK_DEPTH) return [];
  const { files, more } = await host.request('listFiles', {
    path: real.path,
    max: MAX_SKILL_FILES,
  });
  if (more) throw new Error(`${folder} has more than ${MAX_SKILL_FILES} files`);
  const nested = files.map(async ({ path, link }) => {
    const full = resolvePath(`./${path}`, host.info, folder);
    if (SKILL_FILE.test(full)) return [full];
    return link ? skillsIn(full, host, depth + 1) : [];
  });
  return (await Promise.all(nested)).flat();
}

async function scanFile(host: HostAccess, path: string, file: string): Promise<Found> {
  const read = await readFile(host, path);
  try {
    if (AGENT_FILE.test(path)) return { commands: commandsInAgent(file, textIn(read)) };
    if (SKILL_FILE.test(path)) return { commands: commandsInSkill(file, textIn(read)) };
    const commandsIn = path.endsWith(MCP_FILE) ? commandsInMcpFile : commandsInSettings;
    return { commands: commandsIn(file, objectIn(read)) };
  } catch (error) {
    // The CLI may be able to read a file that the panel cannot. So the user is asked about it, and again whenever it
    // changes.
    return { ...unreadable(file, error), unparsedText: read.status === 'ok' ? read.text : '' };
  }
}

const unreadable = (file: string, error: unknown): Found => ({
  commands: [{ file, kind: 'unreadable', name: '', command: errorText(error) }],
});
