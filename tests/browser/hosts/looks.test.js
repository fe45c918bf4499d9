// Each form of look is drawn alike by every host.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, emitting, quarters, single } from './support.js';

const solid = { sprite: 'square', size: 30 };
const moving = (look) => emitting({ count: 5, speed: 20 }, { life: 9, look: { size: 4, ...look } });
const effects = [
  single({ sprite: { text: 'F' }, size: 40, color: 'yellow' }),
  single({ sprite: { texture: 'map' }, size: 30 }),
  emitting(
    { count: 4, speed: 14 },
    { life: 9, look: { sprite: { pick: [{ text: 'L' }, { text: '7' }] }, size: 20 } },
  ),
  moving({ sprite: 'disc', trail: { duration: 1, width: 2 }, color: 'lime' }),
  moving({ sprite: 'disc', links: { distance: 40, width: 2 }, color: 'cyan' }),
  single({ mesh: { type: 'cone' }, size: 25, turn: [30, 0, 20], color: 'orange' }),
  {
    ...single({ ...solid, color: { formula: 'rgb(params.k[3 * uv.x], uv.y, 0)' } }),
    params: { k: { numbers: [0, 1, 0] } },
  },
  single({ ...solid, color: 'red', blend: 'multiply' }),
];

async function pictureIn(host) {
  const page = await openScene(host);
  const start = async (effects, quarters) => {
    // Babylon.js is left-handed, and a mirror gives the same picture there.
    app.particles.scaling?.set(1, 1, -1);
    app.particles.textures = { map: app.texture((0, eval)(`(${quarters})`)()) };
    app.plane({ color: '#ffff00' }, 75, -40, -1);
    for (const [i, effect] of effects.entries()) {
      await app.particles.world.load(effect);
      app.particles.play(effect, { position: [50 * (i % 4) - 75, i < 4 ? 40 : -40, 0], prewarm: 1 });
    }
    app.particles.update(0.05);
  };
  return draw(page, start, effects, String(quarters));
}

let expected;
const cellOf = (x, y) => Math.floor(x / 50) + 4 * Math.floor(y / 80);

test.each(hosts.slice(1))('%s draws them as WebGLRenderer does', async (host) => {
  expected ??= await pictureIn(hosts[0]);
  const picture = (await pictureIn(host)).save(`looks-${hosts.indexOf(host)}`);
  const shares = effects.map((_, cell) => {
    const lit = expected.count(
      (pixel, x, y) => cellOf(x, y) === cell && Math.max(...pixel.slice(0, 3)) > 100,
    );
    // Edges differ between blending in sRGB and in linear light.
    const isOff = (pixel, x, y) =>
      cellOf(x, y) === cell && pixel.some((part, k) => Math.abs(part - expected.at(x, y)[k]) > 90);
    return lit > 50 && picture.count(isOff) < 0.05 * lit;
  });
  expect(shares).toEqual(effects.map(() => true));
});
