// What a shooter needs of each host: its objects as colliders and as emitters, and a world that is large.
/* global app */
import { hosts, openScene } from './scenes.js';
import { draw, expectNear, isBlue, isRed, openApp, pixiApp } from './support.js';

const effectOf = (emitter, dot) => ({
  version: 1,
  start: 'source',
  particles: {
    source: { emit: [{ particle: 'dot', ...emitter }] },
    dot: { life: 100, look: { size: 3, sprite: 'square' }, ...dot },
  },
});
const gun = effectOf({ rate: 0 }, { variables: { damage: 1 }, colliders: [{ type: 'world', kill: true }] });
const dust = (velocity, speed) =>
  effectOf({ rate: 0, shape: { type: 'mesh' }, speed, inherit: { velocity, color: true } });
const near = (numbers, digits = 2) => numbers.map((number) => expect.closeTo(number, digits));

describe.each(hosts.filter((host) => !host.includes('WebGPURenderer on')))('%s', (host) => {
  test('a shot names the object that it hit, which the collider follows and jumps with', async () => {
    const page = await openScene(host);
    const { hits, pushed } = await page.evaluate((gun) => {
      const { particles } = app;
      const wall = app.group();
      app.scale(app.box(wall), 2, 40, 40);
      wall.position.x = 30;
      particles.addCollider(wall);
      const fx = particles.play(gun);
      const hits = [];
      fx.on('collision', 'dot', ({ collider, position, normal, variables }) =>
        hits.push([collider.object === wall, position[0], ...normal, variables.damage]),
      );
      const wait = () => [0.1, 0.1].forEach((seconds) => particles.update(seconds));
      fx.emit(1, { velocity: [5000, 0, 0], variables: { damage: 9 } });
      wait();
      wall.position.x = 50;
      wall.rotation.z = Math.PI / 4;
      wait();
      fx.emit(1, { velocity: [5000, 0, 0] });
      wait();

      // It is respawned on the far side of a particle, and then walks back through it.
      fx.emit(1);
      app.show(wall, false);
      wait();
      wall.position.x = -50;
      app.show(wall, true);
      wait();
      const pushed = [fx.count];
      wall.position.x = 50;
      wait();
      return { hits: hits.slice(0, 2), pushed: [...pushed, fx.count] };
    }, gun);
    expect(hits).toEqual([
      [true, ...near([29, -1, 0, 0, 9])],
      [true, ...near([50 - Math.SQRT2, -Math.SQRT1_2, -Math.SQRT1_2, 0, 1])],
    ]);
    expect(pushed).toEqual([2, 1]);
  });

  test('a posed character dissolves into particles that look as it did', async () => {
    const page = await openScene(host);
    const solid = await draw(
      page,
      (effect) => {
        app.hero = app.actor();
        app.fx = app.particles.play(effect, { mesh: app.hero.object });
        app.hero.object.position.set(30, -10, 0);
        app.scale(app.hero.object, 1.5, 1.5, 1.5);
        app.hero.bend(1.2);
        app.hero.widen(0.5);
      },
      dust(0, 0),
    );
    const dissolved = await draw(page, () => {
      app.particles.update(0.02);
      app.fx.emit(8000);
      app.show(app.hero.object, false);
      app.particles.update(0.02);
    });
    for (const isColor of [isRed, isBlue]) {
      expect(solid.count(isColor)).toBeGreaterThan(1200);
      const shared = dissolved.count((color, x, y) => isColor(color) && isColor(solid.at(x, y)));
      expect(shared / solid.count(isColor)).toBeGreaterThan(0.9);
      expect(shared / dissolved.count(isColor)).toBeGreaterThan(0.8);
    }
  });

  test('its particles take its normals and the velocity of its limbs, but not of a respawn', async () => {
    const page = await openScene(host);
    const [running, respawned, toCamera] = await page.evaluate(
      (effect) => {
        const { particles } = app;
        const { object, bend } = app.actor();
        const fx = particles.play(effect, { mesh: object });
        const born = () => {
          particles.update(0.05);
          fx.emit(5);
          return particles.world.read().slice(-5);
        };
        object.position.x = 1;
        bend(0.01);
        const running = born();
        app.show(object, false);
        particles.update(0.05);
        object.position.x = 60;
        app.show(object, true);
        return [running, born(), app.place(0, 0, 3)[2]];
      },
      dust(1, 3),
    );
    for (const {
      position: [x, y],
      velocity,
    } of running)
      expect(velocity).toEqual(near([20 - 0.2 * y, 0.2 * (x - 1), toCamera], 0));
    for (const { velocity } of respawned) expect(velocity).toEqual(near([0, 0, toCamera]));
  });

  test('a parent that is respawned draws no streak, and its play keeps to its space', async () => {
    const page = await openScene(host);
    const { places, own, inWorld } = await page.evaluate(
      (wake) => {
        const { particles } = app;
        const ship = app.group();
        const fx = particles.play(wake, { parent: ship, position: [0, 1, 0] });
        const moveTo = (x) => ((ship.position.x = x), particles.update(0.05));
        moveTo(5);
        app.show(ship, false);
        particles.update(0.05);
        app.show(ship, true);
        moveTo(60);
        fx.teleport();
        moveTo(-60);
        fx.position = { x: 0, y: 4, z: 0 };
        moveTo(-60);
        return {
          places: particles.world.read().map(({ position }) => position[0]),
          own: fx.position,
          inWorld: fx.inWorld.position,
        };
      },
      effectOf({ perDistance: 1 }),
    );
    expect(places.length).toBeGreaterThan(4);
    expect(places.filter((x) => x > 5.01 || (x < 0 && x > -59.9))).toEqual([]);
    expect([own, inWorld]).toEqual([[0, 4, 0], near([-60, 4, 0])]);
  });

  test.each(['cpu', 'gpu'])(
    'a shift of the origin leaves the picture as it was, on the %s',
    async (simulate) => {
      const page = await openScene(host, {
        before: `() => (globalThis.options = { simulate: '${simulate}' })`,
      });
      const look = { size: 8, color: 'red', sprite: 'square', trail: { duration: 0.5 } };
      const pictures = [];
      await draw(
        page,
        async (wake, pool) => {
          await app.draw();
          for (const effect of [wake, pool]) await app.particles.world.load(effect);
          app.ship = app.group();
          app.particles.play(wake, { parent: app.ship });
          app.particles.play(pool).emit(20, { position: [-60, 0, 0], color: 'blue' });
          for (let frame = 0; frame < 10; frame++) {
            app.ship.position.x += 3;
            app.particles.update(0.05);
          }
        },
        effectOf({ perDistance: 1, speed: 40 }, { look }),
        effectOf({ rate: 0, speed: 30 }, { forces: [{ type: 'turbulence' }] }),
      );
      pictures.push(await draw(page));
      pictures.push(
        await draw(page, () => {
          app.particles.world.shiftOrigin([1024, 0, 0]);
          for (const object of [app.camera, app.ship]) object.position.x -= 1024;
        }),
      );
      const [before, after] = pictures;
      expect(Math.min(before.count(isRed), before.count(isBlue) * 5)).toBeGreaterThan(400);
      expect(
        after.count((color, x, y) => color.some((part, k) => Math.abs(part - before.at(x, y)[k]) > 40)),
      ).toBeLessThan(15);
      const { born, where } = await page.evaluate(() => {
        const { world, kinds } = app.particles;
        const before = world.stats.born;
        app.particles.update(0.05);
        return {
          born: world.stats.born - before,
          where: kinds.filter(({ particle }) => particle === 'dot').map(({ runsOn }) => runsOn),
        };
      });
      expect(born).toBeLessThan(3);
      expect(where.includes('gpu')).toBe(simulate === 'gpu' && !host.endsWith('WebGPURenderer on WebGL'));
    },
    120_000,
  );

  test('plays sleep by their distance from the camera', async () => {
    const page = await openScene(host);
    const asleep = await page.evaluate(
      async (torch) => {
        app.particles.world.lod = { near: 100, far: 200 };
        const plays = [0, 1000].map((x) => app.play(torch, [x, 0, 0]));
        const states = [];
        for (const x of [0, 1000]) {
          app.camera.position.x = x;
          await app.draw();
          app.particles.update(0.05);
          states.push(plays.map((play) => play.asleep));
        }
        return states;
      },
      effectOf({ rate: 100 }),
    );
    expect(asleep).toEqual([
      [false, true],
      [true, false],
    ]);
  });
});

