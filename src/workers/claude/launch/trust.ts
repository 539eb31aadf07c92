// The user's answer to the trust card, and how far it goes.
import { z } from 'zod';
import type { Grant } from '../../../bridge/cards.ts';
import type { ProjectCommand } from '../../../bridge/view.ts';
import { isProjectsOwn } from '../grants.ts';

export const TrustAnswer = z.object({ fingerprint: z.string(), load: z.boolean() });
export type TrustAnswer = z.infer<typeof TrustAnswer>;

export const Trust = TrustAnswer.extend({
  /** Each item that the answer was about, and each that the user has granted on a card since. */
  seen: z.array(z.string()).optional(),
});
export type Trust = z.infer<typeof Trust>;

interface Listed {
  commands: ProjectCommand[];
  fingerprint: string;
}

/** A grant is the same in any file. */
const grantKey = (kind: Grant['kind'], value: string): string => JSON.stringify([kind, value]);

const keysOf = ({ commands, fingerprint }: Listed): string[] =>
  commands.map(({ file, kind, name, command }) => {
    if (kind === 'rule' || kind === 'mode' || kind === 'directory') return grantKey(kind, command);
    // Only the fingerprint stands for the text of such a file.
    return JSON.stringify([kind, file, name, kind === 'unreadable' ? fingerprint : command]);
  });

export function decideTrust(listed: Listed, trust: Trust | null): 'load' | 'skip' | 'ask' {
  if (listed.commands.length === 0) return 'load';
  const seen = new Set(trust?.seen);
  const isAnswered = trust?.fingerprint === listed.fingerprint;
  if (!trust || !(isAnswered || keysOf(listed).every((key) => seen.has(key)))) return 'ask';
  return trust.load ? 'load' : 'skip';
}

/** An answer names only a fingerprint, so what the user saw is taken from the scan that has this fingerprint. */
export const withItemsOf = (trust: Trust | null, listed: Listed): Trust | null =>
  trust?.fingerprint === listed.fingerprint && !trust.seen
    ? { ...trust, seen: keysOf(listed) }
    : trust;

/** What "always allow" saves in the project's files needs no second answer. */
export function withGrants(trust: Trust | null, grants: Grant[]): Trust | null {
  const keys = grants
    .filter(({ scope }) => isProjectsOwn(scope))
    .map(({ kind, value }) => grantKey(kind, value));
  if (keys.length === 0) return trust;
  // What was skipped earlier must not come to count as loaded.
  const { fingerprint = '', seen = [] } = trust?.load ? trust : {};
  return { fingerprint, load: true, seen: [...new Set([...seen, ...keys])] };
}

/** Forgets a rule that the user has removed, so that it is asked about if it comes back. */
export const withoutRule = (trust: Trust | null, rule: string): Trust | null =>
  trust?.seen
    ? {
        ...trust,
        fingerprint: '',
        seen: trust.seen.filter((key) => key !== grantKey('rule', rule)),
      }
    : trust;
