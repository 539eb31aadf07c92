import { claudeFeature } from '../claude/feature.ts';
import { chatFeature } from '../core/chat/feature.ts';
import { editorFeature } from '../core/editor/feature.ts';
import { hostUpdateFeature } from '../core/editor/host-update.ts';
import { rebuildFeature } from '../core/rebuild/feature.ts';
import { Registry } from '../core/registry.ts';
import { relocationFeature } from '../core/relocation/feature.ts';
import { toolsFeature } from '../core/tools/feature.ts';
import { alertsFeature } from '../features/alerts/feature.ts';
import { attachmentsFeature } from '../features/attachments/feature.ts';
import { avatarsFeature } from '../features/avatars/feature.ts';
import { consoleFeature } from '../features/console/feature.ts';
import { guardFeature } from '../features/guard/feature.ts';
import { historyFeature } from '../features/history/feature.ts';
import { packagesFeature } from '../features/packages/feature.ts';
import { pausesFeature } from '../features/pauses/feature.ts';
import { playFeature } from '../features/play/feature.ts';
import { playtestFeature } from '../features/playtest/feature.ts';
import { projectToolsFeature } from '../features/project-tools/feature.ts';
import { receiptsFeature } from '../features/receipts/feature.ts';
import { recoveryFeature } from '../features/recovery/feature.ts';
import { rewindFeature } from '../features/rewind/feature.ts';
import { sceneFeature } from '../features/scene/feature.ts';
import { scriptsFeature } from '../features/scripts/feature.ts';
import { settingsFeature } from '../features/settings/feature.ts';
import { snippetsFeature } from '../features/snippets/feature.ts';
import { testsFeature } from '../features/tests/feature.ts';
import { tuningFeature } from '../features/tuning/feature.ts';
import { viewsFeature } from '../features/views/feature.ts';

/**
 * Every part of the Worker. They hear events, and take their steps, in this order: the editor's clocks first,
 * the queue once all that can hold it have moved, and an update of the host last. The model is told of the
 * tools in this order too.
 */
export const FEATURES = [
  settingsFeature,
  editorFeature,
  toolsFeature,
  // Before the guard, so that a turn is paused before its next call is let through.
  pausesFeature,
  guardFeature,
  recoveryFeature,
  claudeFeature,
  receiptsFeature,
  rewindFeature,
  rebuildFeature,
  relocationFeature,
  chatFeature,
  scriptsFeature,
  playFeature,
  playtestFeature,
  consoleFeature,
  viewsFeature,
  testsFeature,
  sceneFeature,
  avatarsFeature,
  snippetsFeature,
  packagesFeature,
  projectToolsFeature,
  tuningFeature,
  historyFeature,
  attachmentsFeature,
  alertsFeature,
  hostUpdateFeature,
] as const;

export const REGISTRY = new Registry(FEATURES);
