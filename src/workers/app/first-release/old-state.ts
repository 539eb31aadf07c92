// The first release's state, as far as the migration looks into it. What it only hands on is `unknown`, and
// is checked by the schema of the slice that it goes to.
import type { EditorCall } from '../../../bridge/editor-messages.ts';
import type { EditorArgs } from '../../../bridge/editor-methods.ts';
import type { EditPreview } from '../../../bridge/scene-edits.ts';
import type { Row } from '../../../bridge/view.ts';
import type { JsonObject } from '../../base/parse-json.ts';
import type { PermissionRequest } from '../../claude/permission-card.ts';
import type { Asked, LateCall, RpcTarget, SentRequest } from '../../core/tools/state.ts';
import type { CompileReport } from '../../features/recovery/decisions.ts';
import type { CheckResult } from '../../core/compile/changes.ts';

interface OldAsked extends Asked, SentRequest {}

export interface OldCall extends OldAsked, RpcTarget {
  since: number;
  aliveAt: number;
  pinged: boolean;
  probedAt: number | null;
}

export interface OldPermission extends Omit<PermissionRequest, 'grants'> {
  id: string;
  toolUseId: string;
}

export interface OldEdit {
  id: string;
  target: RpcTarget;
  args: EditorArgs<'previewEdit'>;
  round: number;
  preview: EditPreview | null;
}

export interface OldCli extends JsonObject {
  agents: unknown;
  permissions: OldPermission[];
  calls: OldCall[];
  edits: OldEdit[];
}

export interface OldConversation extends JsonObject {
  id: string;
  rows: Row[];
  remark: unknown;
  enclosures: Record<string, { images: unknown; remark: unknown }>;
}

export interface OldState extends JsonObject {
  seq: number;
  now: number;
  outbox: (JsonObject & { type: string })[];
  conversation: OldConversation;
  recent: OldConversation[];
  cli: OldCli | null;
  ticket: CompileReport | null;
  jobs: (OldAsked & Pick<LateCall, 'outcome'>)[];
  offers: JsonObject;
  begunCheckpoints: Record<string, JsonObject>;
  measure: (JsonObject & { draft: Row | null }) | null;
  unimported: unknown[];
  commit: {
    id: string;
    target: RpcTarget;
    frozen: JsonObject | null;
    check: CheckResult | null;
  } | null;
  approvedCommit: { id: string; frozen: JsonObject } | null;
  editor: JsonObject & { errands: EditorCall[] };
}
