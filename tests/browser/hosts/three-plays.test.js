// Plays in a three.js scene: attached, out of view, and cloned.
/* global app */
import { draw, expectNear, isRed, openApp, redSquare, single, threeApp } from './support.js';

const carried = single({ sprite: 'square', size: 8, color: 'red' }, { space: 'local' });

/** A particle that stands at (1, 2, 3) in its play's space, and so shows the play's turn and scale too. */
const marker = {
  version: 1,
  start: 'source',
  particles: {
    source: { emit: [{ particle: 'p', count: 1, speed: 0, shape: { type: 'points', points: [[1, 2, 3]] } }] },
    p: { space: 'local', look: { sprite: 'disc', size: 2, color: 'red' } },
  },
};

test('what is attached is exactly on its parent in every frame, at any display rate', async () => {
  const page = await openApp(threeApp());
  const misses = await page.evaluate((effect) => {
    const { THREE, scene, particles } = app;
    particles.position.set(5, -3, 2);
    particles.rotation.set(0.3, 0.2, 0.1);
    particles.scale.setScalar(2);
    const ship = new THREE.Group();
    scene.add(new THREE.Group().translateX(4).rotateY(1).add(ship));
    const nozzle = new THREE.Object3D().translateZ(2);
    nozzle.rotation.set(...[20, 40, 60].map(THREE.MathUtils.degToRad), 'ZYX');
    nozzle.scale.setScalar(1.5);
    ship.add(nozzle);
    const move = (time) => {
      ship.position.set(25 * Math.sin(14 * time), 25 * Math.cos(11 * time), 0);
      ship.rotation.set(11 * time, 17 * time, 5 * time);
      ship.scale.setScalar(1 + time);
    };
    const gl = app.renderer.getContext();
    const pixels = new Uint8Array(4 * 200 * 160);
    function middleOfRed() {
      gl.readPixels(0, 0, 200, 160, gl.RGBA, gl.UNSIGNED_BYTE, pixels);
      const sum = new THREE.Vector3();
      for (let i = 0; i < 200 * 160; i++) {
        if (pixels[4 * i])
          sum.addScaledVector({ x: (i % 200) + 0.5, y: Math.floor(i / 200) + 0.5, z: 1 }, pixels[4 * i]);
      }
      return new THREE.Vector2(sum.x / sum.z, sum.y / sum.z);
    }

    return [30, 60, 90, 144, 240].flatMap((rate) =>
      ['before', 'after'].map((when) => {
        particles.world.clear();
        particles.play(effect, { parent: ship, position: [0, 0, 2], rotation: [20, 40, 60], scale: 1.5 });
        particles.update(1 / 30);
        const worst = { rate, when, units: 0, pixels: 0 };
        for (let frame = 0; frame < 20; frame++) {
          if (when === 'before') move(frame / rate);
          particles.update(1 / rate);
          if (when === 'after') move(frame / rate);
          app.draw();
          const wanted = nozzle.localToWorld(new THREE.Vector3(1, 2, 3));
          const packed = new THREE.Vector3().fromArray(particles.world.batches()[0].attributes.position.data);
          worst.units = Math.max(worst.units, particles.localToWorld(packed).distanceTo(wanted));
          const { x, y } = wanted.project(app.camera);
          worst.pixels = Math.max(
            worst.pixels,
            middleOfRed().distanceTo({ x: 100 + 100 * x, y: 80 + 80 * y }),
          );
        }
        return worst;
      }),
    );
  }, marker);
  expect(misses).toHaveLength(10);
  expect(misses.filter(({ units, pixels }) => !(units < 1e-3 && pixels < 0.25))).toEqual([]);

  const picture = await draw(
    page,
    (effect) => {
      const { THREE, particles, scene } = app;
      particles.world.clear();
      const ship = new THREE.Group();
      scene.add(ship);
      particles.play(effect, { parent: ship });
      particles.update(0.05);
      ship.position.set(60, 30, 0);
    },
    carried,
  );
  expectNear(picture.bounds(isRed), { x: 160, y: 50, width: 8 }, 0);
});

