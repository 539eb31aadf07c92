import type { StoredPlace } from '../../../../bridge/stored-values.ts';
import type { ClassName } from '../code/moved-from.ts';
import type { Fields } from '../stored-value.ts';

/** What to find in the project's scenes, prefabs and assets. */
export interface Search {
  /** Classes of components and assets. Only the sandbox's JSON goes by their names. */
  scripts: { names: string[]; guids: string[] }[];
  /** Their top-level fields. Others are not read. */
  keys: Set<string>;
  /** Classes under [SerializeReference], in any object. */
  managed: string[];
  /** Methods that a UnityEvent calls, in any object. */
  methods: Set<string>;
}

/** A script's GUID where the file gives one, and otherwise the name of its class. */
export type Script = { guid: string } | { name: string };

/** A component or an asset, or what one prefab instance overrides of a component. */
export interface StoredObject extends Omit<StoredPlace, 'value'> {
  /** Null if it is not one of the search's. */
  script: Script | null;
  fields: Fields;
  /** The id of its GameObject in the same file, which holds the object's name. */
  owner?: string;
  managed: (ClassName & { path: string; fields: Fields })[];
  calls: { path: string; fields: Fields; target: Script | null }[];
}
