// What the names of tsParticles' own presets stand for. Settings that are at their defaults are left out.
import { quote } from '../../effect/problems.js';
import type { Settings } from '../settings.js';

const between = (min: number, max: number) => ({ min, max });
const on = (fields?: object) => ({ enable: true, ...fields });
const black = { color: '#000' };
const middle = { x: 50, y: 50 };
const smear = (length: number, color = '#000') => on({ length, fill: { color } });
const fading = (from: number, speed: number) => ({
  value: between(from, 1),
  animation: on({ speed, startValue: 'max', destroy: 'min' }),
});
const spinning = { value: between(0, 360), direction: 'random', animation: on({ speed: 60 }) };

const web = (distance: number, speed: number, links?: object) => ({
  background: black,
  particles: { number: { value: 100 }, size: 1, move: on({ speed }), links: on({ distance, ...links }) },
});

/** Hue, and the ranges of saturation and lightness. */
const starOf = ([h, low, high, dark, light]: number[]) => ({
  color: { h, s: between(low!, high!), l: between(dark!, light!) },
  stroke: { width: 0 },
  shape: { type: 'circle' },
  opacity: fading(0.1, 0.7),
  size: {
    value: between(1, 2),
    animation: on({ speed: 5, count: 1, sync: false, startValue: 'min', destroy: 'none' }),
  },
  life: { count: 1, duration: { value: between(1, 2) } },
  move: {
    speed: between(5, 15),
    decay: between(0.075, 0.1),
    direction: 'none',
    gravity: { acceleration: 5, inverse: false },
    outModes: 'destroy',
  },
});

