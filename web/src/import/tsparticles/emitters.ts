// Reads `emitters`, and gathers those and the modes that emit.
import type { Burst } from '../../effect/types.js';
import { code, formula, headed, product, type Term, vector } from '../code.js';
import { Draft, mostEmitters } from '../draft.js';
import type { Settings } from '../settings.js';
import { clamp, isFixed, isZero, meanOf, ordered, type Range, scaled, valueOf } from '../values.js';
import { addCannon } from './cannon.js';
import type { Cast } from './cast.js';
import { type Dot, frameRate } from './dot.js';
import { placeOf } from './places.js';
import { addCursor, addTrail } from './pointer-emitters.js';
import { gapsOf, quantityOf } from './rates.js';
import { type Part, portion, shapeAt } from './scene.js';
import { spawnColorOf } from './spawn-colors.js';

/** What an emitter gives, for the limit on the number of particles. */
export interface Output {
  parts: Part[];
  /** Particles a second, if it is steady and endless. */
  rate?: number;
  /** Particles in all. */
  total: number;
}

/** The engine rounds each draw up. */
const countOf = ({ scene: { params } }: Cast, quantity: Range): Term =>
  isFixed(quantity)
    ? params.scaled('count', Math.ceil(quantity[0]))
    : product(code`ceil(mix(${quantity[0]}, ${quantity[1]}, random(time)))`, params.scaled('count', 1));

/** Gives what scatters a particle over the emitter's area. */
function areaOf(emitter: Settings, pixel: number): (dot: Dot) => void {
  const size = emitter.at('size');
  const isPrecise = size.at('mode').choice(['percent', 'precise'], 'percent') === 'precise';
  const [width, height] = [size.at('width').number(0, 0), size.at('height').number(0, 0)];
  const shape = emitter.at('shape').shortFor('type');
  const kind = shape.at('type').text('square');
  if (kind !== 'square' && kind !== 'circle')
    shape.warn('This shape is not carried over, so a rectangle is used.');
  const isFilled = emitter.at('fill').flag(true);
  const extent = isPrecise
    ? vector(width * pixel, height * pixel)
    : code`viewSize * ${vector(width / 100, height / 100)}`;
  return (dot) => {
    if (!width && !height) return;
    let spot = code`vec3(random() - 0.5, random() - 0.5, 0)`;
    if (kind === 'circle') {
      spot = code`${product(0.5, isFilled ? code`sqrt(random())` : 1, headed(dot.vary(code`around`, [0, 360])))}`;
    } else if (!isFilled) {
      const [along, side] = [code`random() - 0.5`, code`sign(random() - 0.5) / 2`];
      spot = code`(random() < 0.5 ? ${vector(along, side)} : ${vector(side, along)})`;
    }
    dot.birth.unshift(code`position += ${extent} * ${spot}`);
  };
}

