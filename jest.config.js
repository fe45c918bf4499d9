import { availableParallelism } from 'node:os';
import { hasWebKit } from './web/tools/setup/browsers.js';

/** `npm run test:full` sets it. */
const isFull = Boolean(process.env.SPARKFIELD_FULL);

// Tests are plain JavaScript that imports the built package, so nothing is transformed.
const project = (displayName, files, settings) => ({
  displayName,
  roots: ['<rootDir>/tests'],
  testMatch: files.map((pattern) => `<rootDir>/tests/${pattern}.test.js`),
  transform: {},
  testEnvironment: '<rootDir>/tests/jest/environment.js',
  ...settings,
});

const inBrowser = (name, files, settings) =>
  project(name, files, {
    globalSetup: '<rootDir>/tests/browser/harness/setup.js',
    globalTeardown: '<rootDir>/tests/browser/harness/teardown.js',
    ...settings,
  });

const inOtherBrowser = (name, files) => inBrowser(name, files, { globals: { SPARKFIELD_BROWSER: name } });

const oldest = 'browser/hosts/oldest';

const always = [
  project('web', ['web/**/*']),
  inBrowser('chromium', ['browser/**/*'], { testPathIgnorePatterns: [`/tests/${oldest}.test.js`] }),
  inBrowser('manual', ['manual/**/*']),
];

const onlyInFull = [
  inOtherBrowser('firefox', ['browser/**/*.{both,all}']),
  ...(hasWebKit ? [inOtherBrowser('webkit', ['browser/**/*.all'])] : []),
  inBrowser('oldest', [oldest]),
  inBrowser('package', ['package/**/*']),
];

export default {
  testTimeout: 60_000,
  testSequencer: '<rootDir>/tests/jest/sequencer.js',
  // A browser draws on threads of its own, but much of a test is waiting, so even two cores gain from two.
  maxWorkers: Math.max(2, Math.floor(availableParallelism() / 2)),
  projects: isFull ? [...always, ...onlyInFull] : always,
};
