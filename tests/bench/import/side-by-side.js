// Runs a file in its own engine and as an import, in a page, and tells where they differ.
import { differencesOf } from './differences.js';
import { QUANTITIES } from './sampling.js';

const modules = '/tests/bench/import/node_modules';
const imports = {
  three: '/node_modules/three/build/three.module.js',
  'three.quarks': `${modules}/three.quarks/dist/three.quarks.esm.js`,
  'quarks.core': `${modules}/quarks.core/dist/quarks.core.esm.js`,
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
    return sumOf(({ sums }) => sums[size]) / sumOf(({ counts }) => counts.reduce((a, b) => a + b));
  };
  const factor = meanSize(theirs) / meanSize(ours);
  for (const { sums, squares, runs } of ours) {
    [sums[size], squares[size]] = [sums[size] * factor, squares[size] * factor ** 2];
    for (const means of runs) means[size] *= factor;
  }
}

/** What a particle of ours holds in another form than the original's. The picture's light still tells of those. */
function incomparable(engine, effect) {
  const types = Object.values(effect.particles).filter(({ look }) => look);
  const any = (test, ...names) => (types.some(test) ? names : []);
  const colors = ['red', 'green', 'blue', 'alpha'];
  const isPainted = ({ look }) => look.intensity || look.color?.formula?.startsWith('sample');
  if (engine === 'quarks')
    return ['nearness', ...any(({ look }) => look.turn, 'cos', 'sin'), ...any(isPainted, ...colors)];
  return [
    ...any(({ look }) => look.turn, 'size', 'cos', 'sin'),
    ...any(({ look }) => look.width, 'size'),
    ...any(({ variables }) => variables?.extent !== undefined, 'size', ...colors),
    ...any(({ look }) => look.flipbook, ...colors),
    ...any(({ variables }) => variables?.stage !== undefined, 'red', 'green', 'blue'),
    ...any(({ variables }) => variables?.faint, 'alpha'),
    ...any(({ variables }) => variables?.spinAngle, 'speed'),
  ];
}

/** `engine` is 'particles.js', '2', '4' or 'quarks'. Gives the `differences`, and with `keepsPictures` the `pictures`. */
export async function sideBySide(page, engine, config, effect, effort) {
  const { frames, ours, theirs } = await page.evaluate(
    async (...args) => (await import('/tests/bench/import/page/index.js')).measure(...args),
    engine,
    config,
    effect,
    effort,
  );
  const isShaped = Object.values(effect.particles).some(({ look }) => look && look.sprite !== 'disc');
  if (engine !== 'quarks' && isShaped) matchSizes(theirs.tallies, ours.tallies);
  return {
    differences: differencesOf(frames, theirs.tallies, ours.tallies, incomparable(engine, effect)),
    pictures: { original: theirs.picture, import: ours.picture },
  };
}
