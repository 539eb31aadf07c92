import { chromeLauncher } from '@web/test-runner';
import { bundleTests } from './scripts/bundle-tests.mjs';

const args = ['--disable-gpu', '--disable-quic', '--disable-component-update'];
args.push('--js-flags=--expose-gc');
// Chromium would start processes for pages of its own, and a new one for each test file.
args.push(
  '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess,BackForwardCache,ProactivelySwapBrowsingInstance',
);
if (process.getuid?.() === 0) args.push('--no-sandbox');

export default {
  files: 'test/browser/**/*.test.ts',
  nodeResolve: { browser: true, exportConditions: ['browser', 'production'] },
  concurrency: 1,
  browsers: [chromeLauncher({ launchOptions: { args } })],
  plugins: [bundleTests(process.cwd())],
  testFramework: { config: { timeout: 30_000 } },
};
