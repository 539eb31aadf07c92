// What becomes of a class's objects. Unity finds a script's class by its file, and any other by its name.
import type { CompiledType } from '../../../../bridge/compiled-types.ts';
import { answersTo, movedFromText, type ClassName } from '../code/moved-from.ts';
import { stemOf } from '../code/script-files.ts';
import { plainName, shortName } from '../code/type-names.ts';
import { isMarked, type TypeSet } from '../code/type-set.ts';
import type { Finding } from './finding.ts';
import type { ScriptEdits } from './script-edits.ts';

/** The class that the objects get, or why they get none. */
export type Fate = { next: CompiledType } | { lost: Finding };

export class ClassChanges {
  constructor(
    private readonly after: TypeSet,
    /** The types whose names are new. */
    private readonly added: CompiledType[],
    private readonly edits: ScriptEdits,
  ) {}

  /** The fate of objects that store their class by name, and name `old` as `stored`. */
  byName(old: CompiledType, stored: ClassName, isUsable: (type: CompiledType) => boolean): Fate {
    const same = this.after.get(old);
    const next = [...(same ? [same] : []), ...this.added].find(
      (type) => answersTo(type, stored) && isUsable(type),
    );
    if (next) return { next };
    const heir = this.heirOf(old);
    if (!heir || !isUsable(heir)) return removed(old);
    const [file] = this.edits.declaring(shortName(old.name));
    const needsMove =
      file &&
      stemOf(file.to ?? '') === shortName(old.name) &&
      shortName(heir.name) !== shortName(old.name);
    const move = needsMove && this.after.isScript(heir) ? `${moveText(file.path, heir)}, and ` : '';
    return renamed(
      old,
      heir,
      `${move}put ${movedFromText({ ...stored, assembly: stored.assembly ?? old.assembly }, heir)} on ${shortName(heir.name)}.`,
    );
  }

  /** The fate of objects that refer to the script file at `path`. */
  byFile(old: CompiledType, path: string): Fate {
    const [edit, same] = [this.edits.of(path), this.after.get(old)];
    const declared = [...(same ? [same] : []), ...this.added].filter(
      (type) =>
        (edit ? edit.classesAfter.includes(shortName(type.name)) : type === same) &&
        this.after.isScript(type),
    );
    const named = (name: string) => declared.find((type) => shortName(type.name) === name);
    const next = named(stemOf(edit?.to ?? path)) ?? named(shortName(old.name));
    if (next) return { next };
    const heir = this.heirOf(old);
    if (!heir || !this.after.isScript(heir)) return removed(old);
    const home = this.edits.homeOf(shortName(heir.name));
    const cure = `${moveText(path, heir, home === edit?.to ? undefined : home)}, so that its GUID stays with the class.`;
    return renamed(old, heir, cure, heir.name === old.name ? home : undefined);
  }

  /** The class that looks like `old` under a new name, or in a new place. */
  heirOf(old: CompiledType): CompiledType | undefined {
    const name = shortName(old.name);
    const inItsFile = this.edits.declaring(name).flatMap(({ classesAfter }) => classesAfter);
    const fields = old.fields.filter(isMarked).map((field) => field.name);
    const hasItsFields = (type: CompiledType) =>
      2 * type.fields.filter((field) => fields.includes(field.name)).length > fields.length;
    const kin = this.added.filter((type) => type.base?.name === old.base?.name);
    const neighbours = kin.filter((type) => inItsFile.includes(shortName(type.name)));
    return (
      this.after.get(old) ??
      this.added.find((type) => answersTo(type, { name: old.name })) ??
      this.added.find((type) => shortName(type.name) === name) ??
      neighbours.find(hasItsFields) ??
      neighbours[0] ??
      kin.find(hasItsFields)
    );
  }
}

function moveText(path: string, heir: CompiledType, home?: string): string {
  const to = home ?? path.replace(/[^/]*$/, `${shortName(heir.name)}.cs`);
  return `rename the script in the same call, with move: ${JSON.stringify([{ from: path, to }])}`;
}

const removed = (old: CompiledType): Fate => ({
  lost: {
    kind: 'classRemoved',
    name: plainName(old.name),
    from: '',
    to: '',
    cure: 'keep the class, neither abstract nor generic and with its base, or first take it off these objects with uap_edit and save them.',
  },
});

function renamed(old: CompiledType, heir: CompiledType, cure: string, file?: string): Fate {
  const name = plainName(old.name);
  const elsewhere =
    heir.name === old.name ? `${name} (${file ?? heir.assembly})` : heir.name.replaceAll('+', '.');
  const to = plainName(heir.name) === name ? elsewhere : plainName(heir.name);
  return { lost: { kind: 'classRenamed', name, from: '', to, cure } };
}
