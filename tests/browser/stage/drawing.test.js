// Ribbons, and what a frame costs.
import { emitting, expectNear, openStage, show, single, spy } from './support.js';

const constant = { width: 1, opacity: 1 };

test('a ribbon lies along the past of its particle, tapering and with soft edges', async () => {
  const page = await openStage();
  const comet = (trail) =>
    emitting(
      { count: 1, direction: [1, 0, 0], speed: 100 },
      { life: 9, look: { sprite: 'none', size: 20, trail } },
    );
  const from = { position: [-50, 0, 0], seconds: 1 };

  const color = {
    overLife: [
      [0, 'red'],
      [1, 'blue'],
    ],
  };
  const band = await show(page, comet({ duration: 0.6, ...constant, color }), from);
  expectNear(band.bounds(), { right: 149, y: 80, height: 18 }, 3);
  expectNear(band.bounds().width, 60, 10);
  const [head, tail] = [band.at(145, 80), band.at(103, 80)];
  expect(head[0]).toBeGreaterThan(3 * head[2]);
  expect(tail[2]).toBeGreaterThan(2 * tail[0]);
  const across = [80, 83, 86, 91].map((y) => band.at(145, y)[0]);
  expect(across).toEqual([...new Set(across)].sort((a, b) => b - a));

  const tapered = await show(page, comet({ duration: 0.6 }), from);
  const widthAt = (column) => tapered.count((pixel, x) => x === column && pixel[0] > 4);
  expect(widthAt(145)).toBeGreaterThan(1.5 * widthAt(115));
});

test('a ribbon of few points bends smoothly, with no seams, and never joins two particles', async () => {
  const page = await openStage();
  const look = { sprite: 'none', size: 8, opacity: 0.5, trail: { duration: 1, points: 8, ...constant } };
  const stiffness = 25; // With this speed, a circle of radius 60.
  const forces = [{ type: 'spring', stiffness, damping: 0, home: [0, 0, 0] }];
  const shape = { type: 'sphere', offset: [60, 0, 0] };
  const circle = await show(
    page,
    emitting({ count: 1, shape, direction: [0, 1, 0], speed: 300 }, { life: 9, forces, look }),
    { seconds: 1.2 },
  );
  const ridge = [];
  for (let degrees = 130; degrees < 260; degrees += 2) {
    const angle = (degrees * Math.PI) / 180;
    const ray = Array.from(
      { length: 24 },
      (_, i) => circle.at(100 + (48 + i) * Math.cos(angle), 80 - (48 + i) * Math.sin(angle))[0],
    );
    expectNear(Math.max(...ray), 122, 12);
    ridge.push(ray.reduce((sum, level, i) => sum + level * (48 + i), 0) / ray.reduce((a, b) => a + b));
  }
  // Straight pieces between the points would cut corners by four pixels.
  expect(ridge.slice(4).filter((radius, i) => Math.abs(radius - ridge[i]) > 1.8)).toEqual([]);

  const points = {
    type: 'points',
    points: [
      [-50, -40, 0],
      [50, -40, 0],
    ],
  };
  const two = await show(page, emitting({ count: 2, shape: points, speed: 80 }, { life: 9, look }), {
    seconds: 1,
  });
  expect([two.at(50, 80)[0], two.at(150, 80)[0]].every((level) => level > 100)).toBe(true);
  expect(two.count((pixel, x) => pixel[0] > 0 && x > 56 && x < 144)).toBe(0);
});

test('draw calls follow the types on screen, not the emitters or the plays', async () => {
  const page = await openStage({}, { before: spy });
  const effect = {
    version: 1,
    start: 'launcher',
    particles: {
      launcher: { emit: [{ particle: 'rocket', count: 5, speed: 30 }] },
      rocket: { life: 9, look: { trail: {} }, emit: [{ particle: 'spark', rate: 30 }] },
      spark: { life: 0.2, look: {} },
      unused: { look: {} },
    },
  };
  const counts = await page.evaluate(
    (effect) =>
      [1, 50].map((plays) => {
        for (let i = 0; i < plays; i++) stage.play(effect, { position: [i, 0, 0] });
        for (let i = 0; i < 20; i++) stage.world.advance(1 / 60);
        calls.draws = 0;
        stage.render();
        return [calls.draws, stage.stats.drawCalls];
      }),
    effect,
  );
  expect(counts).toEqual([
    [3, 3],
    [3, 3],
  ]);
});

