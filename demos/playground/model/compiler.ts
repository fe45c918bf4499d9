// Asks the engine whether an effect compiles, since `parseEffect` does not read formulas. It answers at
// once, so that nothing can be saved, stored or shared between an edit and its verdict.
import { createWorld, SparkfieldError, type Effect, type World } from 'sparkfield';
import { withNothingToFetch } from './images.js';
import type { Path } from './json.js';
import { effectsIn, pathTo } from './nesting.js';

/** An effect may name components that its own page defines. Here they exist, and nothing acts on them. */
export type Components = [name: string, size: 0 | 1 | 3][];

export function componentsOf(root: Effect): Components {
  const types = effectsIn(root).flatMap(({ effect }) => Object.values(effect.particles));
  const sizes = types.flatMap(({ components = {}, tags = [] }): Components => [
    ...tags.map((name): [string, 0] => [name, 0]),
    ...Object.entries(components).map(([name, value]): [string, 1 | 3] => [
      name,
      Array.isArray(value) && value.length === 3 ? 3 : 1,
    ]),
  ]);
  return [...new Map(sizes)].sort();
}

export function define(world: World, components: Components): void {
  for (const [name, size] of components) {
    if (size) world.defineComponent(name, size);
    else world.defineTag(name);
  }
}

/** A world cannot forget a component, and takes a moment to make, so the next one is kept ready. */
let [world, spare]: (World | undefined)[] = [];
const defined = new Map<string, number>();

/** Without an engine nothing is checked, and the preview says why. */
const makeWorld = () => createWorld({ capacity: 1 }).catch(() => undefined);

export async function startCompiler(): Promise<void> {
  [world, spare] = await Promise.all([makeWorld(), makeWorld()]);
}

function defineMissing(components: Components): void {
  for (const [name, size] of components) {
    if (defined.get(name) === size) continue;
    define(world!, [[name, size]]);
    defined.set(name, size);
  }
}

/** Throws what a page would get from playing the effect. */
export function compile(effect: Effect): void {
  if (!world) return;
  const components = componentsOf(effect);
  try {
    defineMissing(components);
  } catch {
    if (!spare) return;
    world.dispose();
    [world, spare] = [spare, undefined];
    void makeWorld().then((made) => (spare = made));
    defined.clear();
    defineMissing(components);
  }
  world.play(withNothingToFetch(effect));
  world.clear();
}

/** The engine gets included effects with other names and rewritten formulas. Alone, one tells the true place. */
export function faultIn(root: Effect, ofWhole: SparkfieldError): [error: SparkfieldError, within: Path] {
  for (const { effect, names } of effectsIn(root).slice(0, -1)) {
    try {
      compile(effect);
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
      return [error, pathTo(names)];
    }
  }
  return [ofWhole, []];
}
