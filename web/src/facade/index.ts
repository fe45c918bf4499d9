// The main entry's functions. Each takes what it needs from its arguments, which may change while it
// waits, and then loads the code that does the work.
import { checkObject } from '../check.js';
import { checkWebGL2 } from '../engine/load.js';
import type { Stage, StageOptions, StageTarget } from '../stage/index.js';
import type { World, WorldOptions } from '../world/index.js';
import { loadRuntime } from './load.js';

export { burst } from './burst.js';
export { preload } from './load.js';

/** Makes a world with no DOM: for Node, a worker or a renderer of your own. */
export async function createWorld(options: WorldOptions = {}): Promise<World> {
  const copy = { ...checkObject(options, 'options') };
  return (await loadRuntime()).createWorld(copy);
}

/** Makes a world and shows it: on a canvas, or on a new click-through one that fills an element. */
export async function createStage(target: StageTarget, options: StageOptions = {}): Promise<Stage> {
  const copy = { ...checkObject(options, 'options') };
  checkWebGL2(copy);
  return (await loadRuntime()).createStage(target, copy);
}
