import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import type { Dot } from './dot.js';
import { familyOf } from './figures.js';
import { addOffspring } from './offspring.js';
import { type Canvas, dotOf, type Kind, type Role } from './particle.js';
import type { Part, Scene } from './scene.js';
import { type Choice, readShapes } from './shapes.js';
import { trailLengthsOf } from './trails.js';

/** Each type takes one of its source's 16 emitters, and a source may need two for it. */
const mostParts = 8;

/** Makes the types that a file's particles need. */
export class Cast {
  readonly base: Settings;
  readonly dots = new Set<Dot>();

  constructor(
    readonly scene: Scene,
    readonly canvas: Canvas,
    private readonly pictures: Pictures,
  ) {
    this.base = canvas.file.at('particles');
  }

  /** One type will do, unless shapes, paints or trails differ in ways that one cannot hold. */
  async partsOf(role: Role): Promise<Part[]> {
    const options = role.overrides?.over(this.base) ?? this.base;
    const kinds = await this.#kindsOf(options);
    if (kinds.length > mostParts)
      options.at('shape').warn(`Only the first ${mostParts} kinds of shape and paint are used.`);
    const kept = kinds.slice(0, mostParts);
    const total = kept.reduce((sum, { share }) => sum + share, 0);

    const parts = new Map<string, Part>();
    for (const kind of kept) {
      const draft = dotOf(this.scene, kind, role, this.canvas);
      await addOffspring(this, draft, kind, role);
      const [particle, dot] = this.scene.add(role.name, draft);
      this.dots.add(dot);
      const share = Number(((parts.get(particle)?.share ?? 0) + kind.share / total).toFixed(12));
      parts.set(particle, { particle, share, dot });
    }
    return [...parts.values()];
  }

  async #kindsOf(options: Settings): Promise<(Kind & { share: number })[]> {
    const { file, isModern } = this.canvas;
    const families = new Map<string, Choice[]>();
    for (const choice of await readShapes(options, file.at('preload'), this.pictures, isModern)) {
      const { figure, own } = choice;
      const key = JSON.stringify([familyOf(figure), own.at('particles').raw, own.at('fill').raw]);
      families.set(key, [...(families.get(key) ?? []), choice]);
    }
    return [...families.values()].slice(0, mostParts + 1).flatMap((choices) => {
      const shape = [...new Set(choices.map(({ own }) => own))].reduce((all, own) => all.over(own));
      const layered = shape.at('particles').over(options);
      const listed = layered
        .at('paint')
        .items()
        .slice(0, mostParts + 1);
      const paints = listed.length ? listed : [layered.at('paint')];
      const lengths = trailLengthsOf(layered, Math.floor(mostParts / (families.size * paints.length)));
      const share =
        choices.reduce((total, choice) => total + choice.share, 0) / (paints.length * lengths.length);
      const figures = choices.map(({ figure }) => figure);
      return paints.flatMap((paint) =>
        lengths.map((trailLength) => ({ options: layered, figures, shape, paint, trailLength, share })),
      );
    });
  }
}
