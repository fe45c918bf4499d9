// Reads the `behaviors` of version 5.
import { quote } from '../../effect/problems.js';
import type { Settings } from '../settings.js';
import { ordered } from '../values.js';
import { colorOf, curveOf, steady } from './curves.js';
import {
  type Behaviors,
  chainsOf,
  pointOf,
  rectOf,
  type Shared,
  type Spawn,
  type Textures,
} from './emitter.js';

/** The most frames that a flipbook has. */
const mostFrames = 4096;

const between = (config: Settings, min: string, max: string) =>
  ordered(config.at(min).number(), config.at(max).number());

const shared = (config: Settings, name: string): Shared => ({
  curve: curveOf(config.at(name), (value) => value.number(1)),
  share: ordered(config.at('minMult').number(1, 0), 1),
});

function texturesOf(from: Settings): Textures {
  const names: Textures['names'] = [];
  for (const item of from.items()) {
    const entry = item.shortFor('texture');
    const name = entry.at('texture').text();
    const count = entry.at('count').number(1, 0, Math.max(0, mostFrames - names.length));
    for (let i = 0; i < (count || 1); i++) names.push([name, item]);
  }
  return { names, from };
}

function animationOf(anim: Settings): Textures {
  const rate = anim.at('framerate');
  const fps = rate.raw === 'matchLife' ? (rate.ignore(), -1) : rate.number(60, -1000, 1000) || 60;
  return { ...texturesOf(anim.at('textures')), animation: { fps, loops: anim.at('loop').flag() } };
}

const torusOf = (data: Settings): Spawn => ({
  in: 'torus',
  center: pointOf(data),
  radius: between(data, 'innerRadius', 'radius'),
  turns: data.at('affectRotation').flag(),
});

const shapes = { rect: rectOf, torus: torusOf, circle: torusOf, polygonalChain: chainsOf };

const readers: Record<string, (config: Settings) => Partial<Behaviors>> = {
  alpha: (config) => ({ alpha: curveOf(config.at('alpha'), (value) => value.number(1)) }),
  alphaStatic: (config) => ({ alpha: steady(config.at('alpha').number(1)) }),
  color: (config) => ({ color: curveOf(config.at('color'), colorOf) }),
  colorStatic: (config) => ({ color: steady(colorOf(config.at('color'))) }),
  scale: (config) => ({ scale: shared(config, 'scale') }),
  scaleStatic: (config) => ({
    scale: { curve: steady(1), share: ordered(config.at('min').number(1, 0), config.at('max').number(1, 0)) },
  }),
  blendMode: (config) => ({ blend: config.at('blendMode') }),

  moveSpeed: (config) => ({
    movement: { by: 'speed', from: config.at('speed'), ...shared(config, 'speed') },
  }),
  moveSpeedStatic: (from) => ({
    movement: { by: 'speed', from, curve: steady(1), share: between(from, 'min', 'max') },
  }),
  movePath: (config) => ({ movement: { by: 'path', path: config.at('path'), ...shared(config, 'speed') } }),
  moveAcceleration: (config) => ({
    movement: {
      by: 'acceleration',
      speed: between(config, 'minStart', 'maxStart'),
      acceleration: pointOf(config.at('accel')),
      topSpeed: config.at('maxSpeed').number(0, 0),
      turns: config.at('rotate').flag(),
    },
  }),

  rotation: (config) => ({
    rotation: {
      start: between(config, 'minStart', 'maxStart'),
      speed: between(config, 'minSpeed', 'maxSpeed'),
      acceleration: config.at('accel').number(),
    },
  }),
  rotationStatic: (config) => ({
    rotation: { start: between(config, 'min', 'max'), speed: [0, 0], acceleration: 0 },
  }),
  noRotation: (config) => ({ fixedRotation: config.at('rotation').number() }),

  textureSingle: (config) => ({ textures: texturesOf(config.at('texture')) }),
  textureRandom: (config) => ({ textures: texturesOf(config.at('textures')) }),
  textureOrdered(config) {
    const textures = texturesOf(config.at('textures'));
    if (textures.names.length > 1) textures.from.warn('Particles take these at random, and not in turn.');
    return { textures };
  },
  animatedSingle: (config) => ({ textures: animationOf(config.at('anim')) }),
  animatedRandom(config) {
    const [first, ...others] = config.at('anims').items();
    for (const other of others)
      other.warn('All particles play the first animation, and none plays this one.');
    return { textures: first && animationOf(first) };
  },

  spawnPoint: () => ({}),
  spawnBurst(config) {
    const [start, spacing] = pointOf(config, 'start', 'spacing');
    return { spawns: [{ in: 'burst', start, spacing, distance: config.at('distance').number() }] };
  },
  spawnShape(config) {
    const shape = config.at('type').lookUp(shapes);
    if (!shape) config.warn("This shape is not one of Pixi's own, and is not carried over.");
    return { spawns: shape ? [shape(config.at('data'))] : [] };
  },
};

export function readBehaviors(file: Settings): Behaviors {
  const behaviors: Behaviors = { spawns: [] };
  for (const item of file.at('behaviors').items()) {
    const read = item.at('type').lookUp(readers);
    if (!read)
      item.warn(
        `The behaviour ${quote(item.at('type').text())} is not one of Pixi's own, and is not carried over.`,
      );
    const { spawns = [], ...rest } = read?.(item.at('config')) ?? {};
    const clashes = Object.keys(rest).some((key) => key in behaviors);
    if (clashes || (spawns.length && behaviors.spawns.some((spawn) => spawn.in === spawns[0]!.in))) {
      item.warn('An earlier behaviour does the same job, and only that one is carried over.');
    } else {
      Object.assign(behaviors, rest).spawns.push(...spawns);
    }
  }
  return behaviors;
}
