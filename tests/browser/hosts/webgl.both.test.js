// `sparkfield/webgl`, in a context of the test's own.
/* global app */
import { draw, emitting, expectNear, isRed, openApp, quarters, redSquare, single } from './support.js';

/** The origin is in the middle, and a unit at z = 0 is one pixel. */
const plainApp = (options) => `
  import { createParticles } from 'sparkfield/webgl';
  const canvas = document.body.appendChild(Object.assign(document.createElement('canvas'), { width: 200, height: 160 }));
  const gl = canvas.getContext('webgl2', { antialias: false, preserveDrawingBuffer: true });
  const particles = await createParticles({ seed: 1, ...${JSON.stringify(options)} });
  const view = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, -80, 1];
  const projection = [0.8, 0, 0, 0, 0, 1, 0, 0, 0, 0, -1, -1, 0, 0, -2, 0];
  globalThis.app = { gl, particles, view, projection, quarters: ${quarters} };
  app.draw = () => {
    gl.clear(gl.COLOR_BUFFER_BIT);
    particles.draw({ gl, view: app.view, projection: app.projection });
  };`;

const start = async (effect) => {
  await app.particles.world.load(effect);
  app.particles.play(effect);
  app.particles.update(0.05);
};

test('it draws by the matrices, tells the world its view, and obeys the depth test', async () => {
  const page = await openApp(plainApp());
  expectNear((await draw(page, start, redSquare)).bounds(isRed), { x: 100, y: 80, width: 20 }, 1);
  const moved = await draw(page, () => (app.view[12] = 30));
  expectNear(moved.bounds(isRed), { x: 130, y: 80 }, 1);
  const { center, size } = await page.evaluate(() => (app.particles.update(0), app.particles.world.view));
  expectNear([...center, ...size], [-30, 0, 0, 200, 160, 0], 1e-3);

  const behindWall = await draw(page, () => {
    const { gl } = app;
    gl.enable(gl.DEPTH_TEST);
    gl.clearDepth(0.5);
    gl.clear(gl.DEPTH_BUFFER_BIT);
  });
  expect(behindWall.count(isRed)).toBe(0);
});

test.each(['cpu', 'gpu'])(
  'with odd state it gives the same picture, and leaves that state: %s',
  async (simulate) => {
    const effect = emitting({ count: 3 }, { life: 9, birth: ['position.x = 50 * index - 50'] });
    effect.particles.p.look = { sprite: { text: 'A' }, size: 40, color: 'red' };
    effect.particles.source.look = { mesh: { type: 'box' }, size: 10, turn: [20, 30, 0] };
    effect.particles.source.emit.push({ particle: 'drop', count: 1, direction: [0, 1, 0], speed: 300 });
    effect.particles.drop = { life: 9, look: { size: 30, color: 'blue', surface: {} } };

    const pictures = [];
    for (const isOdd of [false, true]) {
      const page = await openApp(plainApp({ simulate }));
      const before = await page.evaluate((isOdd) => {
        const { gl } = app;
        const skipped = /^(MAX_|VERSION|SHADING|VENDOR|RENDERER|IMPLEMENTATION)/;
        const names = Object.keys(WebGL2RenderingContext.prototype).filter(
          (name) => /^[A-Z]/.test(name) && !skipped.test(name),
        );
        const known = names.filter((name) => (gl.getParameter(gl[name]), !gl.getError()));
        const ids = new Map();
        const show = (value) =>
          value && typeof value === 'object' && !('length' in value)
            ? (ids.has(value) || ids.set(value, ids.size), `object ${ids.get(value)}`)
            : String(value);
        app.state = () => ({
          ...Object.fromEntries(known.map((name) => [name, show(gl.getParameter(gl[name]))])),
          range: gl.getIndexedParameter(gl.UNIFORM_BUFFER_SIZE, 23),
        });
        if (!isOdd) return app.state();

        const filled = (target) => {
          const buffer = gl.createBuffer();
          gl.bindBuffer(target, buffer);
          gl.bufferData(target, 1024, gl.STATIC_DRAW);
          return buffer;
        };
        gl.bindVertexArray(gl.createVertexArray());
        [gl.ARRAY_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.PIXEL_UNPACK_BUFFER, gl.COPY_READ_BUFFER].forEach(
          filled,
        );
        gl.bindBufferRange(gl.UNIFORM_BUFFER, 23, filled(gl.UNIFORM_BUFFER), 256, 64);
        filled(gl.UNIFORM_BUFFER);
        [gl.CULL_FACE, gl.SAMPLE_ALPHA_TO_COVERAGE].forEach((name) => gl.enable(name));
        gl.cullFace(gl.FRONT_AND_BACK);
        gl.blendEquation(gl.MIN);
        gl.blendFunc(gl.ZERO, gl.DST_COLOR);
        gl.pixelStorei(gl.UNPACK_FLIP_Y_WEBGL, true);
        gl.pixelStorei(gl.UNPACK_ROW_LENGTH, 3);
        for (const unit of [0, 2, 1]) {
          gl.activeTexture(gl.TEXTURE0 + unit);
          gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
          gl.bindSampler(unit, gl.createSampler());
        }
        return app.state();
      }, isOdd);
      await draw(page, start, effect);
      pictures.push(await draw(page, () => app.particles.update(0.1)));
      expect(await page.evaluate(() => [app.gl.getError(), app.state()])).toEqual([0, before]);
      expect(
        await page.evaluate(() => app.particles.kinds.find(({ particle }) => particle === 'p').runsOn),
      ).toBe(simulate);
    }
    expect(pictures[0].count(isRed)).toBeGreaterThan(300);
    expect(pictures[1].difference(pictures[0], 0)).toBe(0);
  },
);

test("it shows the caller's textures", async () => {
  const page = await openApp(plainApp());
  await page.evaluate(() => {
    const { gl } = app;
    const texture = gl.createTexture();
    gl.bindTexture(gl.TEXTURE_2D, texture);
    gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA, gl.RGBA, gl.UNSIGNED_BYTE, app.quarters());
    gl.generateMipmap(gl.TEXTURE_2D);
    app.particles.textures = { card: { texture, width: 16, height: 16 } };
  });
  const picture = await draw(page, start, single({ sprite: { texture: 'card' }, size: 80 }));
  expectNear(
    [...picture.at(80, 60).slice(0, 3), ...picture.at(120, 100).slice(0, 3)],
    [255, 0, 0, 192, 128, 64],
  );
});

test('it refuses what it cannot draw with, and says why', async () => {
  const page = await openApp(plainApp());
  const messages = await page.evaluate(() => {
    const { gl, view, projection, particles } = app;
    const refusal = (change) => {
      try {
        particles.draw({ gl, view, projection, ...change });
      } catch (error) {
        return `${error.code}: ${error.message}`;
      }
    };
    const old = document.createElement('canvas').getContext('webgl');
    const found = [
      { gl: old },
      { gl: null },
      { view: [1] },
      { projection: view.with(0, NaN) },
      { veiw: view },
    ].map(refusal);
    particles.dispose();
    particles.dispose();
    return [...found, refusal()];
  });
  expect(messages).toEqual(
    [
      /^no-webgl2: .*webgl2/,
      /gl: expected/,
      /view: expected 16/,
      /projection: expected 16/,
      /veiw/,
      /^disposed/,
    ].map((text) => expect.stringMatching(text)),
  );
});
