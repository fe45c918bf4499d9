// When each kind is born within a step. The CPU cannot see whether the newborn emit in turn, so it plans for that:
// a kind's wave comes after those of all its emitters, and the kinds of a loop share several.
import { type EffectSources, sourcesInto } from './sources.js';

/** How often a loop may go round in one step, where its type has no `generations`, and at most. */
const [usualRounds, mostRounds] = [4, 32];
export const mostWaves = 255;

/** From 1 on. A start particle has none. */
export type Waves = readonly [first: number, last: number];

export function wavesOf(effect: EffectSources): Waves[] {
  const { kinds } = effect;
  const reached = kinds.map(({ sources }) => {
    const found = new Set(sources.map(({ target }) => target));
    for (const kind of found) for (const { target } of kinds[kind]!.sources) found.add(target);
    return found;
  });
  const numbers = [...kinds.keys()];
  const waves: Waves[] = [];

  function plan(kind: number): Waves {
    if (kinds[kind]!.isRoot) return [1, 0];
    const loop = numbers.filter((other) => reached[kind]!.has(other) && reached[other]!.has(kind));
    const before = numbers.filter((other) => reached[other]!.has(kind) && !loop.includes(other));
    const last = Math.max(0, ...before.map((other) => (waves[other] ??= plan(other))[1]));
    const generations = loop.flatMap((other) =>
      sourcesInto(effect, other).map((source) => source.generations),
    );
    const rounds = Math.min(mostRounds, Math.max(0, ...generations) || usualRounds);
    return [last + 1, last + Math.max(1, rounds * loop.length)];
  }
  return numbers.map((kind) => (waves[kind] ??= plan(kind)));
}
