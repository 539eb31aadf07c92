// The simple commands of a shell line, with the folder each runs in. Nothing is run to find out.
import { forEachChild, parse, type SyntaxNode, type Word, type WordPart } from 'unbash';
import { powerShellAsBash } from './powershell.ts';

/** Stands for a part of a word whose value only the running shell knows. */
export const UNKNOWN = '\0';
const MAX_VALUES = 32;
const MAX_NESTING = 4;
const WRITING_REDIRECTS = ['>', '>>', '>|', '&>', '&>>', '<>', '>&'];
const POWERSHELLS = ['pwsh', 'powershell'];
const SHELLS = ['sh', 'bash', 'zsh', 'dash', 'cmd', ...POWERSHELLS];
const CHANGES_FOLDER = ['cd', 'pushd', 'chdir', 'set-location', 'sl', 'push-location'];
const GOES_BACK = ['popd', 'pop-location'];
const WRAPPERS = ['sudo', 'env', 'command', 'builtin', 'exec', 'nohup', 'nice', 'timeout', 'time'];

export interface SimpleCommand {
  /** In lower case, without its folder and `.exe`. A redirect that writes is a command named `>`. */
  name: string;
  args: string[];
  cwd: string;
}

/** The variables, besides `HOME`, whose values are known before the line runs. */
export type Environment = Record<string, string[]>;

interface Scope {
  cwd: string;
  previous: string;
  variables: Map<string, string[]>;
}

export const inFolder = (cwd: string, path: string): string =>
  /^([a-z]:|[\\/~\0])/i.test(path) ? path : `${cwd}/${path}`;

export function simpleCommands(
  line: string,
  cwd: string,
  known: Environment,
  depth = 0,
): SimpleCommand[] {
  const found: SimpleCommand[] = [];

  function run(words: string[], scope: Scope): void {
    const [first = '', ...args] = words;
    const name = first.replace(/^.*[\\/]|\.exe$/gi, '').toLowerCase();
    const afterOptions = args.slice(args.findIndex((arg) => !/^(-|\d|\w+=)/.test(arg)));
    if (WRAPPERS.includes(name)) return afterOptions.length ? run(afterOptions, scope) : undefined;
    if (name === 'xargs' && args.length) return run(commandOfXargs(args), scope);
    found.push({ name, args, cwd: scope.cwd });
    if (CHANGES_FOLDER.includes(name) || GOES_BACK.includes(name)) {
      const folder = GOES_BACK.includes(name) ? '-' : (args.find((arg) => !/^-./.test(arg)) ?? '~');
      const next = folder === '-' ? scope.previous : inFolder(scope.cwd, folder);
      Object.assign(scope, { previous: scope.cwd, cwd: next });
    }
    if (name === 'find') for (const command of commandsOfFind(args)) run(command, scope);
    const script = args.findIndex((arg) => /^(-[a-z]*c|-command|\/\/?c)$/i.test(arg));
    const inner =
      name === 'eval' ? args : SHELLS.includes(name) && script >= 0 ? args.slice(script + 1) : null;
    if (!inner || depth >= MAX_NESTING) return;
    const text = POWERSHELLS.includes(name) ? powerShellAsBash(inner.join(' ')) : inner.join(' ');
    found.push(...simpleCommands(text, scope.cwd, known, depth + 1));
  }

  function visit(node: SyntaxNode, outer: Scope): void {
    const isolated = ['Subshell', 'CommandExpansion', 'ProcessSubstitution'].includes(node.type);
    const scope = isolated ? { ...outer, variables: new Map(outer.variables) } : outer;
    const values = (word: Word): string[] => valuesOf(word, scope);
    if (node.type === 'For')
      scope.variables.set(node.name.value, node.wordlist?.flatMap(values) ?? [UNKNOWN]);
    forEachChild(node, (child) => void visit(child, scope));
    if (node.type === 'Assignment' && node.value.type === 'Word') {
      scope.variables.set(node.name, values(node.value));
    } else if (node.type === 'Redirect' && node.target) {
      const name = WRITING_REDIRECTS.includes(node.operator) ? '>' : '<';
      found.push({ name, args: values(node.target), cwd: scope.cwd });
    } else if (node.type === 'Command' && node.name) {
      const words = [node.name, ...node.args];
      run(
        words.flatMap((word) => (word.type === 'Word' ? values(word) : word.text)),
        scope,
      );
    }
  }

  visit(parse(line), {
    cwd,
    previous: UNKNOWN,
    variables: new Map(Object.entries({ HOME: ['~'], ...known })),
  });
  return found;
}

function commandOfXargs(args: string[]): string[] {
  const start = args.findIndex(
    (arg, at) => !arg.startsWith('-') && !/^-[adEIJLnPs]$/.test(args[at - 1] ?? ''),
  );
  const command = start < 0 ? [] : args.slice(start);
  const mark = /(?:^| )-[IJ] ?(\S+)/.exec(args.slice(0, start).join(' '))?.[1];
  return mark ? command.map((arg) => arg.replaceAll(mark, UNKNOWN)) : [...command, UNKNOWN];
}

const commandsOfFind = (args: string[]): string[][] =>
  args.flatMap((arg, at) => {
    if (!/^-(exec|ok)(dir)?$/.test(arg)) return [];
    const rest = args.slice(at + 1).map((word) => word.replaceAll('{}', UNKNOWN));
    const end = rest.findIndex((word) => word === ';' || word === '+');
    return [end < 0 ? rest : rest.slice(0, end)];
  });

/** A loop's variable and braces give several values. Globs stay as they are written. */
function valuesOf(word: Word, scope: Scope): string[] {
  const join = (parts: readonly WordPart[]): string[] =>
    parts.reduce(
      (starts, part) =>
        starts.flatMap((start) => ofPart(part).map((end) => start + end)).slice(0, MAX_VALUES),
      [''],
    );
  function ofPart(part: WordPart): string[] {
    if (part.type === 'DoubleQuoted' || part.type === 'LocaleString') return join(part.parts);
    if (part.type === 'BraceExpansion') return part.text.slice(1, -1).split(',');
    if ('value' in part) return [part.value];
    const name = /^\$(?:(\w+)|\{(\w+)\})$/.exec(part.text)?.slice(1).join('');
    if (name === 'PWD' || part.text === '$(pwd)') return [scope.cwd];
    return scope.variables.get(name ?? '') ?? [UNKNOWN];
  }
  return word.parts ? join(word.parts) : [word.value];
}
