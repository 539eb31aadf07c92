// Which files a shell line would change. Best effort: it knows common programs, not what a script does.
import type { ShellWrite } from '../../base/places.ts';
import { powerShellAsBash } from './powershell.ts';
import {
  UNKNOWN,
  inFolder,
  simpleCommands,
  type Environment,
  type SimpleCommand,
} from './shell-words.ts';

const WRITERS = names(
  '> tee touch truncate sponge dos2unix unix2dos set-content add-content clear-content out-file tee-object new-item ni sc ac',
);
const REMOVERS = names('rm unlink rmdir shred remove-item ri del erase rd');
const COPIERS = names('cp install ln rsync scp copy copy-item cpi xcopy robocopy');
const MOVERS = names('mv move move-item mi');
const RENAMERS = names('ren rename-item rni');
const OUTPUT_OPTION = /^(-[a-z]*o|--output|--output-document|-outfile)$/i;
/** These options take a value that is not a file to write. */
const VALUE_OPTION = /^(-e|-f|--expression|--file|-value|-encoding|-itemtype|-inputobject)$/i;

const LISTERS = names('find grep rg ls get-childitem gci dir');
const GIT_LISTERS = names('grep ls-files diff');
/** A search that has one of these patterns finds a script only if it names one. */
const NARROWED = /\*\.\w|-i?name\s|-type d\b/;

const operandsOf = (args: string[]): string[] => args.filter((arg) => !arg.startsWith('-'));
const valuesAfter = (args: string[], option: RegExp): string[] =>
  args.filter((_, at) => option.test(args[at - 1] ?? ''));

function names(list: string): string[] {
  return list.split(' ');
}

export function commandsIn(
  tool: string,
  line: string,
  cwd: string,
  known: Environment = {},
): SimpleCommand[] {
  if (tool === 'PowerShell') return simpleCommands(powerShellAsBash(line), cwd, known);
  const withSlashes = line.replace(/(?<=[\p{L}\p{N}.:])\\(?=[\p{L}\p{N}.*])/gu, '/');
  return [...new Set([line, withSlashes])].flatMap((spelling) =>
    simpleCommands(spelling, cwd, known),
  );
}

export function writesOf({ name, args, cwd }: SimpleCommand): ShellWrite[] {
  if (name === 'git' && args[0] === '-C') {
    return writesOf({ name, args: args.slice(2), cwd: inFolder(cwd, args[1] ?? '') });
  }
  if (name === 'git' && ['mv', 'rm'].includes(args[0] ?? '') && !args.includes('--cached')) {
    return writesOf({ name: args[0] ?? '', args: args.slice(1), cwd });
  }
  const each = (kind: 'write' | 'remove', paths: string[]): ShellWrite[] =>
    paths.map((path) => ({ kind, path: inFolder(cwd, path) }));
  const operands = operandsOf(args);
  const besideValues = args.filter(
    (arg, at) => !arg.startsWith('-') && !VALUE_OPTION.test(args[at - 1] ?? ''),
  );

  // A cmdlet that is given no path takes its files from the pipeline.
  const orPiped = (paths: string[]) =>
    paths.length === 0 && name.includes('-') ? [UNKNOWN] : paths;

  if (WRITERS.includes(name)) {
    const [leaf] = valuesAfter(args, /^-name$/i);
    const folder = besideValues.find((arg) => arg !== leaf) ?? '.';
    return each('write', leaf ? [`${folder}/${leaf}`] : orPiped(besideValues));
  }
  if (REMOVERS.includes(name)) return each('remove', orPiped(operands));
  if (RENAMERS.includes(name)) {
    const [from = '', to = ''] = operands;
    return [...each('remove', [from]), ...each('write', [`${from}/../${to}`])];
  }
  if (COPIERS.includes(name) || MOVERS.includes(name)) {
    const named = args.findIndex((arg) => /^(-t|--target-directory|-destination)$/i.test(arg));
    const to =
      (named >= 0
        ? args[named + 1]
        : args.find((arg) => arg.startsWith('--target-directory='))?.split('=')[1]) ??
      operands.at(-1) ??
      '';
    const sources = orPiped(operands.filter((operand) => operand !== to));
    const copies = sources.map((from): ShellWrite => ({
      kind: 'copy',
      // If the source ends with a slash, rsync copies what is in the folder.
      from: inFolder(cwd, name === 'rsync' ? from.replace(/\/$/, '/.') : from),
      path: inFolder(cwd, to),
    }));
    return [...(MOVERS.includes(name) ? each('remove', sources) : []), ...copies];
  }
  switch (name) {
    case 'sed':
    case 'gsed':
    case 'perl': {
      if (!args.some((arg) => /^(-[a-z0-9]*i|--in-place)/i.test(arg))) return [];
      const hasProgram = besideValues.length < operands.length;
      return each('write', besideValues.filter(Boolean).slice(hasProgram ? 0 : 1));
    }
    case 'awk':
    case 'gawk':
      return operands[0] === 'inplace' ? each('write', operands.slice(2)) : [];
    case 'dd':
      return each(
        'write',
        args.flatMap((arg) => /^of=(.*)/s.exec(arg)?.[1] ?? []),
      );
    case 'curl':
    case 'wget':
    case 'sort':
    case 'iconv':
    case 'invoke-webrequest':
    case 'iwr':
      return each('write', valuesAfter(args, OUTPUT_OPTION));
    case 'patch':
      return each('write', operands.slice(0, 1));
    case 'find':
      return args.includes('-delete') ? each('remove', [UNKNOWN]) : [];
    default:
      return [];
  }
}

