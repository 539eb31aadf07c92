// Gets the staging folder ready for a script that may not be written directly.
import { encodeText, notUtf8, readWhole } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { STAGING_FOLDER, stagedPathOf, type StagedBases } from '../../base/script-paths.ts';

export class Staging {
  /** What has been learnt here, to add to the state's. */
  readonly bases: StagedBases = {};

  constructor(
    private readonly host: HostAccess,
    private readonly project: string,
    private readonly known: StagedBases,
  ) {}

  /** For a write to the staged copy itself. */
  async noteBase(path: string): Promise<void> {
    const [original, staged] = await this.read(path);
    if (!staged) this.bases[path] = original?.sha256 ?? null;
    await this.keepOutOfGit();
  }

  /** Gives words for the model: where to make its change. */
  async prepare(path: string): Promise<string> {
    const place = stagedPathOf(path);
    const [original, staged] = await this.read(path);
    if (original?.text === null) return notUtf8(path);
    await this.keepOutOfGit();
    const present = original?.sha256 ?? null;
    if (staged && this.known[path] === present) return `Go on with your staged copy, ${place}.`;
    this.bases[path] = present;
    if (!original) return `Write it to ${place} instead.`;

    const outdated = staged && ![present, this.known[path]].includes(staged.sha256) ? staged : null;
    const old = `${this.project}/${place}.old`;
    const changes = [
      { path: `${this.project}/${place}`, expect: staged?.sha256 ?? null, base64: original.base64 },
    ];
    if (outdated) {
      changes.push({
        path: old,
        expect: (await readWhole(this.host, old))?.sha256 ?? null,
        base64: outdated.base64,
      });
    }
    await this.host.request('changeFiles', { changes });
    const earlier = ` The script has changed since you staged it; your earlier copy is now ${place}.old.`;
    return `A copy is waiting at ${place}: Read it, then change it there.${outdated ? earlier : ''}`;
  }

  private read(path: string) {
    return Promise.all(
      [path, stagedPathOf(path)].map((one) => readWhole(this.host, `${this.project}/${one}`)),
    );
  }

  /** A file that is there already is a conflict, and so stays as it is. */
  private async keepOutOfGit(): Promise<void> {
    const path = `${this.project}/${STAGING_FOLDER}/.gitignore`;
    await this.host.request('changeFiles', {
      changes: [{ path, expect: null, base64: encodeText('*\n') }],
    });
  }
}
