// Sends the agent's reads and writes of a script to its staged copy.
import type { FileDiff } from '../../../bridge/call-details.ts';
import { encodeText, notUtf8, readWhole, type WholeFile } from '../../base/bytes.ts';
import { keepFile } from '../../base/checkpoints.ts';
import { diffTexts, fileChange, textAfterEdit } from '../../base/file-diff.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText, type JsonObject } from '../../base/parse-json.ts';
import { ruleCovering } from '../../base/path-rules.ts';
import { isWithin, resolvePath } from '../../base/paths.ts';
import type { Places } from '../../base/places.ts';
import { STAGING_FOLDER, stagedPathOf, type StagedBases } from '../../base/script-paths.ts';
import { claimStaging } from '../../base/staging-folder.ts';
import { inFormOf } from '../../base/text-form.ts';
import { withoutBom } from '../../base/text.ts';
import type { RuleSource } from '../../core/services.ts';
import { denial, type GuardedCall, type Verdict } from './verdict.ts';

const MAX_COPIED_AT_ONCE = 10;

interface Versions {
  original: WholeFile | null;
  copy: WholeFile | null;
  /** The copy holds a change of the agent's. */
  isStaged: boolean;
}

export class ScriptGate {
  /** The bases that were found during this call, to be added to the chat's. */
  readonly bases: StagedBases = {};
  /** The scripts whose copies the call writes. */
  readonly copies: string[] = [];

  constructor(
    private readonly call: GuardedCall,
    private readonly host: HostAccess,
    private readonly places: Places,
    private readonly agent: RuleSource,
  ) {}

  async redirectRead(script: string): Promise<Verdict> {
    const pass = { decision: 'pass' } as const;
    // Most scripts have no copy. If a script cannot be staged, the CLI answers a read of it as usual.
    const mayBeStaged =
      script in this.call.bases || (await this.places.locate(this.copyOf(script))).kind === 'file';
    if (!mayBeStaged) return pass;
    await claimStaging(this.host, this.places, this.call);
    const versions = await this.versionsOf(script).catch(() => null);
    if (!versions?.isStaged) return pass;
    // The user's permission rules name the script, and would not match its copy.
    const rules = await this.agent.rules();
    const isRuled = (['deny', 'ask'] as const).some((behavior) =>
      ruleCovering(rules, behavior, ['Read'], script, this.host.info),
    );
    return isRuled ? pass : this.redirect(script, {}, null, true);
  }

  async redirectWrite(script: string): Promise<Verdict> {
    try {
      if (this.call.planning) throw new Error('Plan mode is on, so no script may be changed yet.');
      const { original, copy, isStaged } = await this.stageable(script);
      this.copies.push(script);
      if (isStaged) return this.redirect(script, {}, null, false);
      await this.beginFrom(script, original);
      const before = original?.text ?? null;
      const after = this.textAfter(before);
      // Some models may change only a file that they have read, but any may create one. So the first change
      // creates the copy, with the change made already.
      await this.replaceCopy(script, copy, after === null ? original : null);
      if (after === null) return this.redirect(script, {}, null, true);
      if (before === null) return this.redirect(script, {}, diffTexts(script, null, after), true);
      const whole = { old_string: '', new_string: inFormOf(before, after), replace_all: false };
      const diff = diffTexts(script, withoutBom(before), withoutBom(after));
      return this.redirect(script, this.call.tool === 'Edit' ? whole : {}, diff, true);
    } catch (error) {
      return denial('scriptEdit', script, errorText(error));
    }
  }

  /** A command cannot be redirected, so it gets copies to work on instead. */
  async refuseShell(scripts: string[]): Promise<Verdict> {
    const lines = [
      'Scripts are compiled before Unity sees them, so no command may change one. Use Edit or Write.',
    ];
    for (const script of scripts.filter((one) => !one.includes('*')).slice(0, MAX_COPIED_AT_ONCE))
      lines.push(`${script}: ${await this.copyForShell(script).catch(errorText)}`);
    lines.push('Then call uap_scripts_commit, which also deletes and moves scripts.');
    return denial('scriptGate', scripts[0] ?? '', lines.join('\n'));
  }

