import { loadEngine } from '../engine/load.js';
import { createWorld } from '../world/index.js';
import { type Cleanups, runCleanups, type StageTarget } from './mount.js';
import { checkStageOptions, type StageOptions } from './options.js';
import { CanvasStage } from './stage.js';
import type { Stage } from './types.js';

export type { Camera, CameraOptions, CameraView } from './camera.js';
export type { ScreenPlace } from './locate.js';
export type { StageTarget } from './mount.js';
export type { BloomOptions, StageOptions, StagePlayOptions } from './options.js';
export type { Stage, StageStats } from './types.js';

/** Makes a world and shows it: on a canvas, or on a new click-through one that fills an element. */
export async function createStage(target: StageTarget, options: StageOptions = {}): Promise<Stage> {
  const checked = checkStageOptions(options);
  const { capacity, seed, fixedStep } = checked;
  const engine = await loadEngine();
  const world = await createWorld({ capacity, seed, fixedStep });
  const cleanups: Cleanups = [];
  try {
    return new CanvasStage(engine, world, target, checked, cleanups);
  } catch (error) {
    runCleanups(cleanups);
    world.dispose();
    throw error;
  }
}
