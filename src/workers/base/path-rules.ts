// The user's Claude permission rules for files, applied to the panel's own writes.
import { escape, minimatch } from 'minimatch';
import type { HostInfo } from '../../bridge/host-messages.ts';
import { projectAndAncestors, resolvePath } from './paths.ts';

/** A rule that the agent has in force. */
export interface PermissionRule {
  behavior: string;
  /** `userSettings`, `projectSettings`, `localSettings`, `session`, `policySettings` and others. */
  source: string;
  rule: string;
}

/** Gives the first rule that covers the file. Where a pattern has two readings, both count. */
export function ruleCovering(
  rules: PermissionRule[],
  behavior: 'deny' | 'ask',
  tools: string[],
  path: string,
  host: HostInfo,
): string | undefined {
  const file = resolvePath(path, host);
  const covers = (glob: string): boolean =>
    [glob, `${glob}/**`].some((one) =>
      minimatch(file, one, { dot: true, nocase: true, nobrace: true, noext: true }),
    );
  return rules.find(({ rule, behavior: own }) => {
    const [, tool = '', pattern] = /^\s*(\w+)(?:\((.*)\))?\s*$/s.exec(rule) ?? [];
    if (own !== behavior || !tools.includes(tool)) return false;
    return (
      !pattern ||
      globsFor(pattern.trim().replaceAll('\\', '/').replace(/\/$/, ''), host).some(covers)
    );
  })?.rule;
}

function globsFor(pattern: string, host: HostInfo): string[] {
  if (pattern.startsWith('~/')) return [escape(resolvePath('~', host)) + pattern.slice(1)];
  if (/^(\/\/|[a-z]:\/)/i.test(pattern)) return [resolvePath(pattern.replace(/^\//, ''), host)];
  // A leading slash starts at the settings file's project, which may be a repository above this one.
  const roots = pattern.startsWith('/')
    ? projectAndAncestors(host)
    : projectAndAncestors(host).slice(0, 1);
  const relative = /^\.?\//.test(pattern) ? pattern.replace(/^\.?\//, '') : `**/${pattern}`;
  return roots.map((root) => escape(root) + relative);
}
