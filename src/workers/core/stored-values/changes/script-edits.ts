// Which classes each changed script declares, before and after. A class can leave its file, and with
// that its GUID, while the compiled code stays the same.
import { decodeText } from '../../../base/bytes.ts';
import type { HostAccess } from '../../../base/host-channel.ts';
import { comparable, resolvePath } from '../../../base/paths.ts';
import { readFile } from '../../../base/read-file.ts';
import { IS_CODE, writtenCode, type ScriptChanges } from '../../compile/changes.ts';
import { classesIn, stemOf } from '../code/script-files.ts';

export interface ScriptEdit {
  /** Before the change. Empty for a new script. */
  path: string;
  /** Null for one that is deleted. */
  to: string | null;
  classesBefore: string[];
  classesAfter: string[];
  /** Null if it cannot be read. */
  textBefore: string | null;
}

export class ScriptEdits {
  private constructor(
    readonly all: ScriptEdit[],
    private readonly keyOf: (path: string) => string,
  ) {}

  static async read(changes: ScriptChanges, host: HostAccess): Promise<ScriptEdits> {
    const written = writtenCode(changes);
    const scripts = changes.files.filter(({ path, from }) => IS_CODE.test(from ?? path));
    const edits = scripts.map(async ({ change, path, from }): Promise<ScriptEdit> => {
      const old = change === 'added' ? null : await readFile(host, from ?? path);
      return {
        path: old ? (from ?? path) : '',
        to: change === 'deleted' ? null : path,
        textBefore: old?.status === 'ok' ? old.text : old ? null : '',
        classesBefore: old?.status === 'ok' ? classesIn(old.text) : [],
        // A script in another encoding can only have been moved, with all that it declares.
        classesAfter: classesIn(
          decodeText(written.get(path) ?? '') ?? (old?.status === 'ok' ? old.text : ''),
        ),
      };
    });
    return new ScriptEdits(await Promise.all(edits), (path) =>
      comparable(resolvePath(path, host.info), host.info),
    );
  }

  /** The short names of the classes whose file may no longer lead to them. */
  get displaced(): string[] {
    return this.all.flatMap(({ path, to, classesBefore, classesAfter }) => {
      const stem = stemOf(to ?? '');
      const isTakenOver =
        classesAfter.includes(stem) && (stem !== stemOf(path) || !classesBefore.includes(stem));
      return classesBefore.filter(
        (name) => !classesAfter.includes(name) || (isTakenOver && name !== stem),
      );
    });
  }

  /** Every name in the scripts as they were. Null if one of them cannot be read. */
  get wordsBefore(): Set<string> | null {
    const texts = this.all.map(({ textBefore }) => textBefore);
    return texts.includes(null) ? null : new Set(texts.join('\n').match(/[\p{L}\p{N}_]+/gu));
  }

  of(path: string): ScriptEdit | undefined {
    return this.all.find((edit) => edit.path !== '' && this.keyOf(edit.path) === this.keyOf(path));
  }

  declaring(className: string): ScriptEdit[] {
    return this.all.filter(({ classesBefore }) => classesBefore.includes(className));
  }

  /** The changed script that declares a class afterwards. */
  homeOf(className: string): string | undefined {
    return this.all.find(({ classesAfter }) => classesAfter.includes(className))?.to ?? undefined;
  }
}