/** An emitter is a particle of its own, which lives for one spell of emitting. */
async function addEmitter(cast: Cast, emitter: Settings, isClicked: boolean): Promise<Output> {
  const [overrides = emitter.at('particles'), ...others] = emitter.at('particles').items();
  for (const other of others) other.warn('Only the first set of options is used.');
  const ownDirection = overrides.at('move').at('direction').over(emitter.at('direction'));
  const parts = await cast.partsOf({
    name: 'emitted',
    overrides,
    prepare: areaOf(emitter, cast.scene.pixel),
    color: spawnColorOf(emitter, cast.canvas.file, isClicked),
    direction: ownDirection.given ? ownDirection : undefined,
    fillsView: false,
  });

  const source = new Draft();
  const shape = isClicked ? undefined : shapeAt(source.hold(code`spot`, placeOf(emitter.at('position'))));
  const life = emitter.at('life');
  // Once there has been a click, version 4 moves emitters on twice in each frame.
  const haste = isClicked && cast.canvas.isModern ? 0.5 : 1;
  const [duration, pause] = [scaled(life.at('duration').range(0, 0), haste), life.at('delay').range(0, 0)];
  const lives = Math.ceil(life.at('count').number(0)) > 0 ? Math.ceil(life.at('count').number(0)) : Infinity;
  const waits = life.at('wait').flag();
  const gap = scaled(gapsOf(emitter.at('rate').at('delay').range(0.1, 0)), haste);
  const quantity = quantityOf(emitter);
  const hasSpells = !isZero(duration) && lives > 1;

  // The engine's timer runs on from spell to spell, so each but the first has this many bursts on average.
  const bursts = isZero(duration) ? Infinity : meanOf(duration) / meanOf(gap);
  const repeat = Math.max(1, Math.ceil(bursts - 1e-6));
  const isCounted = isFixed(duration) && isFixed(gap) && repeat <= 1e6;
  if (!isZero(duration))
    source.fields.life = valueOf(ordered(Math.max(duration[0], 1e-3), Math.max(duration[1], 1e-3)));
  const chance = waits ? bursts / repeat : code`time <= ${duration[0]} ? 1 : ${bursts / repeat}`;
  const timing: Partial<Burst> = {
    delay: waits && !hasSpells ? valueOf(gap) : undefined,
    every: isCounted && repeat === 1 ? undefined : valueOf(gap),
    repeat: isCounted && repeat > 1 ? repeat : undefined,
    probability: hasSpells && isCounted && repeat - bursts > 1e-6 ? formula(chance) : undefined,
  };
  const startCount = emitter.at('startCount').number(0, 0);
  cast.scene.params.offer('count', Math.ceil(quantity[1] || startCount));
  if (startCount && hasSpells)
    emitter.at('startCount').warn('These particles come at the start of each spell, and not only the first.');
  for (const { particle, share } of parts) {
    if (startCount)
      cast.scene.emit(
        emitter,
        { particle, count: formula(portion(countOf(cast, ordered(startCount)), share)), shape },
        source,
      );
    if (!isZero(quantity))
      cast.scene.emit(
        emitter,
        { particle, count: formula(portion(countOf(cast, quantity), share)), ...timing, shape },
        source,
      );
  }

  const [particle] = cast.scene.add('emitter', source);
  if (isClicked) {
    cast.scene.emit(emitter, cast.scene.onClick(particle, 1));
    if (hasSpells || (waits && !isZero(pause)))
      life.warn('An emitter that a click makes starts at once, and lives once.');
  } else {
    // The engine counts the frame in which a spell ends as the first of the pause.
    const periodAt = (end: 0 | 1) =>
      clamp(duration[end] + Math.max(0, pause[end] - 1 / frameRate), 1 / frameRate, 1e6);
    const period = ordered(periodAt(0), periodAt(1));
    if (hasSpells && !isFixed(pause))
      life.at('delay').warn('One pause is drawn from this range, and used each time.');
    const spells = hasSpells ? { every: valueOf(period), repeat: isFinite(lives) ? lives : undefined } : {};
    cast.scene.emit(emitter, {
      particle,
      count: 1,
      delay: waits && !isZero(pause) ? valueOf(pause) : undefined,
      ...spells,
    });
  }
  emitter.ignore('name', 'autoPlay', 'position');
  const flow =
    (meanOf(quantity) / meanOf(gap)) *
    (hasSpells ? meanOf(duration) / (meanOf(duration) + meanOf(pause)) : 1);
  const total = isClicked
    ? Infinity
    : startCount + (quantity[1] && quantity[1] * repeat * (hasSpells ? lives : 1));
  return { parts, total, rate: isClicked || startCount || isFinite(total) ? undefined : flow };
}

export async function addEmitters(cast: Cast): Promise<Output[]> {
  const { file, interactivity, isModern } = cast.canvas;
  const { onHover, onClick } = interactivity;
  const mode = onClick.get('emitters');
  const clicked = (mode?.at('value').given ? mode.at('value') : mode)?.items() ?? [];
  const random = mode?.at('random');
  if (random?.enabled(true) && clicked.length > random.at('count').number(1)) {
    random.warn('A click makes all of these emitters, and not a choice of them.');
  }

  const emitters = [...file.at('emitters').items(), ...clicked];
  if (
    isModern &&
    mode &&
    file
      .at('emitters')
      .items()
      .some((emitter) => !isZero(quantityOf(emitter)))
  ) {
    const event = file.at('interactivity').at('events').at('onClick', 'onclick');
    event
      .at('mode')
      .warn('After a click, tsParticles 4 runs every emitter twice as fast. Here they keep their pace.');
  }

  const outputs: Output[] = [];
  for (const [i, emitter] of emitters.entries()) {
    if (!emitter.at('autoPlay').flag(true))
      emitter.warn('This emitter waits for a call from the page, so it is left out.');
    else if (outputs.length >= mostEmitters)
      emitter.warn(`Only the first ${mostEmitters} emitters are carried over.`);
    else outputs.push(await addEmitter(cast, emitter, i >= emitters.length - clicked.length));
  }
  const trail = onHover.get('trail') ?? onClick.get('trail');
  if (trail) outputs.push(await addTrail(cast, trail, !onHover.has('trail')));
  if (onClick.has('cannon')) outputs.push(await addCannon(cast, onClick.get('cannon')!));
  if (outputs.length) onClick.get('pause')?.warn('A click does not stop emitters.');
  if (onHover.has('particle')) await addCursor(cast, onHover.get('particle')!);
  return outputs;
}