const presets: Record<string, object> = {
  links: web(150, 2),
  triangles: web(125, 5, { triangles: on({ opacity: 0.1 }) }),
  snow: {
    background: { color: '#333' },
    particles: {
      number: { value: 100 },
      size: between(1, 10),
      opacity: between(0.1, 0.5),
      move: on({ direction: 'bottom' }),
      wobble: on({ distance: 20, speed: between(-5, 5) }),
    },
  },
  stars: {
    background: black,
    particles: {
      number: { value: 100 },
      size: between(1, 3),
      opacity: { value: between(0, 1), animation: on({ speed: 1 }) },
      move: on({ speed: 0.1, random: true }),
    },
  },
  bubbles: {
    background: { color: '#fff' },
    emitters: { direction: 'top', position: { y: 100 }, life: { duration: 3, delay: 5 } },
    particles: {
      color: 'random',
      size: between(5, 10),
      opacity: 0.3,
      move: on({ speed: 15, direction: 'top', angle: 30, outModes: 'destroy' }),
    },
  },
  fire: {
    background: { image: 'radial-gradient(#4a0000, #000)' },
    interactivity: { events: { onClick: on({ mode: 'push' }) } },
    particles: {
      number: { value: 200, density: on() },
      color: ['#fdcf58', '#757676', '#f27d0c', '#800909', '#f07f13'],
      size: between(1, 3),
      opacity: between(0.1, 0.5),
      move: on({ speed: 6 }),
    },
  },
  firefly: {
    background: black,
    interactivity: {
      events: { onHover: on({ mode: 'trail' }) },
      modes: { trail: { delay: 0.5, quantity: 4, pauseOnStop: true } },
    },
    particles: {
      size: between(3, 6),
      opacity: { value: between(0.1, 1), animation: on({ speed: 3 }) },
      life: { count: 1, duration: { value: 5 } },
      move: on({ speed: 3, size: true }),
    },
  },
  confetti: {
    emitters: { startCount: 50, position: middle, rate: { quantity: 0 }, life: { duration: 0.1, count: 1 } },
    particles: {
      color: ['#26ccff', '#a25afd', '#ff5e7e', '#88ff5a', '#fcff42', '#ffa62d', '#ff36ff'],
      shape: { type: ['square', 'circle'] },
      size: 5,
      opacity: fading(0, 0.5),
      life: { count: 1, duration: { value: 10 / 3, sync: true } },
      move: on({
        ...{ speed: 45, random: true, direction: -90, angle: 45, decay: 0.1, gravity: on() },
        outModes: { default: 'none', bottom: 'destroy' },
      }),
      rotate: spinning,
      tilt: on(spinning),
      roll: on({ speed: between(15, 25), darken: on({ value: 25 }) }),
      wobble: on({ distance: 30, speed: between(-15, 15) }),
    },
  },
  fireworks: {
    background: black,
    trail: smear(10),
    emitters: {
      ...{ direction: 'top', position: { x: 50, y: 100 }, size: { width: 100, height: 0 } },
      ...{ rate: { delay: 0.05 }, life: { duration: 0.1, delay: 0.1 } },
    },
    particles: {
      shape: { type: 'line' },
      stroke: { color: '#fff', width: 1 },
      size: {
        value: between(0.1, 50),
        animation: on({ speed: 90, sync: true, startValue: 'max', destroy: 'min' }),
      },
      rotate: { path: true },
      move: on({
        speed: between(10, 20),
        gravity: on({ acceleration: 15, inverse: true, maxSpeed: 100 }),
        outModes: { default: 'destroy', top: 'none' },
      }),
      destroy: {
        mode: 'split',
        bounds: { top: between(10, 30) },
        split: {
          ...{ factor: 1 / 3, rate: between(75, 150), sizeOffset: false },
          particles: [
            [358, 40, 100, 37, 97],
            [44, 40, 100, 31, 91],
            [83, 38, 98, 17, 77],
            [203, 40, 100, 13, 73],
            [265, 2, 62, 14, 74],
          ].map(starOf),
        },
      },
    },
  },
  fountain: {
    background: { color: '#fff' },
    trail: smear(3, '#fff'),
    emitters: { direction: 'top', rate: { quantity: 5 }, life: { duration: 0.15, delay: 3 } },
    particles: {
      color: [
        '#3998d0',
        '#2eb6af',
        '#a9bd33',
        '#fec73b',
        '#f89930',
        '#f45623',
        '#d62e32',
        '#eb586e',
        '#9952cf',
      ],
      size: between(10, 20),
      opacity: 0.5,
      bounce: { vertical: { value: between(0.75, 0.85) } },
      move: on({
        speed: between(10, 20),
        gravity: on(),
        outModes: { default: 'bounce', bottom: 'split', top: 'none' },
      }),
      destroy: { mode: 'split', split: { count: 2, factor: between(1.1, 2), rate: between(2, 3) } },
    },
  },
  hyperspace: {
    background: black,
    trail: smear(15),
    emitters: { position: middle, size: { width: 100, height: 100 }, rate: { quantity: 10 } },
    particles: {
      number: { value: 100 },
      life: { count: 1, duration: { value: 5 } },
      move: on({ speed: 10, decay: 0.005, direction: 'outside', outModes: 'destroy' }),
    },
  },
  seaAnemone: {
    background: black,
    trail: smear(30),
    emitters: {
      position: middle,
      rate: { quantity: 10, delay: 0.3 },
      spawnColor: {
        value: '#f00',
        animation: {
          h: on({ speed: 5, offset: between(-1.4, 1.4) }),
          l: on({ speed: 0, offset: between(20, 80) }),
        },
      },
    },
    particles: {
      number: { limit: 300 },
      size: { value: between(1, 10), animation: on({ speed: 10, count: 1, sync: true, startValue: 'min' }) },
      move: on({ outModes: 'destroy', path: on({ generator: 'curvesPathGenerator', clamp: false }) }),
    },
  },
};

/** The file over its presets, of which a later one overrides an earlier one. */
export function withPresets(file: Settings): Settings {
  const names = file.at('preset').items().reverse();
  const taken = new Set<object>();
  return names.reduce((settings, name) => {
    const preset = name.lookUp(presets);
    if (!preset && name.text())
      name.warn(`The preset ${quote(name.text())} is not known, so its options are missing.`);
    if (!preset || taken.has(preset)) return settings;
    taken.add(preset);
    return settings.over(name.standingFor(preset));
  }, file);
}
