// The visible particles at the last step, copied out of the engine.
import { checkObject, refuse } from '../check.js';
import type { Link } from './link.js';
import type { Particle, ParticleArrays } from './types.js';

/** In the order of the reply, with the numbers a particle. */
const widths = { position: 3, velocity: 3, age: 1, size: 1, color: 4 } as const;
const fields = Object.keys(widths) as (keyof ParticleArrays)[];

interface Group {
  particle: string;
  first: number;
  count: number;
}

/** The groups that the reply lists from entry `from` on. */
export function readGroups(link: Link, from: number): Group[] {
  const groups: Group[] = [];
  for (let index = from, first = 0; index < link.length; index += 2) {
    groups.push({ particle: link.textAt(index), first, count: link.at(index + 1) });
    first += link.at(index + 1);
  }
  return groups;
}

function take(link: Link): Group[] {
  const native = link.idle;
  link.epoch++;
  return readGroups(link.expect(native.read()), fields.length);
}

/** One field of a group of the last `take`. Colours are bytes. */
function view(link: Link, field: keyof ParticleArrays, { first, count }: Group): Float32Array | Uint8Array {
  const address = link.at(fields.indexOf(field));
  return field === 'color'
    ? link.engine.HEAPU8.subarray(address + 4 * first, address + 4 * (first + count))
    : link.floats(address + 4 * widths[field] * first, widths[field] * count);
}

export function readParticles(link: Link): Particle[] {
  return take(link).flatMap((group) => {
    const of = (field: keyof ParticleArrays) => view(link, field, group);
    const [p, v, age, size, c] = [of('position'), of('velocity'), of('age'), of('size'), of('color')];
    return Array.from({ length: group.count }, (_, i): Particle => ({
      particle: group.particle,
      position: [p[3 * i]!, p[3 * i + 1]!, p[3 * i + 2]!],
      velocity: [v[3 * i]!, v[3 * i + 1]!, v[3 * i + 2]!],
      age: age[i]!,
      size: size[i]!,
      color: [c[4 * i]! / 255, c[4 * i + 1]! / 255, c[4 * i + 2]! / 255, c[4 * i + 3]! / 255],
    }));
  });
}

export function readInto(link: Link, into: ParticleArrays, particle: string | undefined): number {
  checkObject(into, 'into', fields);
  if (particle !== undefined && typeof particle !== 'string')
    refuse('particle', 'the name of a type', particle);
  const groups = take(link).filter((group) => group.particle === (particle ?? group.particle));
  const total = groups.reduce((sum, group) => sum + group.count, 0);
  const wanted = fields.filter((field) => into[field] !== undefined);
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
      out.set(view(link, field, group), end);
      end += group.count * widths[field];
    }
    if (field === 'color') for (let i = 0; i < end; i++) out[i]! /= 255;
  }
  return total;
}
