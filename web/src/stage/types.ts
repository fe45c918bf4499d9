import type { EffectInput } from '../world/effect-input.js';
import type { KindStats } from '../render/simulate.js';
import type { Play, World } from '../world/index.js';
import type { Camera } from './camera.js';
import type { ElementCollider, ElementColliderOptions } from './colliders.js';
import type { ScreenPlace } from './locate.js';
import type { Backend, BloomOptions, StagePlayOptions } from './options.js';

/** The cost of the last frame. Times are milliseconds of this thread, not of the GPU. */
export interface StageStats {
  /** What draws it. */
  readonly backend: Backend;
  /** How many frames have been drawn. */
  frames: number;
  /** Bloom's passes included. */
  drawCalls: number;
  uploadedBytes: number;
  /** Spent simulating. */
  stepTime: number;
  /** Spent packing, uploading and in GL calls. */
  drawTime: number;
  /** Since the frame before. */
  frameTime: number;
  /** Canvas pixels to a CSS pixel, and the share of ambient particles that is made. An adaptive stage lowers both. */
  readonly pixelRatio: number;
  readonly ambientDensity: number;
  /** The GPU memory that holds the particles that are stepped there. */
  readonly gpuBytes: number;
  /** Which particle types run where, and why. It is worked out at each reading. */
  readonly kinds: KindStats[];
}

/** A world, shown on a canvas. */
export interface Stage extends Disposable {
  readonly world: World;
  readonly camera: Camera;
  readonly canvas: HTMLCanvasElement | OffscreenCanvas;
  readonly stats: Readonly<StageStats>;
  readonly paused: boolean;
  /** A CSS colour. */
  background: string;
  bloom: boolean | BloomOptions;
  /** Whether dragging circles the camera. */
  orbit: boolean;
  /** The most frames to draw in a second. */
  maxFps: number;

  /** Plays an effect. If nothing else is playing, an unplaced camera frames its `view`. */
  play<Version extends number = 1>(effect: EffectInput<Version>, options?: StagePlayOptions): Play;
  /** Makes an element a solid for the types that have a `world` collider. It follows the element. */
  addCollider(element: Element, options?: ElementColliderOptions): ElementCollider;
  /** The point of the world that shows at a place, on the plane through the camera's target. */
  toWorld(at: ScreenPlace): [number, number, number];
  /** Stops time. The picture still follows the camera, resizes and changes to the world. */
  pause(): void;
  resume(): void;
  /** Moves time on and draws: one frame of a manual clock. */
  advance(seconds: number): void;
  /** Draws the world as it is, now. */
  render(): void;
  /** Sizes an `OffscreenCanvas`, in CSS pixels. A canvas on a page follows its CSS size by itself. */
  resize(width: number, height: number, pixelRatio?: number): void;
  /** Ends all plays and removes all that the stage made. A second call does nothing. */
  dispose(): void;
}
