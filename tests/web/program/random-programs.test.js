import {
  asFloat,
  operationsIn,
  randomPrograms,
  shaderOperations,
  slot,
} from '../../random-programs/cases.js';
import { effort } from '../world/support.js';

const memory = new WebAssembly.Memory({ initial: 1 });
const words = new Uint32Array(memory.buffer);

/** Gives the planes as the emitted module leaves them. */
function runModule({ module, uniforms, planes, before, count }) {
  let end = 0;
  const place = (numbers) => (words.set(numbers, end), (end += numbers.length) - numbers.length);
  const uniformsAt = place(uniforms.flatMap((bits) => [bits, bits, bits, bits]));
  const starts = before.map(place);
  const planesAt = place(planes.map((plane) => 4 * starts[plane]));
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(Uint8Array.from(module)), {
    env: { memory },
  });
  exports.run(4 * uniformsAt, 4 * planesAt, count);
  return before.map((plane, k) => [...words.subarray(starts[k], starts[k] + plane.length)]);
}

/** Processors differ in the payload of a NaN. */
const withOneNaN = (planes) =>
  planes.map((plane, k) =>
    [slot.bits, slot.bitsResult, slot.flags].includes(k)
      ? plane.join()
      : plane.map((bits) => ((bits & 0x7fffffff) > 0x7f800000 ? 'NaN' : bits)).join(),
  );

let programs;
beforeAll(() => void (programs = randomPrograms('wasm', 500 * effort)), 600_000);

test('the emitted wasm gives the bits of the interpreter', () => {
  programs.forEach((program, seed) => {
    expect({ seed, planes: withOneNaN(runModule(program)) }).toEqual({
      seed,
      planes: withOneNaN(program.after),
    });
  });
});

test('the programs hold every operation, blocks in blocks, odd counts, NaN and infinity', () => {
  expect(operationsIn(programs)).toEqual(new Set([...shaderOperations, 'record3', 'record4']));
  const nested = programs.filter(({ listing }) =>
    /skip_unless((?!end_of_block)[^])*skip_unless/.test(listing),
  );
  expect(nested.length).toBeGreaterThan(programs.length / 20);
  expect(new Set(programs.map(({ count }) => count % 4)).size).toBe(4);

  const results = programs.flatMap(({ after }) => after[slot.results].map(asFloat));
  expect(results).toEqual(expect.arrayContaining([NaN, Infinity, -Infinity]));
  expect(results.filter((x) => Number.isFinite(x) && x !== 0).length).toBeGreaterThan(results.length / 2);
});
