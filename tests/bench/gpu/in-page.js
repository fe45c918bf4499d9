// What parts/gpu.js runs in the page. The subjects of a scene take turns, a frame each.
import { createStage } from '../../../dist/index.js';
import { checkPicture, rendererOf, smallCanvas, stageScene } from '../in-browser.js';
import { median } from '../statistics.js';
import { DT, SETTLE } from '../workloads.js';

/**
 * @typedef {object} Subject
 * @property {(seconds: number) => void} step Moves on, and draws nothing.
 * @property {() => void} frame Moves on by DT, and draws.
 * @property {() => void} check Throws if its particles are wrong.
 * @property {() => object} [uploads] It may end the scene, so it comes last.
 * @property {() => void} dispose
 */

const sparkfield = (simulate) => async (canvas, live, scene) => {
  const { stage, sim } = await stageScene(createStage, canvas, { scene, live, simulate });
  function upload() {
    const { born } = stage.world.stats;
    stage.advance(DT);
    return { bytes: stage.stats.uploadedBytes, births: stage.world.stats.born - born };
  }
  return {
    step: (seconds) => stage.world.step(seconds),
    frame: () => stage.advance(DT),
    check() {
      sim.frame();
      sim.check();
      const drops = stage.stats.kinds.find(({ particle }) => particle === 'drop');
      if (drops.runsOn !== simulate) throw new Error(`On the ${drops.runsOn}: ${drops.reason}.`);
    },
    uploads() {
      upload();
      const { bytes, births } = upload();
      stage.world.density = 0;
      upload();
      return { bytes, births, bytesWithNoBirths: upload().bytes };
    },
    dispose: () => stage.dispose(),
  };
};

const subjects = {
  gpu: sparkfield('gpu'),
  cpu: sparkfield('cpu'),
  babylon: async (canvas, live) => (await import('/babylon-gpu.js')).fountain(canvas, live),
};

/**
 * A software renderer takes seconds over a million sprites. The main thread pays the same for a draw call
 * of any size, so this cuts each to one sprite. It gives the undoing.
 */
function spareSprites(gl) {
  const draw = gl.drawArraysInstanced;
  gl.drawArraysInstanced = (mode, first, count) => draw.call(gl, mode, first, count, 1);
  return () => delete gl.drawArraysInstanced;
}

/**
 * A software renderer's steps also empty the caches that the main thread uses, which a GPU's would not.
 * This cuts them to one particle, and so spoils the scene.
 */
function spareSteps(gl) {
  const draw = gl.drawArrays;
  gl.drawArrays = (mode, first) => draw.call(gl, mode, first, 1);
}

/** Milliseconds: of the call, and until the renderer has done all that it asked for. */
function time(gl, call) {
  const pixel = new Uint8Array(4);
  const start = performance.now();
  call();
  const called = performance.now();
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
  return { call: called - start, whole: performance.now() - start };
}

/**
 * @param {{ scene: string, live: number, stride: number, frames: number, names: (keyof typeof subjects)[] }} run
 *   `stride` is how many frames each step covers on the way to the steady state.
 */
export async function measure({ scene, live, stride, frames, names }) {
  const runners = [];
  for (const name of names) {
    const canvas = smallCanvas();
    const subject = await subjects[name](canvas, live, scene);
    const gl = canvas.getContext('webgl2');
    const drawAll = spareSprites(gl);
    const step = (seconds) => time(gl, () => subject.step(seconds));
    for (let done = 0; done < SETTLE.fountain; done += stride) step(stride * DT);
    const steps = Array.from({ length: 5 }, () => step(DT));
    runners.push({ name, subject, gl, drawAll, steps, samples: [] });
  }
  // The first third warms the code up.
  for (let i = -frames / 2; i < frames; i++) {
    for (const { subject, gl, samples } of runners) {
      await new Promise((resolve) => setTimeout(resolve));
      const sample = time(gl, subject.frame);
      if (i >= 0) samples.push(sample);
    }
  }
  return runners.map(({ name, subject, gl, drawAll, steps, samples }) => {
    drawAll();
    subject.frame();
    checkPicture(gl);
    spareSprites(gl);
    subject.check();
    const result = {
      name,
      renderer: rendererOf(gl),
      frames: samples.map(({ call }) => call),
      stepMs: median(steps.map(({ whole }) => whole)),
      passesMs: median(samples.map(({ whole }) => whole)),
    };
    spareSteps(gl);
    const idleMs = median(Array.from({ length: 40 }, () => time(gl, subject.frame).call));
    const uploads = subject.uploads?.();
    subject.dispose();
    gl.canvas.remove();
    return { ...result, idleMs, ...uploads };
  });
}