test('in Pixi, a shot names the sprite that it hit', async () => {
  const page = await openApp(pixiApp());
  const hit = await page.evaluate((gun) => {
    const { particles, layer } = app;
    const crate = layer.addChild(app.block('red', 100, 50));
    particles.addCollider(crate);
    crate.x = 150;
    particles.update(0.05);
    const fx = particles.play(gun, { at: { x: 0, y: 60 } });
    let hit;
    fx.on(
      'collision',
      'dot',
      ({ collider, position }) => (hit = [collider.object === crate, particles.toPixels(position)]),
    );
    fx.emit(1, { velocity: [9000, 0, 0] });
    particles.update(0.05);
    return hit;
  }, gun);
  expect(hit[0]).toBe(true);
  expectNear([hit[1].x, hit[1].y], [150, 60], 0.01);
});

test('in Fiber, children are colliders, and a ref is a mesh to emit from', async () => {
  const page = await openApp(`
    import { StrictMode, useRef } from 'react';
    import { createRoot } from 'react-dom/client';
    import { Canvas } from '@react-three/fiber';
    import { ParticleCollider, ParticleEffect } from 'sparkfield/fiber';
    const embers = ${JSON.stringify(effectOf({ rate: 100, shape: { type: 'mesh' }, speed: 200, inherit: { color: true } }, { colliders: [{ type: 'world', kill: true }] }))};
    globalThis.app = { hits: [] };
    function Level({ wall }) {
      const hero = useRef(null);
      const listen = (fx) => fx.on('collision', 'dot', ({ collider, position }) => app.hits.push([collider.object.name, ...position]));
      return (
        <>
          <mesh ref={hero} position={[20, 0, 0]}><planeGeometry args={[2, 2]} /></mesh>
          <ParticleEffect effect={embers} mesh={hero} seed={1} lod={{ far: 500 }} onReady={(fx) => listen((app.fx = fx))} />
          {wall && <ParticleCollider><mesh name="wall" position={[20, 0, 10]}><planeGeometry args={[9, 9]} /></mesh></ParticleCollider>}
        </>
      );
    }
    const root = createRoot(document.body.appendChild(document.createElement('main')));
    app.show = (wall) => root.render(<StrictMode><Canvas style={{ width: 200, height: 160 }}><Level wall={wall} /></Canvas></StrictMode>);
    app.show(true);`);
  await page.waitForFunction(() => app.hits.length > 5);
  for (const [name, x, , z] of await page.evaluate(() => app.hits))
    expect([name, Math.abs(x - 20) <= 1, z]).toEqual(['wall', true, expect.closeTo(10, 2)]);
  expect(await page.evaluate(() => (app.show(false), app.fx.lod))).toEqual({ near: 250, far: 500 });
  await page.waitForFunction(() => app.fx.bounds.size[2] > 30);
});
