// Runs a file in its own engine and as an import, in a page, and tells where they differ.
import { installPeers } from '../peers/install.js';
import { differencesOf } from './differences.js';
import { QUANTITIES } from './sampling.js';

/** The presets are of tsParticles 3, whose packages have the names of 4's, and so have a folder of their own. */
export const installOriginals = () =>
  ['', '/presets'].forEach((part) => installPeers(`tests/bench/import${part}`));

/** Those that babylon.quarks imports, with no extension. */
const babylonModules = [
  ...['Buffers/buffer', 'Culling/boundingInfo', 'Engines/constants', 'Maths/math.vector'],
  ...['PBR/pbrMaterial', 'Textures/texture', 'effect', 'shaderMaterial', 'standardMaterial'].map(
    (name) => `Materials/${name}`,
  ),
  ...['Meshes/mesh', 'Meshes/mesh.vertexData', 'Meshes/transformNode'],
].map((name) => [`@babylonjs/core/${name}`, `/node_modules/@babylonjs/core/${name}.js`]);

const modules = '/tests/bench/import/node_modules';
const imports = {
  three: '/node_modules/three/build/three.module.js',
  'three.quarks': `${modules}/three.quarks/dist/three.quarks.esm.js`,
  'quarks.core': `${modules}/quarks.core/dist/quarks.core.esm.js`,
  'babylon.quarks': `${modules}/babylon.quarks/dist/babylon.quarks.esm.js`,
  '@babylonjs/core/': '/node_modules/@babylonjs/core/',
  ...Object.fromEntries(babylonModules),
};

/** For the harness's `newPage`. The policy lets nothing be fetched from another origin. */
export const pageOptions = {
  head: `<script type="importmap">${JSON.stringify({ imports })}</script>`,
  csp: "default-src 'self' data: blob: 'unsafe-inline' 'wasm-unsafe-eval'",
  viewport: { width: 1280, height: 720 },
};

/** A sprite's size is the engine's diameter times a factor of its shape, so only sizes over their mean are compared. */
function matchSizes(theirs, ours) {
  const size = QUANTITIES.indexOf('size');
  const meanSize = (tallies) => {
    const sumOf = (part) => tallies.map(part).reduce((a, b) => a + b);
    return sumOf(({ powers }) => powers[size][0]) / sumOf(({ counts }) => counts.reduce((a, b) => a + b));
  };
  const factor = meanSize(theirs) / meanSize(ours);
  for (const { powers, runs } of ours) {
    powers[size] = powers[size].map((sum, k) => sum * factor ** (k + 1));
    for (const means of runs) means[size] *= factor;
  }
}

/** What a particle of ours holds in another form than the original's. The picture's light still tells of those. */
function incomparable(engine, effect) {
  const types = Object.values(effect.particles).filter(({ look }) => look);
  const any = (test, ...names) => (types.some(test) ? names : []);
  const colors = ['red', 'green', 'blue', 'alpha'];
  const isPainted = ({ look }) => look.intensity || look.color?.formula?.startsWith('sample');
  if (engine.endsWith('quarks'))
    return ['nearness', ...any(({ look }) => look.turn, 'cos', 'sin'), ...any(isPainted, ...colors)];
  return [
    ...any(({ look }) => look.turn, 'size', 'cos', 'sin'),
    ...any(({ look }) => look.width, 'size'),
    ...any(({ variables }) => variables?.extent !== undefined, 'size', ...colors),
    ...any(({ look }) => look.flipbook, ...colors),
    ...any(({ variables }) => variables?.stage !== undefined, 'red', 'green', 'blue'),
    ...any(({ variables }) => variables?.faint, 'alpha'),
    // The original puts these in place, and gives them no velocity.
    ...any(({ variables }) => variables?.spinAngle ?? variables?.trackMiddle, 'speed'),
  ];
}

/**
 * `engine` is 'particles.js', '2', '4', 'quarks', 'babylon.quarks', or '3' for the bundle of the file's preset. Gives
 * the `differences`, and with `keepsPictures` the `pictures`.
 */
export async function sideBySide(page, engine, config, effect, effort) {
  const { frames, ours, theirs } = await page.evaluate(
    async (...args) => (await import('/tests/bench/import/page/index.js')).measure(...args),
    engine,
    config,
    effect,
    effort,
  );
  const isShaped = Object.values(effect.particles).some(({ look }) => look && look.sprite !== 'disc');
  if (!engine.endsWith('quarks') && isShaped) matchSizes(theirs.tallies, ours.tallies);
  return {
    differences: differencesOf(frames, theirs.tallies, ours.tallies, incomparable(engine, effect)),
    pictures: { original: theirs.picture, import: ours.picture },
  };
}
