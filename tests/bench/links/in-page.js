// The same linked dots in each library: white, 4 pixels wide, bouncing in the view at 30 pixels a second.
/* global loadFull, tsParticles */
import { takeOverFrames } from '../frames-by-hand.js';

/** Each starts the scene, and gives a function that lists where its dots are, in pixels. */
const libraries = {
  async tsParticles({ dots, distance }) {
    await loadFull(tsParticles);
    const particles = {
      number: { value: dots },
      size: { value: 2 },
      move: { enable: true, speed: 1, outModes: 'bounce' },
      links: { enable: true, distance, opacity: 0.4, width: 1 },
    };
    const container = await tsParticles.load({ id: 'box', options: { fpsLimit: 1000, particles } });
    return () => container.particles.filter(() => true).map(({ position }) => [position.x, position.y]);
  },

  async Sparkfield({ width, height, dots, distance }) {
    const { createStage } = await import('/dist/index.js');
    const links = { distance, opacity: 0.4, width: 1, most: 64 };
    const effect = {
      version: 1,
      start: 'sky',
      view: { size: [width, height, 0], pixelsPerUnit: 1 },
      particles: {
        sky: { emit: [{ particle: 'dot', keep: dots, shape: { type: 'view' }, speed: 30 }] },
        dot: { edges: 'bounce', look: { sprite: 'disc', size: 4, links } },
      },
    };
    const stage = await createStage(document.querySelector('#box'));
    await stage.world.load(effect);
    stage.play(effect);
    return () => stage.world.read().map(({ position }) => position);
  },
};

export async function start(library, scene) {
  const draw = takeOverFrames();
  const places = await libraries[library](scene);

  return {
    draw,
    count() {
      const all = places();
      const isNear = ([x, y], other) => Math.hypot(x - other[0], y - other[1]) < scene.distance;
      const pairs = all.reduce(
        (sum, place, i) => sum + all.slice(0, i).filter((other) => isNear(place, other)).length,
        0,
      );
      return { dots: all.length, pairs };
    },
  };
}
