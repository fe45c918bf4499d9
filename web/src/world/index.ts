import { checkInteger, checkNumber, checkObject, refuse } from '../check.js';
import { loadEngine } from '../engine/load.js';
import { Bridge } from './bridge.js';
import { checkSeed } from './play-options.js';
import { failure } from './status.js';
import type { World, WorldOptions } from './types.js';
import { WorldHandle } from './world.js';

export type { AddedCollider, ColliderChanges, ColliderOptions } from './colliders.js';
export type { Lod } from './lod.js';
export type * from './output.js';
export type { Target, TargetBox } from './target.js';
export type * from './types.js';

/** Gives them with their defaults. */
export function checkWorldOptions(options: WorldOptions) {
  const { simulate = 'cpu', ...known } = checkObject(options, 'options') as { simulate?: unknown };
  checkObject(known, 'options', ['capacity', 'seed', 'fixedStep']);
  if (simulate !== 'cpu')
    refuse(
      'simulate',
      '"cpu", since createWorld has no GPU (a stage or the three.js entry has one)',
      simulate,
    );
  const { capacity = 65535, seed = Math.floor(Math.random() * 2 ** 32), fixedStep = 1 / 60 } = options;
  checkInteger(capacity, 'capacity', 1, 16e6);
  checkSeed(seed);
  checkNumber(fixedStep, 'fixedStep', 0.001, 1);
  return { capacity, seed, fixedStep };
}

/** Makes a world with no DOM: for Node, a worker or a renderer of your own. */
export async function createWorld(options: WorldOptions = {}): Promise<World> {
  const { capacity, seed, fixedStep } = checkWorldOptions(options);
  const engine = await loadEngine();
  const native = engine.createWorld(capacity, seed >>> 0, fixedStep);
  if (!native) throw failure('outOfMemory');
  return new WorldHandle(new Bridge(engine, native), capacity);
}
