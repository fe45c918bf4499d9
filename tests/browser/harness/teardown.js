// Runs once after the tests, in the process that ran setup.js.
export default () => globalThis.closeBrowsers();
