import { bundleScript, open, waitForPixels } from '../in-browser.js';

import { play } from '../in-node.js';

const isFiery = ([red, green, blue]) => red > 120 && red >= green && green > blue + 20;
const expectFire = async (block) => waitForPixels(await open(block), isFiery, 5);
export const burnsOnceBundled = async ({ code }) => expectFire({ code: await bundleScript(code) });

export default {
  // The ship's colours must not pass for its fire.
  'three.js': async ({ code }) =>
    expectFire({ code: await bundleScript(`${code} ship.material.visible = false;`) }),
  // tests/browser/hosts/lit-scene.test.js has the pictures.
  async 'Lights and shadows'(blast) {
    const types = (await play(blast))
      .after(0.1)
      .read()
      .map(({ particle }) => particle);
    expect(['blast', 'rock', 'smoke'].map((name) => types.filter((type) => type === name).length)).toEqual([
      1, 20, 12,
    ]);
  },
  'React Three Fiber': expectFire,
  'Babylon.js': burnsOnceBundled,
};
