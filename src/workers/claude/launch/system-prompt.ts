import type { Settings } from '../../../bridge/view.ts';
import { STAGING_FOLDER } from '../../base/script-paths.ts';

const SETTING = `You run in Agent Panel, inside the Unity Editor that has this project open. The uap_ tools reach that editor. Prove your work with them: a playtest, the logs, the tests.
uap_ping is the authority on whether Unity is alive. Another tool's failure to find the editor is no reason to restart it.
Leave .meta files to Unity, and move, copy or remove assets with uap_asset.`;

const GATED = `Change scripts (.cs, .asmdef, .asmref, .rsp) with Edit and Write at their own paths, never by a shell command. One bad script stops the whole project, so each change is staged under ${STAGING_FOLDER}/, where Read sees it but Grep and Unity do not. Send in one message all edits that belong together, callers included, then uap_scripts_commit with any deletions and moves, then the playtest or other call that proves it. They run in order, and after a failure or denial the uap_ calls that change or play are skipped.`;

const UNGATED = "After you change scripts, call uap_compile for Unity's real compile result.";

export const systemPromptAddition = (
  { scriptGate, instructions }: Pick<Settings, 'scriptGate' | 'instructions'>,
  surroundings = '',
): string =>
  [
    SETTING,
    ...(surroundings ? [`This project: ${surroundings}`] : []),
    scriptGate ? GATED : UNGATED,
    ...(instructions.trim()
      ? ["The user's standing instructions:", instructions.replaceAll('\0', '')]
      : []),
  ].join('\n');
