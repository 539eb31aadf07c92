import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import { basename, dirname, join, sep } from 'node:path';
import { z } from 'zod';
import { compile, type DotnetSdk } from './dotnet-sdk.ts';

const AssemblyDefinition = z.object({
  name: z.string(),
  references: z.array(z.string()).default([]),
  precompiledReferences: z
    .array(z.enum(['Newtonsoft.Json.dll', 'nunit.framework.dll']))
    .default([]),
  noEngineReferences: z.boolean().default(false),
  autoReferenced: z.boolean().default(true),
  versionDefines: z
    .array(z.object({ name: z.string(), expression: z.string(), define: z.string() }))
    .default([]),
});

const isAtLeast = (version: string | undefined, lowest: string): boolean =>
  version !== undefined && version.localeCompare(lowest, 'en', { numeric: true }) >= 0;

/** The files under `folder` that Unity would import: it skips hidden names and `Folder~`. */
export async function filesEndingIn(suffix: string, folder: string): Promise<string[]> {
  return (await readdir(folder, { recursive: true }))
    .filter((path) => path.endsWith(suffix))
    .filter((path) => !path.split(sep).some((name) => name.startsWith('.') || name.endsWith('~')))
    .sort()
    .map((path) => join(folder, path));
}

/** Compiles a package as Unity does, by its assembly definitions. Dependencies come first. */
export async function compilePackage(
  sdk: DotnetSdk,
  packageDir: string,
  unityApi: string,
  defines: string,
  packageVersions: Record<string, string>,
): Promise<{ path: string; autoReferenced: boolean }[]> {
  const scripts = await filesEndingIn('.cs', packageDir);
  const definitions = await Promise.all(
    (await filesEndingIn('.asmdef', packageDir)).map(async (path) => ({
      ...AssemblyDefinition.parse(JSON.parse(await readFile(path, 'utf8'))),
      folder: dirname(path) + sep,
    })),
  );
  if (definitions.length === 0) throw new Error(`${packageDir} has no assembly definitions.`);
  // A script belongs to the nearest definition above it.
  definitions.sort((a, b) => b.folder.length - a.folder.length);
  const ownerOf = (script: string) => definitions.find(({ folder }) => script.startsWith(folder));

  const built = new Map<string, string>();
  async function build(name: string): Promise<string> {
    const done = built.get(name);
    if (done) return done;
    const definition = definitions.find((candidate) => candidate.name === name);
    if (!definition) throw new Error(`${basename(packageDir)} has no assembly named ${name}.`);

    const references = definition.precompiledReferences.includes('Newtonsoft.Json.dll')
      ? [sdk.newtonsoft]
      : [];
    if (!definition.noEngineReferences) references.push(unityApi);
    // The stand-in holds Unity's packages too.
    for (const reference of definition.references.filter((other) => !other.startsWith('Unity')))
      references.push(await build(reference));
    const responseFile = join(definition.folder, 'csc.rsp');
    // An expression that is a bare version means that one or any later.
    const versionDefines = definition.versionDefines
      .filter(({ name, expression }) => isAtLeast(packageVersions[name], expression))
      .map(({ define }) => `-define:${define}`);
    const assembly = await compile(sdk, {
      output: `${name}.dll`,
      options: [
        defines,
        ...versionDefines,
        existsSync(responseFile) ? await readFile(responseFile, 'utf8') : '',
      ],
      references,
      sources: scripts.filter((script) => ownerOf(script) === definition),
    });
    built.set(name, assembly);
    return assembly;
  }

  for (const { name } of definitions) await build(name);
  return [...built].map(([name, path]) => ({
    path,
    autoReferenced: definitions.some((one) => one.name === name && one.autoReferenced),
  }));
}
