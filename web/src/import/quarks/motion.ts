// The behaviours that move a particle.
import { code, noiseLike, product, sum, type Term, vector, whole } from '../code.js';
import type { Settings } from '../settings.js';
import { codeOf, type Particle, partsOf, rotated, type Triple } from './particle.js';
import { add, times, unit, type Vec, vecOf } from './space.js';
import { changed, isNone, overLife, progress, type Scalar, scalarOf, termAt, typicalOf } from './values.js';

type Behavior = (type: Particle, setting: Settings) => void;

const scalarsAt = (setting: Settings, ...names: string[]) => names.map((name) => scalarOf(setting.at(name)));
const typicalVec = (parts: Scalar[]) => parts.map(typicalOf) as unknown as Vec;
const liveVec = (type: Particle, parts: Scalar[]) =>
  parts.map((part) => type.live(code`part`, part)) as unknown as Triple;

function accelerate(type: Particle, acceleration: Term): void {
  type.forces.push({ type: 'field', acceleration: { formula: code`${acceleration}` } });
}

/** About an axis through `center`. The velocity is not turned with it. */
function orbit(type: Particle, center: Term, axis: Term, speed: Term): void {
  const arm = center ? code`(position - ${center})` : code`position`;
  type.step.push(code`position = ${sum(center, rotated(arm, whole(axis), product(speed, code`dt`)))}`);
}

/** A local particle of a system's own turns with the play, and so its emitter's place is a fixed one. */
const centerOf = (type: Particle): Term => (type.parent ? type.origin : codeOf(type.system.transform.origin));

/** The library's noise along a line, and in space. */
const [lineNoise, spaceNoise] = [noiseLike(0.443, 2.1), noiseLike(0.299, 1.169)];
const mostOctaves = 4;

