// Reads the staged files once, and works out the exact bytes that a commit would write.
import type { CommitFile } from '../../../bridge/cards.ts';
import { encodeText, notUtf8, readWhole, type WholeFile } from '../../base/bytes.ts';
import { diffTexts } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { ruleCovering } from '../../base/path-rules.ts';
import { comparable, isWithin } from '../../base/paths.ts';
import { Places } from '../../base/places.ts';
import { STAGING_FOLDER, gatedScript, stagedPathOf } from '../../base/script-paths.ts';
import { withoutBom } from '../../base/text.ts';
import type { RuleSource } from '../../core/services.ts';
import type { FreezeInput, FrozenCommit, Refused } from './commit-types.ts';
import { inFormOf } from './text-form.ts';

const MAX_FILES = 500;
const MAX_MEGABYTES = 8;
const OWN_FILES = /(^|\/)\.gitignore$|\.old$/;

interface Script {
  path: string;
  /** Where it is on disk, past any link. */
  real: string;
  present: WholeFile | null;
}

/** Never rejects. */
export async function freezeCommit(
  input: FreezeInput,
  host: HostAccess,
  agent: RuleSource,
): Promise<FrozenCommit | Refused> {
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
    unimported: [],
    mustAsk: false,
    leftOut: [],
  };
  /** By script: the staged texts that differ from it, and have not been used yet. */
  private readonly edits = new Map<string, { script: Script; text: string }>();
  private readonly claimed = new Set<string>();

  constructor(
    private readonly input: FreezeInput,
    private readonly host: HostAccess,
    private readonly agent: RuleSource,
    private readonly places: Places,
  ) {}

  async freeze(): Promise<FrozenCommit> {
    const { request, unimported } = this.input;
    if (request.delete.length + request.move.length > MAX_FILES)
      throw new Error(`A commit may have ${MAX_FILES} files.`);
    await this.readStaging();
    for (const path of request.delete) await this.delete(await this.existing(path));
    for (const { from, to } of request.move)
      await this.move(await this.existing(from), await this.script(to));
    for (const { script, text } of this.edits.values()) this.write(script, text, null);
    if (this.frozen.files.length === 0) {
      const nothing = `No script under ${STAGING_FOLDER}/ differs from the project. Stage one first, such as ${stagedPathOf('Assets/X.cs')}.`;
      throw new Error([nothing, ...this.frozen.leftOut].join('\n'));
    }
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

  private async readStaging(): Promise<void> {
    const folder = `${this.places.project}/${STAGING_FOLDER}`;
    const [real = ''] = (await this.places.locate(folder)).spellings;
    if (!isWithin(real, folder, this.host.info))
      throw new Error(`${STAGING_FOLDER} is a link. It must be a plain folder.`);
    const { files, more } = await this.host.request('listFiles', { path: folder, max: MAX_FILES });
    if (more) throw new Error(`${STAGING_FOLDER}/ has more than ${MAX_FILES} files.`);
    for (const { path, link } of files.filter((file) => !OWN_FILES.test(file.path))) {
      const staged =
        !link && gatedScript(path) && (await readWhole(this.host, `${folder}/${path}`));
      if (!staged) {
        this.frozen.leftOut.push(
          `Left out, since it is ${link ? 'a link' : 'no script of the project'}: ${stagedPathOf(path)}`,
        );
        continue;
      }
      if (staged.text === null) throw new Error(notUtf8(stagedPathOf(path)));
      this.frozen.staged.push({ path: `${folder}/${path}`, expect: staged.sha256, base64: null });
      this.takeEdit(await this.script(path), { ...staged, text: staged.text }, path);
    }
  }

  private takeEdit(script: Script, staged: WholeFile & { text: string }, stagedAs: string): void {
    const { path, present } = script;
    // A copy that the agent began has its base under the agent's spelling.
    const base = this.input.bases[path in this.input.bases ? path : stagedAs];
    if (staged.sha256 === base || staged.sha256 === present?.sha256) return;
    // A copy that the panel did not see begin has only its time to go by.
    const changed =
      base === undefined
        ? (present?.modifiedAt ?? 0) > staged.modifiedAt
        : base !== (present?.sha256 ?? null);
    if (changed) {
      throw new Error(
        `Conflict: ${path} has changed since it was staged, and is never overwritten. ` +
          `Edit ${path} once to get a fresh copy, and make your change again there.`,
      );
    }
    if (this.edits.has(path))
      throw new Error(`${path} is staged twice, under different spellings.`);
    this.edits.set(path, { script, text: staged.text });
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
    const meta = await this.remove(from);
    if (meta) {
      const stray = await readWhole(this.host, `${to.real}.meta`);
      this.frozen.writes.push({
        path: `${to.real}.meta`,
        expect: stray?.sha256 ?? null,
        base64: meta.base64,
      });
    }
    if (edit) return this.write(to, edit.text, from);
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

  private write(script: Script, staged: string, from: Script | null): void {
    const source = from ?? script;
    const before = source.present?.text;
    if (before === null) throw new Error(notUtf8(source.path));
    const text = before === undefined ? staged : inFormOf(before, staged);
    if (text === before && !from) return;
    this.claim(script, encodeText(text));
    const change: CommitFile['change'] = from ? 'moved' : before === undefined ? 'added' : 'edited';
    const diff = diffTexts(
      script.path,
      before === undefined ? null : withoutBom(before),
      withoutBom(text),
    );
    this.frozen.files.push({ change, path: script.path, from: from?.path ?? null, diff });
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
            `The user's rule ${denied} forbids changing ${script}. Remove it from the commit.`,
          );
        this.frozen.mustAsk ||= covering('ask') !== undefined;
      }
    }
  }
}
