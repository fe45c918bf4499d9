// A particle that is drawn for each pixel, as layers of colour over each other.
import { type Code, code, formula, product, sum, type Term } from '../code.js';
import type { Color } from './colors.js';
import type { Dot } from './dot.js';

interface Layer {
  color: Code;
  alpha: Term;
}

/** The names that layers are written in. All lengths here are in pixels, and places from the middle. */
export const [radius, extent, tint, solidity] = [code`drawn`, code`extent`, code`tint`, code`solidity`];
export const place = code`((2 * uv - 1) * ${extent})`;

/** The layers of one particle, from the bottom. */
export class Layers {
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
