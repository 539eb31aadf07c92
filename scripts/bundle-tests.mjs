// A plugin of the browser tests' server. Fetching the page's modules one by one cost more than the tests.
import { basename, dirname, join } from 'node:path';
import { build } from 'esbuild';

/** @param {string} root */
export function bundleTests(root) {
  /** @type {Map<string, string>} */
  const built = new Map();

  /**
   * The bundle lies beside its source, so that relative URLs still hold.
   * @param {string} entry A test file, or a Worker that it starts.
   */
  async function bundle(entry) {
    const name = `${basename(entry, '.ts')}.bundle`;
    const { outputFiles } = await build({
      entryPoints: { [name]: entry },
      outdir: dirname(entry),
      chunkNames: `${name}-[hash]`,
      bundle: true,
      // What the page loads on demand is fetched on demand here too.
      splitting: true,
      format: 'esm',
      target: 'es2023',
      conditions: ['production'],
      define: { 'process.env.NODE_ENV': '"production"' },
      // It talks to the runner through a module that only the server has.
      external: ['@web/test-runner-commands'],
      sourcemap: true,
      sourcesContent: false,
      write: false,
    });
    for (const { path, text } of outputFiles) built.set(path, text);
    return `import './${name}.js';`;
  }

  return {
    name: 'bundle-tests',
    /** @param {{ path: string }} request */
    resolveMimeType: ({ path }) => (path.endsWith('.ts') ? 'js' : undefined),
    /** @param {{ path: string }} request */
    serve: ({ path }) =>
      path.endsWith('.ts') ? bundle(join(root, path)) : built.get(join(root, path)),
  };
}
