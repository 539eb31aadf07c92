// Fills a chat's gaps from the agent's transcript. The panel's own rows stay, since they say more.
import type { Row } from '../../../bridge/view.ts';

function isSame(own: Row, stored: Row): boolean {
  if (own.kind !== stored.kind) return false;
  if (own.id === stored.id) return true;
  if (own.kind === 'note') return 'code' in stored && own.code === stored.code;
  if (!('text' in own && 'text' in stored)) return false;
  // A slash command is saved under another id, and an answer may have been cut off.
  if (own.kind === 'user') return !own.queued && own.text[0] === '/' && own.text === stored.text;
  return stored.text.startsWith(own.text);
}

/** Pairs the indexes of the rows that both lists have. A match by text is looked for only within the same turn. */
function pairsOf(own: Row[], stored: Row[]): [own: number, stored: number][] {
  const places = new Map(own.map(({ id }, at) => [id, at]));
  const pairs: [number, number][] = [];
  for (const [place, row] of stored.entries()) {
    const from = (pairs.at(-1)?.[0] ?? -1) + 1;
    for (let at = Math.max(from, places.get(row.id) ?? 0); at < own.length; at++) {
      const one = own[at] as Row;
      if (isSame(one, row)) pairs.push([at, place]);
      if (isSame(one, row) || one.kind === 'user') break;
    }
  }
  return pairs;
}

function completed(own: Row, stored: Row): Row {
  if (own.kind === 'user') return own.queued ? { ...own, queued: false, held: null } : own;
  if (own.kind === 'tool')
    return own.status === 'stopped' && 'status' in stored && stored.status === 'done'
      ? stored
      : own;
  return 'text' in own && 'text' in stored && own.text !== stored.text
    ? { ...own, text: stored.text }
    : own;
}

/**
 * Damage takes away a chat's start or its end, so rows are added only there. `latest` picks the panel's rows
 * that came after the damage. `regained` are the rows that are new or more complete, but for those at the start.
 */
export function joinRows(own: Row[], stored: Row[], latest: (row: Row) => boolean) {
  const pairs = pairsOf(own, stored);
  const joined = [...own];
  for (const [at, place] of pairs) joined[at] = completed(own[at] as Row, stored[place] as Row);
  const tail = stored.slice((pairs.at(-1)?.[1] ?? -1) + 1);
  const regained = [...joined.filter((row, at) => row !== own[at]), ...tail];
  // What came before a /clear is in another transcript.
  const start = own.findLastIndex((row) => row.kind === 'note' && row.code === 'cleared') + 1;
  const ids = new Set(own.map(({ id }) => id));
  const head = stored.slice(0, pairs[0]?.[1] ?? 0).filter(({ id }) => !ids.has(id));
  joined.splice(Math.min(start, pairs[0]?.[0] ?? 0), 0, ...head);
  const goesLast = (row: Row): boolean => (row.kind === 'user' ? row.queued : latest(row));
  const rows = [
    ...joined.filter((row) => !goesLast(row)),
    ...tail.filter(({ id }) => !ids.has(id)),
    ...joined.filter(goesLast),
  ];
  return { rows, regained, added: head.length + regained.length };
}
