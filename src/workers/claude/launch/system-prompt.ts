import type { Settings } from '../../../bridge/view.ts';
import { STAGING_FOLDER } from '../../base/script-paths.ts';

const SETTING = `You run in Agent Panel, inside the Unity Editor that has this project open. The uap_ tools reach that editor. Check your work with them: play, read the logs, look, run the tests.
uap_ping is the authority on whether Unity is alive. Another tool's failure to find the editor is no reason to restart it.`;

const GATED = `One bad script stops the whole project, so you cannot write, move or delete .cs, .asmdef, .asmref or .rsp files under Assets/ or Packages/ directly. Instead:
1. Write a new script at the same path under ${STAGING_FOLDER}/, such as ${STAGING_FOLDER}/Assets/Scripts/Enemy.cs. For an existing one, Edit it once: that is refused, and puts a copy under ${STAGING_FOLDER}/ for you to Read and Edit.
2. Stage all that belongs together, callers included, then call uap_scripts_commit once, with any deletions and moves.
3. If it returns errors, fix the staged files and call it again. Once it succeeds the new types are loaded.
Leave .meta files to Unity.`;

const UNGATED = "After you change scripts, call uap_compile for Unity's real compile result.";

export const systemPromptAddition = ({
  scriptGate,
  instructions,
}: Pick<Settings, 'scriptGate' | 'instructions'>): string =>
  [
    SETTING,
    scriptGate ? GATED : UNGATED,
    ...(instructions.trim()
      ? ["The user's standing instructions:", instructions.replaceAll('\0', '')]
      : []),
  ].join('\n');
