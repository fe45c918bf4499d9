import { createStage } from 'sparkfield';
import { fountain } from 'sparkfield/presets';
import { explain } from '../shared/failure.js';

const fail = (error) => postMessage({ error: explain(error) });

async function start(canvas) {
  let frames = 0;
  const stage = await createStage(canvas, {
    background: '#060a12',
    bloom: true,
    onError: fail,
    onFrame: () => postMessage({ frames: ++frames, time: Date.now() }),
  });
  stage.play(fountain, { prewarm: 3 });
  return stage;
}

let starting;

addEventListener('message', async ({ data: { canvas, size, resting } }) => {
  if (canvas) return (starting = start(canvas).catch(fail));
  const stage = await starting;
  if (!stage) return;
  stage.resize(...size);
  if (resting) stage.pause();
  else stage.resume();
});
