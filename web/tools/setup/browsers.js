// Finds or installs the browsers that the tests drive.
import { existsSync } from 'node:fs';
import { which } from '../shell.js';
import { ensure } from './system.js';

/** Mesa's software rasteriser, which gives WebGL2 on a machine with no GPU. */
const mesa = ['libgl1-mesa-dri', 'libegl1', 'libgles2', 'libglx-mesa0', 'libgl1'];

/** @param {(string | undefined)[]} paths */
const firstThatExists = (paths) => paths.find((path) => path && existsSync(path));

export const ensureChromium = () =>
  ensure({
    name: 'Chromium',
    find: () =>
      firstThatExists([
        process.env.SPARKFIELD_CHROMIUM,
        which('chromium', 'chromium-browser', 'google-chrome'),
        '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
      ]),
    apt: ['chromium', 'fonts-dejavu-core', 'fonts-noto-color-emoji', ...mesa],
    elsewhere: 'install Chrome or Chromium, and set SPARKFIELD_CHROMIUM to its program',
  });

export const ensureFirefox = () =>
  ensure({
    name: 'Firefox',
    find: () =>
      firstThatExists([
        process.env.SPARKFIELD_FIREFOX,
        which('firefox-esr', 'firefox'),
        '/Applications/Firefox.app/Contents/MacOS/firefox',
      ]),
    apt: ['firefox-esr', ...mesa],
    elsewhere: 'install Firefox, and set SPARKFIELD_FIREFOX to its program',
  });

/** On Linux, Firefox has WebGL only with an X display. Other systems need none. */
export const ensureXvfb = () =>
  process.platform === 'linux'
    ? ensure({
        name: 'Xvfb',
        find: () => which('Xvfb'),
        apt: ['xvfb'],
        elsewhere: "install your system's Xvfb package",
      })
    : undefined;
