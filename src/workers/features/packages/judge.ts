// Whether a package may be added or removed, and what its card says.
import { z } from 'zod';
import type { InstalledPackage, PackageCard, PackageChange } from '../../../bridge/packages.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText, isObject } from '../../base/parse-json.ts';
import { ruleCovering } from '../../base/path-rules.ts';
import { objectIn, readFile } from '../../base/read-file.ts';
import type { RuleSource } from '../../core/services.ts';

export const MANIFEST = 'Packages/manifest.json';
const VPM_MANIFEST = 'Packages/vpm-manifest.json';
const PANEL = 'dev.agentpanel.webview';
const NAMED = /^([a-z0-9][\w-]*(?:\.[\w-]+)+)(?:@(.+))?$/i;
const VERSION = /^\d+\.\d+\.\d+(?:[-+][\w.+-]+)?$/;
const GIT = /^(?:(?:git\+)?(?:https?|ssh|git):\/\/|git@)\S+$/i;

/** In the spelling that Unity wants. Null for what names no package. */
export function readTarget(
  given: string,
): { target: string; name: string | null; origin: PackageCard['origin'] } | null {
  const [, written, version] = NAMED.exec(given.trim()) ?? [];
  const name = written?.toLowerCase() ?? null;
  const place = name ? version : given.trim();
  const target = [name, place].filter(Boolean).join('@');
  if (name && (place === undefined || VERSION.test(place)))
    return { target, name, origin: 'registry' };
  if (GIT.test(place ?? '')) return { target, name, origin: 'git' };
  return /^file:./.test(place ?? '') ? { target, name, origin: 'disk' } : null;
}

/** `mustAsk`: a rule of the user's wants a card. */
export const Verdict = z.object({
  refusal: z.string().nullable(),
  mustAsk: z.boolean(),
  installed: z.string().nullable(),
});
export type Verdict = z.infer<typeof Verdict>;

function whyNot(
  { action, target }: PackageChange,
  name: string,
  packages: InstalledPackage[],
  ofVpm: string[],
): string | null {
  const present = packages.find((one) => one.name === name);
  if (ofVpm.includes(name) || name.startsWith('com.vrchat.'))
    return `${name} is a VPM package, which Unity's Package Manager does not manage. Ask the user to ${action} it in the VRChat Creator Companion or ALCOM.`;
  if (name === PANEL) return `${name} is this panel. Only the user can change it.`;
  if (present?.source === 'Embedded')
    return `${name} is embedded: it is a folder in Packages/, which the manifest does not decide.`;
  if (action === 'add') {
    const isThere = present?.direct && [name, `${name}@${present.version}`].includes(target);
    return isThere
      ? `The project has ${name} ${present.version} already. For another version, add ${name}@<version>.`
      : null;
  }
  if (!present) return `The project has no package ${name}. uap_find lists its packages.`;
  const dependants = packages.filter(({ dependencies }) => dependencies.includes(name));
  return dependants.length > 0
    ? `These packages depend on ${name}: ${dependants.map((one) => one.name).join(', ')}. Remove them first.`
    : null;
}

async function vpmPackages(host: HostAccess): Promise<string[]> {
  const { locked, dependencies } = objectIn(await readFile(host, VPM_MANIFEST));
  return [locked, dependencies].filter(isObject).flatMap(Object.keys);
}

/** Never rejects: a change that cannot be judged is refused. */
export async function judgeChange(
  change: PackageChange,
  packages: InstalledPackage[],
  host: HostAccess,
  agent: RuleSource,
): Promise<Verdict> {
  const name = readTarget(change.target)?.name;
  const installed = packages.find((one) => one.name === name)?.version ?? null;
  try {
    const rules = await agent.rules();
    const covering = (behavior: 'deny' | 'ask') =>
      ruleCovering(rules, behavior, ['Edit', 'Write'], MANIFEST, host.info);
    const denied = covering('deny');
    const refusal = denied
      ? `The user's rule ${denied} forbids changing ${MANIFEST}.`
      : name
        ? whyNot(change, name, packages, await vpmPackages(host))
        : null;
    return { refusal, mustAsk: covering('ask') !== undefined, installed };
  } catch (error) {
    const refusal = `The user's rules or ${VPM_MANIFEST} cannot be read: ${errorText(error)}`;
    return { refusal, mustAsk: true, installed };
  }
}
