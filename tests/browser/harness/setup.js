// Runs once before the tests, so that no test's time limit pays for an install, and no two workers build.
import {
  ensureChromium,
  ensureFirefox,
  ensureWebKit,
  ensureXvfb,
  hasWebKit,
} from '../../../web/tools/setup/browsers.js';
import { announce, run } from '../../../web/tools/shell.js';
import { fixedFonts } from './fonts.js';
import { startPool } from './pool.js';

export default async function setup() {
  ensureChromium();
  if (process.env.SPARKFIELD_FULL) {
    ensureFirefox();
    ensureXvfb();
    if (hasWebKit) ensureWebKit();
    else announce('WebKitGTK runs only on Linux, so no test runs in WebKit here');
  }
  run(process.execPath, ['web/tools/demos.js', '--build', '--keep-dist', '--demos-only']);
  globalThis.closeBrowsers = await startPool(fixedFonts());
}
