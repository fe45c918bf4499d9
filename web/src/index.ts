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
export type { ColorLike, VectorLike } from './host-values.js';
export type { EffectInput } from './world/effect-input.js';
export { burst, createStage, createWorld, preload } from './facade/index.js';
export type {
  Batch,
  BatchAttribute,
  Bounds,
  MorphOptions,
  MorphTarget,
  Params,
  Particle,
  ParticleArrays,
  ParticleLook,
  ReadOptions,
  ParticleEvent,
  ParticleEventType,
  Play,
  PlayOptions,
  Pose,
  Quaternion,
  Snapshot,
  System,
  SystemRun,
  Vec3,
  World,
  AddedCollider,
  ColliderChanges,
  ColliderOptions,
  WorldOptions,
  WorldStats,
  WorldView,
} from './world/index.js';
export type {
  BloomOptions,
  Camera,
  CameraOptions,
  CameraView,
  ScreenPlace,
  Stage,
  StageOptions,
  StagePlayOptions,
  KindStats,
  SimulateOptions,
  StageStats,
  StageTarget,
} from './stage/index.js';
export type { BurstOptions } from './page/burst/index.js';
