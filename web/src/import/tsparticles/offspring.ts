// Particles that make others: by splitting as they end, or all their lives by the effect `particles`.
import { code, draw, formula, join, product, vector } from '../code.js';
import type { Settings } from '../settings.js';
import { isFixed, ordered, valueOf } from '../values.js';
import type { Cast } from './cast.js';
import { white } from './colors.js';
import type { Dot } from './dot.js';
import { radiiOf, valueRangeOf } from './paint.js';
import type { Kind, Role } from './particle.js';
import { portion } from './scene.js';

/** Each generation is a type of its own, for each set of options. */
const mostDepth = 3;
const mostSets = 8;

/** A piece sets off near its parent, at a share of its `move.speed` between 1 and the share that the parent had. */
function launchPiece(dot: Dot, scatter: number): void {
  const inherited = dot.define(code`parentShare`, code`speed`);
  // Between two equal numbers the engine draws from 0, and half of its roundings leave a share of 1 as it is.
  const from = code`abs(${inherited} - 1) < 1e-4 && random() < 0.5 ? 0 : ${inherited}`;
  dot.birth.push(code`velocity *= ${dot.speed ? code`mix(1, ${from}, random())` : 0}`);
  if (scatter)
    dot.birth.push(code`position += ${vector(draw([-scatter, scatter]), draw([-scatter, scatter]))}`);
  dot.exits.push(code`age <= dt && ${dot.radius} < ${dot.pixel / 2}`);
}

async function addSplit(cast: Cast, dot: Dot, { options, paint }: Kind, role: Role): Promise<void> {
  const split = options.at('destroy').at('split');
  const { depth = 0, splits = 0 } = role.lineage ?? {};
  const most = split.at('count').number(1);
  if (most >= 0 && splits > most) return split.ignore();
  if (depth >= mostDepth) return split.warn(`Particles split at most ${mostDepth} times over.`);
  const listed = split.at('particles').items();
  if (listed.length > mostSets)
    split.at('particles').warn(`Only the first ${mostSets} sets of options are used.`);
  const sets = listed.length ? listed.slice(0, mostSets) : [split.at('particles')];
  const choice = sets.length > 1 && dot.define(code`splitsInto`, code`floor(${sets.length} * random())`);
  const factor = valueRangeOf(split.at('factor'), 3, 0, 1e-3);
  const shrink = isFixed(factor) ? 1 / factor[0] : code`1 / ${draw(factor)}`;
  const rate = split.at('rate').given ? valueRangeOf(split.at('rate'), 4, 0, 0) : ([4, 9] as const);
  const count = isFixed(rate) ? Math.ceil(rate[0]) : code`ceil(${draw(rate)})`;
  const radius = (radiiOf(options)[0] * dot.pixel + dot.topRadius) / 2;
  const scatter = split.at('sizeOffset').flag(true) ? radius : 0;

  for (const [i, set] of sets.entries()) {
    const ownColor = set.at('color', 'paint').given || paint.at('fill').at('color').given;
    const parts = await cast.partsOf({
      name: 'piece',
      overrides: set.over(options),
      direction: set.at('move').at('direction').given ? undefined : role.direction,
      fillsView: false,
      isOwnCenter: true,
      lineage: { depth: depth + 1, splits: splits + 2 },
      shrink: set.at('size').at('value').given ? 1 : product(role.shrink ?? 1, shrink),
      color: (_, own) => (ownColor ? own() : white),
      prepare: (piece) => launchPiece(piece, scatter),
    });
    const conditions = [
      ...dot.exits.map((exit) => code`!(${exit})`),
      ...(choice ? [code`${choice} == ${i}`] : []),
    ];
    const probability = conditions.length ? formula(code`${join(conditions, ' && ')} ? 1 : 0`) : undefined;
    const speed = formula(dot.speed ? code`speed / ${dot.unit}` : 1);
    for (const { particle, share } of parts) {
      const inherit = { color: !ownColor || undefined };
      cast.scene.emit(
        split,
        { particle, on: 'death', count: formula(portion(count, share)), probability, speed, inherit },
        dot,
      );
    }
  }
}

async function addSpawning(cast: Cast, dot: Dot, spawn: Settings, { lineage }: Role): Promise<void> {
  const { depth = 0, splits = 0 } = lineage ?? {};
  if (depth >= mostDepth) return spawn.warn(`Particles spawn at most ${mostDepth} generations.`);
  const [short, long] = spawn.at('rate').at('delay').range(1, 0);
  const every = valueOf(ordered(Math.max(short || 1, 1e-3), Math.max(long || 1, 1e-3)));
  const count = code`ceil(${draw(spawn.at('rate').at('quantity').range(1, 0))})`;
  const overrides = spawn.at('particles');
  const role = { name: 'spawned', overrides, fillsView: false };
  for (const { particle, share } of await cast.partsOf({ ...role, lineage: { depth: depth + 1, splits } }))
    cast.scene.emit(spawn, { particle, count: formula(portion(count, share)), delay: every, every }, dot);
}

export async function addOffspring(cast: Cast, dot: Dot, kind: Kind, role: Role): Promise<void> {
  const effect = kind.options.at('effect');
  if (kind.options.at('destroy').at('mode').raw === 'split') await addSplit(cast, dot, kind, role);
  if (effect.at('type').raw === 'particles')
    await addSpawning(cast, dot, effect.at('options').at('particles').at('spawn'), role);
}
