import { importEffect } from 'sparkfield/import';
import { length, minus, run } from '../world/support.js';
import { png, rangeOf, started, warned } from './support.js';

const dots = (particles, rest) => ({
  particles: { number: { value: 200 }, color: { value: '#ff0000' }, size: { value: 5 }, ...particles },
  fullScreen: false,
  ...rest,
});
const within = (reach, particles) => particles.filter(({ position }) => length(position) < reach).length;

test('a speed of 6 is 180 pixels a second, and dots that leave come back', async () => {
  const { format, after } = await started(
    dots({ move: { enable: true, speed: 6, direction: 'bottom', straight: true } }),
  );
  expect(format).toBe('tsparticles');
  const particles = after(5);
  expect(particles).toHaveLength(200);
  for (const { velocity, position, size, color } of particles) {
    expect(velocity).toEqual([expect.closeTo(0, 1), expect.closeTo(-180, 1), 0]);
    expect(Math.abs(position[1])).toBeLessThanOrEqual(305);
    expect([size, ...color]).toEqual([10, 1, 0, 0, 1]);
  }
});

test('a density follows the area of the view', async () => {
  const number = { value: 100, density: { enable: true, width: 400, height: 300 } };
  const { world, after } = await started(dots({ number }));
  expect(after(0.1)).toHaveLength(400);
  world.view = { size: [400, 300, 0] };
  expect(after(0.1)).toHaveLength(100);
});

test.each([
  ['bounce', 200],
  ['destroy', 0],
])('the edges %s', async (outModes, count) => {
  const { after } = await started(dots({ move: { enable: true, speed: 20, outModes } }));
  expect(after(5)).toHaveLength(count);
});

test.each(['left', 'right', 'top', 'bottom'])(
  'dots that leave by the %s are spread evenly ever after',
  async (direction) => {
    const { after } = await started(dots({ move: { enable: true, speed: 10, direction } }));
    const places = after(6).map(({ position }) => position);
    for (const axis of [0, 1])
      expect(Math.abs(places.filter((at) => at[axis] > 0).length - 100)).toBeLessThan(25);
  },
);

test('the count, the speed and the colours are parameters', async () => {
  const file = dots({ color: { value: ['#ff0000', '#00ff00'] }, move: { enable: true, speed: 2 } });
  const { effect, world, after } = await started(file);
  expect(effect.params).toMatchObject({
    count: { default: 200 },
    speed: { default: 2 },
    colors: { colors: ['#ff0000', '#00ff00'] },
  });
  const play = world.play(effect, { params: { count: 30, speed: 4, colors: ['#0000ff'] } });
  const blue = () => after(0.1).filter(({ color }) => color[2] === 1);
  expect(blue().map(({ velocity }) => Math.round(length(velocity)))).toEqual(Array(30).fill(120));
  play.set({ count: 50 });
  expect(blue()).toHaveLength(50);
});

test("a density's area is read only by version 2", async () => {
  const file = dots({ number: { value: 100, density: { enable: true, area: 240 } } });
  const countIn = async (tsParticlesVersion) =>
    (await started(file, { tsParticlesVersion })).after(0.1).length;
  expect([await countIn(2), await countIn(3)]).toEqual([186, 24]);
  expect(await warned(file)).toEqual(['particles.number.density.area']);
});

test('themes and widths each have their own particles', async () => {
  const theme = (mode, color) => ({
    name: mode,
    default: { value: true, mode },
    options: { particles: { color } },
  });
  const file = dots(
    {},
    {
      themes: [theme('light', '#00ff00'), theme('dark', '#0000ff')],
      responsive: [{ maxWidth: 600, options: { particles: { number: { value: 20 } } } }],
    },
  );
  const summary = (particles) => [particles.length, ...new Set(particles.map(({ color }) => String(color)))];
  const { world, play, after, warnings } = await started(file);
  expect([warnings, summary(after(0.1))]).toEqual([[], [200, '0,1,0,1']]);
  play.set({ theme: 2 });
  world.view = { size: [500, 600, 0] };
  expect(summary(after(0.1))).toEqual([20, '0,0,1,1']);
  expect(summary((await started(file, { colorScheme: 'dark' })).after(0.1))).toEqual([200, '0,0,1,1']);
});

test("a file's own options win over its preset's, and an unknown preset is named", async () => {
  const { after } = await started({ preset: 'links', particles: { number: { value: 7 } } });
  expect(after(0.1)).toHaveLength(7);
  expect(await warned(dots({}, { preset: 'nonesuch' }))).toEqual(['preset']);
});

