// What a commit, a scene edit and a rewind bring with them.
export const PLAN = {
  compiler: { dotnet: 'dotnet', csc: 'csc.dll', env: {} },
  owners: ['Main'],
  assemblies: [],
};
export const CLEAN = { newErrors: [], otherErrors: [], caveats: [] };

export const frozenCommit = (script = 'Assets/A.cs') => ({
  files: [{ change: 'added', path: script, from: null, diff: null }],
  writes: [{ script, path: `/home/u/Game/${script}`, expect: null, base64: '' }],
  staged: [],
  unimported: [],
  leftOut: [],
  mustAsk: false,
});

/** For `World.results`. */
export const COMMIT_RESULTS = {
  freeze: frozenCommit(),
  checkScripts: CLEAN,
  apply: ({ frozen: { writes } }) => ({
    checkpoints: writes.map(({ path }) => ({ path, before: null, after: 'new' })),
    scripts: writes.map(({ script }) => script),
  }),
};

export const restoresAll = ({ checkpoints }) => ({
  restored: checkpoints.map(({ path }) => ({ path, real: path })),
  resumeAt: 'row-1',
});

export const STEPS = { steps: [{ op: 'set', object: 'Player', values: { speed: 6 } }] };
export const CHANGE = {
  action: 'set',
  object: 'Player',
  property: 'Player.m_Speed',
  oldValue: '4',
  newValue: '6',
  instances: 0,
  undoable: true,
  revert: 'r',
};
export const preview = (fingerprint) => ({ changes: [CHANGE], fingerprint, playing: false });
export const APPLIED = { changes: [CHANGE], created: [], playing: false };
