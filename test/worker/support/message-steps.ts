// The steps of a model that commits scripts and then plays them.
import { NOT_RUN } from '../../../src/bridge/call-details.ts';
import { CLEAN, COMMIT_RESULTS, PLAN } from './samples.ts';
import { World } from './world.ts';

export const TEST = { label: 'Dash', steps: [{ op: 'wait', frames: 3 }] };
export const SKIPPED = `error ${NOT_RUN}`;

export function start(settings = {}, check = {}) {
  const world = World.inTurnWith(settings);
  world.message = 'one';
  world.results = {
    ...COMMIT_RESULTS,
    checkScripts: { ...CLEAN, ...check },
    apply: { checkpoints: [], scripts: ['Assets/A.cs'] },
  };
  return world;
}

export function commit(world) {
  world.startCall('c', 'uap_scripts_commit');
  world.outcome('use-c/plan', PLAN);
}

/** The CLI passes the reply on. */
export function ends(world, id) {
  const [reply] = world.repliesTo(id);
  world.toolResult(`use-${id}`, reply.replace(/^\w+ /, ''), reply.startsWith('error'));
}

export function compiles(world, id = 'c', success = true) {
  const result = { at: world.now, success, errors: [], errorCount: 0 };
  world.outcome(`use-${id}`, { compiled: true, result });
  ends(world, id);
}

export const plays = (world) =>
  world.editorCalls.filter((call) => call.startsWith('playtest')).length;
