// What "always allow" would change, from the CLI's suggestions.
import { z } from 'zod';
import type { Grant, RuleScope } from '../../bridge/cards.ts';

const destination = z.enum(['session', 'localSettings', 'projectSettings', 'userSettings']);

/** Strict, since a suggestion with a field that is not known here could not be stated exactly. */
const Suggestion = z.discriminatedUnion('type', [
  z.strictObject({
    type: z.literal('addRules'),
    behavior: z.literal('allow'),
    destination,
    rules: z.array(z.strictObject({ toolName: z.string(), ruleContent: z.string().optional() })),
  }),
  z.strictObject({ type: z.literal('setMode'), destination, mode: z.literal('acceptEdits') }),
  z.strictObject({
    type: z.literal('addDirectories'),
    destination,
    directories: z.array(z.string()),
  }),
]);
export type Suggestion = z.infer<typeof Suggestion>;

/** Claude's settings files, by the CLI's name for each. */
export const SettingsFiles = z.object({
  localSettings: z.string(),
  projectSettings: z.string(),
  userSettings: z.string(),
});
export type SettingsFiles = z.infer<typeof SettingsFiles>;

const SCOPES: Record<string, RuleScope> = {
  session: 'session',
  localSettings: 'local',
  projectSettings: 'project',
  userSettings: 'user',
  policySettings: 'managed',
};

export const scopeOf = (source: string): RuleScope => SCOPES[source] ?? 'other';

export const isProjectsOwn = (scope: RuleScope): boolean =>
  scope === 'local' || scope === 'project';

/** The CLI may suggest a rule, a mode and a folder at once. The rule alone is the narrowest. */
export function chooseSuggestions(
  offered: unknown[] | undefined,
  loadsProject: boolean,
): Suggestion[] {
  const known = (offered ?? []).flatMap((item) => Suggestion.safeParse(item).data ?? []);
  // The CLI would save it to a skipped project's file, and then not go by it.
  for (const suggestion of known)
    if (!loadsProject && isProjectsOwn(scopeOf(suggestion.destination)))
      suggestion.destination = 'session';
  const rules = known.filter(({ type }) => type === 'addRules');
  return rules.length > 0 ? rules : known;
}

/** As the CLI writes it to a settings file. */
const asStored = (ruleContent: string): string => ruleContent.replace(/[\\()]/g, '\\$&');

export function describeGrants(suggestions: Suggestion[], files: SettingsFiles | null): Grant[] {
  return suggestions.flatMap((suggestion): Grant[] => {
    const { destination } = suggestion;
    const file = destination === 'session' ? null : (files?.[destination] ?? null);
    const grant = (kind: Grant['kind'], value: string) => ({
      kind,
      value,
      file,
      scope: scopeOf(destination),
    });
    switch (suggestion.type) {
      case 'addRules':
        return suggestion.rules.map(({ toolName, ruleContent }) =>
          grant('rule', ruleContent ? `${toolName}(${asStored(ruleContent)})` : toolName),
        );
      case 'setMode':
        return [grant('mode', suggestion.mode)];
      case 'addDirectories':
        return suggestion.directories.map((folder) => grant('directory', folder));
    }
  });
}
