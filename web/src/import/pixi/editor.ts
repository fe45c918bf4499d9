// Reads the files of the editor, which versions 4 and earlier play.
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { isZero, ordered, scaled } from '../values.js';
import { colorOf, curveOf } from './curves.js';
import {
  type Behaviors,
  chainsOf,
  type Movement,
  pointOf,
  rectOf,
  type Shared,
  type Spawn,
} from './emitter.js';

/** The multiplier stands inside a `{ start, end }`, and beside a `{ list }`. */
function shared(file: Settings, name: string, multiplier: string, fallback: number): Shared {
  const setting = file.at(name);
  const [used, unused] = setting.at('list').given ? [file, setting] : [setting, file];
  unused.ignore(multiplier);
  return {
    curve: curveOf(setting, (value) => value.number(fallback)),
    share: ordered(used.at(multiplier).number(1, 0), 1),
  };
}

function movementOf(file: Settings): Movement {
  const speed = shared(file, 'speed', 'minimumSpeedMultiplier', 0);
  const acceleration = pointOf(file.at('acceleration'));
  const path = file.at('extraData').at('path');
  // The editor writes null, and its older releases "NaN", where there is no top speed.
  const limit = file.at('maxSpeed');
  const topSpeed = limit.raw === 'NaN' ? (limit.ignore(), 0) : limit.number(0, 0);
  if (isZero(acceleration))
    return path.raw ? { by: 'path', path, ...speed } : { by: 'speed', from: file.at('speed'), ...speed };
  path.ignore();
  // A spin wins over turning along the path. Version 5 has it the other way round, even for these files.
  const spins = !isZero(file.at('rotationSpeed').range()) || file.at('rotationAcceleration').number();
  const turns = !spins && !file.at('noRotation').flag();
  return {
    by: 'acceleration',
    speed: scaled(speed.share, speed.curve.keys[0]![1]),
    acceleration,
    topSpeed,
    turns,
  };
}

function spawnsOf(file: Settings): Spawn[] {
  const kind = file
    .at('spawnType')
    .choice(['point', 'rect', 'circle', 'ring', 'burst', 'polygonalChain'], 'point');
  const circle = file.at('spawnCircle');
  file.ignore('spawnRect', 'spawnCircle', 'spawnPolygon', 'particleSpacing', 'angleStart');
  if (kind === 'point') return [];
  if (kind === 'rect') return [rectOf(file.at('spawnRect'))];
  if (kind === 'polygonalChain') return [chainsOf(file.at('spawnPolygon'))];
  if (kind === 'burst') {
    const [start, spacing] = pointOf(file, 'angleStart', 'particleSpacing');
    return [{ in: 'burst', start, spacing, distance: 0 }];
  }
  const turns = kind === 'ring';
  const radius = ordered(turns ? circle.at('minR').number() : 0, circle.at('r').number());
  return [{ in: 'torus', center: pointOf(circle), radius, turns }];
}

export function readEditorFile(file: Settings, pictures: Pictures): Behaviors {
  // These files name no pictures: the program hands them over, and so does our caller.
  const art = file.at('textures');
  const order = file.at('orderedArt');
  if (order.flag() && pictures.names.length !== 1)
    order.warn('Particles take their pictures at random, and not in turn.');
  file.ignore('angle'); // Some of the editor's own samples have it, but no release reads it.
  return {
    alpha: curveOf(file.at('alpha'), (value) => value.number(1)),
    color: curveOf(file.at('color'), colorOf),
    scale: shared(file, 'scale', 'minimumScaleMultiplier', 1),
    movement: movementOf(file),
    rotation: {
      start: file.at('startRotation').range(),
      speed: file.at('rotationSpeed').range(),
      acceleration: file.at('rotationAcceleration').number(),
    },
    fixedRotation: file.at('noRotation').flag() ? 0 : undefined,
    blend: file.at('blendMode'),
    textures: { names: pictures.names.map((name) => [name, art]), from: art },
    spawns: spawnsOf(file),
  };
}
