// The always-allow rules, for the settings page.
import { z } from 'zod';
import type { AllowRule } from '../../../bridge/cards.ts';
import type { PermissionRule } from '../../base/path-rules.ts';
import { agentOf } from '../../core/chat/state.ts';
import { defineJob } from '../../core/feature.ts';
import { startJob } from '../../core/jobs.ts';
import { withScope, type Scope } from '../../core/scope.ts';
import { restartEveryCli } from '../ending.ts';
import { isProjectsOwn, scopeOf, type SettingsFiles } from '../grants.ts';
import { withoutRule } from '../launch/trust.ts';
import { cliOf, installOf, sessionOf } from '../state.ts';
import { writeRequest } from '../stdin.ts';
import { RuleList, listAllowRules } from './rule-files.ts';

export const RULES_ID = 'rules';

type Removal = { rule: string; file: string };

/** This request is not in the CLI's published types, so without an answer the files alone count. */
export function askCliForRules(scope: Scope): void {
  writeRequest(scope, { subtype: 'list_permission_rules' }, RULES_ID);
}

const isOutsideFiles = ({ source }: PermissionRule): boolean =>
  !['local', 'project', 'user'].includes(scopeOf(source));

export function onRulesInForce(scope: Scope, rules: PermissionRule[]): void {
  const session = sessionOf(scope);
  session.rules = rules.filter(isOutsideFiles);
  session.rulesFromFiles = rules.filter((rule) => !isOutsideFiles(rule));
}

export const listRulesJob = defineJob({
  kind: 'listRules',
  subject: () => '',
  result: RuleList.extend({ removed: z.boolean() }),
  run: async ({ files, remove }: { files: SettingsFiles; remove: Removal | null }, { host }) => ({
    removed: remove !== null,
    ...(await listAllowRules(files, remove, host)),
  }),
  done: withScope((scope, { removed, ...list }: RuleList & { removed: boolean }) => {
    installOf(scope).ruleList = list;
    // A running CLI goes on honouring a rule that it stored itself.
    if (removed) restartEveryCli(scope);
  }),
});

export function listRules(scope: Scope, remove: Removal | null = null): void {
  if (agentOf(scope)?.phase === 'ready') askCliForRules(scope);
  const { settingsFiles: files } = installOf(scope);
  if (files) startJob(scope, listRulesJob, { files, remove });
}

export function removeRule(scope: Scope, rule: string, file: string | null): void {
  // A rule of the session lasts as long as the process.
  if (file === null) return restartEveryCli(scope);
  const install = installOf(scope);
  if (!install.ruleList?.rules.some((r) => r.rule === rule && r.file === file)) return;
  install.trust = withoutRule(install.trust, rule);
  listRules(scope, { rule, file });
}

/** The CLI reports a rule in its own spelling: with brackets escaped, and `Bash(*)` as `Bash`. */
const plain = (rule: string): string => rule.replace(/\\|\(\*?\)$/g, '').trim();
const isSameRule = (one: AllowRule, other: AllowRule): boolean =>
  one.scope === other.scope && plain(one.rule) === plain(other.rule);

const reported = (rules: PermissionRule[]): AllowRule[] =>
  rules
    .filter(({ behavior }) => behavior === 'allow')
    .map(({ rule, source }) => ({
      rule,
      scope: scopeOf(source),
      file: null,
      removable: source === 'session',
    }));

/** Those in force. A file may hold more: the project may be skipped, or the CLI may not trust it. */
export function allowRules(scope: Scope): AllowRule[] | null {
  const { ruleList, setup } = installOf(scope);
  if (!ruleList) return null;
  const { rules: others, rulesFromFiles } = sessionOf(scope);
  const loadsProject = cliOf(scope).loadsProject && setup?.kind !== 'trust';
  const inForce = rulesFromFiles ? reported(rulesFromFiles) : ruleList.rules;
  const withFiles = inForce.flatMap((rule) => {
    const stored = ruleList.rules.filter((other) => isSameRule(rule, other));
    return stored.length > 0 ? stored : [rule];
  });
  return [...new Set(withFiles), ...reported(others)].filter(
    (rule) => loadsProject || !isProjectsOwn(rule.scope),
  );
}