test('a polygon mask is read from the SVG file that it names', async () => {
  const file = dots({}, { polygon: { enable: true, type: 'inside', url: 'art/mask.svg' } });
  expect((await importEffect(file)).warnings).toEqual([expect.objectContaining({ picture: 'art/mask.svg' })]);
  const svg = '<svg width="200" height="100"><path d="M0 0h200v100z"/></svg>';
  const { after, warnings } = await started(file, { pictures: { 'mask.svg': Buffer.from(svg) } });
  const isInside = ({ position: [x, y] }) => x < 102 && y < 52 && y > -x / 2 - 2;
  expect([warnings, after(0.1).filter(isInside).length]).toEqual([[], 200]);
});

test("a canvas mask's particles take the places and the colours of its picture", async () => {
  const canvasMask = { enable: true, scale: 10, image: { src: 'mask.png' } };
  const { after, warnings } = await started(dots({}, { canvasMask }), {
    pictures: { 'mask.png': png(8, 4, [0, 0, 255, 255]) },
  });
  const particles = after(0.1);
  expect([warnings, particles.length]).toEqual([[], 32]);
  expect(rangeOf(particles.map(({ position }) => position[0]))).toEqual([-40, 30]);
  expect(particles[0].color).toEqual([0, 0, 1, 1]);
});

test("a file's text stays text in a picture", async () => {
  const shape = { type: 'text', options: { text: { value: '</text><a>&', font: 'Arial' } } };
  const { image } = (await importEffect(dots({ shape }))).effect.particles.dot.look.sprite;
  const svg = await (await fetch(image)).text();
  expect(svg).not.toContain('<a>');
  expect(svg.match(/<\/text>/g)).toHaveLength(1);
});

test('a spiral moves dots that have no speed', async () => {
  const path = { enable: true, generator: 'spiralPathGenerator', options: { maxRadius: 5, radialSpeed: 50 } };
  const { after } = await started(dots({ number: { value: 1 }, move: { enable: true, speed: 0, path } }));
  const [[before], [later]] = [after(0.1), after(0.2)];
  expect(length(minus(later.position, before.position))).toBeGreaterThan(10);
});

test('an animated size stays within its range, and changes', async () => {
  const size = { value: { min: 2, max: 10 }, animation: { enable: true, speed: 10, sync: true } };
  const { after } = await started(dots({ size }));
  const [before, later] = [after(0.1), after(0.5)].map((all) => all.map((particle) => particle.size));
  const [low, high] = rangeOf([...before, ...later]);
  expect([low >= 4, low < 5, high > 19, high <= 20]).toEqual([true, true, true, true]);
  expect(later.filter((each, i) => Math.abs(each - before[i]) > 0.5).length).toBeGreaterThan(150);
});

test('links, a grab and the background carry over', async () => {
  const file = dots(
    { links: { enable: true, distance: 150, color: '#00ff00', opacity: 0.4, width: 2 } },
    {
      background: { color: '#000080' },
      interactivity: {
        events: { onHover: { enable: true, mode: 'grab' } },
        modes: { grab: { distance: 90 } },
      },
    },
  );
  const { effect, warnings } = await started(file);
  expect(warnings).toEqual([]);
  expect(effect.view.background).toBe('#000080');
  expect(effect.params.linkColor).toBe('#00ff00');
  expect(effect.particles.dot.look.links).toMatchObject({
    ...{ distance: 150, color: { param: 'linkColor' }, opacity: 0.4, width: 2 },
    pointer: { distance: 90 },
  });
});

test('hovering repels, and a click pushes', async () => {
  const events = { onHover: { enable: true, mode: 'repulse' }, onClick: { enable: true, mode: 'push' } };
  const modes = { repulse: { distance: 150 }, push: { quantity: 7 } };
  const { world, after } = await started(
    dots({ move: { enable: true, speed: 1 } }, { interactivity: { events, modes } }),
  );
  expect(within(120, after(0.1))).toBeGreaterThan(5);
  world.pointer = [0, 0, 0];
  expect(within(120, after(0.5))).toBe(0);
  world.pointerDown = true;
  expect(after(0.1)).toHaveLength(200);
  world.pointerDown = false;
  expect(after(0.5)).toHaveLength(207);
});

test('an emitter gives its quantity after each delay, at its place', async () => {
  const emitters = { position: { x: 25, y: 100 }, rate: { quantity: 3, delay: 0.5 } };
  const { world } = await started(dots({ number: { value: 0 } }, { emitters }));
  const particles = run(world, 1.2).read();
  expect(particles).toHaveLength(9);
  for (const { position } of particles) expect(length(minus(position, [-200, -300, 0]))).toBeLessThan(0.01);
});

