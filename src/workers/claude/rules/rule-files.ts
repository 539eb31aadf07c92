import { z } from 'zod';
import { encodeText, readWhole } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import type { PermissionRule } from '../../base/path-rules.ts';
import { readFile, textIn } from '../../base/read-file.ts';
import { scopeOf, type SettingsFiles } from '../grants.ts';
import { rulesIn, withoutAllowRule } from './rule-text.ts';

export const RuleList = z.object({
  rules: z.array(
    z.object({
      rule: z.string(),
      scope: z.enum(['session', 'local', 'project', 'user', 'managed', 'other']),
      file: z.string().nullable(),
      removable: z.boolean(),
    }),
  ),
  error: z.string().nullable(),
});
export type RuleList = z.infer<typeof RuleList>;

/** Throws with the name of a file that cannot be read. */
export async function readRules(
  files: SettingsFiles,
  host: HostAccess,
): Promise<(PermissionRule & { file: string })[]> {
  const sources = [
    ...Object.entries(files),
    // Inside a repository the CLI writes at its root, but it reads the project's own file too.
    ['localSettings', files.projectSettings.replace(/json$/, 'local.json')] as const,
  ].filter(([, file], index, all) => all.findIndex(([, other]) => other === file) === index);
  const lists = sources.map(async ([source, file]) => {
    try {
      return rulesIn(textIn(await readFile(host, file))).map((rule) => ({ ...rule, source, file }));
    } catch (error) {
      throw new Error(`${file}: ${errorText(error)}`, { cause: error });
    }
  });
  return (await Promise.all(lists)).flat();
}

/** Removes a rule first, if one is given. Never rejects. */
export async function listAllowRules(
  files: SettingsFiles,
  remove: { rule: string; file: string } | null,
  host: HostAccess,
): Promise<RuleList> {
  let error: string | null = null;
  const failed = (cause: unknown): [] => {
    error ??= errorText(cause);
    return [];
  };
  if (remove) await removeRule(remove.rule, remove.file, host).catch(failed);
  const rules = (await readRules(files, host).catch(failed))
    .filter(({ behavior }) => behavior === 'allow')
    .map(({ rule, file, source }) => ({ rule, file, scope: scopeOf(source), removable: true }));
  return { rules, error };
}

async function removeRule(rule: string, path: string, host: HostAccess): Promise<void> {
  const file = await readWhole(host, path);
  if (!file) return;
  if (file.text === null) throw new Error(`${path}: not UTF-8`);
  // The file may be a link into the user's dotfiles, which must stay one.
  const real = await host.request('resolvePath', { path });
  const base64 = encodeText(withoutAllowRule(file.text, rule));
  const changes = [{ path: real.path, expect: file.sha256, base64 }];
  const { conflicts } = await host.request('changeFiles', { changes });
  if (conflicts.length > 0) throw new Error(`${path}: changed by another program just now`);
}
