import { EditorReport } from '../../../bridge/editor-messages.ts';
import {
  EDITOR_METHODS,
  type EditorArgs,
  type EditorMethod,
  type EditorResult,
} from '../../../bridge/editor-methods.ts';
import type { HostAccess } from '../../base/host-channel.ts';
import { parseKnown } from '../../base/parse-json.ts';
import { PATIENCE_MS } from './patience.ts';

/** For the user's own clicks: nothing records it, and it fails at once while the editor is away. */
export async function queryEditor<Method extends EditorMethod>(
  host: HostAccess,
  method: Method,
  args: EditorArgs<Method>,
): Promise<EditorResult<Method>> {
  const answer = host.request('queryEditor', {
    body: JSON.stringify({ id: method, method, args }),
  });
  // A file dialog takes as long as the user likes.
  const { body } = await (method === 'pickImage' ? answer : inTime(answer));
  const report = parseKnown(EditorReport, body);
  if (report?.type !== 'outcome') throw new Error("Unity's answer cannot be read.");
  if (report.status !== 'ok') throw new Error(String(report.value));
  return EDITOR_METHODS[method].result.parse(report.value ?? null) as EditorResult<Method>;
}

function inTime<T>(answer: Promise<T>): Promise<T> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      () => reject(new Error('Unity does not answer. A dialog may be open.')),
      PATIENCE_MS,
    );
    void answer.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}
