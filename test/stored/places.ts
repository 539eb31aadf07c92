// The folders that a fixture's files name, and how to move the files' text to other ones.
import { createHash } from 'node:crypto';

export interface Places {
  project: string;
  /** The user's home, with the CLI's transcripts. */
  home: string;
  /** The panel's per-user folder. */
  panel: string;
}

export const NEUTRAL_PLACES: Places = {
  project: '/home/u/Game',
  home: '/home/u',
  panel: '/home/u/.local/state/agent-panel',
};

/** As `UserFolder.ProjectKey` makes it on Linux. */
const projectKey = (project: string) =>
  createHash('sha256').update(project.slice(1)).digest('hex').slice(0, 16);

export const stateFolderOf = ({ panel, project }: Places) =>
  `${panel}/projects/${projectKey(project)}`;

export const transcriptFolderOf = ({ home, project }: Places) =>
  `${home}/.claude/projects/${project.replace(/[^A-Za-z0-9]/g, '-')}`;

/** Longest first, since some lie inside others. */
const foldersOf = (places: Places) => [
  stateFolderOf(places),
  transcriptFolderOf(places),
  places.panel,
  places.project,
  places.home,
];

/** In one pass, so that no replacement is replaced again. No folder may need escaping in JSON. */
export function moved(text: string, from: Places, to: Places): string {
  const [before, after] = [foldersOf(from), foldersOf(to)];
  const any = before.map((folder) => folder.replace(/[^\w/]/gu, (sign) => `[${sign}]`)).join('|');
  return text.replace(new RegExp(any, 'gu'), (folder) => after[before.indexOf(folder)] ?? folder);
}
