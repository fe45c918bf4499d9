// The visible particles, copied out of the engine.
import type { Reading } from '#engine';

import { checkBoolean, checkNoOptions, checkObject, refuse } from '../check.js';

import type { Particle, ParticleArrays, ReadOptions } from './output.js';

/** The numbers a particle, in the order of native/compiled/columns.hpp. Colours come as bytes. */
const plainWidths = { position: 3, velocity: 3, age: 1, size: 1, color: 4, rotation: 1 };
const lookWidths = {
  ...{ scale: 3, quaternion: 4, pivot: 3, scroll: 3 },
  ...{ progress: 1, sprite: 1, frame: 1, blend: 1, erosion: 1, intensity: 1, stretch: 1, mesh: 1 },
};
const widths = { ...plainWidths, ...lookWidths };
type Field = keyof typeof widths;
const fields = Object.keys(widths) as Field[];
const lookFields = Object.keys(lookWidths) as Field[];
const optionNames = ['particle', 'interpolate', 'look'];

type Options = ReadOptions & { look?: boolean };

/** Reads a world, or a snapshot of one. */
type Source = (interpolate: boolean, look: boolean) => Reading;

interface Group {
  particle: string;
  count: number;
  /** A view, which lasts until the next call of the engine. */
  column: (field: Field) => Float32Array | Uint8Array;
}

function take(source: Source, { particle: wanted, interpolate = false, look = false }: Options): Group[] {
  if (wanted !== undefined && typeof wanted !== 'string') refuse('particle', 'the name of a type', wanted);
  checkBoolean(interpolate, 'interpolate');
  checkBoolean(look, 'look');
  const reading = source(interpolate, look);
  const columns = { ...reading } as unknown as Record<Field, Float32Array | Uint8Array>;
  let end = 0;
  for (const field of look ? lookFields : []) {
    columns[field] = reading.look.subarray(end, (end += widths[field] * reading.age.length));
  }
  end = 0;
  const groups = reading.groups.map(({ particle, count }): Group => {
    const first = (end += count) - count;
    const column = (field: Field) =>
      columns[field].subarray(widths[field] * first, widths[field] * (first + count));
    return { particle, count, column };
  });
  return groups.filter(({ particle }) => particle === (wanted ?? particle));
}

function readObjects(source: Source, options: Options): Particle[] {
  return take(source, options).flatMap(({ particle, count, column }) => {
    const [p, v, age, size] = [column('position'), column('velocity'), column('age'), column('size')];
    const [c, rotation] = [column('color'), column('rotation')];
    const particles = Array.from({ length: count }, (_, i): Particle => ({
      particle,
      position: [p[3 * i]!, p[3 * i + 1]!, p[3 * i + 2]!],
      velocity: [v[3 * i]!, v[3 * i + 1]!, v[3 * i + 2]!],
      age: age[i]!,
      size: size[i]!,
      color: [c[4 * i]! / 255, c[4 * i + 1]! / 255, c[4 * i + 2]! / 255, c[4 * i + 3]! / 255],
      rotation: rotation[i]!,
    }));
    for (const field of options.look ? lookFields : []) {
      const [numbers, width] = [column(field), widths[field]];
      particles.forEach((one, i) => {
        Reflect.set(one, field, width > 1 ? [...numbers.subarray(width * i, width * (i + 1))] : numbers[i]);
      });
    }
    return particles;
  });
}

function readInto(source: Source, into: ParticleArrays, options: ReadOptions): number {
  const wanted = fields.filter((field) => into[field] !== undefined);
  const groups = take(source, { ...options, look: wanted.some((field) => field in lookWidths) });
  const total = groups.reduce((sum, group) => sum + group.count, 0);
  for (const field of wanted) {
    const length = total * widths[field];
    // By tag, not `instanceof`, so that arrays from another frame or realm pass.
    if (into[field]?.[Symbol.toStringTag] !== 'Float32Array' || into[field].length < length) {
      refuse(`into.${field}`, `a Float32Array of at least ${length}`, into[field]);
    }
  }
  for (const field of wanted) {
    const out = into[field]!;
    let end = 0;
    for (const group of groups) {
      out.set(group.column(field), end);
      end += group.count * widths[field];
    }
    if (field === 'color') for (let i = 0; i < end; i++) out[i]! /= 255;
  }
  return total;
}

/** All the forms of `world.read`. */
export function read(source: Source, first?: object, second?: string | ReadOptions): Particle[] | number {
  if (first !== undefined) checkObject(first, 'into');
  if (!first || (optionNames.some((name) => name in first) && !fields.some((field) => field in first))) {
    checkNoOptions(second, 'read');
    return readObjects(source, checkObject(first ?? {}, 'options', optionNames));
  }
  const options =
    typeof second === 'object' && second
      ? checkObject(second, 'options', optionNames.slice(0, 2))
      : ({ particle: second } as ReadOptions);
  return readInto(source, checkObject(first, 'into', fields), options);
}
