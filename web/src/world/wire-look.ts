// A look as the engine reads it: each sprite by name, and its pictures by number.
import type { CheckedType } from '../effect/checked.js';
import type { SpriteSource } from '../effect/index.js';
import type { SpriteOption } from '../effect/types.js';
import type { Sheet } from '../sprites/index.js';

type Look = CheckedType['look'];
type Sprite = NonNullable<NonNullable<Look>['sprite']>;

const isPicture = (sprite: SpriteOption): sprite is SpriteSource =>
  typeof sprite === 'object' && !('polygon' in sprite);

const isPick = (sprite: Sprite | undefined) => typeof sprite === 'object' && 'pick' in sprite;

/** Every sprite of a look, with its field. */
export function spritesOf(look: Look): [field: string, sprite: SpriteOption | undefined][] {
  const sprite = look?.sprite;
  const own: ReturnType<typeof spritesOf> = isPick(sprite)
    ? sprite.pick.map((option, i) => [`sprite.pick[${i}]`, option])
    : [['sprite', sprite]];
  return [...own, ['trail.sprite', look?.trail?.sprite], ['ribbon.sprite', look?.ribbon?.sprite]];
}

function wireOption(sprite: SpriteOption): { sprite: string; sides?: number } {
  if (typeof sprite === 'string') return { sprite };
  if ('polygon' in sprite) return { sprite: 'polygon', sides: sprite.polygon };
  return { sprite: 'texture' in sprite ? 'texture' : 'image' };
}

export function wireLook(look: NonNullable<Look>, numberImage: (sheet: Sheet) => number): object {
  function wireSprite(sprite: Sprite, grid: Sheet['grid']): object {
    const options = isPick(sprite) ? sprite.pick : [sprite];
    const pictures = options.filter(isPicture);
    return {
      // A pick of shapes alone goes by the name of the plain ones.
      ...wireOption(pictures[0] ?? (isPick(sprite) ? 'disc' : sprite)),
      image: pictures.length && numberImage({ pictures, isPick: isPick(sprite), grid }),
      picks: isPick(sprite) ? options.map(wireOption) : [],
    };
  }
  const { columns = 1, rows = 1 } = look.flipbook ?? {};
  const wireBand = (band: typeof look.trail) => band && { ...band, ...wireSprite(band.sprite!, [1, 1]) };
  const meshes = look.mesh && 'pick' in look.mesh ? look.mesh.pick : [look.mesh];
  // A box stands in for a host's own mesh.
  const [mesh, ...otherMeshes] = meshes.map((one) => (one && 'host' in one ? { type: 'box', ...one } : one));
  return {
    ...look,
    mesh,
    otherMeshes,
    ...wireSprite(look.sprite!, [columns, rows]),
    blendIsValue: typeof look.blend !== 'string',
    facingIsValue: typeof look.facing !== 'string',
    trail: wireBand(look.trail),
    ribbon: wireBand(look.ribbon),
  };
}
