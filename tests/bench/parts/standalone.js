// Chromium's main thread on 5,000 pieces of standalone confetti, beside canvas-confetti.
import { screenshot } from '../../browser/harness/pixels.js';
import { compareInChromium, timeFrames } from '../chromium.js';
import { measuredOn, table, versions } from '../markdown.js';
import { installPeers } from '../peers/install.js';

const pieces = 5000;
const [warmUp, timed] = [20, 40];
const html = `<!doctype html><body style="margin: 0; background: #000">
  <script src="/tests/bench/node_modules/canvas-confetti/dist/confetti.browser.js"></script>`;

async function timeLibrary(browser, origin, library) {
  const page = await browser.newPage();
  await page.setViewport({ width: 1280, height: 720 });
  await page.goto(origin);
  const subject = await page.evaluateHandle(
    async (...args) => (await import('/tests/bench/standalone/in-page.js')).start(...args),
    library,
    pieces,
  );
  const { thread: early } = await timeFrames(page, subject, warmUp);
  const times = await timeFrames(page, subject, timed);
  const drawn = await subject.evaluate((subject) => subject.count());
  const lit = (await screenshot(page)).save(`confetti-${library}`).count();
  await page.close();
  if (drawn !== pieces || lit < pieces) throw new Error(`${library} drew ${drawn} pieces, on ${lit} pixels.`);
  return { ...times, early };
}

/** @type {import('../run.js').Part} */
export async function measure({ dist, repeat }) {
  installPeers();
  const { version, compared } = await compareInChromium(
    dist,
    html,
    ['canvas-confetti', 'standalone'],
    repeat,
    timeLibrary,
  );
  const rows = [
    ['All work on the main thread, ms', ...compared('thread')],
    ['The frame callback alone, ms', ...compared('callback')],
    [`All work in each of the first ${warmUp} frames, ms`, ...compared('early')],
  ];
  const heading = ['A frame', `canvas-confetti ${versions['canvas-confetti']}`, 'Standalone', 'Ratio'];
  return [table(heading, rows), measuredOn(version)];
}
