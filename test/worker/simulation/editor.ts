// The editor of a `Run`: one value in a scene, Unity's Undo, Play mode and a prefab.
import { CHANGE, PLAN } from '../support/samples.ts';
import { FACTS } from '../support/world.ts';

export const CLEAN_COMPILE = { success: true, errors: [], errorCount: 0 };

export class Editor {
  playing = false;
  speed = 4;
  /** The speed before each step that Undo can take back, oldest first. */
  undoSteps = [];
  /** The edits that no rewind has dealt with, each with its `step` and `changes`. */
  edits = [];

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

  /** `step` names the edit in its changes' tokens. */
  edit(args, step) {
    const preview = this.dryRun(args);
    if (preview.fingerprint !== args.fingerprint) return { stale: preview };
    for (const { values } of args.steps) if (values) this.setSpeed(values.speed);
    const changes = preview.changes.map((change) => {
      const token = { step, before: Number(change.oldValue), after: Number(change.newValue) };
      return { ...change, revert: change.action === 'set' ? JSON.stringify(token) : null };
    });
    this.edits.push({ step, changes });
    return { changes, created: [], playing: this.playing, wayBack: `${step}` };
  }

  /** Each edit has one change. One that is left stays to be tried again. */
  rewind({ calls }) {
    const steps = [...calls.entries()].toReversed().map(([call, { wayBack }]) => {
      const edit = this.edits.find(({ step }) => `${step}` === wayBack);
      const [change] = edit?.changes ?? [CHANGE];
      const goes = edit && !this.playing && (!change.revert || this.revert(change.revert).reverted);
      if (goes) this.edits.splice(this.edits.indexOf(edit), 1);
      return {
        ...change,
        call,
        step: 0,
        state: goes ? 'done' : edit ? 'changed' : 'needless',
        detail: '',
        minor: false,
      };
    });
    return { steps, lost: [], folders: [], inUse: [], unsaved: [], complete: true };
  }

  read(token) {
    const { before, after } = JSON.parse(token);
    const holds = { [before]: 'before', [after]: 'after' }[this.speed] ?? 'other';
    return { holds, now: `${this.speed}` };
  }

  revert(token) {
    if (this.playing) return 'Stop Play mode first.';
    const reverted = this.read(token).holds === 'after';
    if (reverted) this.setSpeed(JSON.parse(token).before);
    return { reverted, now: `${this.speed}` };
  }

  answer({ method, args }, now, step) {
    if (method === 'previewEdit') return this.dryRun(args);
    if (method === 'edit') return this.edit(args, step);
    if (method === 'readChanges') return args.reverts.map((token) => this.read(token));
    if (method === 'revertChange') return this.revert(args.revert);
    const fixed = {
      ping: { facts: FACTS, sinceTickMs: 0 },
      gameViewSize: { width: 1, height: 1 },
      assemblies: PLAN,
    };
    return fixed[method] ?? { compiled: true, result: { at: now, ...CLEAN_COMPILE } };
  }
}