test('a setting that is in force is named, and one that is off is not', async () => {
  const file = (enable) =>
    dots(
      { novelty: { enable, power: 3 }, links: { enable: true, warp: enable } },
      { interactivity: { events: { onHover: { enable, mode: 'light' } } }, fpsLimit: 60 },
    );
  expect(await warned(file(false))).toEqual([]);
  expect((await warned(file(true))).sort()).toEqual([
    'interactivity.events.onHover.mode',
    'particles.links.warp',
    'particles.novelty',
  ]);
});

test('a pointer that only the canvas or its parent would hear is named', async () => {
  const file = (detectsOn, enable) =>
    dots({}, { interactivity: { detectsOn, events: { onClick: { enable, mode: 'push' } } } });
  for (const detectsOn of ['canvas', 'parent'])
    expect(await warned(file(detectsOn, true))).toEqual(['interactivity.detectsOn']);
  for (const quiet of [file('window', true), file(undefined, true), file('canvas', false)])
    expect(await warned(quiet)).toEqual([]);
  // particles.js listens to the canvas, unless it is told otherwise.
  expect(await warned({ particles: { number: { value: 9 } }, retina_detect: true })).toEqual([
    'interactivity.detect_on',
  ]);
});

test('a field of noise that is the same at each load is named', async () => {
  const file = (generator, options) =>
    dots({ move: { enable: true, path: { enable: true, generator, options } } });
  for (const fixed of [file('simplexNoise'), file('curlNoise'), file('perlinNoise', { seed: 7 })])
    expect(await warned(fixed)).toEqual(['particles.move.path.generator']);
  expect(await warned(file('perlinNoise'))).toEqual([]);
});

describe('what only version 4 does is named', () => {
  const modern = (particles, rest) =>
    dots({ color: undefined, paint: { fill: { color: '#ff0000' } }, ...particles }, rest);

  test('it hurries standing emitters after a click', async () => {
    const clicking = (quantity, novelty) => ({
      emitters: { rate: { quantity } },
      interactivity: {
        events: { onClick: { enable: true, mode: 'emitters' } },
        modes: { emitters: { startCount: 5, novelty } },
      },
    });
    expect(await warned(modern({}, clicking(1)))).toEqual(['interactivity.events.onClick.mode']);
    expect(await warned(modern({}, clicking(1, 3)))).toContain('interactivity.modes.emitters.novelty');
    expect(await warned(modern({}, clicking(0)))).toEqual([]);
    expect(await warned(dots({}, clicking(1)))).toEqual([]);
  });

  test('it removes other particles when a grouped one dies', async () => {
    const grouped = (value, outModes) => ({
      groups: { far: { number: { value } } },
      move: { enable: true, outModes },
    });
    expect(await warned(modern(grouped(50, 'destroy')))).toEqual(['particles.number']);
    expect(await warned(modern(grouped(200, 'destroy')))).toEqual([]);
    expect(await warned(modern(grouped(50, 'out')))).toEqual([]);
    expect(await warned(dots(grouped(50, 'destroy')))).toEqual([]);
  });
});

test("a file's text becomes no part of a formula", async () => {
  const text = '1) + stowaway(';
  const { effect, warnings } = await started(
    dots({
      color: { value: text },
      size: { value: text },
      move: { enable: true, speed: text },
    }),
  );
  expect(JSON.stringify(effect)).not.toContain('stowaway');
  expect(warnings).toHaveLength(3);
});

test('a picture that a file names by its address keeps that, with a warning', async () => {
  const shape = { type: 'image', options: { image: { src: 'https://example.invalid/dot.png' } } };
  const { effect, warnings } = await importEffect(dots({ shape }));
  expect(warnings).toEqual([expect.objectContaining({ picture: 'https://example.invalid/dot.png' })]);
  expect(effect.particles.dot.look.sprite).toEqual({ image: 'https://example.invalid/dot.png' });
});

test('particles.js has its own words, defaults and density', async () => {
  const { format, warnings, effect, after } = await started({
    particles: {
      number: { value: 80, density: { enable: true, value_area: 480 } },
      size: { value: 3 },
      move: { speed: 4, direction: 'right', straight: true, out_mode: 'out' },
    },
    interactivity: { detect_on: 'window' },
    retina_detect: true,
  });
  expect([format, warnings]).toEqual(['particles.js', []]);
  expect(effect.particles.dot.look.links.distance).toBe(100);
  const particles = after(1);
  expect(particles).toHaveLength(80);
  expect(particles[0]).toMatchObject({ size: 6, velocity: [expect.closeTo(120, 1), 0, 0] });
});
