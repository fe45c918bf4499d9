/* global app */
import { oldest, openApp, pixiApp, redSquare, threeApp } from './support.js';

const asIfWebGpu = `renderer.isWebGPURenderer = true; particles.play(${JSON.stringify(redSquare)}); particles.update(0.05);`;

test.each([
  ["Pixi's WebGL1", pixiApp({}, { preferWebGLVersion: 1 }), undefined, /WebGL1.*preferWebGLVersion/],
  ["An older three.js's WebGPURenderer", threeApp() + asIfWebGpu, oldest, /r163.*0\.188 or later/],
])('%s is refused with the cure', async (_, source, alias, cure) => {
  const page = await openApp(source, { alias });
  const refusal = await page.evaluate(() => {
    try {
      app.draw();
    } catch ({ code, message }) {
      return [code, message];
    }
  });
  expect(refusal).toEqual(['no-webgl2', expect.stringMatching(cure)]);
});
