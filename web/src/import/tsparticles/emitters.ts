// Reads `emitters`, and the modes that emit at the pointer.
import type { Burst, Shape } from '../../effect/types.js';
import { code, formula, headed, product, type Term, vector } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { isFixed, isZero, meanOf, ordered, type Range, valueOf } from '../values.js';
import type { Cast } from './cast.js';
import { type Dot, frameRate } from './dot.js';
import { placeInView } from './move.js';
import { type Part, portion } from './scene.js';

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
const countOf = (quantity: Range): Term =>
  isFixed(quantity) ? Math.ceil(quantity[0]) : code`ceil(mix(${quantity[0]}, ${quantity[1]}, random(time)))`;

const quantityOf = (emitter: Settings) => emitter.at('rate').at('quantity').range(1, 0);

/** Gives what scatters a particle over the emitter's area, and that area's half size in percent of the view. */
function areaOf(emitter: Settings, pixel: number): [prepare: (dot: Dot) => void, reach: number[]] {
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
  const prepare = (dot: Dot) => {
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
  return [prepare, [width, height].map((length) => (isPrecise && length ? Infinity : length / 2))];
}

function spawnColorOf(emitter: Settings): Settings | undefined {
  const color = emitter.at('spawn').at('fill').at('color').over(emitter.at('spawnColor', 'spawnFillColor'));
  const animation = color.at('animation');
  const parts = [animation, ...['h', 's', 'l'].map((name) => animation.at(name))];
  if (parts.some((part) => part.at('enable').flag())) {
    animation.warn("The colour changes over each particle's life, and not from one particle to the next.");
  }
  emitter.at('spawn').at('fill').ignore('enable');
  return color.given ? color : undefined;
}

/** An emitter is a particle of its own, which lives for one spell of emitting. */
async function addEmitter(cast: Cast, emitter: Settings, isClicked: boolean): Promise<Output> {
  const position = emitter.at('position');
  const [across, down] = ['x', 'y'].map((axis): Range =>
    position.at(axis).given ? position.at(axis).range() : [0, 100],
  ) as [Range, Range];
  const [prepare, reach] = areaOf(emitter, cast.canvas.pixel);
  const [overrides = emitter.at('particles'), ...others] = emitter.at('particles').items();
  for (const other of others) other.warn('Only the first set of options is used.');
  const ownDirection = overrides.at('move').at('direction').over(emitter.at('direction'));
  const parts = await cast.partsOf({
    name: 'emitted',
    overrides,
    prepare,
    spawnColor: spawnColorOf(emitter),
    direction: ownDirection.given ? ownDirection : undefined,
    fillsView: false,
    startsInside:
      isClicked || [across, down].every(([low, high], i) => low >= reach[i]! && high <= 100 - reach[i]!),
  });

  const source = new Draft();
  const offset = isClicked ? undefined : source.hold(code`spot`, placeInView(across, down));
  const shape: Shape | undefined = offset
    ? { type: 'sphere', offset: { formula: code`${offset}` } }
    : undefined;
  const life = emitter.at('life');
  const [duration, pause] = [life.at('duration').range(0, 0), life.at('delay').range(0, 0)];
  const lives = Math.ceil(life.at('count').number(0)) > 0 ? Math.ceil(life.at('count').number(0)) : Infinity;
  const waits = life.at('wait').flag();
  const gap = gapsOf(emitter.at('rate').at('delay').range(0.1, 0));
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
  if (startCount && hasSpells)
    emitter.at('startCount').warn('These particles come at the start of each spell, and not only the first.');
  for (const { particle, share } of parts) {
    if (startCount)
      cast.emit(emitter, { particle, count: formula(portion(startCount, share)), shape }, source);
    if (!isZero(quantity))
      cast.emit(
        emitter,
        { particle, count: formula(portion(countOf(quantity), share)), ...timing, shape },
        source,
      );
  }

  const particle = cast.addSource(source);
  if (isClicked) {
    cast.emit(emitter, cast.onClick(particle, 1));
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
    cast.emit(emitter, {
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

async function addTrail(cast: Cast, mode: Settings, needsPress: boolean): Promise<Output> {
  const parts = await cast.partsOf({
    name: 'trail',
    overrides: mode.at('particles'),
    fillsView: !mode.at('particles').given,
    startsInside: true,
  });
  const every = Math.max(1 / frameRate, mode.at('delay').number(1, 0));
  const quantity = Math.ceil(mode.at('quantity').number(1, 0));
  let condition = needsPress ? code`pointerDown` : code`hasPointer`;
  if (mode.at('pauseOnStop').flag()) {
    const { start } = cast;
    const rest = start.track(code`rest`, code`distance(pointer, lastPointer) > 0 ? 0 : rest + dt`, 1e6);
    start.track(code`lastPointer`, code`pointer`);
    condition = code`${condition} && ${rest} < ${every}`;
  }
  for (const { particle, share } of parts)
    cast.emit(mode, cast.whilePointing(particle, portion(quantity, share), every, condition));
  return { parts, total: Infinity };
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
  if (isModern && mode && emitters.some((emitter) => !isZero(quantityOf(emitter)))) {
    const event = file.at('interactivity').at('events').at('onClick', 'onclick');
    event
      .at('mode')
      .warn('After a click, tsParticles 4 runs every emitter twice as fast. Here they keep their pace.');
  }

  const outputs: Output[] = [];
  for (const emitter of emitters) {
    if (!emitter.at('autoPlay').flag(true))
      emitter.warn('This emitter waits for a call from the page, so it is left out.');
    else if (outputs.length >= mostEmitters)
      emitter.warn(`Only the first ${mostEmitters} emitters are carried over.`);
    else outputs.push(await addEmitter(cast, emitter, clicked.includes(emitter)));
  }
  const trail = onHover.get('trail') ?? onClick.get('trail');
  if (trail) outputs.push(await addTrail(cast, trail, !onHover.has('trail')));
  return outputs;
}
