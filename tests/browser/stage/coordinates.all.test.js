// Places on the page and in the world agree, and the canvas covers its target, whatever the CSS.
import { isRed, square, waitForPixels } from '../embed/support.js';
import { advance, browserName, expectNear, openStagePage, screenshot, single } from './support.js';

const dot = single({ sprite: 'disc', size: 8, color: 'red' });
const viewport = { width: 320, height: 240 };
const size = 'display: block; width: 150px; height: 120px';
const inBox = (outer, own = '', tag = 'div') =>
  `<div style="margin: 40px 60px; width: 170px; ${outer}"><${tag} id="box" style="${size}; ${own}"></${tag}></div>`;
const edged = 'padding: 5px 10px 20px 25px; border: solid #333; border-width: 12px 3px 4px 9px';
const frame = (css, content) =>
  `<iframe style="position: absolute; left: 50px; top: 30px; width: 200px; height: 150px; ${css}" srcdoc='<body style="margin: 0">${content}'></iframe>`;

const layouts = {
  "a canvas's padding and border": inBox('', edged, 'canvas'),
  'the same, turned and inside its size': inBox(
    '',
    `${edged}; box-sizing: border-box; rotate: 25deg`,
    'canvas',
  ),
  'object-fit': inBox('', 'object-fit: none; object-position: 30px 20px', 'canvas'),
  "a container's padding and border": inBox('', edged),
  'scale and rotation': inBox('transform: rotate(30deg) scale(1.3, 0.8)', 'transform: skewX(10deg)'),
  'a mirror, by the single properties': inBox('scale: -1 1; rotate: 200deg; translate: 10% 4px'),
  zoom: inBox('zoom: 1.25; margin: 20px', `${edged}; zoom: 0.9; transform: rotate(-20deg)`, 'canvas'),
  "a parent's perspective": inBox('perspective: 300px; perspective-origin: 0 0', 'transform: rotateY(35deg)'),
  'a tilted card': inBox('transform: perspective(250px) rotateX(30deg)', 'margin-left: 20px; rotate: 10deg'),
  'a slot in a turned shadow tree': `<div><template shadowrootmode="open"><div style="rotate: 20deg">
    <slot></slot></div></template>${inBox('')}</div>`,
  'a scaled SVG': `<svg width="320" height="240" viewBox="0 0 280 210"><foreignObject width="300" height="240"
    transform="rotate(15 150 120)">${inBox('')}</foreignObject></svg>`,
  'a dialog in a turned parent': `<div style="rotate: 40deg"><dialog><div id="box" style="${size}"></div></dialog></div>`,
  'a turned frame': frame(`${edged}; rotate: -15deg; scale: 0.9`, `<div id="box" style="${size}"></div>`),
};

/** Runs in the page: makes a stage on #box, whichever document that is in. */
async function stageOnBox(options) {
  document.querySelector('dialog')?.showModal();
  const box = element ?? document.querySelector('iframe').contentDocument.getElementById('box');
  globalThis.stage = await createStage(box, { clock: 'manual', camera: flat, ...options });
}

// WebKit's driver takes its pictures in software, which draws no perspective. And WebKit paints what is
// positioned in a foreignObject away from where it says that it is.
const drawable = ([, body]) => browserName !== 'webkit' || !/perspective|foreignObject/.test(body);

test.each(Object.entries(layouts).filter(drawable))('the pointer is met under %s', async (_, body) => {
  const page = await openStagePage({ body, viewport });
  await page.evaluate(stageOnBox);
  await page.evaluate((dot) => void stage.play(dot, { follow: 'pointer' }), dot);
  for (const [x, y] of [
    [120, 85],
    [180, 135],
  ]) {
    await page.mouse.move(x, y);
    expectNear((await advance(page, 0.1)).bounds(isRed), { x, y }, 1.5);
  }
});

test('a stage meets the elements and events of other frames', async () => {
  const mark = 'position: absolute; left: 20px; top: 30px; width: 20px; height: 10px';
  const body = frame('border: 10px solid; scale: 0.5', `<p style="margin: 0; ${mark}">`);
  const page = await openStagePage({ body: `<div id="box" style="height: 240px"></div>${body}`, viewport });
  await page.evaluate(stageOnBox);
  await page.evaluate(
    async (dot, square) => {
      const at = document.querySelector('iframe').contentDocument.querySelector('p');
      globalThis.fx = stage.play(dot, { follow: at });
      globalThis.burstThere = async () =>
        void (await import('sparkfield')).burst(square, { at, duration: 600 });
    },
    dot,
    square('red'),
  );
  // The frame's middle is at (160, 115), and the mark's is (-70, -40) from its own.
  expectNear((await advance(page, 0.1)).bounds(isRed), { x: 125, y: 95 }, 1);

  await page.evaluate((dot) => (fx.clear(), void stage.play(dot, { follow: 'pointer' })), dot);
  await page.mouse.move(180, 130);
  expectNear((await advance(page, 0.1)).bounds(isRed), { x: 180, y: 130 }, 1.5);

  await page.evaluate(() => (stage.dispose(), globalThis.burstThere()));
  expectNear((await waitForPixels(page, isRed)).bounds(isRed), { x: 125, y: 95 }, 1);
});

