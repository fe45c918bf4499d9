// Compute shaders beside Babylon.js's GPU system, a flock of all pairs, and the liquid of @cazala/party.
import { measureInChromium } from '../chromium.js';
import { measuredOn, table, versions } from '../markdown.js';
import { DAM, FLOCK } from '../neighbors/scenes.js';
import { bundlePeer } from '../peers/bundle.js';

const SCENES = [
  {
    subjects: [
      ['sky', 1e5],
      ['sky', 1e6],
      ['babylon', 1e6],
    ],
  },
  {
    subjects: [
      ['flock', 16_000],
      ['allPairs', 16_000],
    ],
    radius: FLOCK.radius,
  },
  {
    subjects: [
      ['liquid', DAM.count],
      ['liquidOnce', DAM.count],
      ['party', DAM.count],
    ],
    radius: 2.07 * DAM.spacing,
  },
];
const TITLES = {
  sky: 'Sparkfield: fireworks, with emitters of emitters',
  babylon: `Babylon.js ${versions['@babylonjs/core']}: a fountain, with none`,
  flock: 'Sparkfield: a flock',
  allPairs: 'All pairs: a flock',
  liquid: 'Sparkfield: a liquid, in 4 iterations',
  liquidOnce: 'Sparkfield: a liquid, in 1',
  party: `@cazala/party ${versions['@cazala/party']}: a liquid, in 1`,
};

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  const files = {
    '/babylon-gpu.js': await bundlePeer('babylon-gpu.js'),
    '/party.js': await bundlePeer('party.js'),
  };
  const calls = SCENES.map((scene) => [scene]);
  const { version, results } = await measureInChromium(dist, 'webgpu/in-page.js', calls, files);
  const [frames, ...steps] = results;
  return [
    table(
      ['A frame of', 'Particles', 'Main thread, ms', 'Until the device is done, ms'],
      frames.map(({ name, count, call, whole }) => [TITLES[name], count, call, whole]),
    ),
    table(
      ['A step of', 'Particles', 'Neighbours of each', 'Until the device is done, ms'],
      steps.flat().map(({ name, count, crowd, whole }) => [TITLES[name], count, crowd, whole]),
    ),
    measuredOn(`${version}, on the adapter "${frames[0].adapter}"`),
  ];
}
