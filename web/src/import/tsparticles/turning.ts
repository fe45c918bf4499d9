// Reads `rotate`, and the `roll` and `tilt` that make confetti flutter.
import { code, type Code, draw, formula, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isZero, scaled } from '../values.js';
import { fromTone, painted, readColor } from './colors.js';
import { type Dot, frameRate } from './dot.js';
import { valueRangeOf } from './paint.js';
import { clockOf } from './waves.js';

/** A speed of 1 is 1/360 of a radian a frame. This is that in degrees a second. */
const degreesASecond = (frameRate / 360) * (180 / Math.PI);

const eitherSign = code`sign(random() - 0.5)`;
const senses: Record<string, Term> = {
  clockwise: -1,
  'counter-clockwise': 1,
  counterClockwise: 1,
  random: eitherSign,
};

/** In our degrees: the angle at birth, and what is added to it each second. */
function turningOf(setting: Settings): [start: Term, spin: Term] {
  const start = draw(scaled(valueRangeOf(setting, 0), -1));
  const sense = setting.at('direction').lookUp(senses) ?? -1;
  const animation = setting.at('animation');
  setting.ignore('move'); // The engine's own samples have it, but it is never read.
  if (!animation.enabled()) return (animation.ignore(), [start, 0]);
  const speed = draw(scaled(animation.at('speed').range(), degreesASecond));
  return [start, product(speed, sense, animation.at('sync').flag() ? 1 : code`random()`)];
}

/** The angle as time goes on. */
function angleOf(dot: Dot, name: Code, setting: Settings): Term {
  const [start, spin] = turningOf(setting);
  const clock = clockOf(setting.at('animation'), dot, name);
  return sum(dot.hold(code`${name}Start`, start), product(dot.hold(code`${name}Pace`, spin), clock));
}

const travel = code`degrees(atan2(velocity.y, velocity.x))`;

function shadeBack(dot: Dot, roll: Settings, showsBack: Code): void {
  const back = readColor(roll.at('backColor'));
  const changes = [roll.at('darken'), roll.at('enlighten')].flatMap((shade, i) => {
    const change = shade.enabled() ? [draw(scaled(shade.at('value').range(), i ? 0.01 : -0.01))] : [];
    shade.ignore();
    return change;
  });
  if (!dot.color) return;
  if (back) {
    dot.color = painted(code`${showsBack} ? ${back.rgb(dot)} : ${dot.color.rgb(dot)}`);
  } else if (changes.length) {
    const [first, second] = changes as [Term, Term?];
    const change = second === undefined ? first : code`random() < 0.5 ? ${first} : ${second}`;
    const [hue, saturation, lightness] = dot.color.tone(dot) as [Term, Term, Term];
    dot.color = fromTone([
      hue,
      saturation,
      code`clamp(${sum(lightness, code`${showsBack} ? ${dot.hold(code`shade`, change)} : 0`)}, 0, 1)`,
    ]);
  }
}

/** What rolling does to the width and the height. */
function rollOf(dot: Dot, roll: Settings): [Term, Term] {
  const mode = roll.at('mode').choice(['both', 'horizontal', 'vertical'], 'vertical');
  const angle = dot.define(code`roll`, draw([0, 2 * Math.PI]));
  dot.step.push(
    code`${angle} += ${product(draw(scaled(roll.at('speed').range(25), frameRate / 360)), code`dt`)}`,
  );
  const [width, height] = [code`cos(${angle})`, code`sin(${angle})`];
  dot.showsBack = code`${mode === 'vertical' ? height : width} < 0`;
  shadeBack(dot, roll, dot.showsBack);
  return [mode === 'vertical' ? 1 : width, mode === 'horizontal' ? 1 : height];
}

/**
 * Draws the sprite through the matrix [[a, b], [c, d]]. Any such matrix is a turn plus a mirrored turn, and
 * from their sizes and angles follow a size, a rotation, and a lean away from the viewer.
 */
function addMatrix(dot: Dot, [a, b, c, d]: [Term, Term, Term, Term]): void {
  const pair = (x: Term, y: Term) => code`vec2(${x}, ${y}) / 2`;
  const minus = (term: Term) => product(-1, term);
  const even = dot.track(code`turned`, pair(sum(a, d), sum(c, minus(b))), code`vec2(1, 0)`);
  const odd = dot.track(code`mirrored`, pair(sum(a, minus(d)), sum(c, b)), code`vec2(0)`);
  const [evenAngle, oddAngle] = [even, odd].map((part) => code`atan2(${part}.y, ${part}.x)`) as [Code, Code];
  const size = code`length(${even}) + length(${odd})`;
  dot.scales.push(size);
  dot.step.push(code`rotation = degrees(${evenAngle} - ${oddAngle}) / 2`);
  const lean = code`acos(clamp((length(${even}) - length(${odd})) / (${size}), -1, 1))`;
  dot.look.turn = { formula: code`degrees(vec3(${lean}, 0, (${evenAngle} + ${oddAngle}) / 2))` };
}

export function addTurning(dot: Dot, options: Settings, isModern: boolean): void {
  const [rotate, roll, tilt] = [options.at('rotate'), options.at('roll'), options.at('tilt')];
  const [rolls, tilts] = [roll.enabled(), tilt.enabled()];
  if (!rolls) roll.ignore();
  if (!tilts) tilt.ignore();
  const followsPath = rotate.at('path').flag();
  const slows = !isZero(rotate.at('animation').at('decay').range());
  if (!rolls && !tilts && !followsPath && !slows) {
    const [start, spin] = turningOf(rotate);
    if (start) dot.look.rotation = formula(start);
    if (spin) dot.look.spin = formula(spin);
    return;
  }
  const angle = sum(angleOf(dot, code`turn`, rotate), followsPath ? travel : 0);
  if (!rolls && !tilts) return void dot.step.push(code`rotation = ${angle}`);

  // The engine multiplies the four entries of the rotation's matrix, each by a factor of its own.
  const [width, height] = rolls ? rollOf(dot, roll) : [1, 1];
  const lean = tilts && dot.track(code`tilt`, code`radians(${angleOf(dot, code`tilt`, tilt)})`);
  const skews = [code`sin`, code`cos`].map((of) => (lean ? product(eitherSign, code`${of}(${lean})`) : 1));
  const [b, c] = skews.map((skew, i) =>
    lean ? dot.track(i ? code`skewY` : code`skewX`, skew, 0) : skew,
  ) as [Term, Term];
  if (!angle) return addMatrix(dot, lean && isModern ? [width, b, c, height] : [width, 0, 0, height]);
  const radians = dot.track(code`angle`, code`radians(${angle})`);
  const [cosine, sine] = [code`cos(${radians})`, code`sin(${radians})`];
  addMatrix(dot, [product(cosine, width), product(-1, sine, b), product(sine, c), product(cosine, height)]);
}
