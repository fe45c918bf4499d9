// What adds a layer to a particle: an outline, a shadow, a blur, a highlight, a gradient or an orbit.
import { among, code, draw, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { meanOf, type Range, scaled } from '../values.js';
import { type Color, readColor, white } from './colors.js';
import { frameRate } from './dot.js';
import { type Layers, place, radius, solidity, tint } from './layers.js';
import { valueRangeOf } from './paint.js';
import type { Kind } from './particle.js';

export interface Stroke {
  from: Settings;
  color: Color;
  /** In pixels. */
  width: Range;
  /** Gives its opacity from the particle's. */
  opacity: (own: Term) => Term;
  isFilled: boolean;
  isOverFill: boolean;
}

type Feature = (layers: Layers) => void;

const outlineOf =
  ({ color, width, opacity, isOverFill }: Stroke): Feature =>
  (layers) => {
    const { dot } = layers;
    const wide = dot.vary(code`strokeWidth`, width);
    const alpha = product(
      dot.hold(code`strokeOpacity`, opacity(solidity)),
      layers.line(layers.distanceAt(place), wide),
    );
    (isOverFill ? layers.above : layers.below).push({ color: layers.keep(code`strokeColor`, color), alpha });
    // A sharp corner's tip lies twice as far out.
    layers.reaches.push(sum(layers.edge, wide));
  };

const shadowOf =
  (shadow: Settings): Feature =>
  (layers) => {
    const { dot } = layers;
    const blur = shadow.at('blur').number(0, 0) / 2;
    const [x, y] = ['x', 'y'].map((axis) => shadow.at('offset').at(axis).number()) as [number, number];
    const color = readColor(shadow.at('color'));
    if (
      (x || y) &&
      (dot.look.rotation || dot.look.spin || dot.step.some((line) => line.startsWith('rotation')))
    )
      shadow.at('offset').warn('A shadow turns with its particle.');
    const alpha = product(solidity, layers.cover(code`(${place} - vec2(${x}, ${-y}))`, blur));
    layers.below.unshift({ color: color ? layers.keep(code`shadowColor`, color) : code`rgb(0)`, alpha });
    layers.reaches.push(sum(layers.edge, 2.2 * blur + Math.max(Math.abs(x), Math.abs(y))));
  };

const blurOf =
  (filter: Settings): Feature =>
  (layers) => {
    layers.blur = filter.at('blur').number(0, 0);
    layers.reaches.push(sum(layers.edge, 2.2 * layers.blur));
  };

const highlight: Feature = ({ above }) => {
  const distance = code`(distance(3 * ${place}, vec2(${radius})) - ${radius}) / 3`;
  above.push({ color: code`rgb(1)`, alpha: code`0.6 * clamp(0.5 - ${distance}, 0, 1)` });
};

/** A particle takes one of the gradients, which all have their stops where the first does. */
const gradientOf =
  (setting: Settings): Feature =>
  (layers) => {
    const { dot } = layers;
    const gradients = setting.items().slice(0, 8);
    const stopsOf = (gradient: Settings) => gradient.at('colors').items().slice(0, 3);
    const layoutOf = (gradient: Settings) => [
      gradient.at('type').text('random'),
      meanOf(valueRangeOf(gradient.at('angle'), 0)),
      ...stopsOf(gradient).map((stop) => stop.at('stop').number(0, 0, 1)),
    ];
    const [type, angle, ...places] = layoutOf(gradients[0]!) as [string, number, ...number[]];
    if (!places.length) return;
    if (new Set(gradients.map((gradient) => String(layoutOf(gradient)))).size > 1)
      setting.warn('All these gradients are laid out as the first is.');
    const choice = dot.vary(code`gradient`, [0, gradients.length]);
    const colors = places.map((_, i) => {
      const options = gradients.map((gradient) => {
        const stop = stopsOf(gradient)[i] ?? gradient.at('colors').at('none');
        const alpha = stop.at('opacity').given ? draw(valueRangeOf(stop.at('opacity'), 1, 0, 0)) : solidity;
        return code`rgb(${(readColor(stop.at('value')) ?? white).rgb(dot)}.rgb, ${dot.hold(code`stopOpacity`, alpha)})`;
      });
      return dot.track(dot.fresh(code`stop`), among(choice, options));
    });
    const along =
      type === 'radial'
        ? code`length(${place}) / ${radius}`
        : code`dot(${place}, vec2(${Math.cos(angle)}, ${-Math.sin(angle)})) / ${radius} / 2 + 0.5`;
    const color = colors.reduce((before, next, i) => {
      const [from, to] = [places[i - 1]!, places[i]!];
      return code`mix(${before}, ${next}, clamp((${along} - ${from}) / ${Math.max(1e-6, to - from)}, 0, 1))`;
    });
    layers.fill = { color, alpha: code`${color}.a` };
  };

/** A slim ellipse that turns, with one half behind the particle. */
const orbitOf =
  (orbit: Settings): Feature =>
  (layers) => {
    const { dot } = layers;
    const animation = orbit.at('animation');
    const speed = animation.enabled() ? draw(scaled(animation.at('speed').range(1), frameRate)) : 0;
    const angle = code`radians(${sum(dot.vary(code`orbitStart`, valueRangeOf(orbit.at('rotation'), 45)), product(dot.hold(code`orbitPace`, speed), code`age`))})`;
    const turned = dot.track(code`orbitTurn`, angle);
    const size = orbit.at('radius').given
      ? dot.vary(code`orbitSize`, orbit.at('radius').range(0, 0))
      : radius;
    const [cos, sin] = [code`cos(${turned})`, code`sin(${turned})`];
    const across = code`dot(${place}, vec2(${cos}, -${sin}))`;
    const point = code`vec2(2 * ${across}, dot(${place}, vec2(${sin}, ${cos})) / 2)`;
    const distance = code`(length(${point}) - ${size}) * length(${point}) / length(${point} * vec2(2, 0.5))`;
    const width = dot.vary(code`orbitWidth`, orbit.at('width').range(1, 0));
    const ring = product(
      dot.vary(code`orbitOpacity`, orbit.at('opacity').range(1, 0, 1)),
      layers.line(distance, width),
    );
    const own = readColor(orbit.at('color'));
    const color = own ? layers.keep(code`orbitColor`, own) : tint;
    // Behind the particle it is drawn only where that does not cover it.
    const isHidden = code`(${across} < 0 ? 1 - ${solidity} * ${layers.cover(place)} : 1)`;
    layers.above.push({ color, alpha: product(ring, isHidden) });
    layers.reaches.push(sum(product(2, size), width));
  };

export function featuresOf({ options }: Kind, stroke?: Stroke): [Settings, Feature][] {
  const effect = options.at('effect');
  const types = effect.at('type').items();
  if (types.length > 1)
    effect.at('type').warn('Each particle has all of these effects, and not one of them.');
  const features = types.flatMap((type): [Settings, Feature][] => {
    const name = type.text();
    const own = effect.at('options').at(name);
    if (name === 'shadow') return [[type, shadowOf(own)]];
    if (name === 'filter') return [[type, blurOf(own)]];
    if (name === 'bubble') return [[type, highlight]];
    if (!['', 'none', 'trail', 'particles'].includes(name)) type.warn('This effect is not carried over.');
    return [];
  });
  const inUse = new Set(types.map((type) => type.raw));
  for (const name of effect.at('options').keys) if (!inUse.has(name)) effect.at('options').ignore(name);
  effect.ignore('close', 'fill');
  const [shadow, orbit, shape] = [options.at('shadow'), options.at('orbit'), options.at('shape').at('type')];
  if (stroke) features.push([stroke.from, outlineOf(stroke)]);
  if (shadow.enabled()) features.push([shadow, shadowOf(shadow)]);
  if (orbit.enabled()) features.push([orbit, orbitOf(orbit)]);
  if (options.at('gradient').items().length)
    features.push([options.at('gradient'), gradientOf(options.at('gradient'))]);
  if (shape.raw === 'bubble') features.push([shape, highlight]);
  return features
    .slice(0, 3)
    .concat(features.slice(3).flatMap(([from]) => (from.warn('This is not drawn.'), [])));
}
