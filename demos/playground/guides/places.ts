// Where the parts of an effect stand. Emitters and their neighbours move, so a guide goes where one is or starts.
import type { Effect, World } from 'sparkfield';
import type { Emitter } from '../model/edits.js';
import { own, type Fields, type Path } from '../model/json.js';
import { effectAt, nameInWorld, pathTo } from '../model/nesting.js';
import { frameOfShape } from './shapes.js';
import { Part } from './values.js';
import { along, AXES, Frame, lengthOf, scaled, vectorOf, ZERO, type Vector } from './vectors.js';

export const shapeOf = (root: Effect, typePath: Path, emitter: Emitter, index: number) =>
  new Part(
    root,
    [...typePath, 'emit', index, 'shape'],
    'Shape',
    (emitter.shape ?? { type: 'sphere' }) as Fields,
  );

/** Each answer is kept, so that a guide holds still while its own drag changes where particles go. */
export class Places {
  readonly #known = new Map<string, Frame>();

  /** @param still The world, if its particles stand still long enough to be reached for. */
  constructor(
    private readonly play: Vector,
    private readonly still?: World,
  ) {}

  /** The space of the effect at `names`. */
  ofEffect(root: Effect, names: readonly string[]): Frame {
    if (!names.length) return new Frame(this.play);
    const [outer, name] = [names.slice(0, -1), names.at(-1)!];
    const { scale = 1 } = effectAt(root, outer)!.includes![name]!;
    return this.#birthplace(root, outer, name).within(
      ZERO,
      AXES.map((axis) => scaled(axis, scale)),
    );
  }

  /** That space, moved to one particle of a type. */
  ofType(root: Effect, names: readonly string[], type: string): Frame {
    const name = nameInWorld(names, effectAt(root, names)!, type);
    if (!this.#known.has(name)) {
      const origin = this.#livePlace(name) ?? this.#birthplace(root, names, type).origin;
      this.#known.set(name, new Frame(origin, this.ofEffect(root, names).axes));
    }
    return this.#known.get(name)!;
  }

  /** That of the one nearest the middle of the view. A world gives none that is invisible. */
  #livePlace(particle: string): Vector | undefined {
    const world = this.still;
    const most = own(world?.counts(), particle);
    if (!world || !most) return undefined;
    const [position, { center }] = [new Float32Array(3 * most), world.view];
    let nearest: { place?: Vector; distance: number } = { distance: Infinity };
    for (let i = world.read({ position }, { particle }); i--;) {
      const place = vectorOf((axis) => position[3 * i + axis]!);
      const distance = lengthOf(along(place, center, -1));
      if (distance < nearest.distance) nearest = { place, distance };
    }
    return nearest.place;
  }

  /** The shape that first emits it, if nothing on the way there has moved. */
  #birthplace(root: Effect, names: readonly string[], name: string): Frame {
    const [{ particles, start }, space] = [effectAt(root, names)!, this.ofEffect(root, names)];
    const found = new Map([[start, space]]);
    for (const [type, { origin }] of found) {
      own(particles, type)?.emit?.forEach((emitter, i) => {
        if (found.has(emitter.particle)) return;
        const from = new Frame(origin, space.axes);
        const frame = frameOfShape(from, shapeOf(root, [...pathTo(names), 'particles', type], emitter, i));
        found.set(
          emitter.particle,
          [frame.origin, ...frame.axes].flat().every(Number.isFinite) ? frame : from,
        );
      });
    }
    return found.get(name) ?? space;
  }
}
