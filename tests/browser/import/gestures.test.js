// A real mouse and a real finger, over an original and its import at once.
/* global particlesJS, pJSDom, tsParticles */
import { importEffect } from 'sparkfield/import';
import { installOriginals, pageOptions } from '../../bench/import/side-by-side.js';
import { openPage } from '../harness/index.js';

beforeAll(installOriginals, 300_000);

const fileFor = (engine) => ({
  particles: { number: { value: 1, density: { enable: false } }, color: { value: '#ffffff' } },
  ...(engine === 'particles.js'
    ? {
        interactivity: {
          detect_on: 'window',
          events: { onclick: { enable: true, mode: 'push' } },
          modes: { push: { particles_nb: 1 } },
        },
      }
    : {
        interactivity: {
          events: { onClick: { enable: true, mode: 'push' } },
          modes: { push: { quantity: 1 } },
        },
      }),
});

/** Runs in the page. `added()` lets some frames pass, and gives how many particles each side has gained. */
async function startBoth(engine, options, effect) {
  const { load } = await import('/tests/bench/import/page/tsparticles.js');
  const { newHost } = await import('/tests/bench/import/page/picture.js');
  const { createStage } = await import('/dist/index.js');
  await load(engine);
  newHost([400, 300]);
  const container =
    engine === 'particles.js'
      ? particlesJS('host', options)
      : await tsParticles.load({ id: 'host', options: { ...options, fullScreen: false } });
  const cover = document.body.appendChild(document.createElement('div'));
  cover.style.cssText = 'position: absolute; inset: 0; pointer-events: none';
  const stage = await createStage(cover);
  stage.play(effect);
  let before = [0, 0];
  globalThis.added = async () => {
    for (let frame = 0; frame < 6; frame++) await new Promise(requestAnimationFrame);
    const now = [
      container?.particles.count ?? pJSDom[0].pJS.particles.array.length,
      stage.world.read().length,
    ];
    const gains = now.map((count, side) => count - before[side]);
    before = now;
    return gains;
  };
  await globalThis.added();
}

test.each(['particles.js', '2', '4'])('a click is what it is to %s', async (engine) => {
  const page = await openPage({ ...pageOptions, viewport: { width: 400, height: 300, hasTouch: true } });
  const file = fileFor(engine);
  await page.evaluate(startBoth, engine, file, (await importEffect(file)).effect);
  const { mouse, touchscreen } = page;
  const gestures = {
    hover: () => mouse.move(100, 100),
    press: () => mouse.down(),
    drag: () => mouse.move(150, 100),
    release: () => mouse.up(),
    touch: () => touchscreen.touchStart(200, 200),
    swipe: () => touchscreen.touchMove(200, 100),
    lift: () => touchscreen.touchEnd(),
    tap: () => touchscreen.tap(300, 100),
  };
  const [original, imported] = [[], []];
  for (const [name, act] of Object.entries(gestures)) {
    await act();
    const [theirs, ours] = await page.evaluate(() => globalThis.added());
    if (theirs) original.push([name, theirs]);
    if (ours) imported.push([name, ours]);
  }
  expect(imported).toEqual(original);
  expect(imported.map(([name]) => name)).toEqual(['release', 'tap']);
});
