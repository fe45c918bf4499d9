// sparkfield/three, in a real three.js scene whose camera makes a unit at z = 0 one pixel.
import { emitting, expectNear, openStagePage, redSquare, screenshot, single, spy } from './support.js';

async function openScene(rendererOptions, pageOptions) {
  const page = await openStagePage(pageOptions);
  await page.evaluate(async (options) => {
    const THREE = await import('three');
    const { createParticles } = await import('sparkfield/three');
    const renderer = new THREE.WebGLRenderer(options);
    renderer.setSize(200, 160);
    element.append(renderer.domElement);
    const scene = new THREE.Scene();
    const camera = new THREE.PerspectiveCamera(90, 200 / 160, 1, 500);
    camera.position.z = 80;
    const particles = await createParticles({ seed: 1 });
    scene.add(particles);

    const addPlane = (material, x, y, z) => {
      const plane = new THREE.Mesh(new THREE.PlaneGeometry(40, 40), new THREE.MeshBasicMaterial(material));
      plane.position.set(x, y, z);
      scene.add(plane);
      return plane;
    };
    const draw = () => renderer.render(scene, camera);
    const play = async (effect, options) => {
      await particles.world.load(effect);
      particles.world.play(effect, options);
      particles.update(0.05);
    };
    globalThis.app = { THREE, renderer, scene, camera, particles, addPlane, draw, play };
  }, rendererOptions);
  return page;
}

async function draw(page, change, ...args) {
  await page.evaluate(change, ...args);
  await page.evaluate(() => app.draw());
  return screenshot(page);
}

test("it uses the scene's camera and its own transform, and starts no loop", async () => {
  const page = await openScene({}, { before: spy });
  expectNear((await draw(page, (effect) => app.play(effect), redSquare)).bounds(), {
    x: 100,
    y: 80,
    width: 20,
  });
  const moved = await draw(page, () => {
    app.particles.position.y = 30;
    app.particles.scale.setScalar(2);
    app.camera.position.x = 50;
  });
  expectNear(moved.bounds(), { x: 50, y: 50, width: 40 });
  expect((await draw(page, () => void (app.particles.visible = false))).count()).toBe(0);
  expect(await page.evaluate(() => calls.frames)).toBe(0);
});

test.each([{}, { logarithmicDepthBuffer: true }, { reversedDepthBuffer: true }])(
  'objects hide it only from in front (%j)',
  async (options) => {
    const page = await openScene(options);
    const picture = await draw(
      page,
      async (effect) => {
        app.addPlane({ color: 'blue' }, -22, 0, 5);
        app.addPlane({ color: 'lime' }, 22, 0, -5);
        await app.play(effect);
      },
      redSquare,
    );
    expectNear(picture.at(94, 80), [0, 0, 255]);
    expectNear(picture.at(106, 80), [255, 0, 0]);
  },
);

test('a frame asks GL nothing, since that can make a browser wait', async () => {
  const page = await openScene();
  await draw(page, (effect) => app.play(effect), redSquare);
  const asked = await page.evaluate(() => {
    const gl = app.renderer.getContext();
    const { getParameter } = gl;
    const asked = [];
    gl.getParameter = (name) => (asked.push(name), getParameter.call(gl, name));
    app.draw();
    const names = Object.keys(WebGL2RenderingContext.prototype);
    return asked.map((value) => names.find((name) => gl[name] === value));
  });
  expect(asked).toEqual([]);
});

test('multisampling gives no light below zero', async () => {
  const page = await openScene();
  const fading = {
    overLife: [
      [0, 'red'],
      [0.3, 'blue'],
      [0.6, 'lime'],
    ],
  };
  const look = { sprite: 'none', size: 6, trail: { duration: 0.05, width: 1, color: fading } };
  const [least, most] = await page.evaluate(
    async (effect) => {
      const { THREE, renderer } = app;
      await app.play(effect);
      for (let i = 0; i < 10; i++) app.particles.update(0.1);
      const target = new THREE.WebGLRenderTarget(200, 160, { type: THREE.HalfFloatType, samples: 4 });
      renderer.setRenderTarget(target);
      app.draw();
      const halves = new Uint16Array(4 * 200 * 160);
      renderer.readRenderTargetPixels(target, 0, 0, 200, 160, halves);
      const values = Float32Array.from(halves, THREE.DataUtils.fromHalfFloat).sort();
      return [values[0], values.at(-1)];
    },
    emitting({ count: 100, speed: [10, 60] }, { life: 9, look }),
  );
  expect(least).toBeGreaterThanOrEqual(0);
  expect(most).toBeGreaterThan(0.3);
});

