// Where the CLI keeps its own record of each conversation.
import { join } from 'node:path';
import { HOME } from './sandbox.ts';

export const TRANSCRIPTS = join(HOME, '.claude/projects');

/** For paths of up to 200 characters. Japanese names of equal length get the same folder. */
export const transcriptFolderOf = (project) =>
  join(TRANSCRIPTS, project.replace(/[^A-Za-z0-9]/g, '-'));
