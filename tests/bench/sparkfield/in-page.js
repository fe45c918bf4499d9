// The part of browser.js that runs in the page: a scene on a stage.
import { createStage } from '../../../dist/index.js';
import { median } from '../statistics.js';
import { DT } from '../workloads.js';
import * as scenes from './scenes.js';

/** Waits until the last frame is drawn, so that no frame is timed while it queues behind another. */
async function drawn(gl) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) await new Promise(requestAnimationFrame);
  gl.deleteSync(fence);
}

function checkPicture(gl) {
  const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const lit = pixels.filter((value, i) => i % 4 === 0 && value > 50).length;
  if (lit < 50) throw new Error(`Wrong output: only ${lit} pixels are lit.`);
}

export async function measure(scene, frames) {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 320px; height: 180px';
  let stage;
  const createWorld = async (options) => {
    // Sprites of two pixels spare a software renderer, and the main thread's work is the same.
    stage = await createStage(canvas, {
      ...options,
      clock: 'manual',
      camera: { type: 'orthographic', pixelsPerUnit: 2 },
    });
    return stage.world;
  };
  const sim = await scenes[scene]({ createWorld });
  const gl = canvas.getContext('webgl2');
  for (let i = 0; i < (scene === 'million' ? sim.settle : 900); i++) sim.frame();

  const samples = [];
  for (let i = -2; i < frames; i++) {
    await drawn(gl);
    stage.advance(DT);
    if (i >= 0) samples.push({ ...stage.stats, live: stage.world.count });
  }
  checkPicture(gl);
  sim.frame();
  sim.check();

  const middle = (pick) => median(samples.map(pick));
  const renderer = gl.getParameter(
    gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER,
  );
  stage.dispose();
  canvas.remove();
  return {
    renderer,
    live: middle(({ live }) => live),
    stepMs: middle(({ stepTime }) => stepTime),
    drawMs: middle(({ drawTime }) => drawTime),
    frameMs: middle(({ stepTime, drawTime }) => stepTime + drawTime),
    drawCalls: middle(({ drawCalls }) => drawCalls),
    uploadedBytes: middle(({ uploadedBytes }) => uploadedBytes),
  };
}
