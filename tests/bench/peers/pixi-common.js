// Shared by the two @pixi/particle-emitter set-ups. Pixi is 2D and has no drag.
import { BaseTexture, Texture } from '@pixi/core';
import { Emitter } from '@pixi/particle-emitter';
import { CAPACITY, DT, FOUNTAIN, GRAVITY, STOPS } from '../workloads.js';

/** @param {import('@pixi/display').Container} container */
export function fountainEmitter(container) {
  const degrees = (FOUNTAIN.halfAngle * 180) / Math.PI,
    [minStart, maxStart] = FOUNTAIN.speed;
  const hex = (/** @type {number[]} */ rgba) =>
    Buffer.from(rgba.slice(0, 3).map((c) => Math.round(c * 255))).toString('hex');
  const texture = new Texture(BaseTexture.fromBuffer(new Uint8Array(4), 1, 1));
  return new Emitter(container, {
    lifetime: { min: FOUNTAIN.life[0], max: FOUNTAIN.life[1] },
    frequency: DT,
    particlesPerWave: Math.round(FOUNTAIN.rate * DT),
    maxParticles: CAPACITY,
    pos: { x: 0, y: 0 },
    behaviors: [
      { type: 'textureSingle', config: { texture } },
      { type: 'rotationStatic', config: { min: 90 - degrees, max: 90 + degrees } },
      { type: 'moveAcceleration', config: { accel: { x: 0, y: GRAVITY }, minStart, maxStart } },
      {
        type: 'scale',
        config: {
          scale: {
            list: [
              { time: 0, value: 1 },
              { time: 1, value: 0 },
            ],
          },
        },
      },
      {
        type: 'color',
        config: { color: { list: STOPS.map(({ t, rgba }) => ({ time: t, value: hex(rgba) })) } },
      },
      {
        type: 'alpha',
        config: { alpha: { list: STOPS.map(({ t, rgba }) => ({ time: t, value: rgba[3] })) } },
      },
    ],
  });
}

/** @param {number} word @returns {number[]} */
export const unpack = (word) => [0, 8, 16, 24].map((shift) => ((word >>> shift) & 255) / 255);
