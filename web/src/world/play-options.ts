import type { PlayOptions as NativePlayOptions } from '#engine';
import { checkBoolean, checkInteger, checkNumber, checkObject } from '../check.js';
import { wireMesh } from './emitting-mesh.js';
import { wireLod } from './lod.js';
import { type Matrix, wireParent } from './parents.js';
import { wireTarget } from './target.js';
import { checkTurn, turnFields, wireTurn } from './turns.js';
import type { PlayOptions } from './types.js';
import { checkPlace, checkScale, checkTimeScale } from './wire.js';

const playFields = [
  'position',
  ...turnFields,
  'scale',
  'params',
  'prewarm',
  'paused',
  'timeScale',
  'visible',
  'opacity',
  'target',
  'seed',
  'lod',
  'pooled',
  'mesh',
];

export const checkSeed = (seed: unknown) =>
  checkInteger(seed, 'seed', Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER);

/** With their defaults, as the engine takes them. The caller adds `params`, which only the effect can check. */
export function wirePlayOptions(options: PlayOptions, parent: Matrix | undefined): NativePlayOptions {
  checkObject(options, 'options', playFields);
  const { position = [0, 0, 0], scale = 1, prewarm = 0, seed, lod, pooled = false, mesh } = options;
  checkBoolean(pooled, 'pooled');
  const { paused = false, timeScale = 1, visible = true, opacity = 1, target } = options;
  const { rotation, quaternion } = wireTurn(checkTurn(options) ?? [0, 0, 0]);
  return {
    position: checkPlace(position, 'position'),
    rotation,
    quaternion,
    scale: checkScale(scale),
    paused: checkBoolean(paused, 'paused'),
    timeScale: checkTimeScale(timeScale),
    visible: checkBoolean(visible, 'visible'),
    opacity: checkNumber(opacity, 'opacity', 0, 1),
    target: target === undefined ? [] : wireTarget(target),
    prewarm: checkNumber(prewarm, 'prewarm', 0, 60),
    seed: seed === undefined ? -1 : checkSeed(seed) >>> 0,
    lod: wireLod(lod),
    mesh: mesh === undefined ? mesh : wireMesh(mesh),
    params: [],
    parent: wireParent(parent),
  };
}

/** Refuses all that `play` can with no effect at hand. */
export function checkPlayOptions(options: PlayOptions): void {
  wirePlayOptions(options, undefined);
  if (options.params !== undefined) checkObject(options.params, 'params');
}
