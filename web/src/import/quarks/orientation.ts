// How a particle is turned: a sprite by one angle, and a mesh by two of its axes.
import { code, formula, product, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { codeOf, type Particle, rotated, type Triple } from './particle.js';
import type { Launch } from './shapes.js';
import { unit, vecOf } from './space.js';
import { changed, isNone, overLife, type Scalar, scalarOf, termAt } from './values.js';

const degrees = 180 / Math.PI;
const turnsIn3d = /^(AxisAngle|Euler|RandomQuat)$/;

/** How far a particle's speed at birth lies along a `speedRange`. */
export function speedShareOf(type: Particle, setting: Settings): () => Term {
  const [low, high] = ['a', 'b'].map((end) => setting.at('speedRange').at(end).number()) as [number, number];
  setting.at('speedRange').ignore('type');
  return () => type.define(type.fresh(code`speedShare`), code`(${type.startSpeed} - ${low}) / ${high - low}`);
}

/** The library's curves are 0 outside their ends. */
export function bySpeed(type: Particle, scalar: Scalar, setting: Settings, factor = 1): Term {
  const share = scalar.keys ? speedShareOf(type, setting)() : (setting.ignore('speedRange'), 0);
  const term = termAt(scalar, () => share, factor);
  return scalar.keys
    ? type.define(type.fresh(code`bySpeed`), code`abs(${share} - 0.5) > 0.5 ? 0 : ${term}`)
    : type.hold(code`bySpeed`, term);
}

export function addRotation(type: Particle, behaviors: Map<string, Settings>): void {
  const start = type.system.settings.at('startRotation');
  const angle = turnsIn3d.test(start.at('type').text())
    ? (start.ignore(), 0)
    : type.atBirth(scalarOf(start), degrees);
  if (angle) type.look.rotation = formula(angle);
  const [overTime, overSpeed] = [behaviors.get('RotationOverLife'), behaviors.get('RotationBySpeed')];
  const spin = overTime && changed(scalarOf(overTime.at('angularVelocity')), (radians) => radians * degrees);
  if (spin && !isNone(spin)) type.look.spin = overLife(spin);
  overTime?.ignore('dynamic');
  if (overSpeed) {
    const more = bySpeed(type, scalarOf(overSpeed.at('angularVelocity')), overSpeed, degrees);
    type.step.push(code`rotation += ${product(more, code`dt`)}`);
  }
}

/** A mesh's own x and y. */
const [right, up] = [code`right`, code`up`];
export const forward = code`cross(${right}, ${up})`;

/** Turns it about a vector of its own axes, by that one's length in radians. */
function turnBy(lines: Particle['step'], parts: Triple): void {
  const about = code`(turn.x * ${right} + turn.y * ${up} + turn.z * ${forward})`;
  lines.push(
    code`turn = ${codeOf(parts)}`,
    code`turn = ${about}`,
    ...[right, up].map(
      (axis) => code`${axis} = normalize(${rotated(axis, code`normalize(turn)`, code`length(turn)`)})`,
    ),
  );
}

/** The turns that a generator comes to, in order. */
function turnsOf(setting: Settings, termOf: (scalar: Scalar) => Term): Triple[] {
  const kind = setting.at('type').text();
  if (kind === 'AxisAngle') {
    const angle = termOf(scalarOf(setting.at('angle')));
    return [unit(vecOf(setting.at('axis'))).map((part) => product(part, angle)) as unknown as Triple];
  }
  if (kind !== 'Euler') return [[0, 0, termOf(scalarOf(setting))]];
  const order = setting.at('eulerOrder').choice(['XYZ', 'XZY', 'YXZ', 'YZX', 'ZXY', 'ZYX'], 'XYZ');
  return [...order].map((letter) => {
    const angle = termOf(scalarOf(setting.at(`angle${letter}`)));
    return [...'XYZ'].map((each) => (each === letter ? angle : 0)) as unknown as Triple;
  });
}

export function addOrientation(type: Particle, behaviors: Map<string, Settings>, launch: Launch): void {
  const start = type.system.settings.at('startRotation');
  type.define(code`turn`, code`vec3(0)`);
  const isRandom = start.at('type').text() === 'RandomQuat';
  const held = (scalar: Scalar) => {
    const term = type.atBirth(scalar);
    return typeof term === 'number' ? term : type.define(type.fresh(code`angle`), term);
  };
  const turns = isRandom ? [] : turnsOf(start, held).filter((parts) => parts.some(Boolean));
  if (isRandom || (!turns.length && launch.turnsMeshes)) {
    // The library has it look along its way, which puts its z behind it.
    const back = type.define(
      code`back`,
      isRandom ? type.anyWay() : code`-normalize(${type.turned(launch.way)})`,
    );
    type.define(
      right,
      code`normalize(cross(${isRandom ? type.anyWay() : type.turned([0, 1, 1e-4])}, ${back}))`,
    );
    type.define(up, code`cross(${back}, ${right})`);
  } else {
    type.define(right, type.turned([1, 0, 0]));
    type.define(up, type.turned([0, 1, 0]));
  }
  for (const parts of turns) turnBy(type.birth, parts);

  const spin = behaviors.get('Rotation3DOverLife')?.at('angularVelocity');
  if (spin && /^(AxisAngle|Euler)$/.test(spin.at('type').text())) {
    // Turns as small as a step's add up as vectors do.
    const rates = turnsOf(spin, (scalar) => type.live(code`turnRate`, scalar));
    const parts = [0, 1, 2].map((axis) =>
      product(rates.map((each) => each[axis]!).find(Boolean) ?? 0, code`dt`),
    );
    turnBy(type.step, parts as unknown as Triple);
  } else {
    spin?.warn('A mesh does not jump to a new turn in every frame.');
  }
  behaviors.get('Rotation3DOverLife')?.ignore('dynamic');

  // The turn about x is found last, with that about z undone, so that it holds where the two axes meet.
  const heading = code`atan2(${right}.y, ${right}.x)`;
  const level = code`vec2(sin(${heading}), -cos(${heading}))`;
  const roll = code`atan2(dot(${level}, ${forward}.xy), -dot(${level}, ${up}.xy))`;
  type.look.turn = {
    formula: code`degrees(vec3(${roll}, atan2(-${right}.z, length(${right}.xy)), ${heading}))`,
  };
}
