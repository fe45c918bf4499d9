export { SparkfieldError, type SparkfieldErrorCode } from './errors.js';
export { parseEffect, type Effect } from './effect/index.js';
export {
  createWorld,
  type Batch,
  type BatchAttribute,
  type Params,
  type Particle,
  type ParticleArrays,
  type Play,
  type PlayOptions,
  type Snapshot,
  type System,
  type SystemRun,
  type Vec3,
  type World,
  type WorldOptions,
  type WorldStats,
} from './world/index.js';
export {
  createStage,
  type BloomOptions,
  type Camera,
  type CameraOptions,
  type ScreenPlace,
  type Stage,
  type StageOptions,
  type StagePlayOptions,
  type StageStats,
} from './stage/index.js';
export { burst, type BurstOptions } from './burst/index.js';
