// Runs once before the tests, so that no test's time limit pays for an install, and no two workers build.
import { ensureChromium, ensureFirefox, ensureXvfb } from '../../../web/tools/setup/browsers.js';
import { run } from '../../../web/tools/shell.js';

export default function setup() {
  ensureChromium();
  ensureFirefox();
  ensureXvfb();
  run(process.execPath, ['web/tools/demos.js', '--build', '--keep-dist']);
}
