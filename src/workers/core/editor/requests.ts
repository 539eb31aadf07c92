import type { EditorReport } from '../../../bridge/editor-messages.ts';
import {
  EDITOR_METHODS,
  type EditorArgs,
  type EditorMethod,
  type EditorResult,
} from '../../../bridge/editor-methods.ts';
import type { JsonObject } from '../../base/parse-json.ts';

export type EditorRequest = {
  [Method in EditorMethod]: { method: Method; args: EditorArgs<Method> };
}[EditorMethod];

export type Outcome = Pick<Extract<EditorReport, { type: 'outcome' }>, 'status' | 'value'>;

/** A call that the panel makes for itself. It is repeated for every new domain until it is answered. */
export type PanelRequest = EditorRequest & {
  /** Comes back with the outcome. Without it, the call replaces an unanswered one of its method that no other chat awaits. */
  about?: JsonObject;
  /** Otherwise it is dropped with the host. */
  outlivesHost?: boolean;
  /** It changes the editor, so it waits while another chat has that, and keeps others waiting until it is answered. */
  takesTurn?: boolean;
};

/** Undefined unless the call succeeded, with a value that can be read. */
export const resultOf = <Method extends EditorMethod>(
  method: Method,
  { status, value }: Outcome,
): EditorResult<Method> | undefined =>
  status === 'ok'
    ? (EDITOR_METHODS[method].result.safeParse(value).data as EditorResult<Method> | undefined)
    : undefined;