export const motions: Record<string, Behavior> = {
  ForceOverLife(type, setting) {
    const parts = scalarsAt(setting, 'x', 'y', 'z');
    if (parts.every(isNone)) return;
    const [x, y, z] = parts.map(overLife);
    type.forces.push({ type: 'gravity', acceleration: [x!, y!, z!] });
    type.estimate.pull = add(type.estimate.pull, typicalVec(parts));
  },

  ApplyForce(type, setting) {
    const [direction, size] = [vecOf(setting.at('direction')), scalarOf(setting.at('magnitude', 'force'))];
    const pull = times(direction, typicalOf(size));
    if (type.system.isLocal) accelerate(type, type.simulated(pull));
    else type.forces.push({ type: 'gravity', acceleration: pull });
    if (size.range[0] !== size.range[1])
      setting.at('magnitude', 'force').warn('All particles feel the mean of this.');
    type.estimate.pull = add(
      type.estimate.pull,
      type.system.isLocal ? times(type.roughly(pull), type.meanScale) : pull,
    );
  },

  GravityForce(type, setting) {
    const center = type.simulated(vecOf(setting.at('center')));
    const offset = code`(${type.system.isLocal ? sum(centerOf(type), center) : center} - position)`;
    accelerate(
      type,
      code`${setting.at('magnitude').number() * type.spaceScale ** 3} * ${offset} / length(${offset}) ** 3`,
    );
  },

  SpeedOverLife(type, setting) {
    // It scales the way that is gone, and leaves the velocity to the forces.
    const factor = scalarOf(setting.at('speed'), 1);
    const excess = changed(factor, (value) => value - 1);
    if (!isNone(excess))
      type.step.push(code`position += ${product(termAt(excess, progress), code`velocity * dt`)}`);
    type.estimate.pace = typicalOf(factor);
  },

  LimitSpeedOverLife(type, setting) {
    const limit = changed(scalarOf(setting.at('speed')), (speed) => Math.max(0, speed) * type.spaceScale);
    // In each frame, a third of `dampen` of the excess is lost.
    const damping = -60 * Math.log(1 - Math.min(0.999, setting.at('dampen').number(0, 0) / 3));
    if (!damping) return;
    type.forces.push({ type: 'speedLimit', speed: overLife(limit), damping });
    Object.assign(type.estimate, { limit: typicalOf(limit), damping });
  },

  OrbitOverLife(type, setting) {
    const axis = type.simulated(unit(vecOf(setting.at('axis'), [0, 1, 0])), false);
    orbit(
      type,
      type.system.isLocal ? centerOf(type) : 0,
      axis,
      type.live(code`orbit`, scalarOf(setting.at('orbitSpeed'))),
    );
  },

  ChangeEmitDirection(type, setting) {
    const angle = type.hold(
      code`bend`,
      termAt(scalarOf(setting.at('angle')), () => 0),
    );
    type.birth.push(
      code`velocity = cos(${angle}) * velocity + sin(${angle}) * speed * normalize(cross(velocity, ${type.anyWay()}))`,
    );
  },

  Noise(type, setting) {
    const [frequency, power] = scalarsAt(setting, 'frequency', 'power').map((each) =>
      type.live(code`noisy`, each),
    ) as [Term, Term];
    const [moves, turns] = [
      scalarOf(setting.at('positionAmount'), 1),
      scalarOf(setting.at('rotationAmount')),
    ];
    // Each particle has lines of noise to itself.
    const wave = () =>
      lineNoise(
        vector(
          sum(product(frequency, code`age`), code`97 * random()`),
          code`97 * random()`,
          code`97 * random()`,
        ),
      );
    if (moves.range[1] > 0) {
      const size = product(type.spaceScale, power, type.live(code`noisy`, moves));
      const [offset, before] = [
        type.track(type.fresh(code`shaken`), product(size, vector(wave(), wave(), wave())), code`vec3(0)`),
        type.fresh(code`wasShaken`),
      ];
      type.step.push(code`position += ${offset} - ${before}`);
      type.track(before, offset, code`vec3(0)`);
      type.estimate.jitter += Math.abs(typicalOf(scalarOf(setting.at('power'))) * typicalOf(moves));
    }
    if (turns.range[1] <= 0) return;
    // The library adds the whole of it to the angle in every frame.
    if (type.system.settings.at('renderMode').raw === 2)
      setting.at('rotationAmount').warn('Noise does not turn a mesh.');
    else
      type.step.push(
        code`rotation += ${product(180 * 60, power, type.live(code`noisy`, turns), wave(), code`dt`)}`,
      );
  },

  TurbulenceField(type, setting) {
    const [scale, pace] = [vecOf(setting.at('scale'), [1, 1, 1]), vecOf(setting.at('timeScale'))];
    const octaves = Math.ceil(setting.at('octaves').number(1, 0, mostOctaves));
    const place = type.system.isLocal
      ? code`(position - ${centerOf(type)}) / ${type.meanScale}`
      : code`position`;
    const at = type.track(type.fresh(code`eddy`), code`${place} / ${codeOf(scale)}`);
    // Each axis reads the one field at a time of its own.
    const parts = vecOf(setting.at('velocityMultiplier')).map((strength, axis) => {
      const time = product(
        pace[axis]! / Math.sqrt(3),
        sum(code`time`, (axis + 0.5) / (3 * (scale[axis] || 1))),
      );
      const levels = Array.from({ length: octaves }, (_, i) =>
        product(0.5 ** i, spaceNoise(product(2 ** i, sum(at, time)))),
      );
      return product(strength, sum(...levels));
    });
    accelerate(
      type,
      type.simulated(partsOf(type.track(type.fresh(code`stir`), codeOf(parts as unknown as Triple)))),
    );
  },

  /** The library leaves it to the program to say what is solid, as `world.addCollider` does. */
  ApplyCollision(type, setting) {
    type.fields.colliders = [{ type: 'world', bounce: setting.at('bounce').number(0.5, 0, 1) }];
  },

  // These are of babylon.quarks.
  VelocityOverLife(type, setting) {
    const linear = scalarsAt(setting, 'linearX', 'linearY', 'linearZ');
    const isOfWorld = setting.at('space').choice(['local', 'world'], 'local') === 'world';
    if (!linear.every(isNone)) {
      const parts = liveVec(type, linear);
      type.step.push(
        code`position += ${product(isOfWorld ? codeOf(parts) : type.turned(parts, true), code`dt`)}`,
      );
      type.estimate.drift = isOfWorld
        ? typicalVec(linear)
        : times(type.roughly(typicalVec(linear)), type.meanScale);
    }
    const offset = vecOf(setting.at('orbitalOffset'));
    const center = sum(centerOf(type), offset.some(Boolean) ? type.turned(offset, true) : 0);
    const radial = scalarOf(setting.at('radial'));
    if (!isNone(radial)) {
      const speed = type.live(code`radial`, radial, type.spaceScale);
      type.step.push(code`position += ${product(speed, code`dt`, code`normalize(position - ${center})`)}`);
    }
    scalarsAt(setting, 'orbitalX', 'orbitalY', 'orbitalZ').forEach((speed, axis) => {
      const about = type.turned([0, 1, 2].map((each) => Number(each === axis)) as unknown as Triple);
      if (!isNone(speed)) orbit(type, center, about, type.live(code`orbit`, speed));
    });
  },

  RandomizeDirection(type, setting) {
    const share = setting.at('amount').number(1, 0, 1);
    type.birth.push(code`velocity = speed * normalize(mix(normalize(velocity), ${type.anyWay()}, ${share}))`);
  },
};

/** This one must be known before the launch, which adds to what a particle has inherited. */
export function addInheritance(type: Particle, setting: Settings): void {
  const share = scalarOf(setting.at('multiplier'), 1);
  if (setting.at('mode').choice(['initial', 'current'], 'initial') === 'current')
    setting.at('mode').warn("A particle takes its emitter's velocity only at its birth.");
  type.inherits = termAt(share, () => 0);
}
