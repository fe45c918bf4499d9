// Reads `move`, and `wobble`. A speed of 1 is half a pixel a frame.
import { code, type Code, draw, headed, join, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isFixed, isZero, meanOf, ordered, type Range, scaled, valueOf } from '../values.js';
import { type Dot, frameRate } from './dot.js';
import { addEdges, type Edge, holdInView, isOutside, type Side, sides } from './edges.js';
import type { Canvas } from './particle.js';
import { addPath } from './paths.js';
import { anywhere, placeInView, placeOf } from './places.js';
import type { Scene } from './scene.js';
import { addLeash } from './tether.js';
import { rateOfDecay, waveAt } from './waves.js';

/** Where a type's particles come from. */
export interface Origin {
  /** Whether they are spread over the whole view from the start. */
  fillsView: boolean;
  /** Whether `inside` and `outside` are meant of the place where each is born. */
  isOwnCenter?: boolean;
  /** Whether they do not move by themselves, whatever their options say. */
  isHeld?: boolean;
  /** An emitter's own direction. */
  direction?: Settings;
}

const compass = {
  right: 0,
  'top-right': 45,
  top: 90,
  'top-left': 135,
  left: 180,
  'bottom-left': -135,
  bottom: -90,
  'bottom-right': -45,
};

/** In our degrees. Any word that the engine does not know means every way. */
function directionOf(setting: Settings): number | 'inside' | 'outside' | undefined {
  const { raw } = setting;
  if (raw === 'inside' || raw === 'outside') return (setting.ignore(), raw);
  return typeof raw === 'number' || Number(raw) || raw === '0' ? -setting.number() : setting.lookUp(compass);
}

function headingOf(dot: Dot, move: Settings, direction: number | undefined): Term {
  const angle = move.at('angle').shortFor('value');
  const [opening, offset] = [angle.at('value').range(90), scaled(angle.at('offset').range(), -1)];
  const isStraight = move.at('straight').flag();
  if (direction === undefined) return dot.vary(code`heading`, [0, 360]);
  if (isStraight) return direction;
  const [low, high] = [direction + offset[0], direction + offset[1]];
  const isPlain = isFixed(opening) && isFixed(offset);
  const heading = isPlain
    ? draw(ordered(low - opening[0] / 2, low + opening[0] / 2))
    : sum(draw([low, high]), product(draw(opening), code`random() - 0.5`));
  return dot.hold(code`heading`, heading);
}

/** Particles run toward a centre or away from it. Gives when one has arrived or left, and how to start it again. */
function addRays(dot: Dot, center: Settings, isInward: boolean): { isDone: Code; restart(): void } {
  const [x, y] = [center.at('x').number(50), center.at('y').number(50)];
  if (center.at('mode').raw === 'precise')
    center.at('mode').warn('The centre is taken to be in percent of the view.');
  const radius = center.at('radius').number(0, 0) * dot.pixel;
  center.ignore('mode');
  const middle = placeInView([x, x], [y, y]);
  const aim = code`${isInward ? -1 : 1} * normalize(position - (${middle}))`;
  // One that is born on the centre has no way out of it, and the engine sends it to the right.
  dot.birth.push(
    code`velocity = ${product(dot.speed, code`distance(position, ${middle}) > 0 ? ${aim} : vec3(1, 0, 0)`)}`,
  );
  const scatter = code`vec3(random(age) - 0.5, random(age) - 0.5, 0)`;
  // One that has been pushed off its line has arrived only once it has passed the centre along both axes.
  const passed = [code`x`, code`y`].map(
    (axis) => code`(position - (${middle})).${axis} * sign(velocity.${axis})`,
  );
  const isDone = isInward ? code`min(${join(passed, ', ')}) >= ${-radius}` : isOutside(dot.radius);
  const fresh = isInward ? anywhere : sum(middle, product(2 * radius, scatter));
  const restart = () => {
    const done = dot.track(code`done`, code`${isDone} ? 1 : 0`, 0);
    dot.step.push(code`position = ${done} > 0 ? ${fresh} : position`);
    if (isInward || radius) dot.step.push(code`velocity = ${done} > 0 ? speed * ${aim} : velocity`);
    dot.jumps.push(code`${done} > 0`);
  };
  return { isDone, restart };
}

