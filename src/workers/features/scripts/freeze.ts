// Reads the staged files once, and works out the exact bytes that a commit would write. It changes nothing.
import type { CommitFile } from '../../../bridge/cards.ts';
import { encodeText, notUtf8, readWhole, type WholeFile } from '../../base/bytes.ts';
import { diffTexts } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { ruleCovering } from '../../base/path-rules.ts';
import { comparable, isWithin } from '../../base/paths.ts';
import { Places } from '../../base/places.ts';
import { gatedScript } from '../../base/script-paths.ts';
import { MAX_STAGED_FILES, StagingFolder } from '../../base/staging-folder.ts';
import { inFormOf } from '../../base/text-form.ts';
import { withoutBom } from '../../base/text.ts';
import { changedScripts } from '../../core/compile/changes.ts';
import type { RuleSource } from '../../core/services.ts';
import type { FreezeInput, FrozenCommit, Refused } from './commit-types.ts';
import { keepingFirstDiffs } from './long-diffs.ts';
import { editedBeforeMove, joinWithOwnEdit, type Conflict, type StagedCopy } from './own-edits.ts';
import { heldBack, keyOf, wasRefused } from './set-aside.ts';

const MAX_MEGABYTES = 8;
export const NOTHING_STAGED =
  'No script differs from the project. Change one with Edit or Write first.';

interface Script {
  path: string;
  /** Where it is on disk, past any link. */
  real: string;
  present: WholeFile | null;
}

type Edit = StagedCopy & { script: Script };

/** Never rejects. */
export async function freezeCommit(
  input: FreezeInput,
  host: HostAccess,
  agent: RuleSource,
): Promise<FrozenCommit | (Refused & { conflicts?: Conflict[] })> {
  try {
    return await new Freezer(input, host, agent, await Places.open(host)).freeze();
  } catch (error) {
    return { refusal: errorText(error) };
  }
}

class Freezer {
  private readonly frozen: FrozenCommit = {
    files: [],
    writes: [],
    staged: [],
    merged: [],
    unimported: [],
    mustAsk: false,
    leftOut: [],
  };
  /** By script: the staged texts that differ from it, and have not been used yet. */
  private readonly edits = new Map<string, Edit>();
  private readonly conflicts: Conflict[] = [];
  private readonly claimed = new Set<string>();
  private readonly shortened = keepingFirstDiffs();

  constructor(
    private readonly input: FreezeInput,
    private readonly host: HostAccess,
    private readonly agent: RuleSource,
    private readonly places: Places,
  ) {}

  async freeze(): Promise<FrozenCommit | (Refused & { conflicts: Conflict[] })> {
    const { request, unimported, setAside } = this.input;
    if (request.delete.length + request.move.length > MAX_STAGED_FILES)
      throw new Error(`A commit may have ${MAX_STAGED_FILES} files.`);
    for (const edit of await this.choose(await this.readStaging())) this.take(edit);
    for (const path of request.delete) await this.delete(await this.existing(path));
    for (const { from, to } of request.move)
      await this.move(await this.existing(from), await this.script(to));
    for (const edit of this.edits.values()) await this.write(edit.script, edit, null);
    const { conflicts } = this;
    if (conflicts.length > 0)
      return {
        refusal: [...conflicts.map(({ words }) => words), 'Then commit again.'].join('\n'),
        conflicts,
      };
    if (this.frozen.files.length === 0)
      throw new Error([NOTHING_STAGED, ...this.frozen.leftOut].join('\n'));
    this.frozen.mustAsk ||= !request.only && wasRefused(setAside, changedScripts(this.frozen));
    const size = this.frozen.writes.reduce(
      (sum, { base64 }) => sum + (base64?.length ?? 0) * 0.75,
      0,
    );
    if (size > MAX_MEGABYTES * 1024 * 1024)
      throw new Error(`A commit may have ${MAX_MEGABYTES} MB.`);
    await this.applyRules();
    for (const path of unimported) {
      this.frozen.unimported.push({
        path,
        exists: (await this.places.locate(path)).kind === 'file',
      });
    }
    return this.frozen;
  }

  /** The copies that hold a change. */
  private async readStaging(): Promise<Edit[]> {
    const folder = await StagingFolder.of(this.host, this.places, this.input.chat);
    const { scripts, others } = await folder.list();
    for (const path of others)
      this.frozen.leftOut.push(`Left out, since it is a link or no script: ${folder.nameOf(path)}`);
    const edits: Edit[] = [];
    for (const path of scripts) {
      const copy = await folder.read(path);
      if (!copy) continue;
      const script = await this.script(path);
      // A copy that the agent began has its base under the agent's spelling.
      const base = this.input.bases[script.path in this.input.bases ? script.path : path];
      const { sha256, text } = copy;
      const real = folder.pathOf(path);
      if (sha256 === base || sha256 === script.present?.sha256)
        this.frozen.staged.push({ path: real, script: path, expect: sha256, base64: null });
      else if (text === null) throw new Error(notUtf8(folder.nameOf(path)));
      else edits.push({ ...copy, text, path, real, place: folder.nameOf(path), base, script });
    }
    return edits;
  }

