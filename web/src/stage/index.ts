import { loadEngine } from '../engine/load.js';
import { createWorld, type World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import { importWebGpu } from './import-webgpu.js';
import { elementOf, isWholePage, openFront } from './layer.js';
import { type Cleanups, runCleanups, type StageTarget } from './mount.js';
import { checkStageOptions, type StageOptions } from './options.js';
import { overlayCamera } from './overlay.js';
import { CanvasStage } from './stage.js';
import { holdTarget, isCanvas, openTarget, pageOf } from './target.js';
import type { Stage } from './types.js';

export type { KindStats, SimulateOptions } from '../render/simulate.js';
export type { Camera, CameraOptions, CameraView } from './camera.js';
export type { ElementCollider, ElementColliderOptions } from './colliders.js';
export type { ScreenPlace } from './locate.js';
export type { StageTarget } from './mount.js';
export type { Backend, BloomOptions, StageOptions, StagePlayOptions } from './options.js';
export type { Stage, StageStats } from './types.js';

/** Makes a world and shows it: on a canvas, or on a new click-through one that fills an element. */
export function createStage(target: StageTarget, options: StageOptions = {}): Promise<Stage> {
  return openStage(target, options);
}

interface Embedding {
  /** Runs when the stage cannot be seen, and so its time stands still. */
  unseen?: () => void;
  /** Whose colours it takes, if not the target's. */
  scope?: Element | undefined;
}

export async function openStage(
  target: StageTarget,
  options: StageOptions,
  { unseen, scope = elementOf(target) }: Embedding = {},
): Promise<Stage> {
  const checked = checkStageOptions(options);
  const isFront = checked.layer === 'front';
  if (isFront && isWholePage(target)) checked.camera ??= overlayCamera;
  const { capacity, seed, fixedStep } = checked;
  const cleanups: Cleanups = [];
  const open = async () => {
    // A canvas keeps its first context for good, and if the engine fails, its owner may want a 2D one.
    if (isCanvas(target)) await loadEngine();
    const place = isFront ? openFront(target, cleanups) : target;
    const webGpu = checked.backend === 'webgpu' && (await importWebGpu());
    if (webGpu) {
      const canvas = isCanvas(place) ? place : pageOf(place).createElement('canvas');
      const surface = await webGpu.webGpuSurfaceOn(canvas, checked.simulate === 'gpu');
      if (surface) return holdTarget(place, surface, cleanups);
    }
    return openTarget(place, checked.clock === 'manual', cleanups);
  };
  let world: World | undefined;
  try {
    // A target that opens after the engine has failed must still be given back.
    const opening = open();
    const [engine, opened] = await Promise.all([loadEngine(), opening]).finally(() => opening.catch(Boolean));
    world = await createWorld({ capacity, seed, fixedStep });
    internalsOf(world).theme.scope = scope;
    return new CanvasStage(engine, world, opened, checked, cleanups, unseen);
  } catch (error) {
    runCleanups(cleanups);
    world?.dispose();
    throw error;
  }
}
