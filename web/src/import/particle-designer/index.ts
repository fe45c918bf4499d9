// Particle Designer: a .plist as Cocos2D plays it, and a .pex as Starling does.
import type { Shape } from '../../effect/types.js';
import { Draft } from '../draft.js';
import { addFlow } from '../flow.js';
import { frame } from '../framing.js';
import type { Mapping } from '../mapping.js';
import { around, clamp, isFixed, ordered, type Range, valueOf } from '../values.js';
import { Design } from './design.js';
import { addColor, addRotation, addSize, addTexture } from './look.js';
import { gravityMode, radiusMode } from './motion.js';

const shortestLife = 0.001;

/** Cocos emits only when it steps, so a duration of under two frames is one burst. */
const instant = 2 / 60;

function addEmission(design: Design, emitter: Draft, span: Range, life: Range, shape?: Shape): void {
  const { file } = design;
  const most = Math.floor(file.at('maxParticles').number(0, 0));
  const seconds = file.at('duration').number(-1);
  const duration = seconds < 0 ? Infinity : seconds;
  // One whose life comes out as 0 or less is never seen.
  const [short, long] = span;
  const seen = isFixed(span) ? Number(long > 0) : clamp(long / (long - short));
  const rate = file.at('emissionRate').number(0, 0) || most / Math.max(0, (short + long) / 2);
  if (!most) return file.at('maxParticles').warn('There is no room for a particle, so the effect is empty.');
  if (!seen) return file.at('particleLifespan').warn('No particle lives to be seen, so the effect is empty.');
  if (isFinite(rate) || duration > instant) {
    // The first particle comes after one interval, which shows only in a slow stream.
    const delay = rate < 60 ? Math.min(1e6, 1 / rate) : undefined;
    const flow = { rate: rate * seen, life, most, delay, duration: duration - (delay ?? 0), shape };
    if (flow.duration >= 0) addFlow(emitter, 'particle', flow);
    else file.at('duration').warn('The emitter stops before its first particle, so the effect is empty.');
  } else {
    emitter.emit.push({ particle: 'particle', count: Math.round(most * seen), shape });
  }
}

const mapping =
  (isPex: boolean): Mapping =>
  async (file, context) => {
    const design = new Design(file, isPex, context);
    const [emitter, type] = [new Draft(), new Draft()];
    const span = around(
      Math.max(file.at('particleLifespan').number(), isPex ? 0.01 : 0),
      file.at('particleLifespanVariance').number(),
    );
    const life = ordered(Math.max(shortestLife, span[0]), Math.max(shortestLife, span[1]));
    type.fields.life = valueOf(life);
    if (file.at('positionType').number(0, 0, 2)) type.fields.space = 'local';

    const move = file.at('emitterType').number(0, 0, 1) ? radiusMode : gravityMode;
    const { places, shape } = move(design, type, life);
    addEmission(design, emitter, span, life, shape);
    const size = addSize(design, type);
    addRotation(design, type);
    addColor(design, type);
    await addTexture(design, type);

    // Starling never reads it, and releases of Cocos disagree on what -1 means.
    const flip = file.at('yCoordFlipped');
    if (flip.number(1) < 0 && !isPex)
      flip.warn('Some engines mirror the motion for this. It is imported with y up.');
    // These tell where the emitter stood in the editor, and what the editor called things.
    file.ignore('sourcePosition', 'sourcePositionx', 'sourcePositiony', 'absolutePosition');
    file.ignore('spriteFrameUuid', 'textureUuid');
    return {
      name: file.at('configName').text().slice(0, 200) || undefined,
      view: frame(places, size / 2),
      start: 'emitter',
      particles: { emitter: emitter.finish(), particle: type.finish() },
    };
  };

export const fromPlist = mapping(false);
export const fromPex = mapping(true);
