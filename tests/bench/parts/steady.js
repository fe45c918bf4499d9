// What a frame allocates once a scene has filled.
import { inProcess } from '../child.js';
import { measuredOn, table } from '../markdown.js';
import { buildScalar } from '../sparkfield/scalar.js';
import { SCENES } from '../subjects.js';

/** @type {import('../run.js').Part} */
export function measure({ dist }) {
  const flags = ['--expose-gc', '--no-opt', '--min-semi-space-size=16'];
  const rows = inProcess('sparkfield/steady.js', [dist, buildScalar()], flags).flatMap(
    ({ scene, small, large }) =>
      [small, large].map((it) => [
        SCENES[scene],
        it.live,
        it.batchCount,
        it.frames,
        it.allocations,
        it.garbage,
      ]),
  );
  const heading = ['Scene', 'Live', 'Batches', 'Frames', 'Calls of `malloc`', 'Garbage, bytes a frame'];
  return [table(heading, rows), measuredOn()];
}
