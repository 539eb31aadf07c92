// The CLI asks nothing before it runs a project's commands and takes up its grants, so the panel does.
import { z } from 'zod';
import type { ProjectCommand } from '../../../bridge/view.ts';
import { isObject, type JsonObject } from '../../base/parse-json.ts';

export { decideTrust } from './trust.ts';

/** The project's rules that only hold Claude back. They stay in force when the rest is skipped. */
export const Restrictions = z.object({ deny: z.array(z.string()), ask: z.array(z.string()) });
export type Restrictions = z.infer<typeof Restrictions>;

export const ProjectScan = z.object({
  commands: z.array(
    z.object({
      file: z.string(),
      kind: z.enum([
        'hook',
        'mcp',
        'setting',
        'skill',
        'agent',
        'rule',
        'mode',
        'directory',
        'unreadable',
      ]),
      name: z.string(),
      command: z.string(),
    }),
  ),
  fingerprint: z.string(),
  restrictions: Restrictions.optional(),
});
export type ProjectScan = z.infer<typeof ProjectScan>;

/** Settings that run nothing and grant nothing. Any other is listed, so a new one of the CLI's is too. */
const HARMLESS_SETTINGS = [
  '$schema',
  'alwaysThinkingEnabled',
  'attribution',
  'companyAnnouncements',
  'disabledMcpjsonServers',
  'effortLevel',
  'includeCoAuthoredBy',
  'includeGitInstructions',
  'language',
  'model',
  'outputStyle',
  'respectGitignore',
  'spinnerTipsEnabled',
  // The servers that these would start are listed themselves.
  'enableAllProjectMcpServers',
  'enabledMcpjsonServers',
];
const RESTRICTING_PERMISSIONS = ['deny', 'ask', 'disableBypassPermissionsMode', 'disableAutoMode'];
const CAUTIOUS_MODES: unknown[] = ['default', 'manual', 'plan', 'dontAsk'];
const GRANT_KINDS = new Map<string, ProjectCommand['kind']>([
  ['allow', 'rule'],
  ['defaultMode', 'mode'],
  ['additionalDirectories', 'directory'],
]);
/** In the front matter of a skill or an agent. */
const RUNS_OR_GRANTS = /\b(hooks|allowed-tools|permissionMode|mcpServers)["']?\s*:/;

export function commandsInSettings(file: string, settings: JsonObject): ProjectCommand[] {
  const hooks = entries(settings.hooks).flatMap(([event, groups]) =>
    list(groups).flatMap((group) => {
      const { matcher, hooks = group } = isObject(group) ? group : {};
      const name = typeof matcher === 'string' && matcher ? `${event} (${matcher})` : event;
      return list(hooks).map((hook) => listed(file, 'hook', name, hook));
    }),
  );
  const others = entries(settings)
    .filter(([key]) => !['hooks', 'permissions', ...HARMLESS_SETTINGS].includes(key))
    .flatMap(([key, value]) => setting(file, key, value));
  const grants = entries(settings.permissions).flatMap(([key, value]) =>
    grantsIn(file, key, value),
  );
  return [...hooks, ...others, ...grants];
}

const setting = (file: string, name: string, value: unknown): ProjectCommand[] =>
  isEmpty(value) ? [] : [{ file, kind: 'setting', name, command: asText(value) }];

function grantsIn(file: string, key: string, value: unknown): ProjectCommand[] {
  if (RESTRICTING_PERMISSIONS.includes(key)) return [];
  const kind = GRANT_KINDS.get(key);
  if (!kind) return setting(file, `permissions.${key}`, value);
  if (kind === 'mode' && CAUTIOUS_MODES.includes(value)) return [];
  return list(value).map((one) => ({ file, kind, name: '', command: asText(one) }));
}

export function commandsInMcpFile(file: string, config: JsonObject): ProjectCommand[] {
  const servers = entries(config.mcpServers ?? config);
  return servers.map(([name, server]) => listed(file, 'mcp', name, server));
}

function grantingFrontMatter(text: string): string[] {
  const frontMatter = /^\s*---[ \t]*\n(.*?)\n---/s.exec(text)?.[1] ?? '';
  return RUNS_OR_GRANTS.test(frontMatter) ? [frontMatter] : [];
}

/** An agent's own hooks, servers and mode. */
export const commandsInAgent = (file: string, markdown: string): ProjectCommand[] =>
  grantingFrontMatter(markdown.replaceAll('\r\n', '\n')).map((command) => ({
    file,
    kind: 'agent',
    name: '',
    command,
  }));

/** A skill's own hooks and allowed tools, and the shell commands in its text. All act when it is used. */
export function commandsInSkill(file: string, markdown: string): ProjectCommand[] {
  const text = markdown.replaceAll('\r\n', '\n');
  const inline = [...text.matchAll(/```!(.*?)```|(?<!\S)!`([^`]+)`/gs)];
  const commands = [
    ...grantingFrontMatter(text),
    ...inline.map(([, block, span]) => (block ?? span ?? '').trim()),
  ];
  return commands.map((command) => ({ file, kind: 'skill', name: '', command }));
}

const entries = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];
const list = (value: unknown): unknown[] => [value ?? []].flat();
const asText = (value: unknown): string =>
  typeof value === 'string' ? value : JSON.stringify(value);
const isEmpty = (value: unknown): boolean =>
  !value || (isObject(value) && Object.keys(value).length === 0);

/** The command line or address first, then every other field, so that nothing in it is hidden. */
function listed(file: string, kind: 'hook' | 'mcp', name: string, entry: unknown): ProjectCommand {
  const { command, args, url, ...rest } = isObject(entry) ? entry : { command: entry };
  if (rest.type === 'command' || rest.type === 'stdio') delete rest.type;
  const quoted = list(args).map((arg) =>
    typeof arg === 'string' && /^[^\s"']+$/.test(arg) ? arg : JSON.stringify(arg),
  );
  const parts = [command, ...quoted, url, isEmpty(rest) ? undefined : rest]
    .filter((part) => part !== undefined)
    .map(asText);
  return { file, kind, name, command: parts.join(' ') };
}
