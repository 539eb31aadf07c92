// Works out which files a command changed. The user may save files too, so this goes by each file's time.
import { z } from 'zod';
import type { HostReply } from '../../../bridge/page-messages.ts';
import { MAX_ON_RECEIPT } from '../../../bridge/view.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { STAGING_FOLDER } from '../../base/script-paths.ts';

const SKIPPED = {
  skipAtTop: ['Library', 'Temp', 'Logs', 'obj', 'UserSettings', STAGING_FOLDER],
  skipAnywhere: ['.git', '.svn', '.hg', '.plastic', '.vs', '.idea', 'node_modules'],
};
/** Unity writes these for the code editor. */
const GENERATED = /^[^/]+\.(csproj|slnx?)$/i;
const MAX_CHANGES = 10 * MAX_ON_RECEIPT.changes;
/** File times come from a coarser clock than the journal's. */
const CLOCK_SLACK_MS = 20;

/** The time during which a command ran. `to` is null while the command goes on in the background. */
export interface CommandSpan {
  from: number;
  to: number | null;
  /** The last Play run that had begun at its end. */
  run: number;
}

export const FoundFile = z.object({ path: z.string(), removed: z.boolean(), at: z.number() });
export type FoundFile = z.infer<typeof FoundFile>;

export interface ScanRequest {
  base: string;
  /** When the turn's first command began. */
  firstAt: number;
  spans: CommandSpan[];
  /** What earlier scans of this turn have found. */
  listed: string[];
}

export const ScanResult = z.object({
  files: z.array(FoundFile),
  /** The listed files that are back to how they were before the turn, such as a temporary file that was removed. */
  unchanged: z.array(z.string()),
  complete: z.boolean(),
});
export type ScanResult = z.infer<typeof ScanResult>;

export function changedByCommands(
  { changes, baseAt, more }: HostReply<'scanFiles'>,
  { firstAt, spans, listed }: ScanRequest,
): ScanResult {
  const start = Math.min(...spans.map(({ from }) => from)) - CLOCK_SLACK_MS;
  const isInSpan = (time: number): boolean =>
    spans.some(
      ({ from, to }) => time >= from - CLOCK_SLACK_MS && time <= (to ?? time) + CLOCK_SLACK_MS,
    );
  const during = changes.flatMap(({ path, modifiedAt, isNew, folderAt }) => {
    if (modifiedAt !== null && isInSpan(modifiedAt))
      return { path, isNew, removed: false, at: modifiedAt };
    // A file that was moved or unpacked has an old time, and one that was removed has none.
    const hasOwnTime =
      modifiedAt !== null && modifiedAt >= Math.min(baseAt ?? 0, firstAt) - CLOCK_SLACK_MS;
    if (hasOwnTime || folderAt < start) return [];
    return { path, isNew, removed: modifiedAt === null, at: folderAt };
  });
  const paths = new Set(during.map(({ path }) => path));
  // A .meta file that only comes and goes with its asset says nothing. One that changed holds import settings.
  const files = during
    .filter(({ path, isNew, removed }) =>
      path.endsWith('.meta')
        ? !isNew && !removed && !paths.has(path.slice(0, -5))
        : !GENERATED.test(path),
    )
    .map(({ path, removed, at }) => ({ path, removed, at }));
  const complete = baseAt !== null && baseAt <= firstAt && !more;
  const differing = new Set(changes.map(({ path }) => path));
  return {
    files: files.slice(0, MAX_ON_RECEIPT.changes),
    unchanged: complete ? listed.filter((path) => !differing.has(path)) : [],
    complete,
  };
}

export async function takeBase(host: HostAccess, base: string): Promise<null> {
  // A failure is ignored here, because a later scan then reports that it is incomplete.
  await host.request('scanFiles', { ...SKIPPED, base, max: 0 }).catch(() => {});
  return null;
}

export async function scanSince(host: HostAccess, request: ScanRequest): Promise<ScanResult> {
  const { base, firstAt } = request;
  try {
    const since = Math.floor(firstAt - CLOCK_SLACK_MS);
    const found = await host.request('scanFiles', { ...SKIPPED, base, since, max: MAX_CHANGES });
    return changedByCommands(found, request);
  } catch {
    return { files: [], unchanged: [], complete: false };
  }
}
