// Runs the real particles.js and tsParticles in a page, a frame at a time, on a clock of our own.
/* global particlesJS, pJSDom, tsParticles, loadAll */
import { CANVAS, DT, isOnCanvas, POINTER, rowOf } from '../sampling.js';
import { newHost } from './picture.js';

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

/** Loads one engine into this page. */
export async function load(engine) {
  const script = Object.assign(document.createElement('script'), {
    src: `/tests/bench/import/node_modules/${scripts[engine]}`,
  });
  await new Promise((loaded) => document.head.append(Object.assign(script, { onload: loaded })));
  if (engine === '4') await loadAll(tsParticles);
}

function takeOverClock() {
  window.requestAnimationFrame = window.requestAnimFrame = () => 0;
  window.setTimeout = (call, delay) => (delay ? timers.push({ call, at: now + delay }) : realTimeout(call));
  performance.now = Date.now = Date.prototype.getTime = () => now;
}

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
  const slowing = p.getModifier?.('slow')?.speedFactor ?? (p.slow?.inRange ? p.slow.factor : 1);
  const pace =
    move.enable && !isPaused
      ? ((p.retina.moveSpeed ?? 0) / 2 / DT) * slowing * (move.size ? p.getRadius() / p.size.max : 1)
      : 0;
  return rowOf({
    ...centred(p.getPosition()),
    size: 2 * p.getRadius() * depth(zIndex.sizeRate),
    color: [
      ...(color && !/image|emoji/.test(p.shape) ? rgbOf(color) : [1, 1, 1]),
      Math.min(1, opacity ** power * (p.fillOpacity ?? 1)),
    ],
    rotation: -(p.rotation + (p.pathRotation ? p.velocity.angle : 0)),
    speed: p.velocity.length * pace * depth(zIndex.velocityRate),
  });
}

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
  const drawsAlways = /"(trail|effect)":/.test(JSON.stringify(config));
  return {
    async step(frame, isSeen) {
      // A picture is loaded when its first particle is born, and needs a real pause to arrive in.
      if (hasPictures && frame % 10 === 1) await new Promise((done) => realTimeout(done, 10));
      passFrame();
      point(frame, canvas);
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

export function original(engine, config) {
  takeOverClock();
  return () => (engine === 'particles.js' ? startParticlesJs : startTsParticles)(config);
}
