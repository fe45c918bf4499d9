// The paths of noise. Each is a grid of pushes over the canvas, whose lengths and angles are noise.
import { type Code, code, headed, noiseLike, product, sum, type Term, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { type Dot, frameRate } from './dot.js';
import { canvasPlaceOf } from './places.js';

/** A kind of noise, at a place that is a variable. Each whole `shift` gives another field of that kind. */
type Noise = (at: Code, shift: number) => Term;

/**
 * Gradient noise is 0 on its lattice, so its field starts calm in the canvas's corner. Ours is value noise, with even
 * draws on the lattice, and so can blend one part of the gradients over the two other axes.
 */
const perlin: Noise = (at, shift) => {
  const parts = [code`x`, code`y`, code`z`].map((axis, i) => {
    const along = code`fract(${at}.${axis})`;
    const unit = vector(Number(i === 0), Number(i === 1), Number(i === 2));
    const slope = (side: number) => code`noise(${at} + ${unit} * (${side} - ${along}) + ${shift + 17 * i})`;
    return code`mix(${along} * ${slope(0)}, (${along} - 1) * ${slope(1)}, smoothstep(0, 1, ${along}))`;
  });
  return product(Math.SQRT2, sum(...parts));
};

const octaves = [1, 2, 4, 8, 16];

/** The engine's value noise is -1 at the origin, whatever its seed. */
const fractal: Noise = (at, shift) => {
  const levels = octaves.map((pitch) => {
    const near = [code`x`, code`y`, code`z`].map((axis) => code`smoothstep(1, 0, ${pitch} * ${at}.${axis})`);
    const pinned = shift ? 0 : product(-1, code`1 + noise(vec3(0))`, ...near);
    return product(1 / pitch, sum(code`noise(${product(pitch, sum(at, shift))})`, pinned));
  });
  return product(16 / 31, sum(...levels));
};

const simplex: Noise = (at, shift) => noiseLike(0.247, 0.536)(sum(at, shift + 0.3));

export const noises = { perlinNoise: perlin, fractalNoise: fractal, simplexNoise: simplex };

/** The push of the cell that a particle is in. */
export function pushOf(dot: Dot, options: Settings, noise: Noise): Term {
  const side = options.at('size').number(20, 0) || 20;
  const cell = dot.track(code`cell`, code`max(floor(${canvasPlaceOf(dot)} / ${side}), 0)`, code`vec3(0)`);
  const pace = (options.at('increment').number(0, 0) || 0.004) * frameRate;
  const read = (name: string, scale: number, shift: number) => {
    const factor = options.at('factor').at(name).number(scale);
    const place = sum(product(factor, cell), vector(0, 0, product(pace, code`time`)));
    return noise(dot.track(dot.fresh(code`inField`), place, code`vec3(0)`), shift);
  };
  const length = dot.track(code`pushLength`, read('length', 0.01, 67), 0);
  const angle = dot.track(code`pushAngle`, product(-360, read('angle', 0.02, 0)), 0);
  if (options.at('draw').flag()) options.at('draw').warn('The field is not drawn.');
  options.ignore('offset');
  return product(code`abs(${length})`, headed(angle));
}