test('the last particle shows until the picture has passed its death', async () => {
  const page = await openScene();
  const brief = single({ sprite: 'square', size: 20 }, { life: 3.5 / 60 });
  const last = await draw(
    page,
    async (effect) => (await app.play(effect), app.particles.update(0.2 / 60)),
    brief,
  );
  expect([await page.evaluate(() => app.particles.world.count), last.count()]).toEqual([0, 400]);
  expect((await draw(page, () => app.particles.update(0.5 / 60))).count()).toBe(0);
});

test("its colours match a material's, on screen and in a render target", async () => {
  const page = await openScene();
  const picture = await draw(
    page,
    async (effect) => {
      app.addPlane({ color: '#c08040' }, 60, 0, 0);
      await app.play(effect);
    },
    single({ sprite: 'square', size: 20, color: '#c08040' }),
  );
  expectNear(picture.at(100, 80), picture.at(160, 80));
  expectNear(picture.at(100, 80), [192, 128, 64]);

  const [particle, plane, stillBound] = await page.evaluate(() => {
    const { THREE, renderer } = app;
    const target = new THREE.WebGLRenderTarget(100, 80);
    renderer.setRenderTarget(target);
    app.draw();
    const read = (x) => {
      const pixel = new Uint8Array(4);
      renderer.readRenderTargetPixels(target, x, 40, 1, 1, pixel);
      return [...pixel];
    };
    return [read(50), read(80), renderer.getRenderTarget() === target];
  });
  expectNear(particle, plane);
  expectNear(particle, [134, 55, 13]);
  expect(stillBound).toBe(true);
});

test("its pictures are the right way up among three.js's flipped ones", async () => {
  const page = await openScene();
  const letter = single({ sprite: { text: 'T' }, size: 60, color: 'lime', blend: 'add' });
  const picture = await draw(
    page,
    async (effect) => {
      const { THREE } = app;
      const map = new THREE.DataTexture(new Uint8Array([255, 0, 255, 255]), 1, 1);
      Object.assign(map, { flipY: true, premultiplyAlpha: true, needsUpdate: true });
      app.addPlane({ map }, -70, 0, 0);
      app.addPlane({ map, transparent: true, opacity: 0.5 }, 70, 0, 0).renderOrder = 1;
      await app.play(effect);
      app.draw();
    },
    letter,
  );
  expectNear(picture.at(30, 80), [255, 0, 255]);
  expectNear(picture.at(170, 80), [128, 0, 128]);
  expectNear(picture.at(82, 53), [0, 255, 0]);
  expectNear(picture.at(82, 106), [0, 0, 0]);
});

test("it leaves three.js's uniform blocks alone, even when they take its own binding", async () => {
  const page = await openScene();
  const picture = await draw(
    page,
    async (effect) => {
      const { THREE, addPlane } = app;
      // Each group takes the next binding, from 0, and three.js binds it only once.
      for (let i = 0; i < 24; i++) {
        const group = new THREE.UniformsGroup().setName('Paint');
        group.add(new THREE.Uniform(new THREE.Vector4(0, 0, 1, 1)));
        const material = new THREE.ShaderMaterial({
          glslVersion: THREE.GLSL3,
          fragmentShader: `uniform Paint { vec4 paint; }; out vec4 c; void main() { c = paint; } // ${i}`,
        });
        material.uniformsGroups = [group];
        const plane = Object.assign(addPlane({}, 8 * i - 92, 60, 0), { material });
        plane.scale.setScalar(0.2);
      }
      await app.play(effect);
      app.draw();
    },
    redSquare,
  );
  const planes = Array.from({ length: 24 }, (_, i) => picture.at(8 * i + 8, 20).slice(0, 3));
  expect(planes).toEqual(Array(24).fill([0, 0, 255]));
  expectNear(picture.at(100, 80), [255, 0, 0]);
});

test('it survives a lost context, and dispose frees its GL objects', async () => {
  const page = await openScene({}, { before: spy });
  const before = await draw(page, (effect) => app.play(effect), single({ sprite: { text: 'T' }, size: 60 }));
  expect(before.count()).toBeGreaterThan(300);
  const after = await draw(page, async () => {
    const { renderer } = app;
    const next = (type) =>
      new Promise((resolve) => renderer.domElement.addEventListener(type, () => setTimeout(resolve)));
    renderer.forceContextLoss();
    await next('webglcontextlost');
    renderer.forceContextRestore();
    await next('webglcontextrestored');
  });
  expect(after.difference(before, 0)).toBe(0);

  const counts = await page.evaluate(async (effect) => {
    const { createParticles } = await import('sparkfield/three');
    await app.play(effect); // Its program stays for as long as the context has a user.
    app.draw();
    const before = census().objects;
    const more = await createParticles();
    app.scene.add(more);
    more.world.play(effect);
    more.update(0.05);
    app.draw();
    const grew = census().objects > before;
    more.dispose();
    more.dispose();
    return [grew, census().objects - before, more.parent];
  }, redSquare);
  expect(counts).toEqual([true, 0, null]);
});
