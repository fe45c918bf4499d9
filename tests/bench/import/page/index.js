// Runs a file's own engine and its import, one after the other, in this page.
import { createStage } from '../../../../dist/index.js';
import { drive } from '../ours.js';
import { CANVAS, FRAMES, sceneOf, watch } from '../sampling.js';
import { lastPicture, lightOf, newHost } from './picture.js';

/** Every engine takes its chances from this, so that a comparison comes out the same each time. */
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** Each play has chances of its own, so one stage serves all the runs. But noise follows the world's seed. */
function onStage(effect, background, scene) {
  const options = { clock: 'manual', pixelRatio: 1, capacity: 200_000, background, camera: scene?.camera };
  const hasNoise = JSON.stringify(effect).includes('noise(');
  let stage;
  return async (run) => {
    if (!stage || hasNoise) {
      stage?.dispose();
      stage = await createStage(newHost(scene?.size ?? CANVAS), { ...options, seed: run + 1 });
      await stage.world.load(effect);
    }
    stage.world.pointer = undefined;
    const play = stage.play(effect);
    return {
      ...drive(stage.world, effect, scene?.pixelsPerUnit),
      draw: () => (stage.render(), stage.canvas),
      stop: () => play.clear(),
    };
  };
}

export async function measure(engine, config, effect, effort) {
  // Engines add light to a background in different ways, but to black all in the same.
  const adds = Object.values(effect.particles).some(({ look }) => look?.blend === 'add');
  const background = effect.view.background?.slice(0, 7) ?? (adds ? '#000000' : '#303030');
  const scene = engine.endsWith('quarks') ? sceneOf(effect.view) : undefined;
  const frames = scene ? FRAMES.game : FRAMES.page;
  async function run(start) {
    const tallies = await watch(frames, start, effort, (canvas) => lightOf(canvas, background));
    return { tallies, picture: effort.keepsPictures && lastPicture() };
  }
  const ours = await run(onStage(effect, background, scene));
  const { original } = await import(scene ? `./${engine}.js` : './tsparticles.js');
  return { frames, ours, theirs: await run(await original(config, { engine, view: scene, background })) };
}
