// Reads `number` and `groups`, and the clicks that add particles or take them away.
import { code, formula, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isFixed, meanOf } from '../values.js';
import type { Cast } from './cast.js';
import { screen } from './dot.js';
import type { Output } from './emitters.js';
import { checkCrowding } from './links.js';
import { perArea, portion } from './scene.js';

const fillsView = { fillsView: true, startsInside: true };
const mostGroups = 15;

function quantityOf(mode: Settings | undefined, fallback: number): number {
  const setting = mode?.at('quantity', 'particles_nb');
  const range = setting?.range(fallback, 0) ?? [0, 0];
  if (!isFixed(range)) setting!.warn('Each click takes the middle of this range.');
  return Math.ceil(meanOf(range));
}

/** Groups take their numbers out of the total. Gives how many they took, and whether any of those die. */
async function addGroups(cast: Cast, total: number): Promise<{ taken: number; areMortal: boolean }> {
  const groups = cast.base.at('groups');
  const names = groups.keys;
  let taken = 0;
  let areMortal = false;
  for (const [i, name] of names.entries()) {
    const overrides = groups.at(name);
    const count = Math.min(total - taken, overrides.at('number').at('value').number(0, 0));
    if (count && i >= mostGroups) overrides.warn(`Only the first ${mostGroups} groups are carried over.`);
    if (!count || i >= mostGroups) {
      overrides.ignore();
      continue;
    }
    taken += count;
    for (const { particle, share, dot } of await cast.partsOf({ name: 'group', overrides, ...fillsView })) {
      cast.fill(overrides, particle, count * share, false);
      areMortal ||= dot.isMortal;
    }
  }
  return { taken, areMortal };
}

/** Past the limit the oldest particles go. Where none goes in any other way, that sets how long each lives. */
function limitEmitters(limit: Settings, most: Term, outputs: Output[], isAlone: boolean): void {
  const rate = outputs.reduce((total, output) => total + (output.rate ?? NaN), 0);
  const dots = outputs.flatMap(({ parts }) => parts.map(({ dot }) => dot));
  if (!isAlone || !rate || limit.at('mode').raw === 'wait' || dots.some((dot) => dot.isMortal)) {
    return limit.warn('Emitters are not held to this limit.');
  }
  for (const dot of dots) dot.fields.life = formula(product(most, 1 / rate));
}

export async function addPopulation(cast: Cast, outputs: Output[]): Promise<void> {
  const { base, canvas } = cast;
  const { onClick } = canvas.interactivity;
  const number = base.at('number');
  const density = number.at('density');
  const isDense = density.enabled();
  const area =
    density.at('width', 'area', 'value_area').number(1920, 1) *
    density.at('height', 'factor').number(1080, 1);
  const inView = (count: number) => (isDense ? perArea(count, area, canvas.pixel) : count);
  const limit = number.at('limit', 'max').shortFor('value');
  const most = Math.max(0, limit.at('value').number(0)) || Infinity;
  const total = Math.min(most, number.at('value').number(0, 0));
  const groups = await addGroups(cast, total);
  // With a density, the engine tops up the ungrouped ones to the whole number.
  const count = isDense ? total : total - groups.taken;

  const [push, remove] = [onClick.get('push'), onClick.get('remove')];
  const [pushed, removed] = [quantityOf(push, 4), quantityOf(remove, 2)];
  push?.ignore('default');
  const parts = count || pushed ? await cast.partsOf({ name: 'dot', ...fillsView }) : [];
  const shared = new Set(
    [...cast.start.emit, ...outputs.flatMap((output) => output.parts)].map(({ particle }) => particle),
  );
  const lasts = parts.every(({ particle, dot }) => !dot.isMortal && !shared.has(particle));

  let population = sum(inView(count), lasts ? cast.clicksAdd(pushed - removed, inView(count)) : 0);
  if (lasts && pushed && isFinite(most)) population = code`min(${population}, ${inView(most)})`;
  for (const { particle, share, dot } of parts) {
    cast.fill(number, particle, product(population, share), lasts);
    if (pushed) cast.emit(push!, cast.onClick(particle, portion(pushed, share)));
    checkCrowding(
      base.at('links', 'lineLinked', 'line_linked'),
      dot,
      isDense ? (count * screen[0] * screen[1]) / area : count,
    );
  }
  if (canvas.isModern && groups.areMortal && (parts.length || outputs.length))
    number.warn('Once a grouped particle dies, tsParticles 4 removes those of no group. Here they stay.');
  if (removed && !lasts)
    remove!.warn('Clicks take no particles away where particles also come or go in other ways.');
  if (pushed && isFinite(most) && (!lasts || limit.at('mode').raw === 'wait'))
    limit.warn('Clicks are not held to this limit.');
  if (total + outputs.reduce((all, output) => all + output.total, 0) > most)
    limitEmitters(limit, inView(most), outputs, !total && !pushed);
  number.ignore();
}
