// Draws a particle: as a sprite, or where it has an outline, a shadow or the like, as layers for each pixel.
import { MAX_FORMULA } from '../../effect/limits.js';
import { among, type Code, code, draw, formula, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isZero, meanOf, quantiles, type Range, scaled } from '../values.js';
import { type Color, readColor, white } from './colors.js';
import { type Dot, frameRate } from './dot.js';
import { addFigures } from './figures.js';
import type { Outline } from './outlines.js';
import { valueRangeOf } from './paint.js';
import type { Kind } from './particle.js';
import { strokeOf, svgSheet } from './svg.js';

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

interface Layer {
  color: Code;
  alpha: Term;
}

/** The names that layers are written in. All lengths here are in pixels, and places from the middle. */
const [radius, extent, tint, solidity] = [code`drawn`, code`extent`, code`tint`, code`solidity`];
const place = code`((2 * uv - 1) * ${extent})`;

/** A layer's formula holds the distance to the shape's edge several times. */
const longestDistance = MAX_FORMULA / 8;

/** The layers of one particle, from the bottom. */
class Layers {
  readonly below: Layer[] = [];
  readonly above: Layer[] = [];
  /** How far each reaches from the middle. */
  readonly reaches: Term[];
  /** The standard deviation of the blur of the shape itself. */
  blur = 0;
  /** What the shape is filled with. */
  fill: Layer = { color: tint, alpha: solidity };

  constructor(
    readonly dot: Dot,
    /** The distance from a place to the shape's edge, which is negative inside. */
    readonly distanceAt: (place: Code) => Term,
    readonly edge: Term,
  ) {
    this.reaches = [edge];
  }

  /** The share of a pixel that the shape covers. A blur keeps its light, however small it is. */
  cover(at: Code, blur = 0): Term {
    if (!blur) return code`clamp(0.5 - ${this.distanceAt(at)}, 0, 1)`;
    const peak = code`${radius} ** 2 / (${radius} ** 2 + ${blur ** 2})`;
    return code`${peak} * smoothstep(${2.2 * blur}, ${-2.2 * blur}, ${this.distanceAt(at)})`;
  }

  /** Likewise, that a line of this width covers at this distance from its middle. */
  line(distance: Term, width: Term): Term {
    return code`clamp((max(${width}, 1) - 2 * abs(${distance}) + 1) / 2, 0, min(${width}, 1))`;
  }

  keep(name: Code, color: Color): Code {
    return color.hex ? color.rgb(this.dot) : this.dot.track(name, color.rgb(this.dot));
  }

  finish(isFilled: boolean): void {
    const { dot } = this;
    const fill = isFilled
      ? [{ ...this.fill, alpha: product(this.fill.alpha, this.cover(place, this.blur)) }]
      : [];
    const [first, ...rest] = [...this.below, ...fill, ...this.above] as [Layer, ...Layer[]];
    const alpha = rest.reduce((under, layer) => code`mix(${under}, 1, ${layer.alpha})`, first.alpha);
    const light = rest.reduce(
      (under, layer) => code`mix(${under}, ${layer.color}.rgb, ${layer.alpha})`,
      product(code`${first.color}.rgb`, first.alpha),
    );
    dot.track(
      extent,
      sum(
        this.reaches.reduce((a, b) => code`max(${a}, ${b})`),
        1,
      ),
    );
    dot.look.sprite = 'square';
    dot.color = undefined;
    dot.look.size = formula(product(2 * dot.pixel, extent));
    dot.look.color = {
      formula: rest.length ? code`rgb(${light} / max(${alpha}, 1e-4))` : code`rgb(${first.color}.rgb)`,
    };
    dot.look.opacity = formula(alpha);
  }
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

function featuresOf({ options }: Kind, stroke?: Stroke): [Settings, Feature][] {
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

/** The most sizes for which an outline is drawn, and the most outlines. */
const [mostSizes, mostOutlines] = [4, 8];

/** The outline alone of any other shape is a picture. Each size takes the cell in which it has the right width. */
function addStrokedSprite(dot: Dot, { options }: Kind, outlines: Outline[], stroke: Stroke): void {
  const sizes = valueRangeOf(options.at('size'), 3, 1, 0);
  const widths = quantiles(sizes, mostSizes).map((size) => meanOf(stroke.width) / (size || 1));
  const kept = outlines.slice(0, mostOutlines);
  const reach = Math.max(...kept.map((outline) => outline.reach)) + Math.min(1, widths[0]!);
  const cells = kept.map(({ path }) => widths.map((width) => strokeOf(path, width)));
  const step = ((sizes[1] - sizes[0]) * dot.pixel) / widths.length;
  const column =
    step && code`clamp(floor((${dot.radius} - ${sizes[0] * dot.pixel}) / ${step}), 0, ${widths.length - 1})`;
  const frame = sum(column, kept.length > 1 ? code`${widths.length} * floor(${kept.length} * random())` : 0);
  dot.scales.push(reach);
  dot.look.sprite = { image: svgSheet(reach, cells) };
  dot.look.flipbook = { columns: widths.length, rows: kept.length, frame: formula(frame) };
  if (outlines.length > mostOutlines)
    options.at('shape').warn(`Only the first ${mostOutlines} shapes are used.`);
  if (sizes[1] > 4 * sizes[0]) stroke.from.warn('The outline is too thin on the smallest particles.');
}

export function addDrawing(dot: Dot, kind: Kind, stroke?: Stroke): void {
  const { figures, options } = kind;
  const features = featuresOf(kind, stroke && !isZero(stroke.width) ? stroke : undefined);
  const outlines = [
    ...new Set(figures.map((figure) => (figure.kind === 'outline' ? figure.outline : undefined))),
  ];
  const distanceAt = (choice: Term) => (at: Code) =>
    product(
      radius,
      among(
        choice,
        outlines.map((outline) => outline!.distance!(code`${at} / ${radius}`)),
      ),
    );
  const canLayer =
    outlines.every((outline) => outline?.distance) && String(distanceAt(0)(place)).length < longestDistance;
  if (!features.length || !canLayer) {
    const isStroked = stroke && !stroke.isFilled && outlines.every((outline) => outline !== undefined);
    if (isStroked) addStrokedSprite(dot, kind, outlines, stroke);
    else addFigures(dot, figures, options.at('shape'));
    if (stroke && !stroke.isFilled) [dot.color, dot.opacity] = [stroke.color, stroke.opacity(dot.opacity)];
    for (const [from] of features) {
      if (from !== stroke?.from) from.warn('This is drawn only on discs and plain polygons.');
      else if (!isStroked)
        from.warn(
          stroke.isFilled
            ? 'This shape has no outline.'
            : 'The shape is filled with the colour of its outline.',
        );
    }
    return;
  }
  dot.track(radius, product(1 / dot.pixel, ...dot.scales, dot.radius));
  dot.track(solidity, dot.hold(code`opacity`, dot.opacity));
  dot.track(tint, (dot.color ?? white).rgb(dot));
  const choice = outlines.length > 1 ? dot.vary(code`outline`, [0, outlines.length]) : 0;
  const layers = new Layers(
    dot,
    distanceAt(choice),
    product(Math.max(...outlines.map((each) => each!.reach)), radius),
  );
  for (const [, add] of features) add(layers);
  layers.finish(stroke?.isFilled ?? true);
}
