import type { Playtest, ProofRow } from '../../../src/bridge/proof.ts';

export const TEST: Playtest = {
  label: 'Dash <b>moves</b> 5 m',
  fps: 60,
  watch: [{ object: 'Player', property: 'position.x' }],
  steps: [
    { op: 'key', key: 'Space', frames: 2 },
    { op: 'click', target: 'はじめる' },
    { op: 'wait', log: 'Landed', seconds: 3 },
    { op: 'expect', object: 'Player', property: 'position.x', change: true, min: 5 },
  ],
};

const profile = (ms: number, name: string) => ({
  ...{ frames: 120, medianMs: ms, p95Ms: ms * 2, worstMs: ms * 3, bytes: ms * 1024 },
  markers: [{ name: `Assembly-CSharp.dll!::${name}.Update() [Invoke]`, ms, bytes: 48 }],
});

export const proofRow = (more: Partial<ProofRow> = {}, passed = false): ProofRow => ({
  ...{ kind: 'proof', id: 'proof', test: TEST, profiles: true, savedAs: null, error: null },
  ...{ stale: false, onReceipt: false, before: { ...profile(8, 'Enemy'), label: 'Earlier' } },
  result: {
    frames: 40,
    failure: passed ? null : { cause: 'check', step: 3, frame: 40, detail: '' },
    checks: [
      { step: 2, frame: 40, passed: true, present: true },
      { step: 3, frame: 40, passed, measured: passed ? '6' : '2.5' },
    ],
    errors: [],
    notes: [],
    watches: [
      {
        ...{ ...TEST.watch[0], changes: [], changeCount: 0, problem: null },
        range: { first: 0, last: 2.5, min: 0, max: 2.5, missing: 0 },
      },
    ],
    charts: null,
    shots: [{ frame: 40, blob: null, overlay: false }],
    profile: profile(2, 'Player'),
  },
  ...more,
});
