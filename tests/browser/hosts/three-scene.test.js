// What particles take from a three.js scene. Each picture is held against three.js's own, of a plane or a sprite.
/* global app */
import { draw, oldest, openApp, quarters, single, threeApp } from './support.js';

/** `app.colorsAt(...places)` draws, and reads pixels of the canvas at places in the world. */
const reading = `
  app.quarters = ${quarters};
  app.colorsAt = (...places) => {
    app.draw();
    const gl = renderer.getContext();
    return places.map((place) => {
      const { x, y } = new THREE.Vector3(...place).project(camera);
      const pixel = new Uint8Array(4);
      gl.readPixels(100 + 100 * x, 80 + 80 * y, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, pixel);
      return [...pixel.subarray(0, 3)];
    });
  };`;

const gap = (a, b) => Math.max(...a.map((part, i) => Math.abs(part - b[i])));
const [red, lime, blue, brown, black] = [
  [255, 0, 0],
  [0, 255, 0],
  [0, 0, 255],
  [192, 128, 64],
  [0, 0, 0],
];

describe.each([
  ['newest', undefined],
  ['oldest', oldest],
])('the %s three.js', (_, alias) => {
  test('fog and tone mapping apply as to a plane, unless they are turned off', async () => {
    const page = await openApp(threeApp() + reading, { alias });
    const cases = await page.evaluate(
      (effect) => {
        const { THREE, renderer, scene, particles } = app;
        app.addPlane({ color: '#c08040' }, 30, 0, 0);
        particles.scale.setScalar(2);
        particles.play(effect, { position: [-15, 0, 0] });
        particles.update(0.05);
        const compare = (name, setting) => {
          const [own, plane] = app.colorsAt([-30, 0, 0], [30, 0, 0]);
          particles[setting] = false;
          const [off] = app.colorsAt([-30, 0, 0]);
          particles[setting] = true;
          return { name, off, own, plane };
        };
        const fogs = [new THREE.Fog('#2060ff', 40, 140), new THREE.FogExp2('#2060ff', 0.01)].map((fog) => {
          scene.fog = fog;
          return compare(fog.constructor.name, 'fog');
        });
        scene.fog = null;
        renderer.toneMappingExposure = 1.7;
        const tones = ['Linear', 'Reinhard', 'Cineon', 'ACESFilmic', 'AgX', 'Neutral'].map((name) => {
          renderer.toneMapping = THREE[`${name}ToneMapping`];
          return compare(name, 'toneMapped');
        });
        return [...fogs, ...tones];
      },
      single({ sprite: 'square', size: 20, color: '#c08040' }),
    );
    expect(cases.filter(({ off }) => gap(off, brown) > 1)).toEqual([]);
    expect(cases.filter(({ own, plane }) => gap(own, plane) > 2 || gap(own, brown) < 10)).toEqual([]);
  });

  test('its colours follow `outputColorSpace`, and its draws are counted', async () => {
    const page = await openApp(threeApp() + reading, { alias });
    const [own, plane, calls] = await page.evaluate(
      (effect) => {
        app.renderer.outputColorSpace = app.THREE.LinearSRGBColorSpace;
        app.addPlane({ color: '#c08040' }, 30, 0, 0);
        app.particles.play(effect, { position: [-30, 0, 0] });
        app.particles.update(0.05);
        return [...app.colorsAt([-30, 0, 0], [30, 0, 0]), app.renderer.info.render.calls];
      },
      single({ sprite: 'square', size: 20, color: '#c08040' }),
    );
    expect([gap(own, plane) < 2, gap(own, brown) > 40, calls]).toEqual([true, true, 2]);
  });

  test('a pass that swaps every material for a black one, as selective bloom does, harms nothing', async () => {
    const page = await openApp(threeApp() + reading, { alias });
    const [before, darkened, after] = await page.evaluate(
      (effect) => {
        const { THREE, scene, particles } = app;
        scene.background = new THREE.Color('blue');
        app.addPlane({ color: 'lime', transparent: true, blending: THREE.AdditiveBlending }, 30, 0, 5);
        particles.play(effect, { position: [-30, 0, 0] });
        particles.update(0.05);
        const look = () => app.colorsAt([-30, 0, 0], [30, 0, 5]);
        const before = look();
        const meshes = scene.getObjectsByProperty('isMesh', true).map((mesh) => [mesh, mesh.material]);
        for (const [mesh] of meshes) mesh.material = new THREE.MeshBasicMaterial({ color: 'black' });
        const darkened = look();
        for (const [mesh, material] of meshes) mesh.material = material;
        return [before, darkened, look()];
      },
      single({ sprite: 'square', size: 20, color: 'red' }),
    );
    expect([before, darkened, after]).toEqual([[red, [0, 255, 255]], [blue, black], before]);
  });

  test('soft particles fade against the depth of the target, or of an earlier pass', async () => {
    const page = await openApp(threeApp(), { alias });
    const rows = await page.evaluate(
      (effect) => {
        const { THREE, scene, camera, particles } = app;
        app.addPlane({ color: 'black' }, -25, 0, -10);
        particles.play(effect);
        particles.update(0.05);
        const targetWith = (options) => new THREE.WebGLRenderTarget(200, 160, options);
        const withDepth = (options) =>
          targetWith({ depthTexture: new THREE.DepthTexture(200, 160), ...options });
        function reds(target, renderer = app.renderer) {
          renderer.setRenderTarget(target);
          renderer.render(scene, camera);
          const pixels = new Uint8Array(4 * 41);
          renderer.readRenderTargetPixels(target, target.width / 2 - 20, target.height / 2, 41, 1, pixels);
          return [pixels[0], pixels[160], renderer.getContext().getError()];
        }
        const resized = targetWith();
        const rows = {
          plain: reds(resized),
          resized: (resized.setSize(250, 200), reds(resized)),
          stencil: reds(targetWith({ stencilBuffer: true })),
          multisampled: reds(withDepth({ samples: 4 })),
          logarithmic: reds(targetWith(), new THREE.WebGLRenderer({ logarithmicDepthBuffer: true })),
        };
        const split = new THREE.WebGLRenderTarget(400, 320);
        split.viewport.set(100, 80, 200, 160);
        rows.inViewport = reds(split);
        const earlier = withDepth();
        particles.depthTexture = earlier.depthTexture;
        rows.attached = reds(earlier);
        scene.children[1].visible = false;
        rows.earlier = reds(targetWith());
        scene.children[1].visible = true;
        particles.depthTexture = false;
        rows.off = reds(resized);
        particles.depthTexture = true;
        // Last, since it changes the camera.
        rows.reversed = reds(targetWith(), new THREE.WebGLRenderer({ reversedDepthBuffer: true }));
        return rows;
      },
      single({ sprite: 'square', size: 60, color: 'red', soft: { distance: 20 } }),
    );
    const { off, ...soft } = rows;
    expect(off).toEqual([255, 255, 0]);
    // Half of the distance is half of the fade.
    expect(Object.entries(soft).filter(([, row]) => gap(row, [128, 255, 0]) > 2 || row[2])).toEqual([]);
  });

  test("a sprite is a texture or a frame of one, and three.js's own use of it is unharmed", async () => {
    const page = await openApp(threeApp() + reading, { alias });
    const seen = await page.evaluate(
      async (effects) => {
        const { THREE, scene } = app;
        const map = Object.assign(new THREE.CanvasTexture(app.quarters()), {
          colorSpace: THREE.SRGBColorSpace,
        });
        const frame = map.clone();
        frame.offset.set(0.5, 0);
        frame.repeat.set(0.5, 0.5);
        const errors = [];
        const textures = { map, frame, late: new THREE.Texture() };
        const particles = await app.createParticles({
          textures,
          onError: ({ message }) => errors.push(message),
        });
        scene.add(particles);
        app.addPlane({ map, transparent: true }, 60, 50, 0).renderOrder = 1;
        effects.forEach((effect, i) => particles.play(effect, { position: [40 * i - 80, 0, 0] }));
        particles.update(0.05);
        const corners = (x, y = 0) =>
          app.colorsAt(
            ...[
              [-9, 9],
              [9, 9],
              [-9, -9],
              [9, -9],
            ].map(([dx, dy]) => [x + dx, y + dy, 0]),
          );
        const first = [-80, -40, 0, 40, 80].map((x) => corners(x));
        Object.assign(textures.late, { image: map.image, colorSpace: map.colorSpace, needsUpdate: true });
        particles.textures = { ...textures, mapp: frame };
        const refused = await app.createParticles({ textures: { map: {} } }).catch(({ path }) => path);
        return { first, later: [corners(40), corners(80)], plane: corners(60, 50), errors, refused };
      },
      [
        { texture: 'map' },
        { texture: 'frame' },
        { texture: 'map', rect: [8, 0, 8, 8] },
        { texture: 'late' },
        { texture: 'mapp' },
      ].map((sprite) => single({ sprite, size: 36 })),
    );
    const [whole, all] = [[red, lime, blue, brown], (color) => Array(4).fill(color)];
    expect(seen).toEqual({
      first: [whole, all(brown), all(lime), all(black), all(black)],
      later: [whole, all(brown)],
      plane: whole,
      errors: ['particles.p.look.sprite.texture: there is no texture named "mapp". Did you mean "map"?'],
      refused: 'textures.map',
    });
  });
});

test("solid meshes and other blends leave three.js's state as it believes it to be", async () => {
  const page = await openApp(threeApp());
  const planes = () => {
    // The second is behind the first and drawn after it, so it shows only if the first wrote no depth.
    app.addPlane(
      { color: 'red', transparent: true, premultipliedAlpha: true, depthWrite: false },
      60,
      0,
      0,
    ).renderOrder = 1;
    app.addPlane(
      { color: 'blue', transparent: true, premultipliedAlpha: true, depthWrite: false, opacity: 0.5 },
      60,
      0,
      -1,
    ).renderOrder = 2;
  };
  const before = await draw(page, planes);
  const after = await draw(
    page,
    (effects) => {
      for (const effect of effects) app.particles.play(effect, { position: [-50, 0, 0] });
      app.particles.update(0.05);
      app.draw();
    },
    [
      single({ mesh: { type: 'box' }, sprite: 'square', size: 20 }),
      single({ blend: 'multiply', color: 'lime', size: 20 }),
    ],
  );
  expect(after.at(160, 80)).toEqual(before.at(160, 80));
  expect(after.difference(before)).toBeGreaterThan(300);
});
