// Runs the real particles.js and tsParticles in a page, a frame at a time, on a clock of our own.
/* global particlesJS, pJSDom, tsParticles, loadAll */
import { CANVAS, DT, isOnCanvas, POINTER, rowOf } from '../sampling.js';
import { newHost } from './picture.js';

const modules = '/tests/bench/import/node_modules';
const scripts = {
  'particles.js': 'particles.js/particles.js',
  2: 'tsparticles-all/tsparticles.all.bundle.js',
  4: '@tsparticles/all/tsparticles.all.bundle.js',
};

let now = 0;
let timers = [];
const realTimeout = setTimeout;

function passFrame() {
  now += 1000 * DT;
  const due = timers.filter(({ at }) => at <= now);
  timers = timers.filter(({ at }) => at > now);
  for (const { call } of due) call();
}

const packageOf = (preset) =>
  `/tests/bench/import/presets/node_modules/@tsparticles/preset-${preset.replace(/[A-Z]/g, '-$&').toLowerCase()}`;

function addScript(src) {
  const script = Object.assign(document.createElement('script'), { src });
  return new Promise((onload, onerror) => document.head.append(Object.assign(script, { onload, onerror })));
}

/** Loads one engine into this page, with what the file needs beside it. */
export async function load(engine, { preset, particles } = {}) {
  if (engine === '3') {
    await addScript(`${packageOf(preset)}/tsparticles.preset.${preset}.bundle.min.js`);
    return window[`load${preset[0].toUpperCase()}${preset.slice(1)}Preset`](tsParticles);
  }
  await addScript(`${modules}/${scripts[engine]}`);
  if (engine === '4') await loadAll(tsParticles);
  if (preset)
    await tsParticles.addPreset(preset, (await import(`${packageOf(preset)}/esm/options.js`)).options);
  // In the bundle of all of version 2, the suit of cards takes this name from the plugin that a page loads for it.
  if (engine === '2' && particles?.shape?.type === 'heart') {
    const { HeartDrawer } = await import(`${modules}/tsparticles-shape-heart/esm/HeartDrawer.js`);
    tsParticles.plugins.drawers.set('heart', new HeartDrawer());
  }
}

/** A smear on a canvas of 8 bits stops fading some levels short, by a rounding that differs with the rasterizer. */
function useFloatCanvases() {
  for (const { prototype } of [HTMLCanvasElement, OffscreenCanvas]) {
    const { getContext } = prototype;
    prototype.getContext = function (type, settings) {
      return getContext.call(this, type, { ...settings, colorType: 'float16' });
    };
  }
}

/** Chromium draws a line of one pixel by a short cut, which dims a slanted one and draws a closed one twice. */
function avoidHairlines() {
  for (const { prototype } of [CanvasRenderingContext2D, OffscreenCanvasRenderingContext2D]) {
    const { set, get } = Object.getOwnPropertyDescriptor(prototype, 'lineWidth');
    Object.defineProperty(prototype, 'lineWidth', {
      get,
      set(width) {
        set.call(this, width === 1 ? 1.01 : width);
      },
    });
  }
}

function takeOverClock() {
  window.requestAnimationFrame = window.requestAnimFrame = () => 0;
  window.setTimeout = (call, delay) => (delay ? timers.push({ call, at: now + delay }) : realTimeout(call));
  performance.now = Date.now = Date.prototype.getTime = () => now;
}

const pause = (milliseconds) => new Promise((done) => realTimeout(done, milliseconds));

function point(frame, canvas) {
  const names =
    frame === POINTER.comes
      ? ['pointermove', 'mousemove']
      : frame === POINTER.clicks
        ? ['pointerdown', 'pointerup', 'click']
        : [];
  const [clientX, clientY] = POINTER.at;
  for (const name of names) canvas.dispatchEvent(new PointerEvent(name, { clientX, clientY, bubbles: true }));
}

const centred = ({ x, y }) => ({ x: x - CANVAS[0] / 2, y: CANVAS[1] / 2 - y });

function rgbOf({ h, s, l }) {
  const reach = (s / 100) * Math.min(l / 100, 1 - l / 100);
  return [0, 8, 4]
    .map((n) => (n + h / 30) % 12)
    .map((k) => l / 100 - reach * Math.max(-1, Math.min(k - 3, 9 - k, 1)));
}

