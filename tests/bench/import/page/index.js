// Runs a file's own engine and its import, one after the other, in this page.
import { createStage } from '../../../../dist/index.js';
import { drive } from '../ours.js';
import { CANVAS, FRAMES, sceneOf, watch } from '../sampling.js';
import { lastPicture, lightOf, newHost } from './picture.js';

/** Every engine takes its chances from this, so that a comparison comes out the same each time. */
let state = 1;
Math.random = () => (state = (state * 48271) % 2147483647) / 2147483647;

/** One stage serves all the runs, since each play has chances of its own. */
async function onStage(effect, background, scene) {
  const options = { clock: 'manual', seed: 1, pixelRatio: 1, capacity: 200_000, background };
  const stage = await createStage(newHost(scene?.size ?? CANVAS), { ...options, camera: scene?.camera });
  const { world } = stage;
  await world.load(effect);
  return () => {
    world.pointer = undefined;
    const play = stage.play(effect);
    return {
      ...drive(world, effect, scene?.pixelsPerUnit),
      draw: () => (stage.render(), stage.canvas),
      stop: () => play.clear(),
    };
  };
}

export async function measure(engine, config, effect, effort) {
  // Engines add light to a background in different ways, but to black all in the same.
  const adds = Object.values(effect.particles).some(({ look }) => look?.blend === 'add');
  const background = effect.view.background?.slice(0, 7) ?? (adds ? '#000000' : '#303030');
  const scene = engine === 'quarks' ? sceneOf(effect.view) : undefined;
  const frames = scene ? FRAMES.game : FRAMES.page;
  async function run(start) {
    const tallies = await watch(frames, start, effort, (canvas) => lightOf(canvas, background));
    return { tallies, picture: effort.keepsPictures && lastPicture() };
  }
  const ours = await run(await onStage(effect, background, scene));
  if (scene)
    return {
      frames,
      ours,
      theirs: await run((await import('./quarks.js')).original(config, scene, background)),
    };
  const { load, original } = await import('./tsparticles.js');
  await load(engine);
  return { frames, ours, theirs: await run(original(engine, config)) };
}
