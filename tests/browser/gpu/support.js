import { openPage } from '../harness/index.js';

export * from '../harness/index.js';
export { emitting } from '../stage/support.js';

/** Opens a page with the exports of in-page.js as globals. */
export async function openGpuPage(options) {
  const page = await openPage({ viewport: { width: 330, height: 130 }, ...options });
  await page.evaluate(
    async () => void Object.assign(globalThis, await import('/tests/browser/gpu/in-page.js')),
  );
  return page;
}

/** docs/gpu.md states these. */
export const tolerance = { twin: 1e-3, strays: 0.02, statistics: 0.02, picture: 0.02, count: 0.002 };

/** What is wrong with a result of `compare`. */
export function faultsOf({ kinds, picture, error }, { isShort = true } = {}) {
  const faults = [];
  const check = (holds, fault) => holds || faults.push(fault);
  for (const { particle, expected, counted, read, distances, statistics } of kinds) {
    const slack = 1 + tolerance.count * expected;
    check(Math.abs(read - expected) <= slack, `${particle}: read ${read} of ${expected}`);
    check(Math.abs(counted - expected) <= slack, `${particle}: counted ${counted} of ${expected}`);
    check(statistics <= tolerance.statistics, `${particle}: statistics differ by ${statistics}`);
    const strays = distances.filter((distance) => !(distance <= tolerance.twin));
    check(!isShort || strays.length <= tolerance.strays * distances.length, `${particle}: strays ${strays}`);
  }
  check(picture <= tolerance.picture, `the pictures differ by ${picture}`);
  check(!error, `GL error ${error}`);
  return faults;
}

/** The result must be without faults, and of particles that are on the GPU and show. */
export function expectAgreement(result, options) {
  expect(faultsOf(result, options)).toEqual([]);
  expect(result.kinds.some(({ read }) => read > 0)).toBe(true);
  expect(result.light).toBeGreaterThan(0);
}