/** Gives the side that particles fall toward, if they fall. */
function addForces(dot: Dot, move: Settings, decay: Range, perFrame: number): Side | undefined {
  const gravity = move.at('gravity');
  const falls = gravity.enabled();
  const up = falls && gravity.at('inverse').flag() ? 1 : -1;
  const pull = scaled(falls ? gravity.at('acceleration').range(9.81) : [0, 0], up * perFrame);
  const drift = scaled(move.at('drift').range(), perFrame);
  if (!isZero(pull) || !isZero(drift))
    dot.forces.push({ type: 'gravity', acceleration: [valueOf(drift), valueOf(pull), 0] });
  if (!isZero(decay))
    dot.forces.push({ type: 'drag', rate: valueOf([rateOfDecay(decay[0]), rateOfDecay(decay[1])]) });
  if (!falls) return void gravity.ignore();
  const limit = scaled(gravity.at('maxSpeed').range(50, 0), up * dot.pixel * frameRate);
  if (!isZero(limit))
    dot.step.push(code`velocity.y = ${up > 0 ? code`min` : code`max`}(velocity.y, ${draw(limit)})`);
  return up > 0 ? 'top' : 'bottom';
}

function waysOf(move: Settings, fallsTo: Side | undefined): Record<Side, Edge> {
  const modes = move.at('outModes', 'outMode', 'out_mode').shortFor('default');
  modes.ignore('default');
  const wayOf = (side: Side): Edge => {
    const setting = modes.at(side, 'default');
    const word = setting
      .text('out')
      .replace(/^bounce-?([hv])\w+$/i, (_, axis: string) =>
        /h/i.test(axis) === (side === 'left' || side === 'right') ? 'bounce' : 'none',
      );
    if (word === 'out') return 'wrap';
    if (word === 'bounce' || word === 'destroy' || word === 'split') return word;
    // With gravity, a particle that has left by another side may yet come back.
    if (word === 'none') return !fallsTo || side === fallsTo ? 'leave' : 'pass';
    setting.warn('Particles only end at this edge.');
    return 'destroy';
  };
  return Object.fromEntries(sides.map((side) => [side, wayOf(side)])) as Record<Side, Edge>;
}

/** Particles circle a centre, at a distance that goes to and fro. Nothing else moves them. */
function addSpin(dot: Dot, spin: Settings, heading: Term, isModern: boolean): void {
  const middle = placeOf(spin.at('position'), 50);
  const widest = code`max(viewSize.x, viewSize.y)`;
  const start = dot.define(code`spinStart`, 0);
  const drift = dot.vary(code`spinDrift`, scaled(spin.at('acceleration').range(), dot.pixel * frameRate));
  const radius = product(
    0.5,
    widest,
    waveAt([0, 1], code`${start} + ${product(2, drift, code`age`)} / ${widest}`),
  );
  const sense = dot.define(code`sense`, code`cos(radians(${heading})) < 0 ? 1 : -1`);
  const first = isModern ? draw([0, 360]) : code`${sense} < 0 ? ${heading} : -90 - (${heading})`;
  const angle = dot.define(code`spinAngle`, first);
  const place = sum(middle, product(radius, headed(angle)));
  dot.birth.push(
    code`${start} = min(1, 2 * distance(position, ${middle}) / ${widest})`,
    code`position = ${place}`,
  );
  dot.step.push(
    code`${angle} += ${product(1.8 / (Math.PI * dot.pixel), sense, dot.unit, code`1 - ${radius} / ${widest}`, code`dt`)}`,
    code`velocity = (${place} - position) / dt`,
  );
}

