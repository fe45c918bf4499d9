import { openPage } from '../harness/index.js';

export { screenshot } from '../harness/index.js';
export { emitting, single } from '../stage/support.js';

/** Of each of two stages, side by side. */
export const [width, height] = [160, 128];

/** The share of the particles' light in which the two halves differ. NaN if there are none. */
export function disagreement(picture) {
  const apart = (a, b) => [0, 1, 2].reduce((sum, c) => sum + Math.abs(a[c] - b[c]), 0);
  const background = picture.at(0, 0);
  let [light, difference] = [0, 0];
  for (const { x, y } of picture.where((_, x) => x < width)) {
    light += apart(picture.at(x, y), background);
    // The two renderers round differently.
    difference += Math.max(0, apart(picture.at(x, y), picture.at(x + width, y)) - 3);
  }
  return difference / light;
}

/** With the exports of in-page.js as globals. What WebGPU refuses is only a warning, and here fails the test. */
export async function openComputePage({ warns = /^$/, ...options } = {}) {
  const page = await openPage({ viewport: { width: 2 * width, height }, ...options });
  page.on(
    'console',
    (message) => message.type() === 'warn' && !warns.test(message.text()) && page.errors.push(message.text()),
  );
  await page.evaluate(
    async () => void Object.assign(globalThis, await import('/tests/browser/webgpu/in-page.js')),
  );
  return page;
}

/** docs/gpu.md states these. */
export const tolerance = { count: 0.01, strays: 0.03, statistics: 0.03, picture: 0.03 };

/** What is wrong with a result of `compare`. Twins are not looked for in what is chaotic. */
export function faultsOf(types, { isChaotic = false } = {}) {
  return types.flatMap(({ particle, count, counted, read: [expected, read], strays, statistics }) =>
    [
      Math.abs(counted - count) <= tolerance.count * count || `counted ${counted} of ${count}`,
      Math.abs(read - expected) <= tolerance.count * expected || `read ${read} of ${expected}`,
      isChaotic || strays <= tolerance.strays || `${strays} have no twin`,
      statistics <= tolerance.statistics || `statistics differ by ${statistics}`,
    ].flatMap((fault) => (fault === true ? [] : `${particle}: ${fault}`)),
  );
}

/** Runs `script(stage, given)` on the CPU and in compute shaders, and gives what each returns. The second must be on the GPU in the end. */
export async function expectTwins(page, effect, script, { given, options, ...how } = {}) {
  const { types, reasons, results } = await page.evaluate(`(async () => {
    const pair = await openPair(${JSON.stringify(options)});
    const results = [];
    for (const stage of pair) {
      const effect = ${JSON.stringify(effect)};
      await stage.world.load(effect);
      results.push(await (${script})(stage, effect, ${JSON.stringify(given)}));
      stage.advance(0);
    }
    return { types: await compare(pair), reasons: reasonsOf(pair[1]), results };
  })()`);
  expect([reasons, faultsOf(types, how)]).toEqual([[], []]);
  expect(types.some(({ read }) => read[1] > 0)).toBe(true);
  return results;
}
