// Finds or installs the browsers that the tests drive.
import { existsSync, readdirSync } from 'node:fs';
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
    apt: ['chromium', ...mesa],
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

/** Its GTK port, the one with a driver that needs no person to switch it on, is packaged only for Linux. */
export const hasWebKit = process.platform === 'linux';

function findWebKit() {
  const driver = which('WebKitWebDriver');
  const libraries = [
    '/usr/libexec',
    '/usr/lib',
    ...readdirSync('/usr/lib').map((name) => `/usr/lib/${name}`),
  ];
  const browser = firstThatExists([
    process.env.SPARKFIELD_WEBKIT,
    ...['webkit2gtk-4.1', 'webkitgtk-6.0'].flatMap((port) =>
      libraries.map((folder) => `${folder}/${port}/MiniBrowser`),
    ),
  ]);
  return driver && browser && which('dbus-launch') ? { driver, browser } : undefined;
}

export const ensureWebKit = () =>
  ensure({
    name: 'WebKitGTK',
    find: findWebKit,
    apt: ['webkit2gtk-driver', 'dbus-x11', 'xauth', ...mesa],
    elsewhere: 'install WebKitWebDriver and dbus-launch, and set SPARKFIELD_WEBKIT to its MiniBrowser',
  });

/** On Linux, Firefox and WebKit have WebGL only with an X display. Other systems need none. */
export const ensureXvfb = () =>
  process.platform === 'linux'
    ? ensure({
        name: 'Xvfb',
        find: () => which('Xvfb'),
        apt: ['xvfb'],
        elsewhere: "install your system's Xvfb package",
      })
    : undefined;
