// The objects of open scenes and prefabs whose changes are not in their files yet.
import type { BlindSpot } from '../../../../bridge/stored-values.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { errorText } from '../../../base/parse-json.ts';
import { queryEditor } from '../../editor/query-editor.ts';
import { isFields, textOf, type Fields, type Stored } from '../stored-value.ts';
import { callsIn, managedIn } from './inline-parts.ts';
import type { Script, Search, StoredObject } from './stored-object.ts';

export interface Unsaved {
  /** What these files hold is out of date. */
  files: string[];
  objects: StoredObject[];
  blindSpots: BlindSpot[];
}

/** Never rejects. */
export async function unsavedObjects(host: HostAccess, search: Search): Promise<Unsaved> {
  const blind = (code: BlindSpot['code'], detail: string): Unsaved => ({
    files: [],
    objects: [],
    blindSpots: [{ code, count: 1, detail }],
  });
  const classes = search.scripts.flatMap(({ names }) => names[0] ?? []);
  const args = { classes, fields: [...search.keys], words: [...search.managed, ...search.methods] };
  try {
    const { scenes, playing, complete } = await queryEditor(host, 'unsavedValues', args);
    if (scenes.length > 0 && playing) return blind('playing', '');
    if (!complete) return blind('openScenes', 'They are too large to read in time.');
    const objects = scenes.flatMap(({ path, objects }) =>
      objects.map((object) =>
        described(
          path,
          object.name,
          object.class,
          object.isInstance,
          object.fields as Fields,
          search,
        ),
      ),
    );
    return { files: scenes.map(({ path }) => path), objects, blindSpots: [] };
  } catch (error) {
    return blind('openScenes', errorText(error));
  }
}

function described(
  file: string,
  object: string,
  className: string,
  override: boolean,
  fields: Fields,
  search: Search,
): StoredObject {
  // The editor knows a class by its script, as the saved file will.
  const scriptNamed = (name: string): Script => {
    const guid = search.scripts.find(({ names }) => names[0] === name)?.guids[0];
    return guid ? { guid } : { name };
  };
  const scriptAt = (target: Stored | undefined) =>
    isFields(target) ? scriptNamed(textOf(target.$target)) : null;
  return {
    file,
    object,
    override,
    unsaved: true,
    script: scriptNamed(className),
    fields,
    managed: managedIn(fields, search, '$type'),
    calls: callsIn(fields, search, scriptAt),
  };
}
