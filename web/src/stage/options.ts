// A stage's options, and the checks of those that are more than a number.
import { checkChoice, checkNumber, checkObject, refuse } from '../check.js';

import type { Backdrop } from '../render/draw-request.js';
import { type SimulateOptions, wantsGpu } from '../render/simulate.js';
import { checkWorldOptions, type PlayOptions, type WorldOptions } from '../world/index.js';
import { readAnyColor } from '../world/theme.js';
import { type CameraOptions, checkCamera } from './camera.js';

export interface BloomOptions {
  /** How much of the blurred light is added. Default 0.6. */
  strength?: number;
  /** From 0, a tight halo, to 1, a wide haze. Default 0.7. */
  radius?: number;
  /** The brightness, with white as 1, at which half of the light blooms. Default 0.15. */
  threshold?: number;
  /** Multiplies all light before tone mapping. Default 1. */
  exposure?: number;
}

export type Backend = 'webgl2' | 'webgpu';

export interface StageOptions extends WorldOptions, SimulateOptions {
  /** What draws. Where there is no WebGPU, WebGL2 does, and `stats.backend` tells. Default `'webgl2'`. */
  backend?: Backend;
  /** With `'manual'` there is no loop: `stage.advance()` moves time and draws. Default `'auto'`. */
  clock?: 'auto' | 'manual';
  /** A CSS colour. Default transparent. */
  background?: string;
  /** Blends in linear light, and adds bloom and tone mapping. Default false. */
  bloom?: boolean | BloomOptions;
  camera?: CameraOptions;
  /** Dragging circles the camera. The canvas then takes pointer events. Default false. */
  orbit?: boolean;
  /** The most frames to draw in a second. Default: as many as the screen shows. */
  maxFps?: number;
  /** Whether late frames lower the pixel ratio, and then thin ambient effects. Default true. */
  adaptive?: boolean;
  /** With `'front'` it lies above the target's content. On `document.body`, that is above the whole page. Default `'auto'`. */
  layer?: 'auto' | 'front';
  /** Milliseconds. While frames take longer, births are thinned through `world.density`. Default none. */
  frameBudget?: number;
  /** Whether `prefers-reduced-motion` stills the stage. Default `'respect'`. */
  reducedMotion?: 'respect' | 'ignore';
  /** Canvas pixels to a CSS pixel. Default: the screen's, or 1 for an `OffscreenCanvas`. */
  pixelRatio?: number;
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: (error: Error) => void;
  /** Runs before each frame's steps, with the seconds since the last frame. */
  onFrame?: (seconds: number) => void;
}

export interface StagePlayOptions extends PlayOptions {
  /** Keeps the effect under the pointer, or on the middle of an element. */
  follow?: 'pointer' | Element;
  /** Keeps it on an element or some text, whose boxes are its `target` and whose colours it takes. */
  on?: Element | Range | undefined;
}

export function checkBackground(css: string): string {
  return typeof css === 'string' && readAnyColor(css) ? css : refuse('background', 'a CSS colour', css);
}

export function checkBloom(bloom: boolean | BloomOptions): Backdrop['bloom'] {
  if (bloom === false) return { strength: 0, radius: 0, threshold: 0, exposure: 0 };
  const fields = ['strength', 'radius', 'threshold', 'exposure'];
  const given: BloomOptions = bloom === true ? {} : checkObject(bloom, 'bloom', fields);
  return {
    strength: checkNumber(given.strength ?? 0.6, 'bloom.strength', 0, 100),
    radius: checkNumber(given.radius ?? 0.7, 'bloom.radius', 0, 1),
    threshold: checkNumber(given.threshold ?? 0.15, 'bloom.threshold', 0, 100),
    exposure: checkNumber(given.exposure ?? 1, 'bloom.exposure', 0.01, 100),
  };
}

export function checkPixelRatio(ratio: number | undefined): number | undefined {
  return ratio === undefined ? ratio : checkNumber(ratio, 'pixelRatio', 0.1, 8);
}

export function checkMaxFps(rate: number): number {
  return rate === Infinity ? rate : checkNumber(rate, 'maxFps', 1);
}

const stageFields = [
  ...['capacity', 'seed', 'fixedStep', 'clock', 'background', 'bloom', 'camera', 'orbit', 'maxFps'],
  ...['frameBudget', 'reducedMotion', 'pixelRatio', 'simulate', 'backend', 'onError', 'onFrame'],
  ...['adaptive', 'layer'],
];

/** Returns a copy. */
export function checkStageOptions(options: StageOptions): StageOptions {
  const { capacity, seed, fixedStep, clock, reducedMotion, frameBudget, pixelRatio } = checkObject(
    options,
    'options',
    stageFields,
  );
  checkWorldOptions({ capacity, seed, fixedStep });
  checkBackground(options.background ?? 'transparent');
  checkBloom(options.bloom ?? false);
  checkCamera(options.camera ?? {});
  checkChoice(options.orbit ?? false, 'orbit', [true, false]);
  checkChoice(options.adaptive ?? true, 'adaptive', [true, false]);
  checkChoice(options.layer ?? 'auto', 'layer', ['auto', 'front']);
  checkMaxFps(options.maxFps ?? Infinity);
  checkChoice(clock ?? 'auto', 'clock', ['auto', 'manual']);
  checkChoice(reducedMotion ?? 'respect', 'reducedMotion', ['respect', 'ignore']);
  checkNumber(frameBudget ?? 1, 'frameBudget', 0.1);
  checkPixelRatio(pixelRatio);
  wantsGpu(options.simulate);
  checkChoice(options.backend ?? 'webgl2', 'backend', ['webgl2', 'webgpu']);
  for (const name of ['onError', 'onFrame'] as const) {
    if (options[name] !== undefined && typeof options[name] !== 'function')
      refuse(name, 'a function', options[name]);
  }
  return { ...options };
}
