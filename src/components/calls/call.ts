// The parts of a call that are needed to put it into words. Every release has stored these in its rows.
import type { ToolRow } from '../../bridge/view.ts';

/** Without `fields` it stands for any call of that tool, as in a rule or a note. */
export type Call = Pick<ToolRow, 'name'> & Partial<ToolRow>;

export interface Words {
  /** In English this is an imperative that begins with its verb. In Japanese, しますか must be able to follow it. */
  action: string;
  detail?: string;
  /** A `read` or a `minor` step may fold away, and `plumbing` is not shown. Any other call stays in view. */
  weight?: 'read' | 'minor' | 'plumbing';
  /** The call can succeed before its action has happened. */
  pending?: boolean;
}

/** A call's arguments. They are not validated, and are empty while they stream in. */
export interface Arguments {
  /** On one line, and empty if it was not given. */
  text(name: string): string;
  /** The name of the object, asset or file that it addresses. */
  named(name: string): string;
  list(name: string): unknown[];
  /** False if any argument may still come. */
  known: boolean;
}

export type Wording = (args: Arguments, call: Call) => Words;

export const read = (action: string, detail = ''): Words => ({ action, detail, weight: 'read' });

export const oneLine = (text: string): string =>
  text.trim().replace(/^(.{0,160})([^]*)$/u, (_, start: string, rest) => start + (rest && '…'));

/** An id, or the alias of an earlier step, tells a person nothing. */
export function lastName(address: unknown): string {
  if (typeof address !== 'string') return '';
  const name = address.split(/[\\/]/).findLast(Boolean) ?? '';
  return /^(#-?\d|\$|UapStaging$)/.test(name) ? '' : oneLine(name);
}

/** People know a staged copy by its script's path, and have no business in the panel's folders. */
export const withoutInternalPaths = (text: string): string =>
  text.replace(/[^\s"'=]+/g, (word) =>
    word
      .replace(/^(.*[\\/])?UapStaging([\\/]chat-\d+)?([\\/]|$)/i, (...[, , , slash]) =>
        slash ? '' : '…',
      )
      .replace(/^(.*[\\/])?Agent-?Panel[\\/](.*[\\/])?/i, '…/'),
  );

export function argumentsOf({ fields = [], status }: Call): Arguments {
  const given = (name: string) => fields.find((field) => field.name === name)?.value ?? '';
  return {
    text: (name) => oneLine(given(name)),
    named: (name) => lastName(given(name)),
    list(name) {
      try {
        return [JSON.parse(given(name)) as unknown].flat();
      } catch {
        // Plain text counts as a list of one. A long list was cut when it was stored, so it is no longer JSON.
        return /^[^[{]/.test(given(name)) ? [given(name)] : [];
      }
    },
    known: fields.length > 0 || (status ?? 'running') !== 'running',
  };
}
