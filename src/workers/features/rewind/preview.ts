import type { RewindPreview, RewindRisks } from '../../../bridge/rewind.ts';
import type { Row, ToolRow } from '../../../bridge/view.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { gatedScript, scriptStagedAt } from '../../base/script-paths.ts';
import type { Reach } from '../../core/context.ts';
import type { ToolFinder } from '../../core/feature.ts';
import { FILE_TOOLS, SHELL_TOOLS } from '../../core/tools/agent-tools.ts';
import { planRestore } from './restore.ts';
import { previewInUnity, risksOf, sceneRewindArgs } from './risks.ts';
import {
  checkpointsSince,
  modelStillHas,
  rowsFrom,
  seqOf,
  unityCallsSince,
  waysBackSince,
  type RewindContext,
} from './state.ts';

interface Asked {
  message: string;
  overwrite?: string[];
}

/** What a rewind does not take back, unless the tool records a way back. */
const OUT_OF_REACH: Reach[] = ['undoable', 'anything'];

const withNested = (rows: Row[]): ToolRow[] =>
  rows.flatMap((row) => (row.kind === 'tool' ? [row, ...withNested(row.agent?.rows ?? [])] : []));

function callsNotUndone(ctx: RewindContext, message: string, tools: ToolFinder, lost: boolean) {
  const ran = withNested(rowsFrom(ctx, message)).filter(
    ({ status, refused }) => status !== 'denied' && !refused,
  );
  // An earlier release did not record Unity calls, so there may be fewer records than calls.
  const records = unityCallsSince(ctx, message);
  const recording = ran.filter(
    ({ name, status }) => status === 'done' && tools.find(name)?.rewinds,
  );
  const hasGaps = lost || records.length < recording.length || records.some((one) => !one.wayBack);
  return ran.flatMap((row): RewindPreview['notUndone'] => {
    const { id, name, subject, status } = row;
    const call = { subject, status, fields: row.fields.map((field) => ({ ...field })) };
    const unity = tools.find(name);
    if (SHELL_TOOLS.includes(name)) return [{ kind: 'shell', detail: subject }];
    if (unity) {
      const stays = unity.rewinds
        ? hasGaps && recording.includes(row)
        : OUT_OF_REACH.includes(unity.reach) && !unity.tellsRewind;
      return stays ? [{ kind: 'unityTool', detail: name, call }] : [];
    }
    if (name.startsWith('mcp__')) return [{ kind: 'otherTool', detail: name, call }];
    // A script's edit goes to its staged copy, and has its checkpoint from the commit.
    const isScript = scriptStagedAt(subject) ?? gatedScript(subject);
    const saved = isScript ?? ctx.chat.checkpoints.some(({ call }) => call === id);
    return FILE_TOOLS.includes(name) && status === 'done' && !saved
      ? [{ kind: 'notSaved', detail: subject }]
      : [];
  });
}

export async function previewRewind(
  ctx: RewindContext,
  { message, overwrite }: Asked,
  host: HostAccess,
  tools: ToolFinder,
): Promise<RewindPreview> {
  const rows = rowsFrom(ctx, message);
  if (rows.length === 0) throw new Error('That message is no longer in this conversation.');
  const plan = await planRestore(host, checkpointsSince(ctx, message), overwrite);
  const calls = waysBackSince(ctx, message);
  const unity =
    calls.length === 0
      ? { steps: [], lost: [] }
      : await previewInUnity(host, sceneRewindArgs(plan, calls)).catch(() => null);
  const told = ctx.chat.beyondRewind
    .filter(({ seq }) => seq > seqOf(ctx, message))
    .map(({ kind, detail }) => ({ kind, detail }));
  const all = [
    ...plan.notUndone,
    ...told,
    ...callsNotUndone(ctx, message, tools, !!unity?.lost.length),
  ];
  const discarded = ctx.facts.unappliedScripts.filter(({ since }) => since > seqOf(ctx, message));
  return {
    files: plan.files,
    steps: unity?.steps.filter(({ minor, state }) => !minor && state !== 'needless') ?? null,
    discarded: [...new Set(discarded.map(({ path }) => path))],
    notUndone: [...new Map(all.map((item) => [JSON.stringify(item), item])).values()],
    messages: rows.filter((row) => row.kind === 'user' && !row.fromPanel).length,
    canRewindConversation: modelStillHas(rows),
  };
}

/** The check is separate from the preview, because it may have to wait for the compiler. */
export async function checkRewind(
  ctx: RewindContext,
  { message, overwrite }: Asked,
  host: HostAccess,
  superseded: AbortSignal,
): Promise<RewindRisks> {
  const plan = await planRestore(host, checkpointsSince(ctx, message), overwrite);
  return risksOf(
    host,
    plan,
    waysBackSince(ctx, message),
    ctx.facts.unimportedScripts,
    true,
    superseded,
  );
}
