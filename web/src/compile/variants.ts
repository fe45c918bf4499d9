// Has the engine's compiler write each variant of an effect.
import createCompiler from '#compiler';
import type { CheckedEffect, SpriteSource } from '../effect/index.js';
import { MAX_LIST } from '../effect/limits.js';
import { pathTo } from '../effect/problems.js';
import type { Sheet } from '../sprites/index.js';
import type { Compiled, SheetUse, Variant } from '../standalone/compiled.js';
import { replaceParams } from '../world/lists.js';
import { failure, inCompilersWords } from '../world/status.js';
import { wireEffect } from '../world/wire.js';
import { spritesOf } from '../world/wire-look.js';
import { colorListOf, type ListState, type Plan, planParams } from './params.js';
import { needsEngine } from './refusals.js';

/** Stands for a picture of the list that a play gives. */
type Placeholder = SpriteSource & { param?: string };

function withLists(effect: CheckedEffect, plan: Plan, states: Map<string, ListState>): CheckedEffect {
  const particles = replaceParams(effect.particles, ({ param, otherwise, ...rest }) => {
    const { type, value } = plan.params.find(({ name }) => name === param) ?? {};
    const state = states.get(param);
    if (type?.startsWith('color'))
      return (state === 'empty' ? otherwise : undefined) ?? { ...rest, listed: colorListOf(param) };
    if (type !== 'sprites') return undefined;
    if (state === 'empty') return otherwise ?? 'none';
    return { pick: state === 'own' ? value : new Array<Placeholder>(MAX_LIST).fill({ image: '', param }) };
  }) as CheckedEffect['particles'];
  for (const { look } of Object.values(particles)) {
    const param = (spritesOf(look)[0]![1] as Placeholder | undefined)?.param;
    if (param !== undefined) Object.assign(look!, { picksUsed: { param } });
  }
  return { ...effect, params: plan.declared, particles };
}

function useOf(effect: CheckedEffect, sheet: Sheet): SheetUse {
  const { param } = sheet.pictures[0] as Placeholder;
  if (param !== undefined) return { field: pathTo('params', param), param };
  const [name] = Object.entries(effect.particles).find(([, { look }]) =>
    spritesOf(look).some(([, sprite]) => sprite === sheet.pictures[0]),
  )!;
  return { field: `${pathTo('particles', name)}.look.sprite`, sheet };
}

let starting: ReturnType<typeof createCompiler> | undefined;

/** Each of its functions is still a text. */
export async function compileVariants(effect: CheckedEffect): Promise<Compiled> {
  const plan = planParams(effect);
  const compiler = await (starting ??= createCompiler());

  function write(states: Map<string, ListState>): Variant {
    const variant = withLists(effect, plan, states);
    const sheets: SheetUse[] = [];
    const wire = wireEffect(variant, (sheet) => sheets.push(useOf(variant, sheet)) - 1);
    const { json, isPastLimit, ...fault } = compiler.writeStandalone(wire);
    if (json) return { ...(JSON.parse(json) as Variant), sheets };
    if (json === '')
      throw needsEngine('particles', 'a target, a look with so many numbers, or one that is no plain sprite');
    throw inCompilersWords(
      failure(isPastLimit ? 'limitExceeded' : fault.problem ? 'invalidEffect' : 'outOfMemory'),
      fault,
    );
  }

  return {
    params: plan.params,
    variants: plan.variants.map(write),
    images: Object.entries(effect.images).map(([name, image]) => [pathTo('images', name), image]),
    view: effect.view,
    pageColors: effect.pageColors && Object.entries(effect.pageColors),
  };
}
