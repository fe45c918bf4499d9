// Reads `move.path`. A generator gives a velocity, in shares of the particle's speed, with y turned up.
import { quote } from '../../effect/problems.js';
import { type Code, code, draw, headed, noiseLike, product, sum, type Term, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { isZero, type Range, scaled } from '../values.js';
import { type Dot, frameRate, frames } from './dot.js';
import { noises, pushOf } from './fields.js';
import { valueRangeOf } from './paint.js';
import { canvasPlaceOf } from './places.js';
import type { Scene } from './scene.js';
import { followSvg, wayOutOf } from './tracks.js';
import { waveAt } from './waves.js';

interface Walk {
  dot: Dot;
  scene: Scene;
  options: Settings;
  /** Its velocity so far, and how many times the generator is called in this step. */
  course: Code;
  calls: Term;
}

type Generator = (walk: Walk) => Term;

const degreesIn = (radians: number) => (radians * 180) / Math.PI;
const chance = code`(2 * random(age) - 1)`;

const rangeOr = (setting: Settings, fallback: Range) => (setting.given ? setting.range() : fallback);

/** The length of its velocity at birth, which most generators keep. */
function strideOf(dot: Dot): Code {
  const stride = dot.define(code`stride`, 1);
  dot.birth.push(code`${stride} = speed / (${dot.speed})`);
  return stride;
}

/** A heading in degrees, which starts anywhere and is turned by so much in each step. */
function wander(dot: Dot, turn: Term, start = draw([0, 360])): Code {
  const bearing = dot.define(code`bearing`, start);
  dot.step.push(code`${bearing} += ${turn}`);
  return headed(bearing);
}

const generators: Record<string, Generator> = {
  ...Object.fromEntries(
    Object.entries(noises).map(([name, noise]): [string, Generator] => [
      name,
      ({ dot, options, course, calls }) => sum(course, product(calls, pushOf(dot, options, noise))),
    ]),
  ),
  randomPathGenerator: ({ course }) => sum(course, vector(chance, chance)),

  curlNoise({ dot, options }) {
    const noise = noiseLike(0.37, 0.885);
    const at = dot.track(code`cell`, code`position / ${options.at('step').number(250, 1e-3) * dot.pixel}`);
    const slope = (x: number, y: number) =>
      code`(${noise(code`${at} + ${vector(x, y)}`)} - ${noise(code`${at} - ${vector(x, y)}`)})`;
    return product(options.at('speed').number(0.2) / 0.02, vector(slope(0, 0.01), code`-${slope(0.01, 0)}`));
  },

  polygonPathGenerator({ dot, options, calls }) {
    const sides = options.at('sides').number(6, 0) || 6;
    const steps = options.at('turnSteps').number(20, 1);
    const made = dot.define(code`made`, 0);
    dot.step.push(code`${made} += ${calls}`);
    const turns = code`ceil(${made} / ${steps} - 0.001) > ceil((${made} - ${calls}) / ${steps} - 0.001)`;
    const corner =
      sides === 6 ? code`120 * floor(3 * random())` : code`${360 / sides} * floor(${sides} * random())`;
    const start = sum(-options.at('angle').number(30), corner);
    return product(strideOf(dot), wander(dot, code`${turns} ? ${360 / sides} * sign(${chance}) : 0`, start));
  },

  gridPathGenerator({ dot, scene, options }) {
    const here = code`floor(${canvasPlaceOf(dot)} / ${options.at('cellSize').number(40, 1e-3)})`;
    const cell = dot.define(code`cell`, code`vec3(0)`);
    const isNew = dot.track(code`crossed`, code`age > dt && distance(${here}, ${cell}) > 0 ? 1 : 0`, 0);
    dot.step.push(code`${cell} = ${here}`);
    const turn = options.at('autoMaze').flag()
      ? code`${wayOutOf(cell, dot, scene)} - bearing`
      : code`90 * floor(3 * random(age) - 1)`;
    return product(strideOf(dot), wander(dot, product(isNew, turn), code`90 * floor(4 * random())`));
  },

  brownianPathGenerator({ dot, options, calls }) {
    const turn = product(
      degreesIn(options.at('angleDelta').number(Math.PI / 12)),
      code`sqrt(${calls})`,
      chance,
    );
    return product(options.at('damping').number(1), strideOf(dot), wander(dot, turn));
  },

  levyPathGenerator({ dot, options, calls }) {
    const leap = code`${options.at('scale').number(1)} / max(random(age), 1e-6) ** ${1 / options.at('alpha').number(1.5, 1e-3)}`;
    const heading = wander(dot, product(degreesIn(0.1), code`sqrt(${calls})`, chance));
    return product(strideOf(dot), code`min(${leap}, ${options.at('maxStep').number(10)})`, heading);
  },

  curvesPathGenerator({ dot, options, calls }) {
    const [made, lane] = [dot.define(code`made`, 0), dot.define(code`lane`, code`floor(256 * random())`)];
    dot.step.push(code`${made} += ${calls}`);
    const [low, high] = [options.at('lowValue').number(-0.03), options.at('highValue').number(0.03)];
    const [period, fade] = [
      options.at('period').number(100, 1e-3),
      options.at('attenHarmonics').number(0.8, 0, 10),
    ];
    const weights = Array.from({ length: options.at('nbHarmonics').number(2, 1, 8) }, (_, i) => fade ** i);
    const total = weights.reduce((a, b) => a + b);
    // On a line of its lattice, our noise is the engine's: even draws, joined smoothly.
    const waves = weights.map((weight, i) => {
      const along = code`${(i + 1) / period} * ${made} + 256 * random()`;
      return product((weight * (high - low)) / (2 * total), code`noise(vec3(${along}, ${lane}, ${i}))`);
    });
    const heading = wander(dot, product(degreesIn(1), calls, sum(-(low + high) / 2, ...waves)));
    return product(sum(draw([0.8, 1.4]), product(0.01, made)), heading);
  },

  // These two leave the velocity, and move the particle aside.
  spiralPathGenerator({ dot, options, course, calls }) {
    const top = dot.vary(code`widest`, rangeOr(options.at('maxRadius'), [10, 50]));
    const rate = (name: string, fallback: Range, unit: number) =>
      draw(scaled(rangeOr(options.at(name), fallback), unit));
    const phase = code`${rate('radialSpeed', [0.1, 0.3], 0.01 * frameRate)} * age / ${top}`;
    const heading = wander(dot, product(rate('angularSpeed', [0.01, 0.04], -degreesIn(0.01)), calls));
    dot.step.push(code`position += ${product(dot.pixel, calls, top, waveAt([0, 1], phase), heading)}`);
    return course;
  },

  zigZagPathGenerator({ dot, options, course, calls }) {
    const phase = dot.define(code`zigzag`, draw([0, 1]));
    const height = draw(scaled(rangeOr(options.at('waveHeight'), [0, 3]), dot.pixel));
    dot.step.push(
      code`${phase} += ${product(0.5, calls)} / (${draw(rangeOr(options.at('waveLength'), [0, 5]))})`,
      code`position += ${product(height, calls, code`sin(${phase}) * normalize(vec3(velocity.y, -velocity.x, 0))`)}`,
    );
    return course;
  },
};

/** A generator takes its options from `particles` alone, whatever a particle's own say. Gives whether it sets the place itself. */
export function addPath(scene: Scene, dot: Dot, move: Settings, base: Settings, isModern: boolean): boolean {
  const path = move.at('path', 'noise');
  const name = path.at('generator');
  // A spiral moves a particle itself. All the others act through its speed.
  if (!path.enabled() || !(dot.speed || name.raw === 'spiralPathGenerator')) return (path.ignore(), false);
  const generate = name.lookUp(generators);
  const options = base.at('move').at('path', 'noise').at('options');
  const tracked = name.raw === 'svgPathGenerator' && followSvg(dot, options, scene);
  if (tracked) {
    dot.step.push(code`velocity = ${tracked}`);
    return (path.ignore('clamp', 'delay'), true);
  }
  if (!generate && name.text()) {
    name.warn(`The generator ${quote(name.text())} is not carried over, so particles keep their course.`);
    return (path.ignore(), false);
  }
  // The engine's simplex noise takes every seed that it draws for 0.
  if (options.at('seed').given || /^(simplex|curl)Noise$/.test(name.text())) {
    name.warn(
      'In the original this field is the same at each load. Here it is a new one, of the same grain.',
    );
    options.ignore('seed');
  }
  const delay = valueRangeOf(path.at('delay'), 0, 0, 0);
  let calls: Term = frames;
  if (!isZero(delay)) {
    const [wait, gap] = [dot.define(code`wait`, 0), dot.vary(code`gap`, delay)];
    calls = dot.track(code`due`, code`${wait} > ${gap} ? 1 : 0`, 0);
    dot.step.push(code`${wait} += ${calls} > 0 ? -${gap} : dt`);
  }
  const course = code`velocity / (${dot.unit})`;
  // With none named, version 2 adds the velocity to itself.
  const next = generate?.({ dot, scene, options, course, calls }) ?? product(isModern ? 1 : 2, course);
  const velocity = product(dot.unit, path.at('clamp').flag(true) ? code`clamp(${next}, -1, 1)` : next);
  if (dot.speed)
    dot.step.push(code`velocity = ${isZero(delay) ? velocity : code`${calls} > 0 ? ${velocity} : velocity`}`);
  if (!generate || path.at('options').path !== options.path) path.ignore('options');
  return false;
}
