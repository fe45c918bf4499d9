import { loadEngine } from '../engine/load.js';
import { createWorld, type World } from '../world/index.js';
import { type Cleanups, runCleanups, type StageTarget } from './mount.js';
import { checkStageOptions, type StageOptions } from './options.js';
import { CanvasStage } from './stage.js';
import { isCanvas, openTarget } from './target.js';
import type { Stage } from './types.js';

export type { KindStats, SimulateOptions } from '../render/simulate.js';
export type { Camera, CameraOptions, CameraView } from './camera.js';
export type { ScreenPlace } from './locate.js';
export type { StageTarget } from './mount.js';
export type { BloomOptions, StageOptions, StagePlayOptions } from './options.js';
export type { Stage, StageStats } from './types.js';

/** Makes a world and shows it: on a canvas, or on a new click-through one that fills an element. */
export function createStage(target: StageTarget, options: StageOptions = {}): Promise<Stage> {
  return openStage(target, options);
}

/** @param unseen Runs when the stage cannot be seen, and so its time stands still. */
export async function openStage(
  target: StageTarget,
  options: StageOptions,
  unseen?: () => void,
): Promise<Stage> {
  const checked = checkStageOptions(options);
  const { capacity, seed, fixedStep } = checked;
  const cleanups: Cleanups = [];
  const open = async () => {
    // A canvas keeps its first context for good, and if the engine fails, its owner may want a 2D one.
    if (isCanvas(target)) await loadEngine();
    return openTarget(target, checked.clock === 'manual', cleanups);
  };
  let world: World | undefined;
  try {
    const [engine, opened] = await Promise.all([loadEngine(), open()]);
    world = await createWorld({ capacity, seed, fixedStep });
    return new CanvasStage(engine, world, opened, checked, cleanups, unseen);
  } catch (error) {
    runCleanups(cleanups);
    world?.dispose();
    throw error;
  }
}
