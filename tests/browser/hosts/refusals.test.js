/* global app */
import { openApp, pixiApp } from './support.js';

test("Pixi's WebGL1 is refused with the cure", async () => {
  const page = await openApp(pixiApp({}, { preferWebGLVersion: 1 }));
  const refusal = await page.evaluate(() => {
    try {
      app.draw();
    } catch ({ code, message }) {
      return [code, message];
    }
  });
  expect(refusal).toEqual(['no-webgl2', expect.stringMatching(/WebGL1.*preferWebGLVersion/)]);
});
