// What only the engine can play.
import { withFixedColors } from '../effect/color-params.js';
import type { CheckedEffect, Effect } from '../effect/index.js';
import { pathTo } from '../effect/problems.js';
import type { ParticleType } from '../effect/types.js';
import { SparkfieldError } from '../errors.js';
import { spritesOf } from '../world/wire-look.js';

type Refusal = [field: string, reason: string];

const lent = 'a texture that a game lends';

const looks = {
  trail: 'a trail',
  ribbon: 'a ribbon',
  links: 'links',
  mesh: 'a mesh',
  surface: 'a surface',
  distortion: 'distortion',
};

const isLent = (picture: unknown) => typeof picture === 'object' && !!picture && 'texture' in picture;

function* refusalsOfType(type: ParticleType): Generator<Refusal> {
  const { emit = [], colliders = [], components = {}, tags = [], look } = type;
  for (const [k, { type }] of colliders.entries())
    if (type === 'world') yield [`colliders[${k}]`, 'the colliders that a program adds to a world'];
  for (const [k, { shape }] of emit.entries())
    if (shape?.type === 'target' || shape?.type === 'mesh')
      yield [`emit[${k}].shape`, shape.type === 'mesh' ? 'a mesh to emit from' : 'a target'];
  if (Object.keys(components).length) yield ['components', "components for a program's own systems"];
  if (tags.length) yield ['tags', "tags for a program's own systems"];
  for (const [field, reason] of Object.entries(looks))
    if (look?.[field as keyof typeof looks]) yield [`look.${field}`, reason];
  for (const [field, sprite] of spritesOf(look as never)) if (isLent(sprite)) yield [`look.${field}`, lent];
}

function* refusalsOf(effect: CheckedEffect): Generator<Refusal> {
  for (const [name, type] of Object.entries((effect as unknown as Effect).particles)) {
    for (const [field, reason] of refusalsOfType(type))
      yield [`${pathTo('particles', name)}.${field}`, reason];
  }
  for (const name of Object.keys(effect.paths)) yield [pathTo('paths', name), 'a path'];
  for (const [name, image] of Object.entries(effect.images))
    if (isLent(image)) yield [pathTo('images', name), lent];
  for (const [name, param] of Object.entries(effect.params)) {
    if (typeof param === 'object' && 'sprites' in param && param.sprites.some(isLent))
      yield [pathTo('params', name), lent];
  }
}

export function needsEngine(path: string, reason: string): SparkfieldError {
  const message = `${path}: a standalone effect cannot have ${reason}. Do without, or play it with the engine.`;
  return new SparkfieldError('needs-engine', message, { path });
}

/** Throws for the first such field. */
export function checkStandalone(effect: CheckedEffect): void {
  const [first] = refusalsOf(effect);
  if (first) throw needsEngine(...first);
  withFixedColors(effect, (_, keys) => {
    throw needsEngine(keys.reduce<string>(pathTo, ''), "one of the page's colours in this field");
  });
}
