// The always-allow rules, for the settings page.
import { z } from 'zod';
import type { AllowRule } from '../../../bridge/cards.ts';
import type { PermissionRule } from '../../base/path-rules.ts';
import { agentOf } from '../../core/chat/state.ts';
import { defineJob } from '../../core/feature.ts';
import { startJob } from '../../core/jobs.ts';
import { withScope, type Scope } from '../../core/scope.ts';
import { restartCli } from '../ending.ts';
import { scopeOf, type SettingsFiles } from '../grants.ts';
import { installOf, sessionOf } from '../state.ts';
import { writeRequest } from '../stdin.ts';
import { RuleList, listAllowRules } from './rule-files.ts';

export const RULES_ID = 'rules';

type Removal = { rule: string; file: string };

/** This request is not in the CLI's published types, so the rules in files never depend on it. */
export function askCliForRules(scope: Scope): void {
  writeRequest(scope, { subtype: 'list_permission_rules' }, RULES_ID);
}

export const isOutsideFiles = ({ source }: PermissionRule): boolean =>
  !['local', 'project', 'user'].includes(scopeOf(source));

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
    if (removed) restartCli(scope);
  }),
});

export function listRules(scope: Scope, remove: Removal | null = null): void {
  if (agentOf(scope)?.phase === 'ready') askCliForRules(scope);
  const { settingsFiles: files } = installOf(scope);
  if (files) startJob(scope, listRulesJob, { files, remove });
}

export function removeRule(scope: Scope, rule: string, file: string | null): void {
  // A rule of the session lasts as long as the process.
  if (file === null) return restartCli(scope);
  const listed = installOf(scope).ruleList?.rules.some((r) => r.rule === rule && r.file === file);
  if (listed) listRules(scope, { rule, file });
}

export function allowRules(scope: Scope): AllowRule[] | null {
  const { ruleList } = installOf(scope);
  const others = sessionOf(scope)
    .rules.filter(({ behavior }) => behavior === 'allow')
    .map(({ rule, source }) => ({
      rule,
      scope: scopeOf(source),
      file: null,
      removable: source === 'session',
    }));
  return ruleList && [...ruleList.rules, ...others];
}
