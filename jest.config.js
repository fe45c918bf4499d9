import { availableParallelism } from 'node:os';
import { hasWebKit } from './web/tools/setup/browsers.js';

// Tests are plain JavaScript that imports the built package, so nothing is transformed.
const project = (name, settings) => ({
  displayName: name,
  roots: ['<rootDir>/tests'],
  testMatch: [`<rootDir>/tests/${name}/**/*.test.js`],
  transform: {},
  // A global is slow to reach from a test's sandbox, and loops over pixels reach for this one.
  sandboxInjectedGlobals: ['Math'],
  ...settings,
});

const globalSetup = '<rootDir>/tests/browser/harness/setup.js';

const otherBrowser = (name, suffixes) =>
  project('browser', {
    displayName: name,
    globalSetup,
    testMatch: suffixes.map((suffix) => `<rootDir>/tests/browser/**/*.${suffix}.test.js`),
    globals: { SPARKFIELD_BROWSER: name },
  });

export default {
  testTimeout: 60_000,
  // A browser draws on threads of its own, but much of a test is waiting, so even two cores gain from two.
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  projects: [
    project('web'),
    project('browser', { displayName: 'chromium', globalSetup }),
    otherBrowser('firefox', ['both', 'all']),
    ...(hasWebKit ? [otherBrowser('webkit', ['all'])] : []),
    project('package', { globalSetup }),
  ],
};
