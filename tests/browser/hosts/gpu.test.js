// `simulate: 'gpu'` in each host.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, emitting, isRed, openApp, pixiApp, pixis } from './support.js';

const falling = emitting(
  { count: 3000, shape: { type: 'box', size: [40, 20, 0] } },
  { life: 9, birth: ['velocity = vec3(50, 0, 0)'], look: { sprite: 'square', size: 2, color: 'red' } },
);

test.each(hosts)(
  'in %s, particles run on the GPU or say why not, and show where they are',
  async (host) => {
    const page = await openScene(host, { before: () => void (globalThis.options = { simulate: 'gpu' }) });
    await draw(page);
    await draw(page, (effect) => app.particles.world.load(effect).then(() => void app.play(effect)), falling);
    const picture = await draw(page, () => app.particles.world.step(0.95));
    const { x, y, width, height } = picture.bounds(isRed);
    expect([x, y, width, height]).toEqual([150, 80, 42, 22].map((length) => expect.closeTo(length, -0.7)));
    expect(await page.evaluate(() => app.particles.kinds[1])).toMatchObject(
      host.endsWith('WebGPURenderer on WebGL')
        ? { runsOn: 'cpu', reason: 'the world has no GPU' }
        : { runsOn: 'gpu' },
    );
  },
  120_000,
);

test.each(pixis.filter(([name]) => name.includes('WebGPU')))(
  'in the %s, likewise',
  async (_, alias, options) => {
    const page = await openApp(pixiApp({ simulate: 'gpu' }, options), { alias });
    // The oldest Pixi is itself warned of its canvas's format.
    if (!alias)
      page.on('console', (message) => message.type() === 'warn' && page.errors.push(message.text()));
    await draw(page);
    await draw(
      page,
      (effect) =>
        app.particles.world
          .load(effect)
          .then(() => void app.particles.play(effect, { position: [50, -80, 0] })),
      falling,
    );
    const { x, y, width, height } = (await draw(page, () => app.particles.world.step(1))).bounds(isRed);
    expect([x, y, width, height]).toEqual([100, 80, 42, 22].map((length) => expect.closeTo(length, -0.7)));
    expect(await page.evaluate(() => app.particles.kinds[1].runsOn)).toBe(alias ? 'cpu' : 'gpu');
  },
  120_000,
);

test.each(hosts.filter((host) => /WebGPU(Renderer)?$/.test(host)))(
  'in %s, solids, their shadows and trails are drawn from the device as from the CPU',
  async (host) => {
    const look = { mesh: { type: 'box' }, size: 12, color: 'red', trail: { duration: 0.5 } };
    const rocks = emitting(
      { count: 9, speed: 40, spread: 180, shape: { type: 'disc', radius: 9 } },
      { life: 9, look },
    );
    const pictures = [];
    for (const before of [() => {}, () => void (globalThis.options = { simulate: 'gpu' })]) {
      const page = await openScene(host, { before });
      await draw(page, () => {
        app.sun('#ffffff', 40, 40, 100);
        app.plane({ size: 300, color: '#ffffff', lit: true }, 0, 0, -50);
        app.casts(app.particles);
      });
      await draw(page, (effect) => app.particles.world.load(effect).then(() => void app.play(effect)), rocks);
      await draw(page, () => app.particles.world.step(0.9));
      pictures.push((await draw(page)).save(`compute-in-${host.slice(0, 5)}`));
    }
    expect(pictures[0].count(([r]) => r < 40)).toBeGreaterThan(200);
    expect(pictures[1].difference(pictures[0])).toBeLessThan(40);
  },
  180_000,
);
