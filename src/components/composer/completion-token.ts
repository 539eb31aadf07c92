import type { Session } from '../../bridge/view.ts';

/** The word that is being completed. It spans `start` to `end`, and `query` runs to the caret. */
export interface CompletionToken {
  kind: 'command' | 'mention';
  query: string;
  start: number;
  end: number;
}

const LONGEST_QUERY = 200;
/** An @ inside an e-mail address is not a mention. Japanese has no space before it, and its IME types ＠. */
const MENTION = /(?<![\w.@])[@＠](?:"([^"\n]*)|([^\s"@＠]*))$/u;

export function tokenAt(text: string, caret: number): CompletionToken | null {
  const before = text.slice(Math.max(0, caret - LONGEST_QUERY), caret);
  const command = caret <= LONGEST_QUERY ? /^\/([^\s/]*)$/.exec(before) : null;
  if (command) {
    const rest = /^\S*/.exec(text.slice(caret))?.[0] ?? '';
    return { kind: 'command', query: command[1] ?? '', start: 0, end: caret + rest.length };
  }
  const mention = MENTION.exec(before);
  if (!mention) return null;
  const query = mention[1] ?? mention[2] ?? '';
  return { kind: 'mention', query, start: caret - mention[0].length, end: caret };
}

/** The exact name first, then names that begin with it, then those that hold it. */
export function matchingCommands(commands: Session['commands'], query: string) {
  const wanted = query.toLowerCase();
  const rank = ({ name }: { name: string }) =>
    name.toLowerCase() === wanted ? 0 : name.toLowerCase().startsWith(wanted) ? 1 : 2;
  return commands
    .filter(({ name }) => name.toLowerCase().includes(wanted))
    .sort((a, b) => rank(a) - rank(b));
}

/** The CLI reads a mention only after a space, and needs quotes around a path with spaces. */
export function mentionText(path: string, characterBefore: string): string {
  return `${characterBefore.trim() ? ' ' : ''}@${/\s/.test(path) ? `"${path}"` : path} `;
}
