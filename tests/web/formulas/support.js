import { SparkfieldError } from 'sparkfield';
import { arraysOf, emitting, open, times } from '../world/support.js';

/** The vector that a formula gives for each row of `x`, `y` and `z`. A system hands the rows in. */
export async function evaluate(formula, rows, params) {
  const world = await open();
  world.defineTag('probe');
  const step = [...[...'xyz'].map((axis) => `${axis} = position.${axis}`), `velocity = ${formula}`];
  world.play(
    emitting({ count: rows.length }, { tags: ['probe'], variables: { x: 0, y: 0, z: 0 }, step }, params),
  );
  let done = 0;
  world.addSystem({
    phase: 'birth',
    with: ['probe', 'position'],
    run(particles) {
      const mine = rows.slice(done, (done += particles.count));
      particles.vectors('position').forEach((plane, axis) => plane.set(mine.map((row) => row[axis] ?? 0)));
    },
  });
  world.step(1e-3);
  const { velocity } = arraysOf(world, 'dot');
  world.dispose();
  return times(rows.length, (i) => [...velocity.subarray(3 * i, 3 * i + 3)]);
}

export const valueOf = async (formula, ...row) => (await evaluate(formula, [row]))[0][0];

/** The error with which a world refuses an effect. */
export function mistakeIn(world, effect) {
  try {
    world.play(effect);
  } catch (error) {
    if (!(error instanceof SparkfieldError)) throw error;
    return { code: error.code, path: error.path, message: error.message };
  }
  return 'accepted';
}
