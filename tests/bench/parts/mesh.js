// Particles over a mesh, beside a ray of three-mesh-bvh for each. The two take turns, a step each.
import { figure, measuredOn, table, versions } from '../markdown.js';
import { installPeers } from '../peers/install.js';
import { loadEntry } from '../sparkfield/load.js';
import { mean, median } from '../statistics.js';
import { expectNear } from '../verify.js';

const [count, side, cells, dt, gravity] = [60000, 200, 224, 1 / 60, 9.8];
const heightAt = (x, z) => 5 * Math.sin(x / 9) * Math.cos(z / 11) + Math.sin(x / 2 + z / 3);

/** Each is born over the hills, and is replaced when its life ends. */
const scenes = {
  'Rain, which dies where it lands': { height: 25, speed: 14, life: 9, kill: true, bounce: 0 },
  'Sparks, which bounce and slide': { height: 9, speed: 2, life: 4, kill: false, bounce: 0.4 },
};

async function ours({ createWorld }, geometry, { height, speed, life, kill, bounce }) {
  const world = await createWorld({ seed: 1 });
  const start = performance.now();
  world.addCollider({ type: 'mesh', geometry });
  const built = performance.now() - start;
  const shape = { type: 'box', size: [0.8 * side, 4, 0.8 * side], offset: [0, height, 0] };
  world.play({
    version: 1,
    start: 'sky',
    particles: {
      sky: { emit: [{ particle: 'drop', keep: count, shape, speed: [-speed, -0.3 * speed] }] },
      drop: { life, forces: [{ type: 'gravity' }], colliders: [{ type: 'world', kill, bounce }], look: {} },
    },
  });
  return { built, step: () => world.step(dt), places: () => world.read().map(({ position }) => position) };
}

const time = (side) => {
  const start = performance.now();
  side.step();
  return performance.now() - start;
};
const meanHeight = (side) => mean(side.places().map(([x, y, z]) => y - heightAt(x, z)));

/** @type {import('../run.js').Part} */
export async function measure({ dist }) {
  installPeers();
  const api = await loadEntry(dist, 'index.js');
  const { hills, rays } = await import('../peers/mesh-bvh.js');
  const rows = [];
  for (const [title, scene] of Object.entries(scenes)) {
    const setting = { ...scene, count, width: 0.8 * side, dt, gravity };
    const sides = [
      await ours(api, hills(side, cells, heightAt), scene),
      rays(hills(side, cells, heightAt), setting),
    ];
    const times = Array.from({ length: 330 }, () => sides.map(time)).slice(240);
    const heights = sides.map(meanHeight);
    expectNear('the height over the ground', heights[0], heights[1], 0.15 * heights[1]);
    const ratio = median(times.map(([a, b]) => b / a));
    const built = sides.map((each) => figure(each.built)).join(' and ');
    rows.push([title, ...[0, 1].map((k) => median(times.map((pair) => pair[k]))), ratio, built]);
  }
  const head = [
    `${figure(count)} particles over ${figure(2 * cells * cells)} triangles`,
    'Sparkfield, ms',
    `three-mesh-bvh ${versions['three-mesh-bvh']}, ms`,
    'Ratio',
    'Building each, ms',
  ];
  return [table(head, rows), measuredOn()];
}
