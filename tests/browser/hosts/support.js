// Pages with a real host on them. Each has a 200 x 160 canvas on which a unit at z = 0 is one pixel.
/* global app */
import { bundleScript, openPage, screenshot } from '../harness/index.js';

export * from '../harness/index.js';
export { emitting, expectNear, redSquare, single } from '../stage/support.js';
export { isBlue, isLime, isRed, trackHoldings } from '../embed/support.js';

/** The oldest releases that package.json claims. */
export const oldest = {
  three: 'three-oldest',
  'pixi.js': 'pixi-oldest',
  '@react-three/fiber': 'fiber-oldest',
  react: 'react-oldest',
  'react-dom': 'react-dom-oldest',
};

const bundles = new Map();

/** Runs a module, bundled with its imports, and waits for the global `app` that it makes. */
export async function openApp(source, { alias, ...options } = {}) {
  const key = JSON.stringify([source, alias]);
  if (!bundles.has(key)) bundles.set(key, await bundleScript(source, { alias }));
  const files = { '/app.js': bundles.get(key) };
  const page = await openPage({ files, viewport: { width: 200, height: 160 }, ...options });
  await page.evaluate(async () => void (await import('/app.js')));
  return page;
}

/** For `describe.each`: a name, an alias, and options for `pixiApp`. */
export const pixis = [
  ['newest Pixi', undefined, {}],
  ['oldest Pixi', oldest, {}],
  ['newest Pixi on WebGPU', undefined, { preference: 'webgpu' }],
  ['oldest Pixi on WebGPU', oldest, { preference: 'webgpu' }],
];

/** The origin is in the middle. */
export const threeApp = (options, rendererOptions) => `
  import * as THREE from 'three';
  import { createParticles } from 'sparkfield/three';
  const renderer = new THREE.WebGLRenderer(${JSON.stringify(rendererOptions)});
  renderer.setSize(200, 160);
  document.body.append(renderer.domElement);
  const camera = new THREE.PerspectiveCamera(90, 200 / 160, 1, 500).translateZ(80);
  const particles = await createParticles({ seed: 1, ...${JSON.stringify(options)} });
  const scene = new THREE.Scene().add(particles);
  function addPlane(material, ...position) {
    const plane = new THREE.Mesh(new THREE.PlaneGeometry(40, 40), new THREE.MeshBasicMaterial(material));
    plane.position.set(...position);
    return (scene.add(plane), plane);
  }
  globalThis.app = { THREE, renderer, camera, scene, particles, createParticles, addPlane };
  app.draw = () => renderer.render(app.scene, camera);`;

/** The origin is at the top left. */
export const pixiApp = (options, pixiOptions) => `
  import * as PIXI from 'pixi.js';
  import { createParticles } from 'sparkfield/pixi';
  const pixi = new PIXI.Application();
  await pixi.init({ width: 200, height: 160, preference: 'webgl', autoStart: false, ...${JSON.stringify(pixiOptions)} });
  document.body.append(pixi.canvas);
  const particles = await createParticles({ seed: 1, pixelsPerUnit: 1, ...${JSON.stringify(options)} });
  const layer = pixi.stage.addChild(new PIXI.Container());
  layer.addChild(particles);
  const block = (tint, x, y) => Object.assign(new PIXI.Sprite(PIXI.Texture.WHITE), { tint, x, y, width: 20, height: 20 });
  globalThis.app = { PIXI, pixi, layer, particles, createParticles, block, draw: () => pixi.render() };`;

/** Changes something in the page, draws, and takes a picture. */
export async function draw(page, change = () => {}, ...args) {
  await page.evaluate(`(async () => void (await (${change})(...${JSON.stringify(args)})))()`);
  await page.evaluate(() => app.draw());
  return screenshot(page);
}

/** Runs in the page: four squares of 8 pixels. Red and lime are above blue and brown. */
export function quarters() {
  const canvas = Object.assign(document.createElement('canvas'), { width: 16, height: 16 });
  const pen = canvas.getContext('2d');
  ['red', 'lime', 'blue', '#c08040'].forEach((color, i) => {
    pen.fillStyle = color;
    pen.fillRect(8 * (i % 2), 8 * (i >> 1), 8, 8);
  });
  return canvas;
}
