export { SparkfieldError, type SparkfieldErrorCode } from './errors.js';
export { parseEffect } from './effect/index.js';
export type {
  Collider,
  ColorValue,
  Effect,
  Emitter,
  Force,
  Look,
  NumberValue,
  ParticleType,
  Shape,
  VectorValue,
} from './effect/types.js';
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
  type CameraView,
  type ScreenPlace,
  type Stage,
  type StageOptions,
  type StagePlayOptions,
  type StageStats,
  type StageTarget,
} from './stage/index.js';
export { burst, type BurstOptions } from './burst/index.js';
