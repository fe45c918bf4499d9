// The visible particles at the last step, copied out of the engine.
import type { Reading } from '#engine';
import { checkObject, refuse } from '../check.js';
import type { Link } from './link.js';
import type { Particle, ParticleArrays } from './output.js';

/** The numbers a particle. Colours come as bytes. */
const widths = { position: 3, velocity: 3, age: 1, size: 1, color: 4 } as const;
const fields = Object.keys(widths) as (keyof ParticleArrays)[];

interface Group {
  particle: string;
  first: number;
  count: number;
}

/** Its views last until the next call of the engine. */
function take(link: Link): [Reading, Group[]] {
  const reading = link.unwrap(link.change().read());
  let end = 0;
  const groups = reading.groups.map(({ particle, count }) => ({
    particle,
    count,
    first: (end += count) - count,
  }));
  return [reading, groups];
}

function view(reading: Reading, field: keyof ParticleArrays, { first, count }: Group) {
  return reading[field].subarray(widths[field] * first, widths[field] * (first + count));
}

export function readParticles(link: Link): Particle[] {
  const [reading, groups] = take(link);
  return groups.flatMap((group) => {
    const of = (field: keyof ParticleArrays) => view(reading, field, group);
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
  const [reading, all] = take(link);
  const groups = all.filter((group) => group.particle === (particle ?? group.particle));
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
      out.set(view(reading, field, group), end);
      end += group.count * widths[field];
    }
    if (field === 'color') for (let i = 0; i < end; i++) out[i]! /= 255;
  }
  return total;
}
