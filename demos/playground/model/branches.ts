// Which particle emits which, as the rows of a tree.
import type { Effect } from 'sparkfield';
import type { Emitter, ParticleType } from './edits.js';
import { own, type Path } from './json.js';
import { effectAt, nameInWorld, pathTo } from './nesting.js';

export interface Branch {
  name: string;
  path: Path;
  depth: number;
  /** How it comes to be born. */
  origin: string;
  /** It shows its children only where it first appears. */
  isRepeat: boolean;
  /** An include has none. */
  type?: ParticleType & { nameInWorld: string };
}

function originOf(emitter: Emitter): string {
  if ('keep' in emitter) return 'kept';
  if (!('count' in emitter)) return emitter.rate === undefined ? 'by distance' : 'stream';
  return emitter.on && emitter.on !== 'birth' ? `on ${emitter.on}` : emitter.every ? 'bursts' : 'burst';
}

export function branchesOf(effect: Effect, names: string[] = [], base = 0): Branch[] {
  const branches: Branch[] = [];
  const seen = new Set<string>();
  function visit(name: string, depth: number, origin: string): void {
    const [type, included] = [own(effect.particles, name), effectAt(effect, [name])];
    const isRepeat = seen.has(name);
    const path = [...pathTo(names), included ? 'includes' : 'particles', name];
    const named = type && { ...type, nameInWorld: nameInWorld(names, effect, name) };
    branches.push({ name, path, depth, origin, isRepeat, type: named });
    seen.add(name);
    if (isRepeat) return;
    if (included) branches.push(...branchesOf(included, [...names, name], depth + 1));
    const emit = type?.emit ?? [];
    for (const child of new Set(emit.map(({ particle }) => particle))) {
      const origins = new Set(emit.filter(({ particle }) => particle === child).map(originOf));
      visit(child, depth + 1, [...origins].join(', '));
    }
  }
  visit(effect.start, base, 'start');
  for (const name of Object.keys({ ...effect.particles, ...effect.includes }))
    if (!seen.has(name)) visit(name, base, 'never emitted');
  return branches;
}
