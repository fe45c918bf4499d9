// Tests are plain JavaScript that imports the built package, so nothing is transformed.
const project = (name, settings) => ({
  displayName: name,
  roots: ['<rootDir>/tests'],
  testMatch: [`<rootDir>/tests/${name}/**/*.test.js`],
  transform: {},
  ...settings,
});

export default {
  testTimeout: 60_000,
  projects: [project('web'), project('browser'), project('package')],
};
