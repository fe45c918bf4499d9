import { isRecord } from '../effect/problems.js';
import { SparkfieldError } from '../errors.js';
import type { Syntax } from './read-source.js';
import type { ImportFormat } from './types.js';

/** Whether a key at any depth matches, and if `inner` is given, has a key of its own that matches that. */
export const mentions = (data: unknown, key: RegExp, inner?: RegExp): boolean =>
  typeof data === 'object' &&
  Object.entries(data ?? {}).some(
    ([name, value]: [string, unknown]) =>
      (key.test(name) &&
        (!inner || (isRecord(value) && Object.keys(value).some((own) => inner.test(own))))) ||
      mentions(value, key, inner),
  );

// tsParticles still reads the words of particles.js, so one word of its own settles it.
const particlesJsWords = /^(line_linked|retina_detect|out_mode|value_area|detect_on|onhover|onclick|anim)$/;
const tsParticlesWords =
  /^(links|lineLinked|outModes?|onHover|onClick|emitters|background|fullScreen|fps_?[lL]imit|detectRetina|animation|min|paint|preset|themes|responsive|absorbers|collisions)$/;

const designerKeys = /^(maxParticles|particleLifeSpan|startParticleSize|emitterType)$/i;
const tsParticlesParts = /^(number|move|shape|size|color|paint|opacity|links|line_linked|life)$/;

function recognise(syntax: Syntax, data: Record<string, unknown>): ImportFormat | undefined {
  const has = (...keys: string[]) => keys.some((key) => Object.hasOwn(data, key));
  const isDesigned = Object.keys(data).filter((key) => designerKeys.test(key)).length > 1;
  if (isDesigned) return syntax === 'pex' ? 'pex' : 'plist';
  if (syntax !== 'json') return undefined;
  if (has('particles') && (has('start') || typeof data.version === 'number')) return 'sparkfield';
  if (mentions({ file: data }, /^(file|object|\d+)$/, /^ps$/)) return 'quarks';
  if (Array.isArray(data.behaviors)) return 'pixi';
  if (isRecord(data.lifetime) && has('frequency', 'spawnType', 'maxParticles')) return 'pixi-editor';

  const { particles, emitters, interactivity } = data;
  const hasParticles =
    isRecord(particles) && Object.keys(particles).some((key) => tsParticlesParts.test(key));
  const hasEmitters = mentions(emitters, /^(rate|particles|position|startCount)$/);
  // Every option of tsParticles has a default, so a file may hold no more than its heading.
  const isBare =
    has('preset', 'fullScreen', 'manualParticles', 'themes', 'responsive', 'absorbers') ||
    Object.keys(data).sort().join() === 'key,name';
  if (hasParticles || hasEmitters || isRecord(interactivity) || isBare) {
    return mentions(data, particlesJsWords) && !mentions(data, tsParticlesWords)
      ? 'particles.js'
      : 'tsparticles';
  }
  return undefined;
}

export function formatOf(syntax: Syntax, data: unknown): ImportFormat {
  const format = isRecord(data) && recognise(syntax, data);
  if (format) return format;
  throw new SparkfieldError(
    'invalid-effect',
    "This is not an effect of Pixi's particle emitter, Particle Designer, particles.js, tsParticles, three.quarks or Sparkfield.",
  );
}
