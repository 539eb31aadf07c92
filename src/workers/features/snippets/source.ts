// Wraps a snippet in a source file. Nothing that is inserted shifts a line, so errors have the snippet's line numbers.
import { nesting, tokensOf, type Token } from './tokens.ts';

const NAMESPACES = [
  'System',
  'System.Collections.Generic',
  'System.Linq',
  'UnityEngine',
  'UnityEditor',
];
/** System has these names too. */
const ALIASES = ['Object', 'Random', 'Debug'];

/** Core/Snippets/SnippetAssembly.cs finds these names. It sets the field for the main thread, during the run. */
const OPENING =
  ' public static class AgentPanelSnippet { [global::System.ThreadStatic] public static global::System.Action __Check;' +
  ' static bool __Halts() { __Check?.Invoke(); return false; } public static object Run() { ';
const CLOSING = '\n; return null; } }\n';

/** This goes before a statement and forms one statement with it, so the compiler still sees which loops never end. */
const CHECK = ' if (__Halts()) throw null; else ';

interface Insertion {
  at: number;
  text: string;
}

/** How many tokens the `using` directives at the top take, and the aliases among them. */
function directivesOf(tokens: Token[]): { count: number; aliases: string[] } {
  const found = { count: 0, aliases: [] as string[] };
  while (tokens[found.count]?.text === 'using') {
    const end = tokens.findIndex(({ text }, place) => place > found.count && text === ';');
    const words = tokens.slice(found.count + 1, Math.max(end, 0)).map(({ text }) => text);
    const isAlias = words[1] === '=';
    // A `using` statement has a bracket or a variable's value.
    if (end < 0 || (!isAlias && words.some((word) => word === '=' || word === '('))) break;
    if (isAlias) found.aliases.push(words[0] ?? '');
    found.count = end + 1;
  }
  return found;
}

/** A check at the start of each loop's body, and before each `goto`. */
function loopChecks(tokens: Token[]): Insertion[] {
  const checks: Insertion[] = [];
  /** For each open bracket, the word before it, and how many `do` inside it still lack their `while`. */
  const outermost = { after: '', dos: 0 };
  const open: (typeof outermost)[] = [];
  for (const [place, { text, start, end }] of tokens.entries()) {
    if (nesting(text) > 0) open.push({ after: tokens[place - 1]?.text ?? '', dos: 0 });
    const closed = nesting(text) < 0 ? open.pop() : undefined;
    const level = open.at(-1) ?? outermost;
    if (text === 'do') level.dos++;
    const endsDo = closed?.after === 'while' && level.dos > 0 && tokens[place + 1]?.text === ';';
    if (endsDo) level.dos--;
    else if (text === 'do' || ['while', 'for', 'foreach'].includes(closed?.after ?? ''))
      checks.push({ at: end, text: CHECK });
    else if (text === 'goto') checks.push({ at: start, text: CHECK });
  }
  return checks;
}

export function sourceOf(code: string): string {
  const tokens = tokensOf(code);
  const { count, aliases } = directivesOf(tokens);
  const usings = [
    ...NAMESPACES,
    ...ALIASES.filter((name) => !aliases.includes(name)).map(
      (name) => `${name} = UnityEngine.${name}`,
    ),
  ].map((name) => `using ${name}; `);
  // With no `using` directives, the opening goes above line 1, because that line may be an `#if`.
  const last = tokens[count - 1];
  const insertions = [...(last ? [{ at: last.end, text: OPENING }] : []), ...loopChecks(tokens)];
  const pieces = insertions.map(
    ({ at, text }, place) => code.slice(insertions[place - 1]?.at ?? 0, at) + text,
  );
  const body = pieces.join('') + code.slice(insertions.at(-1)?.at ?? 0);
  return `${usings.join('')}${last ? '' : OPENING}\n#line 1\n${body}${CLOSING}`;
}

/** What stands for it in a list: its first line after the directives. */
export const gistOf = (code: string): string =>
  /^(?!\s*using [\w. =]+;\s*$)\s*(\S.{0,199})/mu.exec(code)?.[1]?.trim() ?? '';
