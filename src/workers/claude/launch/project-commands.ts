// The CLI asks nothing before it runs a project's hooks and MCP servers, so the panel does.
import { z } from 'zod';
import type { ProjectCommand } from '../../../bridge/view.ts';
import { isObject, type JsonObject } from '../../base/parse-json.ts';

export const ProjectScan = z.object({
  commands: z.array(
    z.object({
      file: z.string(),
      kind: z.enum(['hook', 'mcp', 'setting', 'skill', 'unreadable']),
      name: z.string(),
      command: z.string(),
    }),
  ),
  fingerprint: z.string(),
});
export type ProjectScan = z.infer<typeof ProjectScan>;

export const TrustAnswer = z.object({ fingerprint: z.string(), load: z.boolean() });
export type TrustAnswer = z.infer<typeof TrustAnswer>;

/** Settings that run a program, bring in plug-ins that can, or steer the CLI's own processes. */
const RUNS_SOMETHING =
  /(Helper|AuthRefresh|CredentialExport|[sS]tatusLine)$|^(fileSuggestion|env|enabledPlugins|extraKnownMarketplaces)$/;

export function decideTrust(
  scan: ProjectScan,
  answer: TrustAnswer | null,
): 'load' | 'skip' | 'ask' {
  if (scan.commands.length === 0) return 'load';
  if (answer?.fingerprint !== scan.fingerprint) return 'ask';
  return answer.load ? 'load' : 'skip';
}

export function commandsInSettings(file: string, settings: JsonObject): ProjectCommand[] {
  const hooks = entries(settings.hooks).flatMap(([event, groups]) =>
    list(groups).flatMap((group) => {
      const { matcher, hooks = group } = isObject(group) ? group : {};
      const name = typeof matcher === 'string' && matcher ? `${event} (${matcher})` : event;
      return list(hooks).map((hook) => listed(file, 'hook', name, hook));
    }),
  );
  const others = entries(settings)
    .filter(([key, value]) => RUNS_SOMETHING.test(key) && !isEmpty(value))
    .map(([key, value]): ProjectCommand => {
      const command = typeof value === 'string' ? value : JSON.stringify(value);
      return { file, kind: 'setting', name: key, command };
    });
  return [...hooks, ...others];
}

export function commandsInMcpFile(file: string, config: JsonObject): ProjectCommand[] {
  const servers = entries(config.mcpServers ?? config);
  return servers.map(([name, server]) => listed(file, 'mcp', name, server));
}

/** A skill's own hooks, and the shell commands in its text. Both run, unasked, when it is used. */
export function commandsInSkill(file: string, markdown: string): ProjectCommand[] {
  const text = markdown.replaceAll('\r\n', '\n');
  const frontMatter = /^\s*---\n(.*?)\n---/s.exec(text)?.[1] ?? '';
  const hooks = /\bhooks["']?\s*:/.test(frontMatter) ? [frontMatter] : [];
  const inline = [...text.matchAll(/```!(.*?)```|(?<!\S)!`([^`]+)`/gs)];
  const commands = [...hooks, ...inline.map(([, block, span]) => (block ?? span ?? '').trim())];
  return commands.map((command) => ({ file, kind: 'skill', name: '', command }));
}

const entries = (value: unknown): [string, unknown][] =>
  isObject(value) ? Object.entries(value) : [];
const list = (value: unknown): unknown[] => [value ?? []].flat();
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
    .map((part) => (typeof part === 'string' ? part : JSON.stringify(part)));
  return { file, kind, name, command: parts.join(' ') };
}
