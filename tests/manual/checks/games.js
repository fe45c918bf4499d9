import { bundleScript, open, waitForPixels } from '../in-browser.js';

const isFiery = ([red, green, blue]) => red > 120 && red >= green && green > blue + 20;
const expectFire = async (block) => waitForPixels(await open(block), isFiery, 5);

export default {
  // The ship's colours must not pass for its fire.
  'three.js': async ({ code }) =>
    expectFire({ code: await bundleScript(`${code} ship.material.visible = false;`) }),
  'React Three Fiber': expectFire,
  'Babylon.js': async ({ code }) => expectFire({ code: await bundleScript(code) }),
  'Any WebGL2 context': async ({ code }) => expectFire({ code: await bundleScript(code) }),
  Phaser: async ({ code }) => expectFire({ code: await bundleScript(code) }),
  Pixi: async ({ code }) => expectFire({ code: await bundleScript(code) }),
};
