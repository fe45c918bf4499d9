// Reads `absorbers`. Each is a particle that the others feel, and that grows by what it swallows.
import { code, draw, headed, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { scaled } from '../values.js';
import { readColor } from './colors.js';
import { type Dot, everywhere, frames } from './dot.js';
import type { Interactivity } from './interactivity.js';
import { valueRangeOf } from './paint.js';
import { anywhere, placeOf } from './places.js';
import { type Scene, shapeAt } from './scene.js';

/** What they do to a particle. */
export interface Absorbers {
  destroys: boolean;
  orbits: boolean;
  /** The radians that an orbit turns by for each pixel that a particle would travel. */
  turning: number;
}

const mostAbsorbers = 8;

/** The share of a particle's radius that passes to the absorber in each frame that they touch. */
const bite = 0.033;

const [hole, mass, prey] = [code`hole`, code`mass`, code`prey`];
const touches = code`other.distance < ${hole} + other.${prey}`;

function absorberOf(scene: Scene, absorber: Settings, canBeDragged: boolean): Dot {
  const dot = scene.newDot();
  const { pixel } = dot;
  const size = absorber.at('size');
  const density = size.at('density').number(5, 0) / pixel;
  const limit = size.at('limit').shortFor('radius');
  const below = (name: Term, most: number) =>
    most > 0 ? code`(${name} < ${most} ? eaten : 0)` : code`eaten`;
  dot.radius = dot.define(hole, draw(scaled(valueRangeOf(size, 50, 0, 0), pixel)));
  dot.define(mass, product(density, hole));
  dot.feel(everywhere * pixel);
  dot.track(code`eaten`, product(bite, frames, code`sum(${touches} ? other.${prey} : 0)`), 0);
  dot.step.push(
    code`${mass} += ${product(density, below(mass, limit.at('mass').number()))}`,
    code`${hole} += ${below(hole, limit.at('radius').number() * pixel)}`,
  );
  // It stands in the same sums as its prey, and so needs their variable.
  dot.define(prey, 0);
  if (absorber.at('draggable').flag() && canBeDragged) {
    const held = code`held`;
    dot.track(held, code`pointerDown && (${held} > 0 || distance(position, pointer) < ${hole}) ? 1 : 0`, 0);
    dot.step.push(code`position = ${held} > 0 ? pointer : position`);
  }
  dot.look.sprite = 'disc';
  dot.look.color = readColor(absorber.at('color'))?.value() ?? '#000000';
  dot.opacity = absorber.at('opacity').number(1, 0, 1);
  absorber.ignore('name');
  return dot;
}

export function addAbsorbers(
  scene: Scene,
  file: Settings,
  { onClick }: Interactivity,
  isModern: boolean,
): Absorbers | undefined {
  const mode = onClick.get('absorbers');
  const placed = file.at('absorbers').items();
  const clicked = !mode ? [] : [mode.items()[0] ?? mode];
  if (placed.length > mostAbsorbers)
    file.at('absorbers').warn(`Only the first ${mostAbsorbers} absorbers are carried over.`);
  let ways: Absorbers | undefined;
  for (const absorber of [...placed.slice(0, mostAbsorbers), ...clicked]) {
    // Version 4 looks for a drag only where clicks make absorbers.
    const [particle] = scene.add('absorber', absorberOf(scene, absorber, !isModern || !!mode));
    const shape = shapeAt(placeOf(absorber.at('position')));
    scene.emit(
      absorber,
      clicked.includes(absorber) ? scene.onClick(particle, 1) : { particle, count: 1, shape },
    );
    const own = {
      destroys: absorber.at('destroy').flag(true),
      orbits: absorber.at('orbits').flag(),
      turning: isModern ? 1 / 360 : 1 / 50,
    };
    if (ways && (own.destroys !== ways.destroys || own.orbits || ways.orbits))
      absorber.warn('All absorbers act as the first does, and particles orbit their common middle.');
    ways ??= own;
  }
  return ways;
}

/** A particle leaves its course, and spirals in. */
function addOrbit(dot: Dot, pull: Term, { destroys, turning }: Absorbers): void {
  const count = code`sum(other.${mass} > 0)`;
  const middle = dot.track(
    code`middle`,
    code`sum(other.${mass} > 0 ? other.position : vec3(0)) / ${count}`,
    code`vec3(0)`,
  );
  const rim = dot.track(code`rim`, code`sum(other.${hole}) / ${count}`, 0);
  const [orbit, angle] = [dot.define(code`orbit`, -1), dot.define(code`orbitAngle`, draw([0, 360]))];
  const sense = dot.define(code`sense`, code`sign(random() - 0.5)`);
  const isNew = dot.track(
    code`entering`,
    code`${rim} > 0 && ${orbit} ${destroys ? code`< 0` : code`<= ${rim}`} ? 1 : 0`,
    0,
  );
  const far = code`min(viewSize.x, viewSize.y) * (0.9 + 0.2 * random(age))`;
  const next = code`max(0, ${orbit} - ${product(dot.pixel, frames, code`length(${pull})`)})`;
  dot.step.push(
    code`${orbit} = ${isNew} > 0 ? (${orbit} < 0 ? distance(position, ${middle}) : ${far}) : ${orbit} < 0 ? -1 : ${next}`,
    code`${angle} += ${product((180 * turning) / (Math.PI * dot.pixel), dot.unit, sense, code`dt`)}`,
    code`position = ${orbit} < 0 ? position : ${middle} + ${product(orbit, headed(angle))}`,
    code`velocity *= ${orbit} < 0 ? 1 : 0`,
  );
  dot.jumps.push(code`${isNew} > 0`);
  // An orbit that leaves the canvas comes back by itself.
  if (dot.fields.edges === 'wrap') dot.fields.edges = dot.fields.edgeMargin = undefined;
}

export function addAbsorption(dot: Dot, absorbers: Absorbers): void {
  const { destroys, orbits } = absorbers;
  dot.feel(everywhere * dot.pixel);
  if (destroys) dot.radius = code`max(0, ${sum(dot.radius, product(-1, dot.define(code`shed`, 0)))})`;
  dot.show(prey, dot.radius);
  const isInside = code`other.distance < other.${hole} - ${prey}`;
  const inside = dot.track(code`swallowed`, code`sum(other.${mass} > 0 && ${isInside})`, 0);
  const pull = code`${dot.pixel ** 2} * sum(other.${mass} * other.offset / max(other.distance, ${dot.pixel}) ** 3)`;
  if (destroys) {
    const grazes = code`sum(other.${mass} > 0 && other.distance < other.${hole} + ${prey})`;
    dot.step.push(code`shed += ${product(bite, frames, prey, grazes)}`);
    dot.deaths.push(code`${inside} > 0`);
  }
  if (orbits) return addOrbit(dot, pull, absorbers);
  dot.step.push(code`velocity += ${product(dot.unit, frames, pull)}`);
  if (destroys) return;
  const first = dot.define(code`firstVelocity`, code`vec3(0)`);
  dot.birth.push(code`${first} = velocity`);
  dot.step.push(
    code`position = ${inside} > 0 ? ${anywhere} : position`,
    code`velocity = ${inside} > 0 ? ${first} : velocity`,
  );
  dot.jumps.push(code`${inside} > 0`);
}
