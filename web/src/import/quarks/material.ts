// What a system is painted with.
import type { ImageSprite, Look } from '../../effect/types.js';
import type { Picture } from '../pictures/index.js';
import { deferred, longestSide } from '../pictures/pixels.js';
import type { Settings } from '../settings.js';
import type { Assets } from './assets.js';

export interface Texture {
  from: Settings;
  sprite: ImageSprite;
  /** Its width over its height, where that is known. */
  ratio: number | undefined;
  /** Whether the picture's first row is at its top, as is usual. */
  isUpright: boolean;
}

export interface Material {
  from: Settings;
  blend: Look['blend'];
  /** Whether alpha does nothing to it. */
  isOpaque: boolean;
  /** Whether it hides what is behind it. */
  isSolid: boolean;
  isTwoSided: boolean;
  /** Only of one that lights would fall on. No other's colour is used. */
  litColor: number[] | undefined;
  /** Whether it is of babylon.quarks, which lights every mesh by one fixed lamp. */
  hasLamp: boolean;
  texture: Texture | undefined;
}

/** By three.js's constants: `blending`, or for a custom one its two factors. Those of Babylon.js begin with b. */
const blends: Record<string, [Look['blend'], isOpaque?: boolean]> = {
  ...{ 0: ['alpha', true], 1: ['alpha'], 2: ['add'], 4: ['multiply'] },
  ...{ '204 205': ['alpha'], '204 201': ['add'], '201 201': ['add', true], '201 203': ['screen'] },
  ...{ '208 200': ['multiply'], '200 202': ['multiply'], '208 205': ['multiply'] },
  ...{
    b0: ['alpha', true],
    b1: ['add'],
    b2: ['alpha'],
    b4: ['multiply'],
    b6: ['add', true],
    b10: ['screen'],
  },
};

function blendKeyOf(material: Settings, isMissing: boolean): string {
  if (material.at('alphaMode').given) return `b${material.at('alphaMode').number()}`;
  const blending = material.at('blending').number(isMissing ? 2 : 1);
  if (blending !== 5) return String(blending);
  const adds = material.at('blendEquation').number(100) === 100;
  return adds ? `${material.at('blendSrc').number(204)} ${material.at('blendDst').number(205)}` : '';
}

/** A data texture is saved as its bytes. */
function rawPictureOf(url: Settings, assets: Assets): Picture | undefined {
  const [width, height] = ['width', 'height'].map((name) =>
    Math.floor(url.at(name).number(1, 1, longestSide)),
  ) as [number, number];
  const bytes = url.at('data').numbers();
  if (bytes.length === 4 * width * height && /^Uint8/.test(url.at('type').text()))
    return assets.pictures.compose(deferred(width, height, ({ data }) => data.set(bytes)));
  return void url.warn('This picture is not four bytes a pixel, so a plain square stands in for it.', '');
}

async function textureOf(reference: Settings, assets: Assets): Promise<Texture | undefined> {
  const texture = assets.find('textures', reference);
  const from =
    (texture && assets.find('images', texture.at('image'))?.at('url')) ?? texture?.at('url') ?? reference;
  if (!texture || !from.raw) return void from.warn('The file holds no picture for this texture.', '');
  const picture =
    typeof from.raw === 'object'
      ? rawPictureOf(from, assets)
      : await assets.pictures.namedOrRemote(from, from.text());
  const { pixels } = picture ?? {};
  return (
    picture && {
      from,
      sprite: assets.pictures.spriteOf(picture),
      ratio: pixels && pixels.width / pixels.height,
      isUpright: texture.at('flipY').flag(true),
    }
  );
}

const otherMaps = ['normalMap', 'emissiveMap', 'alphaMap', 'roughnessMap', 'metalnessMap', 'envMap'];

/** Older files have a texture and a blend in the system itself, and no material. */
export async function materialOf(
  system: Settings,
  assets: Assets,
): Promise<[Material, lacksPicture: boolean]> {
  const own = assets.find('materials', system.at('material'));
  const from = own ?? system;
  if (!own && system.at('material').given)
    system.at('material').warn('The file does not hold this material.');
  const map = from.at('map', 'texture');
  const key = blendKeyOf(from, !own && !map.given);
  if (!Object.hasOwn(blends, key))
    from.at('alphaMode', 'blending').warn('This blend is not carried over, so "alpha" is used.');
  const [blend, isOpaque = false] = Object.hasOwn(blends, key) ? blends[key]! : (['alpha'] as const);
  const isSolid = blend === 'alpha' && !from.at('transparent').over(system.at('transparent')).flag(!own);
  if (from.at('alphaTest').number() > 0.1) from.at('alphaTest').warn('Faint pixels are not cut away.');
  const kind = own?.at('type').text() ?? '';
  const isLit = /^Mesh(Standard|Physical)/.test(kind) && system.at('renderMode').raw === 2;
  if (isLit)
    for (const name of otherMaps)
      if (from.at(name).given) from.at(name).warn('This map is not carried over.');
  const color = from.at('color').number(0xffffff, 0, 0xffffff);
  system.ignore('texture', 'blending', 'transparent', 'depthTest', 'depthWrite', 'alphaTest');
  const texture = map.given ? await textureOf(map, assets) : undefined;
  const material = {
    from,
    blend,
    isOpaque: isOpaque || isSolid,
    isSolid,
    isTwoSided: from.at('side').number(kind.startsWith('Mesh') ? 0 : 2) === 2,
    litColor: isLit ? [16, 8, 0].map((shift) => ((color >> shift) & 255) / 255) : undefined,
    hasLamp: kind === 'QuarksMaterial',
    texture,
  };
  return [material, map.given && !texture];
}
