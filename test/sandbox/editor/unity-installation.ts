import { copyFile, mkdir, symlink, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { cachedFolder } from './build-cache.ts';
import { compile, compilerOptions, type DotnetSdk } from './dotnet-sdk.ts';
import { compilePackage, filesEndingIn } from './package-assemblies.ts';

export type UnityVersion = '2022.3' | '6000.5';

export interface UnityInstallation {
  /** What `EditorApplication.applicationContentsPath` gives. */
  contents: string;
  program: string;
  /** The response file for the project's scripts. */
  scriptOptions: string;
  packageAssemblies: string[];
}

const VERSION_DEFINES: Record<UnityVersion, string[]> = {
  '2022.3': ['UNITY_2022', 'UNITY_2022_3'],
  '6000.5': [
    'UNITY_6000',
    'UNITY_6000_5',
    ...['2023_1', '2023_2', '2023_3'].map((version) => `UNITY_${version}_OR_NEWER`),
    ...[0, 1, 2, 3, 4, 5].map((minor) => `UNITY_6000_${minor}_OR_NEWER`),
  ],
};

/** The version that the stand-in plays, whichever the project's manifest names. */
const TEST_FRAMEWORK: Record<UnityVersion, string> = { '2022.3': '1.1.33', '6000.5': '1.4.6' };

/** Builds the simulator and the package, and lays them out beside that Unity version's .NET. */
export async function installUnity(
  sdk: DotnetSdk,
  unity: UnityVersion,
  packageDir: string,
): Promise<UnityInstallation> {
  const system = process.platform === 'darwin' ? 'UNITY_EDITOR_OSX' : 'UNITY_EDITOR_LINUX';
  const symbols = [
    'UNITY_EDITOR',
    system,
    'UNITY_2022_3_OR_NEWER',
    'ENABLE_LEGACY_INPUT_MANAGER',
    ...VERSION_DEFINES[unity],
  ];
  const defines = `-define:${symbols.join(';')}`;
  const unityApi = await compile(sdk, {
    output: 'UnityApi.dll',
    options: [defines, '-nullable:enable'],
    references: [sdk.newtonsoft],
    sources: await ownSources('unity-api'),
  });
  const [program, assemblies] = await Promise.all([
    compile(sdk, {
      output: 'SimulatedEditor.exe',
      options: ['-target:exe', '-nullable:enable', '-optimize'],
      references: [unityApi, sdk.newtonsoft],
      sources: await ownSources('simulator'),
    }),
    compilePackage(sdk, packageDir, unityApi, defines, {
      'com.unity.test-framework': TEST_FRAMEWORK[unity],
    }),
  ]);

  const packageAssemblies = assemblies.map(({ path }) => path);
  const forScripts = assemblies.filter((one) => one.autoReferenced).map(({ path }) => path);
  const files = [program, unityApi, sdk.newtonsoft, ...packageAssemblies];
  const scriptOptions = [...compilerOptions(sdk, [unityApi, ...forScripts]), defines].join('\n');
  const contents = await cachedFolder(`unity-${unity}`, [sdk.root, ...files], async (folder) => {
    await mkdir(join(folder, 'Managed'));
    for (const file of files) await copyFile(file, join(folder, 'Managed', basename(file)));
    await writeFile(join(folder, 'scripts.rsp'), scriptOptions);
    await linkDotnet(sdk, unity, folder);
  });
  const installed = (file: string) => join(contents, 'Managed', basename(file));
  return {
    contents,
    program: installed(program),
    scriptOptions: join(contents, 'scripts.rsp'),
    packageAssemblies: packageAssemblies.map(installed),
  };
}

async function linkDotnet(sdk: DotnetSdk, unity: UnityVersion, contents: string): Promise<void> {
  // 6000.5 still has NetCoreRuntime, but no compiler for it.
  await mkdir(join(contents, 'NetCoreRuntime'));
  for (const name of ['dotnet', 'host', 'shared']) {
    await symlink(join(sdk.root, name), join(contents, 'NetCoreRuntime', name));
  }
  if (unity === '2022.3') await symlink(sdk.roslyn, join(contents, 'DotNetSdkRoslyn'));
  else await symlink(sdk.root, join(contents, 'DotNetSdk'));
}

function ownSources(folder: string): Promise<string[]> {
  return filesEndingIn('.cs', fileURLToPath(new URL(folder, import.meta.url)));
}
