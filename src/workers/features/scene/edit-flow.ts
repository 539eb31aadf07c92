// One `uap_edit` call, in order: dry run, card, edit. If the dry run no longer holds by then, it asks again.
import type { EditCard } from '../../../bridge/cards.ts';
import type { EditorArgs } from '../../../bridge/editor-methods.ts';
import type { EditPreview, SceneChange } from '../../../bridge/scene-edits.ts';
import { cutText } from '../../base/text.ts';
import { denialText } from '../../core/chat/approval.ts';
import { resultOf, type Outcome } from '../../core/editor/requests.ts';
import { defineCard, type ContextFor } from '../../core/feature.ts';
import { defineSlice } from '../../kernel/slices.ts';

/** A value that a running game changes in every frame would never hold still. */
const MAX_ROUNDS = 3;
const MAX_UNDO_NAME = 80;

type Batch = EditorArgs<'previewEdit'>;

interface SceneEdit {
  /** Its tool-use id. */
  call: string;
  batch: Batch;
  /** How many dry runs it has had. */
  round: number;
  /** The latest of them. */
  preview?: EditPreview;
}

export const editsSlice = defineSlice({ live: () => ({ edits: [] as SceneEdit[] }) });
type Ctx = ContextFor<undefined, typeof editsSlice>;

/** For a round's card, and for its request to the editor. */
const idOfRound = ({ call, round }: SceneEdit): string => `${call}/${round}`;

export function startEdit(ctx: Ctx, call: string, batch: Batch): void {
  const edit = { call, batch, round: 0 };
  ctx.chat.edits.push(edit);
  ctx.calls.lookAhead(call, idOfRound(edit), { method: 'previewEdit', args: batch });
}

function previewIn(method: string, outcome: Outcome): EditPreview | undefined {
  if (method === 'previewEdit') return resultOf('previewEdit', outcome);
  const result = resultOf('edit', outcome);
  return result && 'stale' in result ? result.stale : undefined;
}

export function onEditOutcome(ctx: Ctx, call: string, method: string, outcome: Outcome): void {
  const edit = ctx.chat.edits.find((open) => open.call === call);
  const preview = previewIn(method, outcome);
  if (!edit || !preview) return ctx.calls.replyWithOutcome(call, outcome);
  if (edit.round >= MAX_ROUNDS) {
    const text = 'Nothing was changed: the values keep changing. Pause or stop Play mode first.';
    return ctx.reply(call, { text, isError: true });
  }
  edit.round++;
  const data = { preview, askedAgain: edit.preview ? whatChanged(edit.preview, preview) : null };
  edit.preview = preview;
  const reach = preview.changes.every(({ undoable }) => undoable) ? 'undoable' : 'anything';
  ctx.askOrApprove(editCard, { id: idOfRound(edit), call, data, reach });
}

function whatChanged(before: EditPreview, now: EditPreview): EditCard['askedAgain'] {
  if (before.playing !== now.playing) return now.playing ? 'playStarted' : 'playEnded';
  return JSON.stringify(before.changes) === JSON.stringify(now.changes) ? 'unseen' : 'value';
}

export const editCard = defineCard<{ preview: EditPreview } & Pick<EditCard, 'askedAgain'>, Ctx>({
  kind: 'edit',
  show: ({ preview: { changes, playing }, askedAgain }) => ({
    kind: 'edit',
    changes,
    playing,
    askedAgain,
  }),
  answered(ctx, { id, call, data: { preview } }, answer) {
    const edit = ctx.chat.edits.find((open) => open.call === call?.id);
    if (!edit) return;
    if (answer.type === 'deny')
      return ctx.reply(edit.call, {
        text: `${denialText(answer)}\nNothing was changed.`,
        isError: true,
      });
    const args = {
      label: undoName(preview.changes),
      ...edit.batch,
      fingerprint: preview.fingerprint,
    };
    ctx.calls.carryOut(edit.call, id, { method: 'edit', args });
  },
});

/** For an edit that the model gave no label. */
function undoName([first, ...others]: SceneChange[]): string {
  if (!first) return 'Edit';
  const name = first.object.slice(first.object.lastIndexOf('/') + 1);
  const what = `${first.action} ${first.property ? `${first.property} on ` : ''}${name}`;
  return cutText(what, MAX_UNDO_NAME) + (others.length > 0 ? ` and ${others.length} more` : '');
}
