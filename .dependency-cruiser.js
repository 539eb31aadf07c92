// Holds the direction of imports. docs/architecture.md describes the layers.
const WORKER = '^src/workers';
/** Top first. Those in one entry are side by side, and do not import each other. */
const LAYERS = [['app'], ['features', 'claude'], ['core'], ['kernel'], ['base']];

const upwardImports = LAYERS.flatMap((layer, depth) =>
  layer.map((name) => {
    const barred = LAYERS.slice(0, depth + 1)
      .flat()
      .filter((other) => other !== name);
    return {
      name: `${name}-imports-only-down`,
      from: { path: `${WORKER}/${name}/` },
      to: { path: `${WORKER}/(${[...barred, 'panel\\.worker\\.ts'].join('|')})` },
    };
  }),
);

const rules = [
  ...upwardImports,
  {
    name: 'no-feature-imports-a-sibling',
    from: { path: `${WORKER}/features/([^/]+)/` },
    to: { path: `${WORKER}/features/`, pathNot: `${WORKER}/features/$1/` },
  },
  {
    name: 'a-feature-has-a-context-and-no-scope',
    from: { path: `${WORKER}/features/` },
    to: { path: `${WORKER}/(core/(scope\\.ts|bound/)|kernel/(?!slices\\.ts))` },
  },
  {
    name: 'every-worker-file-is-in-a-layer',
    from: {
      path: `${WORKER}/`,
      pathNot: `${WORKER}/((${LAYERS.flat().join('|')})/|panel\\.worker\\.ts)`,
    },
    to: {},
  },
  {
    name: 'the-worker-imports-only-the-bridge',
    from: { path: WORKER },
    to: { path: '^src/', pathNot: '^src/(workers|bridge)/' },
  },
  {
    name: 'nothing-imports-the-worker',
    from: { path: '^src/', pathNot: WORKER },
    to: { path: WORKER },
  },
  {
    name: 'the-bridge-imports-nothing-of-the-page',
    from: { path: '^src/bridge/' },
    to: { path: '^src/', pathNot: '^src/bridge/' },
  },
  {
    name: 'state-imports-no-component',
    from: { path: '^src/state/' },
    to: { path: '^src/components/' },
  },
  // A bundle that is loaded on demand may use what loads it.
  {
    name: 'no-cycles',
    from: {},
    to: { circular: true, viaOnly: { dependencyTypesNot: ['dynamic-import'] } },
  },
];

export default {
  forbidden: rules.map((rule) => ({ ...rule, severity: 'error' })),
  options: {
    // Counts the imports of types too.
    tsPreCompilationDeps: true,
    includeOnly: '^src/',
  },
};
