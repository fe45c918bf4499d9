// @pixi/particle-emitter in a ParticleContainer. A frame is Emitter.update() and Pixi's own
// ParticleRenderer.render() (4 vertices a particle), with the WebGL calls stubbed out.
import { Matrix, settings } from '@pixi/core';
import { ParticleContainer, ParticleRenderer } from '@pixi/particle-container';
import { CAPACITY, DT, EMITTERS, perEmitter } from '../workloads.js';
import { fountainEmitter, unpack } from './pixi-common.js';

settings.ADAPTER.createCanvas = () => ({ getContext: () => null }); // Shaders probe for WebGL.

/** @returns {import('../workloads.js').Sim} */
export function fountain() {
  const containers = perEmitter(
    () =>
      new ParticleContainer(Math.ceil(CAPACITY / EMITTERS), { vertices: true, position: true, tint: true }),
  );
  const emitters = containers.map(fountainEmitter),
    noop = () => {};
  const renderer = new ParticleRenderer({
    state: { set: noop },
    shader: { bind: noop },
    geometry: { bind: noop },
    gl: { drawElements: noop },
    globalUniforms: { uniforms: { projectionMatrix: new Matrix() } },
  });
  return {
    frame() {
      for (const emitter of emitters) emitter.update(DT);
      for (const container of containers) renderer.render(container);
    },
    live: () => emitters.reduce((n, e) => n + e.particleCount, 0),
    read: () =>
      containers.flatMap((container) =>
        container.children.map((_, i) => {
          const { dynamicData: f32, dynamicDataUint32: u32 } = container._buffers[i >> 14],
            o = (i & 16383) * 20;
          return [f32[o + 2], f32[o + 3], 0, f32[o + 5] - f32[o], ...unpack(u32[o + 4])];
        }),
      ),
    differs: { drag: 0 },
  };
}
