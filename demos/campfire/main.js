import { runGame } from '../shared/game.js';
import { lanternAt, plays } from './camp.js';

/** Each gives `particles`, `lantern` and `draw`. Only the chosen one is loaded. */
const hosts = {
  three: async (...given) => (await import('./three-webgl.js')).open(...given),
  'three-webgpu': async (...given) => (await import('./three-webgpu.js')).open(...given, false),
  'three-fallback': async (...given) => (await import('./three-webgpu.js')).open(...given, true),
  babylon: async (...given) => (await import('./babylon.js')).open(...given, false),
  'babylon-webgpu': async (...given) => (await import('./babylon.js')).open(...given, true),
};

const query = new URLSearchParams(location.search);
const menu = document.getElementById('renderer');
if (Object.hasOwn(hosts, query.get('renderer'))) menu.value = query.get('renderer');
menu.addEventListener('change', () => {
  query.set('renderer', menu.value);
  location.search = query;
});

await runGame(async (element, seed) => {
  if (menu.value.endsWith('webgpu') && !(await navigator.gpu?.requestAdapter()))
    throw new Error('This browser has no WebGPU. Choose another renderer.');
  const host = await hosts[menu.value](element, seed);
  const { particles, lantern } = host;
  const { world } = particles;
  for (const [effect, options] of plays) {
    await world.load(effect);
    particles.play(effect, { prewarm: 4, ...options });
  }
  return {
    ...host,
    update(seconds) {
      particles.update(seconds);
      lantern.position.set(...lanternAt(world.time));
    },
    figures: () => ({ count: world.count }),
  };
});
