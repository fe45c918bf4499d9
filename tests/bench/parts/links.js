// Chromium's main thread on 2,000 linked dots, beside tsParticles.
import { screenshot } from '../../browser/harness/pixels.js';
import { compareInChromium, timeFrames } from '../chromium.js';
import { measuredOn, table, versions } from '../markdown.js';
import { installPeers } from '../peers/install.js';

const scene = { width: 1280, height: 720, dots: 2000, distance: 50 };
const frames = 20;
const html = `<!doctype html><body style="margin: 0; background: #000"><div id="box" style="height: 100vh"></div>
  <script src="/tests/bench/node_modules/tsparticles/tsparticles.bundle.min.js"></script>`;

async function timeLibrary(browser, origin, library) {
  const page = await browser.newPage();
  await page.setViewport({ width: scene.width, height: scene.height });
  await page.goto(origin);
  const subject = await page.evaluateHandle(
    async (library, scene) => (await import('/tests/bench/links/in-page.js')).start(library, scene),
    library,
    scene,
  );
  await timeFrames(page, subject, frames); // Warms it up.
  const times = await timeFrames(page, subject, frames);
  const { dots, pairs } = await subject.evaluate((subject) => subject.count());
  const picture = (await screenshot(page)).save(`links-${library}`);
  await page.close();
  if (dots !== scene.dots) throw new Error(`${library} has ${dots} dots.`);
  const light = picture.data.reduce((sum, byte, i) => (i % 4 ? sum : sum + byte), 0) / 255;
  return { ...times, pairs, light };
}

/** @type {import('../run.js').Part} */
export async function measure({ dist, repeat }) {
  installPeers();
  const { version, compared } = await compareInChromium(
    dist,
    html,
    ['tsParticles', 'Sparkfield'],
    repeat,
    timeLibrary,
  );
  // A side that draws fewer lines would win unfairly.
  const [theirs, ours] = compared('light');
  if (Math.abs(ours / theirs - 1) > 0.2) throw new Error('The two pictures are not alike.');
  const rows = [
    ['All work on the main thread, ms', ...compared('thread')],
    ['The frame callback alone, ms', ...compared('callback')],
    ['Pairs within reach', ...compared('pairs')],
    ['Light in the picture, in white pixels', ...compared('light')],
  ];
  const heading = ['A frame', `tsParticles ${versions.tsparticles}`, 'Sparkfield', 'Ratio'];
  return [table(heading, rows), measuredOn(version)];
}
