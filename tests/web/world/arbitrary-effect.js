// Random valid effects, with ordinary numbers and the very ends of each field's bounds.
import fc from 'fast-check';

const names = ['a', 'b', 'c'];
const optional = (fields, required = {}) =>
  fc.record({ ...fields, ...required }, { requiredKeys: Object.keys(required), noNullPrototype: true });
const typed = (type, fields = {}, required = {}) =>
  optional(fields, { type: fc.constant(type), ...required });
const few = (item, minLength = 0) => fc.array(item, { minLength, maxLength: 3 });
const mostly = (usual, ...rare) => fc.oneof({ arbitrary: usual, weight: 3 * rare.length }, ...rare);
const rising = (numbers) => [...numbers].sort((a, b) => a - b);

export const number = (min = -1e6, max = 1e6) =>
  mostly(
    fc
      .integer({ min: -300, max: 600 })
      .map((n) => Math.min(max, Math.max(min, min < 0 ? n / 100 : Math.abs(n) / 200))),
    fc.constantFrom(min, max, Math.max(min, 0), Math.max(min, 1e-30), Math.min(max, 100)),
  );
export const place = fc.tuple(number(), number(), number());

function forms(leaf, range, param, canCurve) {
  const keys = (inner) =>
    fc
      .tuple(fc.array(number(0, 1), { minLength: 3, maxLength: 3 }), few(inner, 1))
      .map(([at, values]) => values.map((v, i) => [rising(at)[i], v]));
  const ease = fc.constantFrom('linear', 'in', 'out', 'inOut', 'step');
  const level = (inner) =>
    mostly(
      leaf,
      range,
      optional({ times: inner }, { param: fc.constant(param) }),
      optional({ times: inner }, { pick: few(inner, 1) }),
      canCurve ? optional({ ease, times: inner }, { overLife: keys(inner) }) : leaf,
    );
  return level(level(leaf));
}

const value = (min, max, canCurve = true) =>
  forms(number(min, max), fc.tuple(number(min, max), number(min, max)).map(rising), 'n', canCurve);
const css = fc.constantFrom('red', '#0000', 'white', '#1a2b3c80');
const [any, size, share, births] = [value(), value(0), value(0, 1), value(0, 1e12)];
const [once, delay, duration] = [value(-1e6, 1e6, false), value(0, 1e6, false), value(1e-6, 1e6, false)];
const vector = (entry) => mostly(fc.tuple(entry, entry, entry), fc.constant({ param: 'v' }));
const way = vector(any).filter(
  (v) => !Array.isArray(v) || v.some((x) => typeof x !== 'number' || Math.abs(x) > 1e-9),
);
const [center, flag] = [vector(any), fc.boolean()];

const placed = { offset: center, rotation: center };
const round = { ...placed, radius: size, surface: flag };
const shape = fc.oneof(
  typed('sphere', { ...round, even: flag }),
  typed('hemisphere', { ...round, even: flag }),
  typed('cone', { ...round, angle: value(0, 180) }),
  typed('disc', round),
  typed('box', { ...placed, size: vector(size), surface: flag }),
  typed('ring', { ...placed, radius: size, thickness: size, even: flag }),
  typed('line', { ...placed, length: size, even: flag }),
  typed('points', { ...placed, colors: fc.tuple(css, css) }, { points: fc.tuple(place, place) }),
);

const inherit = optional({ velocity: value(-10, 10), color: flag });
const launch = { shape, speed: any, direction: way, spread: value(0, 180), align: flag, inherit };
const particle = fc.constantFrom(...names);
const burst = { particle, count: births };
const emitter = fc.oneof(
  optional({ ...launch, perDistance: births, delay, duration }, { particle, rate: births }),
  optional(
    { ...launch, probability: share },
    { ...burst, on: fc.constantFrom('birth', 'death', 'collision') },
  ),
  optional(
    { ...launch, delay, repeat: fc.integer({ min: 1, max: 5 }) },
    { ...burst, every: value(1e-3, 1e6, false) },
  ),
);

const force = fc.oneof(
  typed('gravity', { acceleration: center }),
  typed('drag', { rate: size }),
  typed('wind', { rate: size }, { velocity: center }),
  typed('vortex', { center, axis: way, pull: any, swirl: any, lift: any, falloff: size }),
  typed('turbulence', { strength: any, size: value(1e-3), speed: number(0) }),
  typed('attractor', { center, strength: any, falloff: size, radius: size, killRadius: size }),
  typed('spring', { stiffness: size, damping: size, home: center }),
  typed('speedLimit', {}, { speed: size }),
);

const solid = { center, bounce: share, friction: size, kill: flag };
const collider = fc.oneof(
  typed('plane', { ...solid, normal: way }),
  typed('sphere', { ...solid, radius: size }),
  typed('box', { ...solid, size: vector(size) }),
);

const look = optional({
  size,
  color: forms(css, fc.tuple(css, css), 'c', true),
  opacity: share,
  rotation: once,
  spin: once,
  blend: fc.constantFrom('alpha', 'add'),
  stretch: number(0, 60),
  tumble: number(0),
  sort: flag,
  trail: optional({ duration: number(0.01, 60), points: fc.integer({ min: 3, max: 32 }) }),
});

const type = optional(
  {
    life: duration,
    space: fc.constantFrom('world', 'local'),
    forces: few(force),
    colliders: few(collider),
    look,
  },
  { generations: fc.integer({ min: 1, max: 30 }), emit: few(emitter, 1) },
);

// The start type has one plain emitter too, so that few effects come to nothing.
export const effect = fc.tuple(type, type, type).map(([a, b, c]) => ({
  version: 1,
  start: 'a',
  params: { n: 1, v: [1, 2, 3], c: 'gold' },
  particles: { a: { ...a, emit: [...a.emit, { particle: 'b', count: 9, speed: 1 }] }, b, c },
}));