  private async choose(edits: Edit[]): Promise<Edit[]> {
    const { request, setAside } = this.input;
    const { only } = request;
    if (only) {
      const chosen = edits.filter(({ path }) => only.some((one) => one.path === path));
      const wasListed = (edit: Edit) => only.some(({ sha256 }) => sha256 === edit.sha256);
      this.frozen.mustAsk ||= !chosen.every(wasListed);
      return chosen;
    }
    const named = [
      ...request.include,
      ...request.delete,
      ...request.move.flatMap(Object.values<string>),
    ];
    const wanted = new Set<string>();
    for (const path of named) wanted.add(keyOf((await this.script(path)).path));
    const held = heldBack(edits, setAside).filter(({ script }) => !wanted.has(keyOf(script.path)));
    // With nothing else to commit, the call itself asks for them again.
    if (held.length === edits.length && named.length + request.discard.length === 0) return edits;
    for (const { path } of held) {
      this.frozen.leftOut.push(
        `Left out, since the user refused or stopped it: ${path}. "include" asks for it again, and "discard" drops it.`,
      );
    }
    return edits.filter((edit) => !held.includes(edit));
  }

  private take(edit: Edit): void {
    const { path } = edit.script;
    if (this.edits.has(path))
      throw new Error(`${path} is staged twice, under different spellings.`);
    this.edits.set(path, edit);
    this.frozen.staged.push({
      path: edit.real,
      script: edit.path,
      expect: edit.sha256,
      base64: null,
    });
  }

  private async script(spelled: string): Promise<Script> {
    const { inProject } = await this.places.locate(spelled);
    const [path] = inProject.flatMap((one) => gatedScript(one) ?? []);
    // Quotes and line breaks would end the name early in the compiler's response file.
    if (!path || /["*?\p{Cc}]/u.test(path)) {
      throw new Error(
        `${JSON.stringify(spelled)} is no .cs, .asmdef, .asmref or .rsp file under Assets/ or a package in Packages/.`,
      );
    }
    const [real = ''] = (await this.places.locate(path)).spellings;
    const panel = await this.places.locate(this.host.info.panelPath);
    if (panel.spellings.some((folder) => isWithin(real, folder, this.host.info))) {
      throw new Error(`${path} leads into Agent Panel's own folder.`);
    }
    return { path, real, present: await readWhole(this.host, real) };
  }

  private async existing(spelled: string): Promise<Script & { present: WholeFile }> {
    const { present, ...script } = await this.script(spelled);
    if (!present) throw new Error(`${script.path} does not exist.`);
    return { ...script, present };
  }

  private async delete(script: Script & { present: WholeFile }): Promise<void> {
    const { path, present } = script;
    this.edits.delete(path);
    await this.remove(script);
    const diff = present.text === null ? null : diffTexts(path, withoutBom(present.text), '');
    this.frozen.files.push({ change: 'deleted', path, from: null, diff });
  }

  private async move(from: Script & { present: WholeFile }, to: Script): Promise<void> {
    if (to.present)
      throw new Error(`${to.path} exists already. To change only letter case, move it twice.`);
    const edit = this.edits.get(to.path) ?? this.edits.get(from.path);
    for (const { path } of [from, to]) this.edits.delete(path);
    const conflict =
      edit?.script.path === to.path && editedBeforeMove(from.path, from.present, edit);
    if (conflict) return void this.conflicts.push(conflict);
    const meta = await this.remove(from);
    if (meta) {
      const stray = await readWhole(this.host, `${to.real}.meta`);
      this.frozen.writes.push({
        path: `${to.real}.meta`,
        expect: stray?.sha256 ?? null,
        base64: meta.base64,
      });
    }
    if (edit) return this.write(to, edit, from);
    this.claim(to, from.present.base64);
    this.frozen.files.push({ change: 'moved', path: to.path, from: from.path, diff: null });
  }

  /** Gives its .meta file, which goes with it. */
  private async remove(script: Script): Promise<WholeFile | null> {
    this.claim(script, null);
    const meta = await readWhole(this.host, `${script.real}.meta`);
    if (meta)
      this.frozen.writes.push({ path: `${script.real}.meta`, expect: meta.sha256, base64: null });
    return meta;
  }

  private async write(script: Script, edit: Edit, from: Script | null): Promise<void> {
    const source = from ?? script;
    const before = source.present?.text;
    if (before === null) throw new Error(notUtf8(source.path));
    const { present } = edit.script;
    const joined = await joinWithOwnEdit(
      edit,
      present && { ...present, text: before ?? '' },
      this.host,
    );
    if ('words' in joined) return void this.conflicts.push(joined);
    const text = before === undefined ? joined.text : inFormOf(before, joined.text);
    if (text === before && !from) return;
    if (joined.merged) this.frozen.merged?.push(script.path);
    this.claim(script, encodeText(text));
    const change: CommitFile['change'] = from ? 'moved' : before === undefined ? 'added' : 'edited';
    const diff = diffTexts(
      script.path,
      before === undefined ? null : withoutBom(before),
      withoutBom(text),
    );
    this.frozen.files.push(
      this.shortened({ change, path: script.path, from: from?.path ?? null, diff }),
    );
  }

  private claim({ path, real, present }: Script, base64: string | null): void {
    const key = comparable(real, this.host.info);
    if (this.claimed.has(key)) throw new Error(`${path} is changed twice in this commit.`);
    this.claimed.add(key);
    this.frozen.writes.push({ path: real, script: path, expect: present?.sha256 ?? null, base64 });
  }

  private async applyRules(): Promise<void> {
    const rules = await this.agent.rules();
    for (const { path: real, script } of this.frozen.writes) {
      for (const path of script ? [script, real] : []) {
        const covering = (behavior: 'deny' | 'ask') =>
          ruleCovering(rules, behavior, ['Edit', 'Write'], path, this.host.info);
        const denied = covering('deny');
        if (denied)
          throw new Error(
            `The user's rule ${denied} forbids changing ${script}. Name it in "discard", or leave it out.`,
          );
        this.frozen.mustAsk ||= covering('ask') !== undefined;
      }
    }
  }
}