test('a steady frame makes no GL object, and uploads once, to a buffer not used in the last two', async () => {
  const page = await openStage({ bloom: true }, { before: spy });
  await show(page, emitting({ count: 1000, speed: 20 }, { life: 9, look: {} }));
  const seen = await page.evaluate(() => {
    const gl = stage.canvas.getContext('webgl2');
    const uploads = [];
    const { bufferSubData } = gl;
    gl.bufferSubData = (...args) => {
      uploads.push({ buffer: gl.getParameter(gl.ARRAY_BUFFER_BINDING), bytes: args[4] });
      bufferSubData.apply(gl, args);
    };
    for (let i = 0; i < 3; i++) stage.advance(1 / 60);
    uploads.length = calls.allocations = calls.draws = 0;
    for (let i = 0; i < 3; i++) stage.advance(1 / 60);
    const buffers = new Set(uploads.map(({ buffer }) => buffer)).size;
    return {
      ...calls,
      ...stage.stats,
      buffers,
      bytes: uploads.map(({ bytes }) => bytes),
      error: gl.getError(),
    };
  });
  expect(seen).toMatchObject({ allocations: 0, buffers: 3, error: 0, draws: 3 * seen.drawCalls });
  expect(seen.bytes).toEqual(Array(3).fill(seen.uploadedBytes));
  expectNear(seen.uploadedBytes, 16 * 1000, 200);
});

test('the textures of effects that have ended are freed', async () => {
  const page = await openStage({}, { before: spy });
  await show(page, single({ sprite: { text: 'b' } })); // This links the program for pictures, which stays.
  const grown = await page.evaluate(
    async (effect) => {
      const before = census().objects;
      const pictured = stage.play(effect);
      while (stage.stats.drawCalls < 2) (await frames(1), stage.advance(1 / 60));
      const during = census().objects;
      pictured.clear();
      // A world keeps a few unused effects for their next play. These take their places.
      for (let i = 0; i < 40; i++)
        await stage.world.load({ version: 1, start: 'p', particles: { p: { life: i + 1 } } });
      for (let i = 0; i < 310; i++) stage.advance(1 / 60);
      return [during - before, census().objects - before];
    },
    single({ sprite: { text: 'a' } }),
  );
  expect(grown).toEqual([1, 0]);
});

test('a seed and a manual clock give the same picture every time', async () => {
  const effect = emitting({ rate: 200, speed: [20, 90] }, { life: 1, look: { size: [3, 9], flicker: {} } });
  const pictures = [];
  for (const seed of [7, 7, 8])
    pictures.push(await show(await openStage({ seed }), effect, { seconds: 0.8 }));
  expect(pictures[0].difference(pictures[1], 0)).toBe(0);
  expect(pictures[0].difference(pictures[2])).toBeGreaterThan(300);
});

test('a shader that the driver refuses gives an error with its log', async () => {
  function breakShaders() {
    const { shaderSource } = WebGL2RenderingContext.prototype;
    WebGL2RenderingContext.prototype.shaderSource = function (shader, source) {
      shaderSource.call(this, shader, `${source}\nnot GLSL`);
    };
  }
  const page = await openStage({}, { before: breakShaders });
  const errors = await page.evaluate((effect) => {
    stage.play(effect);
    return [1, 2].map(() => {
      try {
        stage.advance(0.1);
      } catch ({ name, code, message }) {
        return { name, code, message };
      }
    });
  }, single({}));
  const message = expect.stringMatching(/did not link.*compiled/s);
  expect(errors).toEqual(Array(2).fill({ name: 'SparkfieldError', code: 'no-webgl2', message }));
});
