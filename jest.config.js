import { availableParallelism } from 'node:os';

// Tests are plain JavaScript that imports the built package, so nothing is transformed.
const project = (name, settings) => ({
  displayName: name,
  roots: ['<rootDir>/tests'],
  testMatch: [`<rootDir>/tests/${name}/**/*.test.js`],
  transform: {},
  ...settings,
});

const globalSetup = '<rootDir>/tests/browser/harness/setup.js';

export default {
  testTimeout: 60_000,
  // A browser draws on threads of its own, but much of a test is waiting, so even two cores gain from two.
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  projects: [
    project('web'),
    project('browser', { displayName: 'chromium', globalSetup }),
    project('browser', {
      displayName: 'firefox',
      globalSetup,
      testMatch: ['<rootDir>/tests/browser/**/*.both.test.js'],
      globals: { SPARKFIELD_BROWSER: 'firefox' },
    }),
    project('package', { globalSetup }),
  ],
};
