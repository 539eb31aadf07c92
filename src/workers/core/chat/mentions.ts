// The agent attaches a file that a message names with `@`, but not in mid-turn, nor if the name has a `#`.
// The panel reads those itself.
import { z } from 'zod';
import type { UserRow } from '../../../bridge/view.ts';
import { readWhole } from '../../base/bytes.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { ruleCovering } from '../../base/path-rules.ts';
import { Places } from '../../base/places.ts';
import { withoutBom } from '../../base/text.ts';
import { defineJob, type EndedJob } from '../feature.ts';
import { isJobRunning, startJob } from '../jobs.ts';
import { withScope, type Scope } from '../scope.ts';
import type { RuleSource } from '../services.ts';
import { MentionedFile, chatOf, isInTurn } from './state.ts';

const MENTION = /(?<=^|\s)@(?:"([^"\n]+)"|(\S+))/g;
const MAX_FILES = 20;
const MAX_LENGTH = 100_000;
const NOT_ATTACHED =
  'The user points to this file, which is too long or no text. Read it yourself.';

/** True while the message has to wait for its files. */
export function awaitsMentions(scope: Scope, { id, text, fromPanel }: UserRow): boolean {
  const extras = chatOf(scope).messageExtras[id];
  if (fromPanel || !extras || extras.files) return false;
  const named = Array.from(text.matchAll(MENTION), ([, quoted, bare]) => quoted ?? bare ?? '');
  const paths = [...new Set(named)].filter((path) => isInTurn(scope) || path.includes('#'));
  if (paths.length > 0 && !isJobRunning(scope, readMentions, id))
    startJob(scope, readMentions, { id, paths: paths.slice(0, MAX_FILES) });
  return paths.length > 0;
}

async function read(path: string, host: HostAccess, agent: RuleSource): Promise<MentionedFile[]> {
  const places = await Places.open(host);
  const { kind, inProject, real } = await places.locate(path);
  const rules = await agent.rules();
  const isDenied = (one: string) => ruleCovering(rules, 'deny', ['Read'], one, host.info);
  if (kind !== 'file' || inProject.length === 0 || inProject.some(isDenied)) return [];
  const text = (await readWhole(host, real).catch(() => null))?.text ?? null;
  return [
    { path, text: text !== null && text.length <= MAX_LENGTH ? withoutBom(text) : NOT_ATTACHED },
  ];
}

export const readMentions = defineJob({
  kind: 'readMentions',
  subject: ({ id }: { id: string; paths: string[] }) => id,
  result: z.array(MentionedFile),
  run: async ({ paths }, { host, agentFiles }) =>
    (await Promise.all(paths.map((path) => read(path, host, agentFiles).catch(() => [])))).flat(),
  done: withScope((scope, files: MentionedFile[], { subject }: EndedJob) => {
    const extras = chatOf(scope).messageExtras[subject];
    if (extras) extras.files = files;
  }),
});
