// Reads `emitters`, and the modes that emit at the pointer.
import type { Burst } from '../../effect/types.js';
import { code, draw, formula, headed, product, sum, type Term, vector } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { isFixed, isZero, meanOf, ordered, type Range, scaled, valueOf } from '../values.js';
import { addCannon } from './cannon.js';
import type { Cast } from './cast.js';
import { fromTone, readColor } from './colors.js';
import { type Dot, frameRate } from './dot.js';
import { restOf } from './gestures.js';
import { placeOf } from './move.js';
import { channelsOf } from './paint.js';
import type { Role } from './particle.js';
import { type Part, portion, shapeAt } from './scene.js';

/** What an emitter gives, for the limit on the number of particles. */
export interface Output {
  parts: Part[];
  /** Particles a second, if it is steady and endless. */
  rate?: number;
  /** Particles in all. */
  total: number;
}

/** The engine emits at most once a frame. */
const gapsOf = (delay: Range) =>
  ordered(Math.max(delay[0], 1 / frameRate), Math.max(delay[1], 1 / frameRate));

/** The engine rounds each draw up. */
const countOf = ({ scene: { params } }: Cast, quantity: Range): Term =>
  isFixed(quantity)
    ? params.scaled('count', Math.ceil(quantity[0]))
    : product(code`ceil(mix(${quantity[0]}, ${quantity[1]}, random(time)))`, params.scaled('count', 1));

const quantityOf = (emitter: Settings) => emitter.at('rate').at('quantity').range(1, 0);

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

/** An emitter's colour moves on by a step with each particle that it makes. */
function spawnColorOf(emitter: Settings, file: Settings, isClicked: boolean): Role['color'] {
  const fill = emitter.at('spawn').at('fill');
  const color = fill.at('color').over(emitter.at('spawnColor', 'spawnFillColor'));
  fill.ignore('enable');
  if (!color.given) return undefined;
  const gap = meanOf(gapsOf(emitter.at('rate').at('delay').range(0.1, 0)));
  // A particle does not know when its emitter was clicked, so it takes any moment of that one's life.
  const lasts = Math.max(1, meanOf(emitter.at('life').at('duration').range(0, 0)) / gap);
  const bursts = isClicked ? draw([0, lasts]) : code`floor(time / ${gap} + 0.5) + random()`;
  const born = product(Math.ceil(meanOf(quantityOf(emitter))), bursts);
  const perStep = file.at('fpsLimit').number(120, 1) / (1000 * gap);
  return (dot, own) => {
    const first = readColor(color, dot.params) ?? own();
    const channels = channelsOf(color.at('animation'));
    if (!channels.filter((channel) => channel.enabled()).length) return first;
    const tone = first.tone(dot).map((start, i) => {
      if (!channels[i]?.enabled()) return start;
      const [unit, top] = i ? [0.01, 1] : [3.6, 360];
      const [low, high] = scaled(channels[i].at('offset').range(), unit);
      const step = meanOf(channels[i].at('speed').range(1)) * perStep * (i ? unit : 1) + (low + high) / 2;
      channels[i].ignore();
      const moved = sum(product(step, born), draw([(low - high) / 2, (high - low) / 2]));
      return code`mod(${sum(start, dot.hold(code`shift`, moved))}, ${top})`;
    });
    return fromTone(tone);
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

  // The engine's timer runs on from spell to spell, so one spell has this many bursts on average.
  const bursts = isZero(duration) ? Infinity : meanOf(duration) / meanOf(gap);
  const repeat = Math.max(1, Math.ceil(bursts - 1e-6));
  const isCounted = isFixed(duration) && isFixed(gap) && repeat <= 1e6;
  if (!isZero(duration))
    source.fields.life = valueOf(ordered(Math.max(duration[0], 1e-3), Math.max(duration[1], 1e-3)));
  const timing: Partial<Burst> = {
    delay: waits && !hasSpells ? valueOf(gap) : undefined,
    every: isCounted && repeat === 1 ? undefined : valueOf(gap),
    repeat: isCounted && repeat > 1 ? repeat : undefined,
    probability: hasSpells && isCounted && repeat - bursts > 1e-6 ? bursts / repeat : undefined,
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
    const period = ordered(
      Math.max(1 / frameRate, duration[0] + pause[0]),
      Math.min(1e6, Math.max(1 / frameRate, duration[1] + pause[1])),
    );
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

/** With `colorCoords`, each of hue, saturation and lightness may follow the place of birth. */
function placedColorOf(coords: Settings): Role['color'] {
  if (!coords.given) return undefined;
  const place = code`(position - viewCenter).xy / viewSize.xy * vec2(1, -1) + 0.5`;
  return (dot, own) => {
    const tone = own()
      .tone(dot)
      .map((start, i) => {
        const channel = coords.at('hsl'[i]!);
        const [x, y] = [channel.at('weights').at('x').number(), channel.at('weights').at('y').number()];
        if (!(x || y)) return (channel.ignore(), start);
        const [low, high] = scaled(
          channel.at('value').given ? channel.at('value').range() : [0, i ? 100 : 360],
          i ? 0.01 : 1,
        );
        return dot.define(
          dot.fresh(code`placed`),
          code`mix(${low}, ${high}, clamp(dot(${place}, vec2(${x}, ${y})), 0, 1))`,
        );
      });
    return fromTone(tone);
  };
}

async function addTrail(cast: Cast, mode: Settings, needsPress: boolean): Promise<Output> {
  const { scene } = cast;
  const overrides = mode.at('particles');
  const color = placedColorOf(mode.at('colorCoords'));
  const parts = await cast.partsOf({ name: 'trail', overrides, color, fillsView: !overrides.given });
  const every = Math.max(1 / frameRate, mode.at('delay').number(1, 0));
  const quantity = Math.ceil(mode.at('quantity').number(1, 0));
  let condition = needsPress ? code`pointerDown` : code`hasPointer`;
  if (mode.at('pauseOnStop').flag()) condition = code`${condition} && ${restOf(scene.host)} < ${every}`;
  for (const { particle, share } of parts)
    scene.emit(mode, scene.whilePointing(particle, portion(quantity, share), every, condition));
  return { parts, total: Infinity };
}

/** One particle that stays under the pointer. */
async function addCursor(cast: Cast, mode: Settings): Promise<void> {
  const { scene } = cast;
  function prepare(dot: Dot): void {
    dot.step.push(code`position = hasPointer ? pointer : position`);
    dot.links = undefined;
  }
  const [first] = await cast.partsOf({
    name: 'cursor',
    overrides: mode.at('options'),
    fillsView: false,
    isHeld: true,
    prepare,
  });
  // Its `stopDelay` is in milliseconds.
  const patience = mode.at('stopDelay').number(0, 0) / 1000 + 2 / frameRate;
  const isThere = mode.at('pauseOnStop').flag()
    ? code`hasPointer && ${restOf(scene.start)} < ${patience}`
    : code`hasPointer`;
  scene.emit(mode, {
    particle: first!.particle,
    keep: formula(code`${isThere} ? 1 : 0`),
    shape: shapeAt(code`pointer`),
  });
  mode.ignore('replaceCursor');
}

/** More would leave the start type no room. */
const mostEmitters = 16;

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
