// What parts/browser.js runs in the page: a scene on a stage.
import { createStage } from '../../../dist/index.js';
import { checkPicture, rendererOf, smallCanvas, stageScene } from '../in-browser.js';
import { median } from '../statistics.js';
import { DT } from '../workloads.js';

/** Waits until the last frame is drawn, so that no frame is timed while it queues behind another. */
async function drawn(gl) {
  const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  gl.flush();
  while (gl.getSyncParameter(fence, gl.SYNC_STATUS) !== gl.SIGNALED) await new Promise(requestAnimationFrame);
  gl.deleteSync(fence);
}

export async function measure(scene, frames) {
  const canvas = smallCanvas();
  const { stage, sim } = await stageScene(createStage, canvas, { scene });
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
  const renderer = rendererOf(gl);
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
