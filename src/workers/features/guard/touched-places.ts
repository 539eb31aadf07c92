// The files and folders that a tool call names, searches or would write.
import type { JsonObject } from '../../base/parse-json.ts';
import type { Place, Places, ShellWrite } from '../../base/places.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { UNKNOWN, inFolder } from './shell-words.ts';
import { commandsIn, treesChangedBy, treesReadBy, writesOf } from './shell-writes.ts';
import type { GuardedCall } from './verdict.ts';

export interface TouchedPlaces {
  written: Place[];
  named: Place[];
  searched: Place[];
  /** Each write of a shell line that could be followed, with the files that it changes. */
  shellWrites: { write: ShellWrite; changed: Place[] }[];
  /** The line may change scripts, but its text does not say which. */
  uncertain: boolean;
}

const PATH_ARGUMENTS = ['file_path', 'notebook_path', 'path'];
export const MAX_PATHS = 200;
const NAMES_SCRIPT = /\.(cs|asmdef|asmref|rsp)\b/i;
const HOLDS_SCRIPTS = /^(\.$|(assets|packages)(\/|$))/i;
/** How a program in the line itself writes a file, in .NET, Node or Python. */
const WRITING_CALL =
  /\b((Write|Append)All(Text|Lines|Bytes)|(write|append)File(Sync)?|write_(text|bytes)|shutil\.\w+)\(|\bopen\(.*['"][wa][b+]?['"]/i;

export const pathsIn = (tool: string, input: JsonObject): string[] =>
  [...PATH_ARGUMENTS, ...(tool === 'Glob' ? ['pattern'] : [])]
    .map((name) => input[name])
    .filter((value) => typeof value === 'string');

export async function placesTouchedBy(
  { tool, input, cwd }: GuardedCall,
  command: string,
  places: Places,
  userFolder: string | null,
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
    return {
      named,
      searched,
      written: FILE_TOOLS.includes(tool) ? named : [],
      shellWrites: [],
      uncertain: false,
    };
  }
  const commands = commandsIn(
    tool,
    command,
    cwd,
    userFolder ? { CLAUDE_CONFIG_DIR: [userFolder] } : {},
  );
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
  // Even if the source is unknown, the destination shows what would be written.
  const destinations = writes.filter((write) => !known.includes(write)).map(({ path }) => path);
  const hidden = known.length < writes.length || WRITING_CALL.test(command);
  const swept = (await locate(treesChangedBy(commands, command))).filter(
    ({ kind }) => kind !== 'file',
  );
  const shellWrites = await Promise.all(
    known.map(async (write) => ({ write, changed: await places.changedBy(write) })),
  );
  return {
    shellWrites,
    written: [...shellWrites.flatMap(({ changed }) => changed), ...(await locate(destinations))],
    named: await locate(words),
    searched: await locate(trees),
    uncertain:
      (hidden && NAMES_SCRIPT.test(command)) ||
      swept.some(({ inProject }) => inProject.some((path) => HOLDS_SCRIPTS.test(path))),
  };
}
