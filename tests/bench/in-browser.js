// What the benchmarks that run in a page have in common.
import * as scenes from './sparkfield/scenes.js';

export function smallCanvas() {
  const canvas = document.body.appendChild(document.createElement('canvas'));
  canvas.style.cssText = 'width: 320px; height: 180px';
  return Object.assign(canvas, { width: 320, height: 180 });
}

/** Starts one of sparkfield/scenes.js on a stage. */
export async function stageScene(createStage, canvas, { scene, live, ...stageOptions }) {
  let stage;
  const createWorld = async (options) => {
    // Sprites of two pixels spare a software renderer, and the main thread's work is the same.
    const camera = { type: 'orthographic', pixelsPerUnit: 2 };
    stage = await createStage(canvas, { ...options, ...stageOptions, clock: 'manual', camera });
    return stage.world;
  };
  const sim = await scenes[scene]({ createWorld }, live);
  return { stage, sim };
}

export function checkPicture(gl) {
  const pixels = new Uint8Array(4 * gl.drawingBufferWidth * gl.drawingBufferHeight);
  gl.readPixels(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
  const lit = pixels.filter((value, i) => i % 4 === 0 && value > 50).length;
  if (lit < 50) throw new Error(`Wrong output: only ${lit} pixels are lit.`);
}

export const rendererOf = (gl) =>
  gl.getParameter(gl.getExtension('WEBGL_debug_renderer_info')?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER);