/** The folders that a command reads recursively. */
export function treesReadBy({ name, args, cwd }: SimpleCommand): string[] {
  const operands = operandsOf(args);
  const recursive = args.some((arg) => /^(-[a-z]*r[a-z]*|--recursive)$/i.test(arg));
  const searches = name === 'rg' || (name === 'grep' && recursive);
  const folders = searches ? operands.slice(1) : ['tar', 'zip'].includes(name) ? operands : [];
  return (searches && folders.length === 0 ? ['.'] : folders).map((path) => inFolder(cwd, path));
}

/** The folders in which a line changes files that it never names: those of a patch, an archive or a search. */
export function treesChangedBy(commands: SimpleCommand[], line: string): string[] {
  const changesWhatItFinds =
    !NARROWED.test(line) &&
    commands.some(
      (command) =>
        command.name !== '>' && writesOf(command).some(({ path }) => path.startsWith(UNKNOWN)),
    );
  return commands.flatMap((command) => {
    const folders = unpackedBy(command) ?? (changesWhatItFinds ? listedBy(command) : null);
    return folders?.length === 0
      ? command.cwd
      : (folders ?? []).map((path) => inFolder(command.cwd, path));
  });
}

function listedBy({ name, args }: SimpleCommand): string[] | null {
  if (name === 'git' && GIT_LISTERS.includes(args[0] ?? '')) return [];
  if (!LISTERS.includes(name)) return null;
  return operandsOf(args).slice(name === 'grep' || name === 'rg' ? 1 : 0);
}

/** The folder that a command unpacks into: empty for the present one, and null if it unpacks nothing. */
function unpackedBy({ name, args }: SimpleCommand): string[] | null {
  switch (name) {
    case 'git':
      return args[0] === 'apply' && !args.some((arg) => /^--(check|stat|cached)$/.test(arg))
        ? []
        : null;
    case 'patch':
      return args.includes('--dry-run') ? null : valuesAfter(args, /^-d$/);
    case 'unzip':
      return args.some((arg) => /^-[lptZ]/.test(arg)) ? null : valuesAfter(args, /^-d$/);
    case 'tar':
      return /^(-?[a-z]*x|--extract)/.test(args[0] ?? '') ? valuesAfter(args, /^-C$/) : null;
    case 'expand-archive':
      return operandsOf(args).slice(1, 2);
    default:
      return null;
  }
}
