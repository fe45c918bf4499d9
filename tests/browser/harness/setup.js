// Runs once before the tests, so that an install is not charged to a test's time limit.
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { ensureChromium, ensureFirefox, ensureXvfb } from '../../../web/tools/setup/browsers.js';
import { root } from '../../../web/tools/shell.js';

export default function setup() {
  ensureChromium();
  ensureFirefox();
  ensureXvfb();
  rmSync(join(root, 'build/demos'), { recursive: true, force: true });
}
