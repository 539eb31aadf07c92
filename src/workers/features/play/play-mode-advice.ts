// What entering Play mode does to a running turn, for the settings page.
import type { EditorFacts } from '../../../bridge/editor-messages.ts';
import type { PlayModeAdvice, Settings } from '../../../bridge/view.ts';

export function playModeAdvice(
  { unityVersion, playModeOptions: options }: Pick<EditorFacts, 'unityVersion' | 'playModeOptions'>,
  onReload: Settings['onReload'],
): PlayModeAdvice {
  const reloadsDomain = !(options.enabled && options.disableDomainReload);
  const throughReload = onReload === 'keep' ? 'keptThroughReload' : 'interrupted';
  return {
    control: Number.parseInt(unityVersion) >= 6000 ? 'dropdown' : 'checkboxes',
    options,
    reloadsDomain,
    reloadsScene: !(options.enabled && options.disableSceneReload),
    turn: reloadsDomain ? throughReload : 'untouched',
  };
}
