// The workloads as Sparkfield effects.
import { CLOUD, FIREWORKS, FOUNTAIN, GRAVITY, STOPS } from '../workloads.js';

export const cssColor = ([r, g, b, a = 1]) => `rgb(${r * 255} ${g * 255} ${b * 255} / ${a})`;

const gradient = { overLife: STOPS.map(({ t, rgba }) => [t, cssColor(rgba)]) };
const shrink = {
  overLife: [
    [0, 1],
    [1, 0],
  ],
};
const gravity = (y = GRAVITY) => ({ type: 'gravity', acceleration: [0, y, 0] });
const whirling = [
  { type: 'vortex', ...CLOUD.vortex },
  { type: 'attractor', ...CLOUD.attractor },
];
const effect = (emit, particles, rest) => ({
  version: 1,
  start: 'source',
  ...rest,
  particles: { source: { emit }, ...particles },
});

const drop = (stream, look) => ({
  life: stream.life,
  forces: [gravity(stream.gravity), { type: 'drag', rate: stream.drag }],
  look: { size: shrink, color: gradient, blend: 'add', ...look },
});
const cone = ({ speed, halfAngle }) => ({
  shape: { type: 'cone', angle: (halfAngle * 180) / Math.PI },
  speed,
});
const rateFor = (live, { life }) => (2 * live) / (life[0] + life[1]);
const jet = (particle, live, stream) => ({ particle, rate: rateFor(live, stream), ...cone(stream) });

export const fountain = (live, look) => effect([jet('drop', live, FOUNTAIN)], { drop: drop(FOUNTAIN, look) });

/** The fountain's births, under the cloud's vortex and attractor in place of gravity. */
export function whirl(live) {
  const forces = [...whirling, { type: 'drag', rate: CLOUD.drag }];
  return effect([jet('drop', live, FOUNTAIN)], { drop: { ...drop(FOUNTAIN), forces } });
}

/** A fountain whose colour is multiplied by the parameter `tint`. */
export const tintedFountain = (live) => ({
  ...fountain(live, { color: { ...gradient, times: { param: 'tint' } } }),
  params: { tint: 'white' },
});

export function fireworks(live) {
  const { rate, rocketLife, rocketSpeed, life, speed } = FIREWORKS;
  const count = Math.round(rateFor(live, FIREWORKS) / rate);
  return effect([{ particle: 'rocket', rate, ...cone({ speed: rocketSpeed, halfAngle: 0 }) }], {
    rocket: {
      life: rocketLife,
      forces: [gravity()],
      emit: [{ particle: 'spark', on: 'death', count, shape: { type: 'sphere' }, speed }],
    },
    spark: { life, forces: [gravity()], look: { size: 1, color: gradient, blend: 'add' } },
  });
}

/** 64 streams, no two with the same life, speed, cone, gravity or drag. */
export const STREAMS = Array.from({ length: 64 }, (_, i) => {
  const shuffled = (stride) => ((i * stride) % 64) / 63;
  return {
    name: `kind${i}`,
    life: [0.75 + shuffled(1) / 2, 2.5 + shuffled(3)],
    speed: [3 + 2 * shuffled(5), 6 + 4 * shuffled(7)],
    halfAngle: 0.2 + 0.5 * shuffled(11),
    gravity: -4 - 10 * shuffled(13),
    drag: 0.1 + shuffled(17),
  };
});

/** Every other kind also spins, so the kinds differ in their components too. */
export function kinds(live) {
  const jets = STREAMS.map((stream) => jet(stream.name, live / STREAMS.length, stream));
  // A type may have 16 emissions, so four invisible nozzles share them.
  const nozzles = [0, 1, 2, 3].map((i) => [`nozzle${i}`, { emit: jets.slice(16 * i, 16 * i + 16) }]);
  const drops = STREAMS.map((stream, i) => [stream.name, drop(stream, i % 2 ? { spin: [-180, 180] } : {})]);
  return effect(
    nozzles.map(([particle]) => ({ particle, count: 1 })),
    Object.fromEntries([...nozzles, ...drops]),
  );
}

/** The fountain's drops, all born at once and all dying at once, again and again. */
export const PULSE = { ...FOUNTAIN, life: 0.5, delay: 0.105, every: 0.75 };
export const pulses = (count) =>
  effect([{ particle: 'drop', count, delay: PULSE.delay, every: PULSE.every, ...cone(PULSE) }], {
    drop: drop(PULSE),
  });

function cloud(...forces) {
  const { count, radius, speed, life, drag } = CLOUD;
  return effect([{ particle: 'mote', count, shape: { type: 'sphere', radius }, speed }], {
    mote: { life, forces: [...forces, { type: 'drag', rate: drag }], look: { blend: 'add' } },
  });
}

export const forces = cloud(...whirling);
export const field = cloud({
  type: 'field',
  acceleration: { formula: 'sin(position.yzx) - 0.2 * position' },
});
