// The images that an effect names. Those of other origins are not fetched until the visitor agrees, and
// none holds up the preview.
import { SparkfieldError, type Effect, type World } from 'sparkfield';
import { isRecord, mapValues, withField } from './json.js';
import { effectsIn, mapEffects, type Include } from './nesting.js';
import { Store } from './store.js';

/** Milliseconds for which an image may keep the picture waiting. */
const PATIENCE = 1000;

/** The origins agreed to. It lasts until the page is left. */
export const allowed = new Store<readonly string[]>([]);

type Source = 'image' | 'texture';

/** Wherever they lie in a look, a parameter or `images`: alone, or among others to pick from. */
function namesIn(part: unknown, source: Source): string[] {
  if (isRecord(part) && typeof part[source] === 'string') return [part[source]];
  return typeof part === 'object' && part
    ? Object.values(part).flatMap((inner) => namesIn(inner, source))
    : [];
}

function namesOf(root: Effect, source: Source): string[] {
  const parts = effectsIn(root).map(({ effect: { particles, params = {}, images = {}, includes = {} } }) => [
    Object.values(particles).map(({ look }) => look),
    Object.values(params),
    Object.values(images),
    Object.values(includes).map((include) => Object.values(include.params ?? {})),
  ]);
  return [...new Set(namesIn(parts, source))];
}

const imagesOf = (effect: Effect) => namesOf(effect, 'image');

/** Those that only a game can lend. */
export const texturesOf = (effect: Effect) => namesOf(effect, 'texture');

/** Puts a plain glow in the place of some images or textures, and for formulas plain grey. */
function without(root: Effect, names: readonly string[], source: Source = 'image'): Effect {
  if (!names.length) return root;
  function plain(part: unknown): unknown {
    if (Array.isArray(part)) return part.map(plain);
    if (!isRecord(part)) return part;
    if (names.includes(part[source] as string)) return 'glow';
    const changed = mapValues(part, plain);
    return changed.sprite === 'glow' ? withField(changed, 'flipbook', undefined) : changed;
  }
  const given = (include: Include) =>
    withField(include, 'params', include.params && mapValues(include.params, plain));
  return mapEffects(
    root,
    (effect) =>
      ({
        ...effect,
        ...(effect.includes && { includes: mapValues(effect.includes, given) }),
        ...(effect.params && { params: mapValues(effect.params, plain) }),
        ...(effect.images && {
          images: mapValues(effect.images, (image) =>
            plain(image) === 'glow' ? { colors: [['gray']] } : image,
          ),
        }),
        particles: mapValues(effect.particles, (type) => withField(type, 'look', plain(type.look))),
      }) as Effect,
  );
}

/** Any world fetches what `images` names, so one that only checks an effect is given none. */
export const withNothingToFetch = (root: Effect) =>
  without(
    root,
    effectsIn(root).flatMap(({ effect }) => namesIn(Object.values(effect.images ?? {}), 'image')),
  );

/** The origin that would need asking about, if any. */
function blockedOrigin(image: string): string | undefined {
  if (image.startsWith('data:') || !URL.canParse(image, document.baseURI)) return undefined;
  const url = new URL(image, document.baseURI);
  const origin = url.origin === 'null' ? `${url.protocol}//${url.host}` : url.origin;
  return url.protocol === 'data:' || origin === location.origin || allowed.value.includes(origin)
    ? undefined
    : origin;
}

export const blockedOrigins = (effect: Effect) => [
  ...new Set(imagesOf(effect).flatMap((image) => blockedOrigin(image) ?? [])),
];

/** Loads effects into one world. */
export class Loader {
  /** The images of the last effect that loaded whole. */
  #arrived: string[] = [];
  /** When each of the others that the newest effect waits for was first asked for. */
  #asked = new Map<string, number>();

  constructor(private readonly world: World) {}

  /** Calls `show` with what can play, and why that is not all of it: again, if an image comes late. */
  async load(written: Effect, show: (effect: Effect, problem?: string) => void): Promise<void> {
    const unhosted = without(written, texturesOf(written), 'texture');
    const effect = without(unhosted, imagesOf(written).filter(blockedOrigin));
    const missing = imagesOf(effect).filter((image) => !this.#arrived.includes(image));
    const remote = missing.filter((image) => !image.startsWith('data:'));
    const now = performance.now();
    this.#asked = new Map(remote.map((image) => [image, this.#asked.get(image) ?? now]));

    const showStandIn = (problem: string) => show(without(effect, missing), problem);
    const late = remote.map((image) => JSON.stringify(image.slice(0, 200))).join(', ');
    const timer =
      remote.length &&
      setTimeout(
        () => showStandIn(`There is no answer yet from ${late}. A plain glow stands in until it comes.`),
        Math.min(...this.#asked.values()) + PATIENCE - now,
      );
    try {
      await this.world.load(effect);
      this.#arrived = imagesOf(effect);
      show(effect);
    } catch (error) {
      const isOfImage =
        error instanceof SparkfieldError && ['load-failed', 'limit-exceeded'].includes(error.code);
      if (!isOfImage || !missing.length) throw error;
      showStandIn(error.message);
    } finally {
      clearTimeout(timer);
    }
  }
}