export function addMove(
  scene: Scene,
  dot: Dot,
  options: Settings,
  origin: Origin,
  { file, mask, isModern }: Canvas,
): void {
  const move = options.at('move');
  const bounce = options.at('bounce');
  const setting = origin.direction ?? move.at('direction');
  const stated = directionOf(setting);
  const direction = origin.isOwnCenter && typeof stated === 'string' ? undefined : stated;
  move.ignore('direction');
  if (origin.isHeld || !move.enabled()) return [move, bounce].forEach((unused) => unused.ignore());

  // Decay comes before each frame's move, so particles go a little less far than under a steady drag.
  const decay = move.at('decay').range(0, 0, 1);
  const loss = meanOf(decay);
  const perFrame = dot.pixel * frameRate * (loss ? ((1 - loss) * rateOfDecay(loss)) / (frameRate * loss) : 1);
  const pace = move.at('speed').range(2);
  dot.params.offer('speed', pace[1]);
  // Where particles fall, `speed` is only how they set off, and must not hurry the fall.
  const tuning = isZero(pace) ? 1 : dot.params.scaled('speed', 1);
  const falls = move.at('gravity').at('enable').flag();
  if (!falls) dot.paces.push(tuning);
  dot.speed = dot.hold(code`pace`, product(draw(scaled(pace, perFrame / 2)), falls ? tuning : 1));
  if (move.at('size').flag() && dot.topRadius) dot.paces.push(product(dot.radius, 1 / dot.topRadius));
  const isUneven = move.at('random').flag() && isFixed(pace);
  const rays =
    typeof direction === 'string' ? addRays(dot, move.at('center'), direction === 'inside') : undefined;
  const heading = typeof direction === 'string' ? 0 : headingOf(dot, move, direction);
  move.ignore('center', 'angle', 'straight');
  if (!rays)
    dot.birth.push(code`velocity = ${product(dot.speed, isUneven ? code`random()` : 1, headed(heading))}`);

  const spins = move.at('spin').enabled();
  const isLed = spins || addPath(scene, dot, move, file.at('particles'), isModern);
  if (spins) {
    addSpin(dot, move.at('spin'), heading, isModern);
    move.ignore('gravity', 'drift', 'path', 'noise', 'distance', 'warp');
  } else {
    addLeash(dot, move.at('distance'));
  }
  // The engine's forces act through the speed, so with none they do nothing.
  const fallsTo = spins ? undefined : addForces(dot, move, decay, dot.speed ? perFrame : 0);
  const ways = waysOf(move, fallsTo);
  const areAll = (way: Edge) => sides.every((side) => ways[side] === way);
  const share = (name: string) => bounce.at(name).shortFor('value').at('value').range(1, 0);
  // Where particles lie evenly and go every way, a new place along the side changes nothing.
  const isEven =
    origin.fillsView && direction === undefined && !fallsTo && !move.at('path').at('enable').flag();
  const scatters = !move.at('warp').flag() && !isEven;
  if (ways.top === 'bounce') mask?.hold?.(dot);
  if (rays && areAll('wrap')) rays.restart();
  else if (rays && areAll('destroy')) dot.exits.push(rays.isDone);
  else if (isLed && areAll('bounce')) holdInView(dot);
  else if (!isLed || areAll('destroy'))
    addEdges(dot, { ways, bounce: [share('horizontal'), share('vertical')], scatters });
  bounce.ignore();
}

/** A sway from side to side, with a bob downward. */
export function addWobble(dot: Dot, wobble: Settings): void {
  if (!wobble.enabled()) return wobble.ignore();
  const speed = wobble.at('speed').shortFor('angle', (fields) => 'min' in fields);
  const reach = product(
    draw(scaled(wobble.at('distance').range(5), dot.pixel)),
    draw(scaled(speed.at('move').range(10), frameRate ** 2 / 10_000)),
  );
  const phase = dot.define(code`wobble`, draw([0, 2 * Math.PI]));
  dot.step.push(
    code`${phase} += ${product(draw(scaled(speed.at('angle').range(50), frameRate / 360)), code`dt`)}`,
    code`position += ${product(reach, code`dt`, code`vec3(cos(${phase}), -abs(sin(${phase})), 0)`)}`,
  );
  wobble.ignore('move'); // The engine's own samples have it, but it is never read.
}
