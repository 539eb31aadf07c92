// What the model is told of the project before its first step. It is read from files, so no launch waits for Unity.
import type { HostAccess } from '../../base/host-channel.ts';
import { isObject, type JsonObject } from '../../base/parse-json.ts';
import { objectIn, readFile } from '../../base/read-file.ts';

const MAX_PACKAGES = 25;
const INPUTS = [
  'the old Input Manager',
  'the Input System',
  'both the Input System and the old Input Manager',
];
const PIPELINES = {
  'com.unity.render-pipelines.universal': 'URP',
  'com.unity.render-pipelines.high-definition': 'HDRP',
};
/** Nearly every project has these, and they change nothing about how to write its code. */
const UNREMARKABLE =
  /^com\.unity\.(modules|ide|feature|toolchain|sysroot|collab-proxy|multiplayer\.center)|^dev\.agentpanel/;
/** A project may be someone else's, so nothing but names and versions gets into the system prompt. */
const NAME = /^[a-z0-9][\w.-]{0,80}$/;
const VERSION = /^\d[\w.+-]{0,30}$/;

/** Never rejects. What cannot be read is left unsaid. */
export async function describeSurroundings(host: HostAccess): Promise<string> {
  const text = async (name: string): Promise<string> => {
    const file = await readFile(host, `ProjectSettings/${name}`);
    return file.status === 'ok' ? file.text : '';
  };
  const entries = (name: string, key: string): Promise<JsonObject> =>
    readFile(host, `Packages/${name}`)
      .then((file) => objectIn(file)[key])
      .then(
        (found) => (isObject(found) ? found : {}),
        () => ({}),
      );
  const [version, player, graphics, quality, listed, vpm, locked] = await Promise.all([
    text('ProjectVersion.txt'),
    text('ProjectSettings.asset'),
    text('GraphicsSettings.asset'),
    text('QualitySettings.asset'),
    entries('manifest.json', 'dependencies'),
    entries('vpm-manifest.json', 'locked'),
    entries('packages-lock.json', 'dependencies'),
  ]);
  const unity = /m_EditorVersion: *(\d[\w.]{0,20})/.exec(version)?.[1];
  const input = INPUTS[Number(/activeInputHandler: *(\d)/.exec(player)?.[1])];
  const packages = Object.entries({ ...listed, ...vpm })
    .filter(([name]) => NAME.test(name) && !UNREMARKABLE.test(name))
    .map(([name, entry]) => [name, isObject(entry) ? entry.version : entry])
    .map(([name, number]) =>
      typeof number === 'string' && VERSION.test(number)
        ? `${String(name)} ${number}`
        : String(name),
    );
  const more = packages.length > MAX_PACKAGES ? `, and ${packages.length - MAX_PACKAGES} more` : '';
  return [
    unity && `Unity ${unity}.`,
    pipelineOf(graphics + quality, { ...listed, ...locked }),
    input && `Input: ${input}.`,
    packages.length > 0 && `Packages: ${packages.slice(0, MAX_PACKAGES).join(', ')}${more}.`,
  ]
    .filter(Boolean)
    .join(' ');
}

/** A pipeline that is installed is not in use until the settings name an asset of it. */
function pipelineOf(settings: string, packages: JsonObject): string | null {
  const assets = [...settings.matchAll(/[cC]ustomRenderPipeline: *\{fileID: *(-?\d+)/g)];
  if (assets.length === 0) return null;
  if (assets.every(([, id]) => id === '0')) return 'Render pipeline: built-in.';
  const names = Object.entries(PIPELINES).flatMap(([name, short]) =>
    name in packages ? short : [],
  );
  return `Render pipeline: ${names.join(' or ') || 'a custom one'}.`;
}
