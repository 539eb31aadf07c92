// The editor of a `Run`: one value in a scene, Unity's Undo, Play mode and a prefab.
import { CHANGE, PLAN } from '../support/samples.ts';
import { FACTS } from '../support/world.ts';

export const CLEAN_COMPILE = { success: true, errors: [], errorCount: 0 };

export class Editor {
  playing = false;
  speed = 4;
  /** The speed before each step that Undo can take back, oldest first. */
  undoSteps = [];

  setSpeed(speed) {
    this.undoSteps.push(this.speed);
    this.speed = speed;
  }

  undo() {
    this.speed = this.undoSteps.pop() ?? this.speed;
  }

  dryRun({ steps }) {
    const changes = steps.map(({ op, object, values }) =>
      op === 'set'
        ? { ...CHANGE, oldValue: `${this.speed}`, newValue: `${values.speed}` }
        : { ...CHANGE, action: op, object, oldValue: null, newValue: null, undoable: false },
    );
    const { playing } = this;
    return { changes, playing, fingerprint: JSON.stringify([changes, playing]) };
  }

  edit(args) {
    const preview = this.dryRun(args);
    if (preview.fingerprint !== args.fingerprint) return { stale: preview };
    for (const { values } of args.steps) if (values) this.setSpeed(values.speed);
    return { changes: preview.changes, created: [], playing: this.playing };
  }

  answer({ method, args }, now) {
    if (method === 'previewEdit') return this.dryRun(args);
    if (method === 'edit') return this.edit(args);
    const fixed = {
      ping: { facts: FACTS, sinceTickMs: 0 },
      gameViewSize: { width: 1, height: 1 },
      assemblies: PLAN,
    };
    return fixed[method] ?? { compiled: true, result: { at: now, ...CLEAN_COMPILE } };
  }
}
