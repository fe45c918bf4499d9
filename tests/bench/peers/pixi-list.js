// @pixi/particle-emitter in its LinkedListContainer (O(1) removal). A frame is Emitter.update(),
// updateTransform(), and Pixi's own BatchRenderer packing (4 vertices a particle), without WebGL.
import { BatchRenderer } from '@pixi/core';
import { Container } from '@pixi/display';
import { LinkedListContainer } from '@pixi/particle-emitter';
import { DT, perEmitter } from '../workloads.js';
import { fountainEmitter, unpack } from './pixi-common.js';

/** @returns {import('../workloads.js').Sim} */
export function fountain() {
  const container = new Container().addChild(new LinkedListContainer());
  const emitters = perEmitter(() => fountainEmitter(container)),
    noop = () => {};
  const renderer = {
    on: noop,
    runners: { contextChange: { add: noop } },
    textureGC: { count: 0 },
    plugins: {},
    batch: { setObjectRenderer: noop, copyBoundTextures: noop, boundArray: noop },
    state: { set: noop },
    texture: { bind: noop },
    gl: { drawElements: noop },
  };
  const batch = (renderer.plugins.batch = new BatchRenderer(renderer));
  batch.initFlushBuffers();
  batch.updateGeometry = noop; // The upload.
  const draw = () => (container.render(renderer), batch.flush());
  return {
    frame() {
      for (const emitter of emitters) emitter.update(DT);
      container.updateTransform();
      draw();
    },
    live: () => emitters.reduce((n, e) => n + e.particleCount, 0),
    read() {
      // The buffer is reused every 4,096 sprites, so draw again and decode at each upload.
      const rows = [];
      batch.updateGeometry = () => {
        const { float32View: f32, uint32View: u32 } = batch._attributeBuffer;
        for (let o = 0; o < batch._aIndex; o += 24) {
          const [x, y] = [0, 1].map((c) => (f32[o + c] + f32[o + 12 + c]) / 2);
          rows.push([
            x,
            y,
            0,
            Math.hypot(f32[o + 6] - f32[o], f32[o + 7] - f32[o + 1]),
            ...unpack(u32[o + 4]),
          ]);
        }
      };
      draw();
      batch.updateGeometry = noop;
      return rows;
    },
    differs: { drag: 0 },
  };
}