test('an element with no box of its own is where its content is', async () => {
  const body = `<div id="box" style="height: 240px"><span style="display: contents">
    <div style="margin-left: 50px; width: 20px; height: 40px"></div></span></div>`;
  const page = await openStagePage({ body, viewport });
  await page.evaluate(stageOnBox);
  await page.evaluate((dot) => {
    stage.play(dot, { follow: document.querySelector('span') });
    document.querySelector('span div').style.marginLeft = '150px';
  }, dot);
  expectNear((await advance(page, 0.2)).bounds(isRed), { x: 160, y: 20 }, 1);
});

test('a burst finds an element on a zoomed and transformed page', async () => {
  const head = '<style>html { zoom: 1.5; transform: translateX(10px) }</style>';
  const body = '<div id="box" style="margin: 20px; width: 40px; height: 40px; zoom: 2"></div>';
  const page = await openStagePage({ head, body, viewport });
  await page.evaluate(
    async (effect) => void (await import('sparkfield')).burst(effect, { at: element, duration: 600 }),
    square('red'),
  );
  expectNear((await waitForPixels(page, isRed)).bounds(isRed), { x: 135, y: 120 }, 1);
});

const cell = '<td style="width: 60px; height: 30px"></td>';
const containers = {
  'a table': `<table id="box" style="border-spacing: 6px"><tr>${cell}${cell}</table>`,
  'a row': `<table style="border-spacing: 6px"><tr>${cell}${cell}<tr id="box">${cell}${cell}</table>`,
  'a cell': `<table style="border-spacing: 6px"><tr>${cell}${cell.replace('<td', '<td id="box"')}</table>`,
  'a grid': `<div id="box" style="display: grid; grid: 30px / 40px 40px; gap: 9px; padding: 7px; width: 150px"><p></p><p></p></div>`,
  'a static box with offsets':
    '<div id="box" style="top: 30px; left: 20px; width: 90px; height: 50px"></div>',
  'a box on a page that sizes every canvas':
    '<style>canvas { height: auto !important; width: 40px !important }</style><div id="box" style="height: 50px"></div>',
  'a host with no slot':
    '<div id="box" style="height: 50px"><template shadowrootmode="open"></template></div>',
};

test.each(Object.entries(containers))('the canvas covers %s, and moves nothing', async (_, body) => {
  const page = await openStagePage({ body });
  const layout = () =>
    page.evaluate(() =>
      [...document.querySelectorAll('#box, td, p')].map((one) => one.getBoundingClientRect().toJSON()),
    );
  const before = await layout();
  const { left, top, right, bottom } = await page.evaluate(() => element.getBoundingClientRect().toJSON());
  await page.evaluate(stageOnBox, { background: 'red' });
  expectNear((await advance(page, 0)).bounds(isRed), { left, top, right, bottom }, 1);
  expect(await layout()).toEqual(before);
});

test.each(['ltr', 'rtl'])('the canvas stays over a scroller (%s), and does not hold it open', async (dir) => {
  const body = `<div id="box" dir="${dir}" style="margin: 10px; width: 150px; height: 100px; overflow: hidden">
    <div style="width: 900px; height: 900px"></div></div>`;
  const page = await openStagePage({ body });
  await page.evaluate(stageOnBox, { background: 'red' });
  const whole = { left: 10, top: 10, width: 150, height: 100 };
  await page.evaluate(() => (element.scrollTo(element.dir === 'rtl' ? -300 : 300, 400), frames(3)));
  expectNear((await advance(page, 0)).bounds(isRed), whole, 0);
  expectNear(await page.evaluate(() => stage.toWorld({ x: 95, y: 40 })), [10, 20, 0], 0.1);

  await page.evaluate(() => ((element.lastChild.style.height = '150px'), frames(3)));
  expect(await page.evaluate(() => [element.scrollTop, element.scrollHeight])).toEqual([50, 150]);
  expectNear((await screenshot(page)).bounds(isRed), whole, 0);
});