  /** For a write under the staging folder itself. */
  async noteWriteToCopy(script: string): Promise<void> {
    const [original, copy] = await this.read(script);
    this.copies.push(script);
    if (copy) await this.keepOutOfGit();
    else await this.beginFrom(script, original);
  }

  private copyOf(script: string): string {
    return stagedPathOf(script, this.call.lane);
  }

  private async copyForShell(script: string): Promise<string> {
    const { original, copy, isStaged } = await this.stageable(script);
    if (!isStaged) {
      await this.beginFrom(script, original);
      await this.replaceCopy(script, copy, original);
    }
    return `A command may write its staged copy, ${this.copyOf(script)}.`;
  }

  private redirect(
    script: string,
    changed: JsonObject,
    diff: FileDiff | null,
    explains: boolean,
  ): Verdict {
    const file_path = resolvePath(this.copyOf(script), this.host.info);
    // The CLI looks for an Edit's text under the path that it was given, before the panel is asked.
    // The model reads this after its whole message has run, so the commit may have removed the copy by then.
    const hint = `While ${script} is uncommitted, edit it further as ${file_path}.`;
    const input = { ...this.call.input, ...changed, file_path };
    return { decision: 'redirect', input, hint: explains ? hint : '', diff };
  }

  /** Null if only the CLI can work out the edit's result, as when it matches curly quotes. */
  private textAfter(before: string | null): string | null {
    const change = fileChange(this.call.tool, this.call.input);
    if (!change) return null;
    return change.find ? textAfterEdit(before ?? '', change) : change.text;
  }

  /** Throws if the script must not be copied. The message is written for the model. */
  private async stageable(script: string): Promise<Versions> {
    const tools = ['Read', 'Edit', 'Write'];
    // A copy would get round a rule against reading the script.
    const rule = ruleCovering(await this.agent.rules(), 'deny', tools, script, this.host.info);
    if (rule) throw new Error(`The user's rule ${rule} forbids it.`);
    const versions = await this.versionsOf(script);
    if (versions.original?.text === null) throw new Error(notUtf8(script));
    return versions;
  }

  private async versionsOf(script: string): Promise<Versions> {
    const [real = ''] = (await this.places.locate(this.copyOf(script))).spellings;
    if (!isWithin(real, `${this.places.project}/${STAGING_FOLDER}`, this.host.info))
      throw new Error(`${this.copyOf(script)} is behind a link. It must be in plain folders.`);
    const [original, copy] = await this.read(script);
    const unchanged = [original?.sha256, this.call.bases[script]];
    return { original, copy, isStaged: copy !== null && !unchanged.includes(copy.sha256) };
  }

  private read(script: string): Promise<[WholeFile | null, WholeFile | null]> {
    const read = (path: string) => readWhole(this.host, `${this.places.project}/${path}`);
    return Promise.all([read(script), read(this.copyOf(script))]);
  }

  /** The text is kept too, to merge with if the user edits the script meanwhile. */
  private async beginFrom(script: string, original: WholeFile | null): Promise<void> {
    this.bases[script] = original && (await keepFile(this.host, original));
    await this.keepOutOfGit();
  }

  private async replaceCopy(script: string, copy: WholeFile | null, by: WholeFile | null) {
    if (!copy && !by) return;
    const path = `${this.places.project}/${this.copyOf(script)}`;
    await this.host.request('changeFiles', {
      changes: [{ path, expect: copy?.sha256 ?? null, base64: by?.base64 ?? null }],
    });
  }

  /** A file that is there already is a conflict, and so stays as it is. */
  private async keepOutOfGit(): Promise<void> {
    const path = `${this.places.project}/${STAGING_FOLDER}/.gitignore`;
    await this.host.request('changeFiles', {
      changes: [{ path, expect: null, base64: encodeText('*\n') }],
    });
  }
}
