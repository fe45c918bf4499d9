// Reads `number` and `groups`, and the clicks that add particles or take them away.
import { code, formula, product, sum, type Term } from '../code.js';
import type { Settings } from '../settings.js';
import { isFixed, meanOf } from '../values.js';
import type { Cast } from './cast.js';
import { white } from './colors.js';
import { type Dot, everywhere, screen } from './dot.js';
import type { Output } from './emitters.js';
import { checkCrowding } from './links.js';
import type { Canvas } from './particle.js';
import { placeOf } from './places.js';
import { perArea, portion, shapeAt } from './scene.js';

const fillsView = { fillsView: true };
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
      cast.scene.fill(overrides, particle, product(cast.scene.params.scaled('count', count), share), false);
      areMortal ||= dot.isMortal;
    }
  }
  return { taken, areMortal };
}

/** Each takes one of the start type's emitters. */
const mostPlaced = 12;

/** They are part of the number. */
async function addPlacedOnes(cast: Cast): Promise<number> {
  const setting = cast.canvas.file.at('manualParticles');
  const entries = setting.items();
  if (entries.length > mostPlaced) setting.warn(`Only the first ${mostPlaced} of these are placed.`);
  for (const entry of entries.slice(0, mostPlaced)) {
    const position = entry.at('position');
    if (position.at('mode').text('percent') !== 'percent')
      position.at('mode').warn('The place is taken to be in percent of the view.');
    const shape = shapeAt(placeOf(position));
    const [first] = await cast.partsOf({ name: 'dot', overrides: entry.at('options'), ...fillsView });
    cast.scene.emit(entry, { particle: first!.particle, count: 1, shape });
  }
  return entries.length;
}

/** Each particle counts all the others, which takes time by the square of their number. */
const mostCounted = 1000;

/** Past the limit the oldest particles go. */
function addLimit(cast: Cast, limit: Settings, most: Term, outputs: Output[], isAlone: boolean): void {
  const dots = [...cast.dots];
  const rate = outputs.reduce((total, output) => total + (output.rate ?? NaN), 0);
  const waits = limit.at('mode').text('delete') === 'wait';
  if (!waits && isAlone && rate && !dots.some((dot) => dot.isMortal)) {
    // Where none goes in any other way, the limit sets how long each lives.
    for (const dot of dots) dot.fields.life = formula(product(most, 1 / rate));
    return;
  }
  if (waits || limit.at('value').number() > mostCounted)
    return limit.warn('Particles are not held to this limit.');
  for (const dot of dots) {
    const born = dot.define(code`born`, code`time + 0.001 * random()`);
    dot.feel(everywhere * dot.pixel);
    dot.deaths.push(code`${dot.track(code`younger`, code`sum(other.${born} > ${born})`, 0)} >= ${most}`);
  }
}

function areaOf(density: Settings, { isUnsure }: Canvas): number {
  const area = density.at('area', 'value_area');
  if (area.given && isUnsure && !density.at('width').given)
    area.warn(
      'It is read as tsParticles 2 reads it. Later versions ignore it, so for those, state the version.',
    );
  return (
    density.at('width', 'area', 'value_area').number(1920, 1) * density.at('height', 'factor').number(1080, 1)
  );
}

/** The engine makes the whole number, and then ends those that the density has no room for. They split as any do. */
async function addSurplus(cast: Cast, number: Settings, count: Term): Promise<void> {
  const prepare = (dot: Dot) => void (dot.fields.life = 1e-6);
  for (const { particle, share } of await cast.partsOf({ name: 'surplus', prepare, ...fillsView }))
    cast.scene.fill(number, particle, product(code`max(0, ${count})`, share), false);
}

export async function addPopulation(cast: Cast, outputs: Output[]): Promise<void> {
  const { base, canvas, scene } = cast;
  const { mask, interactivity } = canvas;
  const number = base.at('number');
  const density = number.at('density');
  const area = density.enabled() && areaOf(density, canvas);
  const inView = (count: number) => {
    const tuned = scene.params.scaled('count', count);
    return area ? perArea(tuned, area, scene.pixel) : tuned;
  };
  const limit = number.at('limit', 'max').shortFor('value');
  const most = Math.max(0, limit.at('value').number(0)) || Infinity;
  const total = Math.min(most, mask?.count ?? number.at('value').number(0, 0));
  const placed = await addPlacedOnes(cast);
  const groups = await addGroups(cast, total);
  // With a density, the engine tops up the ungrouped ones to the whole number.
  const count = area ? total : Math.max(0, total - groups.taken - placed);

  const [push, remove] = [interactivity.onClick.get('push'), interactivity.onClick.get('remove')];
  const [pushed, removed] = [quantityOf(push, 4), quantityOf(remove, 2)];
  push?.ignore('default');
  const color = mask?.paints ? () => white : undefined;
  const parts = count || pushed ? await cast.partsOf({ name: 'dot', color, ...fillsView }) : [];
  const emitted = new Set(outputs.flatMap((output) => output.parts).map(({ particle }) => particle));
  const othersCount = outputs.length > 0 && isFinite(most);
  const lasts =
    !mask &&
    !othersCount &&
    parts.every(({ particle, dot }) => !dot.isMortal && !emitted.has(particle) && !scene.emits(particle));

  let population = sum(inView(count), lasts ? scene.clicksAdd(pushed - removed, inView(count)) : 0);
  if (lasts && pushed && isFinite(most)) population = code`min(${population}, ${inView(most)})`;
  for (const { particle, share, dot } of parts) {
    scene.fill(number, particle, product(population, share), lasts, mask?.shape);
    if (pushed) scene.emit(push!, scene.onClick(particle, portion(pushed, share)));
    checkCrowding(
      base.at('links', 'lineLinked', 'line_linked'),
      dot,
      area ? (count * screen[0] * screen[1]) / area : count,
    );
  }
  if (area && count && base.at('destroy').at('mode').raw === 'split')
    await addSurplus(cast, number, sum(scene.params.scaled('count', count), product(-1, inView(count))));
  if (canvas.isModern && groups.areMortal && (parts.length || outputs.length))
    number.warn('Once a grouped particle dies, tsParticles 4 removes those of no group. Here they stay.');
  if (removed && !lasts)
    remove!.warn('Clicks take no particles away where particles also come or go in other ways.');
  const canGrow = (pushed && !lasts) || [...cast.dots].some(({ emit }) => emit.length);
  if (isFinite(most) && (canGrow || total + outputs.reduce((all, output) => all + output.total, 0) > most))
    addLimit(cast, limit, inView(most), outputs, !total && !pushed && !canGrow);
  else if (pushed && isFinite(most) && limit.at('mode').raw === 'wait')
    limit.warn('At this limit, a click takes the place of other particles.');
  number.ignore();
}
