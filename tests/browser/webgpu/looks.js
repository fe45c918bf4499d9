// Looks that between them take every path of a material's WGSL.
import { emitting } from '../stage/support.js';

const scattered = (look) => ({
  ...emitting({ count: 12, speed: [1, 3] }, { life: 2, look: { size: 2, ...look } }),
  view: { size: [3, 3, 0] },
  images: {
    grid: {
      colors: [
        ['red', '#80f'],
        ['#0ff8', 'gold'],
      ],
    },
    letter: { text: 'S' },
  },
  params: { bands: { numbers: [0.2, 1, 0.5] } },
});
const letter = { text: 'R' };
const looks = {
  'a pick of every sprite': {
    sprite: {
      pick: ['glow', 'disc', 'star', 'ring', 'heart', 'bubble', 'smoke', 'triangle', letter, { text: 'g' }],
    },
  },
  'a smooth flipbook': {
    sprite: letter,
    flipbook: { columns: 2, rows: 2, smooth: true },
    blend: 'screen',
    color: 'teal',
  },
  'a tiled trail': { sprite: 'none', trail: { sprite: letter, tile: 1, duration: 1 }, scroll: [0, 1, 0] },
  'a lit pick of meshes': { mesh: { pick: [{ type: 'box' }, { type: 'cone' }] }, tumble: 90 },
  'a normal map': { sprite: 'disc', light: { normalMap: 'grid' }, blend: 'multiply', color: 'orange' },
  'images, lists and functions': {
    sprite: 'square',
    color: { formula: 'sample(images.grid, 2 * uv) * hsl(360 * atan(uv.y, uv.x) + 99 * random(), 1, 0.7)' },
    opacity: { formula: 'params.bands[3 * uv.x] * (1 - sample(images.letter, uv).a) * pow(uv.y, 0.5)' },
  },
};

const distorted = scattered({ opacity: 0, distortion: { formula: '0.05 * curl(vec3(3 * uv, time))' } });
distorted.particles = { behind: { life: 2, look: { size: 3, sprite: letter } }, ...distorted.particles };
distorted.particles.source.emit.push({ particle: 'behind', count: 1 });

export const effects = [
  ...Object.entries(looks).map(([name, look]) => [name, scattered(look)]),
  ['a distortion', distorted],
];
