// Reads `life`, and how `destroy` ends a particle.
import { code, draw, formula, join, product, sum, termOf } from '../code.js';
import type { Settings } from '../settings.js';
import { isZero, scaled } from '../values.js';
import type { Dot } from './dot.js';
import { valueRangeOf } from './paint.js';
import { anywhere } from './places.js';

const drawOf = (setting: Settings) =>
  product(draw(valueRangeOf(setting, 0, 0, 0)), setting.at('sync').flag() ? 1 : code`random()`);

/** Between its lives a particle waits unseen, and then comes back anywhere. */
export function addLife(dot: Dot, life: Settings): void {
  const [duration, delay] = [life.at('duration'), life.at('delay')];
  const [span, wait] = [drawOf(duration), drawOf(delay)];
  const count = Math.max(0, Math.ceil(life.at('count').number()));
  life.ignore('enable');
  if (!wait && (!span || count === 1)) {
    if (span)
      dot.fields.life = formula(typeof span === 'number' ? Math.max(1e-6, span) : code`max(1e-6, ${span})`);
    return;
  }
  const isAnimated = dot.step.length > 0;
  // The seconds of its present life, which are negative while it waits.
  const lived = dot.define(code`lived`, product(-1, wait));
  dot.step.push(code`${lived} += dt`);
  if (wait) dot.scales.push(code`step(0, ${lived})`);
  if (!span) return;
  const [limit, lives] = [dot.define(code`span`, span), dot.define(code`lives`, 0)];
  const isOver = code`${dot.track(code`over`, code`${lived} >= ${limit} ? 1 : 0`, 0)} > 0`;
  const anew = (setting: Settings) => {
    const [low, high] = valueRangeOf(setting, 0, 0, 0);
    return low === high ? low : code`mix(${low}, ${high}, random(age))`;
  };
  const isBack = count ? code`${isOver} && ${lives} < ${count}` : isOver;
  dot.step.push(
    code`${lives} += over`,
    code`position = ${isBack} ? ${anywhere} : position`,
    code`${lived} = ${isOver} ? ${product(-1, anew(delay))} : ${lived}`,
    code`${limit} = ${isOver} ? ${anew(duration)} : ${limit}`,
  );
  dot.jumps.push(isOver);
  if (count) dot.deaths.push(code`${lives} >= ${count}`);
  if (count !== 1 && isAnimated)
    life.at('count').warn('Animations run on from one life to the next, and do not start again.');
}

/** Each bound is a share of the canvas, from its top left. */
function addBounds(dot: Dot, bounds: Settings): void {
  const across = code`(position.x - viewCenter.x) / viewSize.x + 0.5`;
  const down = code`(viewCenter.y - position.y) / viewSize.y + 0.5`;
  const tests = {
    left: code`${across} <=`,
    right: code`${across} >=`,
    top: code`${down} <=`,
    bottom: code`${down} >=`,
  };
  for (const [side, test] of Object.entries(tests)) {
    const share = scaled(bounds.at(side).range(), 0.01);
    if (!isZero(share)) dot.deaths.push(code`${test} ${draw(share)}`);
  }
}

/** How far an explosion has got, from 0 to 1. */
const blown = code`blown`;

/** One that explodes swells, and meets the others at that size. So this comes before them. */
export function addSwelling(dot: Dot, destroy: Settings): void {
  if (destroy.at('mode').raw !== 'explode') return;
  dot.swelling = destroy.at('explode').at('maxSizeFactor').number(3, 0);
  dot.radius = product(dot.radius, code`mix(1, ${dot.swelling}, ${dot.define(blown, 0)})`);
}

/** In place of ending, it explodes and fades. */
function addExplosion(dot: Dot, explode: Settings): void {
  const { life } = dot.fields;
  const causes = dot.deaths.splice(0);
  if (life !== undefined) {
    causes.push(code`age >= ${dot.hold(code`span`, termOf(life))}`);
    delete dot.fields.life;
  }
  if (!causes.length) return explode.ignore();
  const speed = Math.max(0.01, explode.at('speed').number(2));
  dot.step.push(code`${blown} += ${blown} > 0 || ${join(causes, ' || ')} ? ${speed} * dt : 0`);
  dot.opacity = product(dot.opacity, sum(1, product(-1, blown)));
  dot.deaths.push(code`${blown} >= 1`);
}

/** A piece of a particle that has split cannot end in its first half second. */
export function addEnding(dot: Dot, destroy: Settings, isPiece: boolean): void {
  addBounds(dot, destroy.at('bounds'));
  if (isPiece && dot.deaths.length)
    dot.deaths.push(code`age > 0.5 && (${join(dot.deaths.splice(0), ' || ')})`);
  if (isPiece && dot.fields.life) {
    // A life that ends too early begins again.
    const span = dot.hold(code`span`, termOf(dot.fields.life));
    dot.fields.life = formula(code`${span} * ceil(0.5 / ${span})`);
  }
  const mode = destroy.at('mode').choice(['none', 'split', 'explode'], 'none');
  if (mode === 'explode') addExplosion(dot, destroy.at('explode'));
  else destroy.ignore('explode');
  if (mode !== 'split') destroy.ignore('split');
}
