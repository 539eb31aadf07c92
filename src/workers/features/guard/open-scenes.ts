// When the file of an open scene changes, Unity stops at a dialog that only the user can answer.
import type { HostAccess } from '../../base/host-channel.ts';
import { errorText } from '../../base/parse-json.ts';
import { comparable } from '../../base/paths.ts';
import type { Place } from '../../base/places.ts';
import { queryEditor } from '../../core/editor/query-editor.ts';
import { denial, type Denial } from './verdict.ts';

const CAN_BE_OPEN = /^(assets|packages)\/.*\.(unity|prefab)$/is;

export async function refuseOpenScenes(written: Place[], host: HostAccess): Promise<Denial | null> {
  const paths = written
    .filter(({ kind }) => kind === 'file')
    .flatMap(({ inProject }) => inProject.filter((path) => CAN_BE_OPEN.test(path)));
  if (paths[0] === undefined) return null;
  try {
    const open = (await queryEditor(host, 'openScenes', {})).map((one) =>
      comparable(one, host.info),
    );
    const path = paths.find((one) => open.includes(comparable(one, host.info)));
    if (path === undefined) return null;
    const reason = `${path} is open in Unity, which would stop at a dialog if its file changed. Change it with uap_edit.`;
    return denial('openScene', path, reason);
  } catch (error) {
    const reason = `Unity did not say whether ${paths[0]} is open, so it was left alone. Try again. ${errorText(error)}`;
    return denial('openScene', '', reason);
  }
}