test('plays outside the view are not drawn, and are back when they or the camera come round', async () => {
  const page = await openApp(threeApp());
  await page.evaluate(
    (effect) => {
      const gl = app.renderer.getContext();
      const drawInstances = gl.drawElementsInstanced.bind(gl);
      gl.drawElementsInstanced = (...call) => ((app.drawn += call[4]), drawInstances(...call));
      const { draw } = app;
      app.draw = () => ((app.drawn = 0), draw());
      const places = [
        [0, 0, 0],
        [400, 0, 0],
        [0, 0, 300],
        [105, 50, 0],
      ];
      app.plays = places.map((position) => app.particles.play(effect, { position }));
      app.particles.update(0.05);
    },
    single({ sprite: 'square', size: 20, color: 'red' }, { space: 'local' }),
  );
  const look = async (change) => [
    (await draw(page, change)).count(isRed),
    await page.evaluate(() => app.drawn),
  ];
  // The last one's middle is outside, and its edge shows.
  expect(await look()).toEqual([400 + 100, 2]);
  expect(await look(() => (app.camera.position.x = 400))).toEqual([400, 1]);
  expect(await look(() => app.plays[2].teleport([440, 0, 0]))).toEqual([800, 2]);
  const leave = () => {
    app.particles.position.y = 900;
    for (let frame = 0; frame < 10; frame++) app.particles.update(0.1); // What has moved is measured again.
  };
  expect(await look(leave)).toEqual([0, 0]);
  expect(await page.evaluate(() => app.particles.world.read().length)).toBe(4);
});

test('births lie along the way, odd parents do no harm, and a still one costs no call', async () => {
  const page = await openApp(threeApp());
  const result = await page.evaluate((carried) => {
    const { THREE, particles } = app;
    const parent = new THREE.Group();
    const source = { emit: [{ particle: 'p', perDistance: 1, speed: 0 }] };
    const wake = particles.play(
      { version: 1, start: 'source', particles: { source, p: { look: {} } } },
      { parent },
    );
    parent.position.x = 10.5;
    for (let frame = 0; frame < 3; frame++) particles.update(1 / 60);
    const laid = particles.world.read().map(({ position }) => Math.round(position[0]));
    wake.clear();

    const fx = particles.play(carried, { parent, up: [1, 1, 0] });
    const aims = [
      [1, 1, 1],
      [-1, 1, 1],
      [0, 0, 0],
      [NaN, 1, 1],
      [3, 4, 1],
    ].map((scale) => {
      parent.scale.set(...scale);
      particles.update(0.02);
      return fx.inWorld.up.map((part) => Math.round(100 * part) + 0);
    });

    const { position, quaternion } = fx;
    particles.update(0.02);
    app.draw();
    const refusal = (options) => {
      try {
        particles.play(carried, options);
      } catch ({ code, path }) {
        return `${code} ${path}`;
      }
    };
    return {
      laid: [...new Set(laid)].length,
      aims,
      untouched: fx.position === position && fx.quaternion === quaternion,
      refusals: [{ parent: {} }, { parent: null }, { parent, position: [1] }, { parent, colour: 1 }].map(
        refusal,
      ),
    };
  }, carried);
  expect(result.laid).toBeGreaterThanOrEqual(10);
  expect(result.aims).toEqual([
    [71, 71, 0],
    [-71, 71, 0],
    [-71, 71, 0],
    [-71, 71, 0],
    [60, 80, 0],
  ]);
  expect(result.untouched).toBe(true);
  expect(result.refusals).toEqual(
    ['parent', 'parent', 'position', 'options.colour'].map((path) => `invalid-argument ${path}`),
  );
});

test('a cloned scene shows the same world, and only the original frees it', async () => {
  const page = await openApp(threeApp());
  const cloned = await draw(
    page,
    (effect) => {
      app.particles.play(effect);
      app.particles.update(0.05);
      app.particles.position.y = 20;
      app.scene = app.scene.clone();
      app.scene.children[0].position.x = 30;
    },
    redSquare,
  );
  expectNear(cloned.bounds(isRed), { x: 130, y: 60, width: 20 }, 0);
  expect((await draw(page, () => app.scene.children[0].dispose())).count()).toBe(0);
  expect((await draw(page, () => app.scene.add(app.particles.clone()))).count()).toBe(400);
  expect((await draw(page, () => app.particles.dispose())).count()).toBe(0);
});