function startParticlesJs(config) {
  const host = newHost(CANVAS);
  particlesJS('host', structuredClone(config));
  const { fn, particles } = pJSDom.pop().pJS;
  const rowOfDot = (p) =>
    rowOf({
      ...centred(p),
      size: 2 * (p.radius_bubble ?? p.radius),
      color: [
        ...(p.color.rgb ? ['r', 'g', 'b'].map((part) => p.color.rgb[part] / 255) : rgbOf(p.color.hsl)),
        Math.min(1, p.opacity_bubble ?? p.opacity),
      ],
      rotation: 0,
      speed: particles.move.enable ? (Math.hypot(p.vx, p.vy) * particles.move.speed) / 2 / DT : 0,
    });
  return {
    step(frame) {
      passFrame();
      point(frame, host.firstChild);
      if (particles.move.enable) fn.particlesUpdate();
    },
    draw() {
      // Its drawing is a frame's update too, and that draws the links.
      const { move } = particles;
      particles.move = { ...move, enable: false, attract: {}, bounce: false };
      fn.particlesDraw();
      particles.move = move;
      return host.firstChild;
    },
    rows: () => particles.array.map(rowOfDot).filter(isOnCanvas),
  };
}

function rowOfParticle(p, isPaused) {
  const { zIndex, move } = p.options;
  const depth = (rate) => (1 - p.zIndexFactor) ** rate;
  const color = p.getFillColor() ?? p.getStrokeColor();
  const opacity =
    p.getOpacity?.().opacity ?? (p.bubble.opacity ?? p.opacity?.value ?? 1) * depth(zIndex.opacityRate);
  // Version 4 multiplies by the opacity for the paint, for the style, and for text once more.
  const power =
    !p.getOpacity || /image|emoji|gif|^card$/.test(p.shape) ? 1 : /text|char/.test(p.shape) ? 3 : 2;
  const isBlank = p.fillEnabled === false && !p.strokeWidth && !/image|emoji|gif/.test(p.shape);
  const slowing = p.getModifier?.('slow')?.speedFactor ?? (p.slow?.inRange ? p.slow.factor : 1);
  const pace =
    move.enable && !isPaused
      ? ((p.retina.moveSpeed ?? 0) / 2 / DT) * slowing * (move.size ? p.getRadius() / p.size.max : 1)
      : 0;
  return rowOf({
    ...centred(p.getPosition()),
    size: 2 * p.getRadius() * depth(zIndex.sizeRate),
    color: [
      ...(color && !/image|emoji|gif/.test(p.shape) ? rgbOf(color) : [1, 1, 1]),
      isBlank ? 0 : Math.min(1, opacity ** power * (p.fillOpacity ?? 1)),
    ],
    rotation: -(p.rotation + (p.pathRotation ? p.velocity.angle : 0)),
    speed: p.velocity.length * pace * depth(zIndex.velocityRate),
  });
}

const isSmeared = ({ trail, particles }) => (trail ?? particles?.move?.trail)?.enable;

async function startTsParticles(config) {
  const host = newHost(CANVAS);
  const options = {
    ...structuredClone(config),
    fullScreen: false,
    pauseOnBlur: false,
    pauseOnOutsideViewport: false,
    hdr: false,
    sounds: { enable: false },
  };
  const container = await tsParticles.load({ id: 'host', options });
  const delta = { value: 1000 * DT, factor: 1 };
  const canvas = host.querySelector('canvas');
  const { particles } = container;
  const { render } = container.canvas;
  const isPaused = () => !(container.animationStatus ?? container.getAnimationStatus());
  const hasPictures = JSON.stringify(config).includes('"src"');
  // Some pictures hold what earlier frames drew, and some particles are made by drawing.
  const drawsAlways = isSmeared(container.actualOptions) || JSON.stringify(config).includes('"effect":');
  return {
    async step(frame, isSeen) {
      // A picture is loaded when its first particle is born, and needs a real pause to arrive in.
      if (hasPictures && frame % 10 === 1) await pause(10);
      passFrame();
      point(frame, canvas);
      // What a click adds comes by way of promises, which on a page are settled before the next frame.
      if (frame === POINTER.clicks) await pause(0);
      if (isPaused()) return;
      if (!isSeen && !drawsAlways) await particles.update(delta);
      else await (render ? render.drawParticles(delta) : particles.draw(delta));
    },
    draw: () => container.canvas.renderCanvas ?? canvas,
    rows: () =>
      container.particles
        .filter((p) => !p.spawning && !p.destroyed)
        .map((p) => rowOfParticle(p, isPaused()))
        .filter(isOnCanvas),
    stop: () => container.destroy(),
  };
}

export async function original(config, { engine }) {
  await load(engine, config);
  if (config.preset || isSmeared(config)) useFloatCanvases();
  avoidHairlines();
  takeOverClock();
  return () => (engine === 'particles.js' ? startParticlesJs : startTsParticles)(config);
}
