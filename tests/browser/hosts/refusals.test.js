// The hosts' renderers that are not WebGL2.
/* global app */
import { oldest, openApp, pixiApp } from './support.js';

test("three.js's WebGPURenderer is refused with the cure", async () => {
  const page = await openApp(`
    import { PerspectiveCamera, Scene, WebGPURenderer } from 'three/webgpu';
    import { createParticles } from 'sparkfield/three';
    globalThis.app = [];
    for (const forceWebGL of [false, true]) {
      const renderer = await new WebGPURenderer({ forceWebGL }).init();
      const scene = new Scene().add(await createParticles());
      try {
        renderer.render(scene, new PerspectiveCamera());
      } catch ({ code, message }) {
        app.push([!!renderer.backend.isWebGPUBackend, code, message]);
      }
    }`);
  const cure = expect.stringMatching(/WebGPURenderer.*with a WebGLRenderer/);
  expect(await page.evaluate(() => app)).toEqual([
    [true, 'no-webgl2', cure],
    [false, 'no-webgl2', cure],
  ]);
});

test.each([
  ['WebGPURenderer', { preference: 'webgpu' }, undefined, /WebGPURenderer.*preference: 'webgl'/],
  ['oldest WebGPURenderer', { preference: 'webgpu' }, oldest, /WebGPURenderer.*preference: 'webgl'/],
  ['WebGL1', { preferWebGLVersion: 1 }, undefined, /WebGL1.*preferWebGLVersion/],
])("Pixi's %s is refused with the cure", async (_, options, alias, cure) => {
  const page = await openApp(pixiApp({}, options), { alias });
  const refusal = await page.evaluate(() => {
    try {
      app.draw();
    } catch ({ code, message }) {
      return [code, message];
    }
  });
  expect(refusal).toEqual(['no-webgl2', expect.stringMatching(cure)]);
});
