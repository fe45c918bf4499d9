import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import type { Dot } from './dot.js';
import { familyOf } from './figures.js';
import type { Origin } from './move.js';
import { type Canvas, dotOf } from './particle.js';
import { type Part, Scene } from './scene.js';
import { type Choice, readShapes } from './shapes.js';

/** Each type takes one of its source's 16 emitters, and a source may need two for it. */
const mostParts = 8;

/** What an emitter or a mode does to the particles that it makes. */
export interface Role extends Origin {
  name: string;
  /** Options that override those of `particles`. */
  overrides?: Settings;
  spawnColor?: Settings;
  prepare?(dot: Dot): void;
}

/** Makes the types that a file's particles need. */
export class Cast extends Scene {
  readonly base: Settings;

  constructor(
    readonly canvas: Canvas,
    private readonly pictures: Pictures,
  ) {
    super();
    this.base = canvas.file.at('particles');
  }

  /** One type will do, unless shapes or paints differ in ways that one cannot hold. */
  async partsOf(role: Role): Promise<Part[]> {
    const { file, isModern } = this.canvas;
    const options = role.overrides?.over(this.base) ?? this.base;
    const families = new Map<string, Choice[]>();
    for (const choice of await readShapes(options, file.at('preload'), this.pictures, isModern)) {
      const { figure, own } = choice;
      const key = JSON.stringify([familyOf(figure), own.at('particles').raw, own.at('fill').raw]);
      families.set(key, [...(families.get(key) ?? []), choice]);
    }

    const kinds = [...families.values()].flatMap((choices) => {
      const shape = choices.map(({ own }) => own).reduce((all, own) => all.over(own));
      const layered = shape.at('particles').over(options);
      const paints = layered
        .at('paint')
        .items()
        .slice(0, mostParts + 1);
      const share = choices.reduce((total, choice) => total + choice.share, 0) / (paints.length || 1);
      const figures = choices.map(({ figure }) => figure);
      return (paints.length ? paints : [layered.at('paint')]).map((paint) => ({
        options: layered,
        figures,
        shape,
        paint,
        share,
      }));
    });
    if (kinds.length > mostParts)
      options.at('shape').warn(`Only the first ${mostParts} kinds of shape and paint are used.`);
    const kept = kinds.slice(0, mostParts);
    const total = kept.reduce((sum, { share }) => sum + share, 0);

    const parts = new Map<string, Part>();
    for (const { share, ...kind } of kept) {
      const dot = dotOf({ ...kind, spawnColor: role.spawnColor }, role, this.canvas);
      role.prepare?.(dot);
      const particle = this.add(role.name, dot);
      const whole = Number(((parts.get(particle)?.share ?? 0) + share / total).toFixed(12));
      parts.set(particle, { particle, share: whole, dot: this.dots.get(particle)! });
    }
    return [...parts.values()];
  }
}
