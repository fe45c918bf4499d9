// Images from other origins are not fetched until the visitor agrees, however the effect got here.
import type { Effect } from 'sparkfield';
import type { ParticleType } from './edits.js';
import { mapValues } from './json.js';
import { Store } from './store.js';

/** The origins agreed to. It lasts until the page is left. */
export const allowed = new Store<readonly string[]>([]);

function imageOf({ look }: ParticleType): string | undefined {
  return typeof look?.sprite === 'object' && 'image' in look.sprite ? look.sprite.image : undefined;
}

/** The origin that would need asking about, if any. */
function blockedOrigin(type: ParticleType): string | undefined {
  const image = imageOf(type);
  if (image === undefined || !URL.canParse(image, document.baseURI)) return undefined;
  const url = new URL(image, document.baseURI);
  const origin = url.origin === 'null' ? `${url.protocol}//${url.host}` : url.origin;
  return url.protocol === 'data:' || origin === location.origin || allowed.value.includes(origin)
    ? undefined
    : origin;
}

export const blockedOrigins = (effect: Effect) => [
  ...new Set(Object.values(effect.particles).flatMap((type) => blockedOrigin(type) ?? [])),
];

function withoutSprites(effect: Effect, where: (type: ParticleType) => unknown): Effect {
  const plain = (type: ParticleType) => ({
    ...type,
    look: { ...type.look, sprite: undefined, flipbook: undefined },
  });
  return { ...effect, particles: mapValues(effect.particles, (type) => (where(type) ? plain(type) : type)) };
}

export const withoutBlockedImages = (effect: Effect) => withoutSprites(effect, blockedOrigin);
export const withoutImages = (effect: Effect) => withoutSprites(effect, imageOf);
