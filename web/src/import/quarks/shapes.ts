// Where particles are born and how they set off, by the library's own equations. Its shapes lie in x and y.
import { quote } from '../../effect/problems.js';
import { code, product, sum, type Term, whole } from '../code.js';
import type { Settings } from '../settings.js';
import { addTable, longestTable } from '../table.js';
import { dice } from '../values.js';
import type { Assets } from './assets.js';
import { type Geometry, geometryOf } from './geometry.js';
import { codeOf, combine, type Particle, partsOf, type Triple } from './particle.js';
import { add, cross, lengthOf, minus, times, transformOf, unit, type Vec, vecOf } from './space.js';
import { scalarOf, typicalOf } from './values.js';

export interface Launch {
  place: Triple;
  /** Its velocity at a speed of 1. */
  way: Triple;
  /** Whether a mesh that has no rotation of its own is turned along that. */
  turnsMeshes?: boolean;
  /** For the view: how far the shape reaches, and the extremes of `way`. */
  reach: number;
  ways: Vec[];
}

type Shape = (shape: Settings, type: Particle, assets: Assets) => Launch;

const fan = (across: number, along: number): Vec[] => [
  [across, 0, along],
  [-across, 0, along],
  [0, across, along],
  [0, -across, along],
];
const allWays: Vec[] = [...fan(1, 0), [0, 0, 1], [0, 0, -1]];
const scaledBy = (factor: Term, parts: Triple) =>
  parts.map((part) => product(factor, part)) as unknown as Triple;
const radiusOf = (shape: Settings) => shape.at('radius').number(10);

/** How far round the shape a particle is born, from 0 to 1: at random, in a loop, to and fro, or evenly in a burst. */
function alongOf(shape: Settings, type: Particle): Term {
  const mode = shape.at('mode').number(0, 0, 3);
  const speed = scalarOf(shape.at('speed'), 1);
  if (mode && speed.keys) shape.at('speed').warn('The place of birth goes round at the mean of this speed.');
  const moving = product(typicalOf(speed), code`time`);
  const free = !mode ? code`random()` : mode === 3 ? code`(count > 1 ? index / count : ${moving})` : moving;
  const spread = shape.at('spread').number(0, 0);
  const along = spread ? code`${spread} * floor(${free} / ${spread} + 1e-4)` : free;
  return type.define(
    code`along`,
    mode === 1 ? code`fract(${along})` : mode === 2 ? code`abs(mod(${along}, 2) - 1)` : along,
  );
}

function circleOf(shape: Settings, type: Particle): [Term, Term] {
  const angle = product(shape.at('arc').number(2 * Math.PI), alongOf(shape, type));
  return [code`cos(${angle})`, code`sin(${angle})`];
}

/** A share of the radius. It is even in length, and not in area or volume. */
const depthOf = (shape: Settings, type: Particle) =>
  type.vary(code`depth`, [1 - shape.at('thickness').number(1, 0, 1), 1]);

const ball =
  (lowest: number): Shape =>
  (shape, type) => {
    const [cos, sin] = circleOf(shape, type);
    const height = type.vary(code`height`, [lowest, 1]);
    const ring = code`sqrt(1 - ${height} ** 2)`;
    const way: Triple = [product(ring, cos), product(ring, sin), height];
    const reach = radiusOf(shape);
    shape.ignore('angle');
    return {
      place: scaledBy(product(reach, depthOf(shape, type)), way),
      way,
      turnsMeshes: true,
      reach,
      ways: allWays.filter(([, , z]) => z >= lowest),
    };
  };

/** Points all over a surface, and its normals there. */
function samplesOf({ positions, indices }: Geometry): [Vec[], Vec[]] {
  const triangles = Array.from({ length: indices.length / 3 }, (_, i) => {
    const [a, b, c] = [0, 1, 2].map((k) => positions[indices[3 * i + k]!]!) as [Vec, Vec, Vec];
    return { a, sides: [minus(b, a), minus(c, a)] as const, normal: cross(minus(b, a), minus(c, a)) };
  });
  const gap = triangles.reduce((area, { normal }) => area + lengthOf(normal), 0) / longestTable;
  const [points, normals, roll]: [Vec[], Vec[], () => number] = [[], [], dice()];
  let passed = 0;
  for (const { a, sides, normal } of triangles) {
    for (
      passed += lengthOf(normal);
      points.length < longestTable && (points.length + 0.5) * gap <= passed;
      normals.push(unit(normal))
    ) {
      const [far, share] = [Math.sqrt(roll()), roll()];
      points.push(add(a, add(times(sides[0], far * share), times(sides[1], far * (1 - share)))));
    }
  }
  return [points, normals];
}

const shapes: Record<string, Shape> = {
  sphere: ball(-1),
  hemisphere: ball(0),
  point(_, type) {
    const way = partsOf(type.define(code`way`, code`random() ** (1 / 3) * ${type.anyWay()}`));
    return { place: [0, 0, 0], way, turnsMeshes: true, reach: 0, ways: allWays };
  },
  circle(shape, type) {
    const way: Triple = [...circleOf(shape, type), 0];
    return {
      place: scaledBy(product(radiusOf(shape), depthOf(shape, type)), way),
      way,
      reach: radiusOf(shape),
      ways: fan(1, 0),
    };
  },
  cone(shape, type) {
    const [cos, sin] = circleOf(shape, type);
    const depth = code`sqrt(${depthOf(shape, type)})`;
    const opening = shape.at('angle').number(Math.PI / 6);
    const lean = product(opening, depth);
    const way: Triple = [
      product(depth, cos, code`sin(${lean})`),
      product(depth, sin, code`sin(${lean})`),
      code`cos(${lean})`,
    ];
    const ways: Vec[] = [...fan(Math.sin(opening), Math.cos(opening)), [0, 0, 1]];
    return {
      place: scaledBy(product(radiusOf(shape), depth), [cos, sin, 0]),
      way,
      reach: radiusOf(shape),
      ways,
    };
  },
  donut(shape, type) {
    const [cos, sin] = circleOf(shape, type);
    const [radius, around] = [radiusOf(shape), type.vary(code`around`, [0, 2 * Math.PI])];
    const thickness = shape.at('donutRadius').number(0.2 * radius);
    const way: Triple = [
      product(cos, code`cos(${around})`),
      product(sin, code`cos(${around})`),
      code`sin(${around})`,
    ];
    const [x, y, z] = scaledBy(product(thickness, depthOf(shape, type)), way);
    return {
      place: [sum(product(radius, cos), x), sum(product(radius, sin), y), z],
      way,
      turnsMeshes: true,
      reach: radius + thickness,
      ways: allWays,
    };
  },
  rectangle(shape, type) {
    const [width, height] = [shape.at('width').number(10, 1e-6), shape.at('height').number(10, 1e-6)];
    const along = product(2 * (width + height), alongOf(shape, type));
    // Anticlockwise from the lower left corner. Each side adds its length as it is passed.
    const side = (from: number, length: number) => code`clamp(${sum(along, -from)}, 0, ${length})`;
    const x = code`${side(0, width)} - ${side(width + height, width)} - ${width / 2}`;
    const y = code`${side(width, height)} - ${side(2 * width + height, height)} - ${height / 2}`;
    const rim = type.define(code`rim`, codeOf([x, y, 0]));
    return {
      place: scaledBy(depthOf(shape, type), partsOf(rim)),
      way: partsOf(code`normalize(${rim})`),
      turnsMeshes: true,
      reach: Math.max(width, height) / 2,
      ways: fan(1, 0),
    };
  },
  grid(shape, type) {
    const [width, height] = [shape.at('width').number(1), shape.at('height').number(1)];
    const cell = (length: number, count: number) =>
      type.hold(code`cell`, code`${length} * (floor(${count} * random()) / ${count} - 0.5)`);
    const place: Triple = [
      cell(width, shape.at('column').number(10, 1)),
      cell(height, shape.at('row').number(10, 1)),
      0,
    ];
    return { place, way: [0, 0, 1], reach: Math.max(width, height) / 2, ways: [[0, 0, 1]] };
  },
  mesh_surface(shape, type, assets) {
    // three.quarks writes `mesh` and reads `geometry`. For babylon.quarks, `mesh` names an object.
    const reference = shape.at('geometry', 'mesh');
    const node = assets.find('nodes', reference);
    const setting = assets.find('geometries', node?.at('geometry') ?? reference);
    const geometry = setting && assets.hasRoomForImage && geometryOf(setting);
    const [points, normals] = geometry ? samplesOf(geometry) : [[], []];
    if (!points.length) {
      shape.warn('This mesh cannot be used, so particles are born at its origin.');
      return { place: [0, 0, 0], way: [0, 0, 1], reach: 0, ways: [[0, 0, 1]] };
    }
    const entry = type.define(code`entry`, code`floor(${points.length} * random())`);
    const [place, way] = addTable(assets.images, [points, normals]).map((read) =>
      partsOf(type.define(type.fresh(code`surface`), read(entry))),
    );
    return { place: place!, way: way!, reach: Math.max(...points.map(lengthOf)), ways: allWays };
  },

  // These two are of babylon.quarks.
  edge(shape, type) {
    const reach = shape.at('radius').number(1);
    return {
      place: [product(reach, code`2 * ${alongOf(shape, type)} - 1`), 0, 0],
      way: [0, 1, 0],
      reach,
      ways: [[0, 1, 0]],
    };
  },
  box(shape, type) {
    const sides = ['width', 'height', 'depth'].map((name) => shape.at(name).number(1));
    const [from, thickness] = [shape.at('emitFrom').number(0, 0, 2), vecOf(shape.at('boxThickness'))];
    const chosen = from ? type.define(code`face`, code`floor(3 * random())`) : 0;
    const place = sides.map((length, axis) => {
      const [inside, onFace] = [
        code`random() - 0.5`,
        code`sign(random() - 0.5) * (0.5 - ${thickness[axis]!} * max(0, 2 * random() - 1))`,
      ];
      const part = !from
        ? inside
        : code`(${chosen} == ${axis}) == ${from === 1 ? code`true` : code`false`} ? ${onFace} : ${inside}`;
      return type.hold(code`cell`, product(length, part));
    }) as unknown as Triple;
    return { place, way: [0, 0, 1], reach: Math.max(...sides) / 2, ways: [[0, 0, 1]] };
  },
};

/** babylon.quarks can move, turn and stretch a shape within its emitter. */
function transformed(launch: Launch, setting: Settings, type: Particle): Launch {
  const { axes, origin } = transformOf(setting);
  const place = type.define(code`spot`, sum(codeOf(origin), combine(axes, launch.place)));
  const way = type.define(
    code`bentWay`,
    code`length(${codeOf(launch.way)}) * normalize(${combine(axes, launch.way)})`,
  );
  const reach = lengthOf(origin) + launch.reach * Math.max(...axes.map(lengthOf));
  return { ...launch, place: partsOf(place), way: partsOf(way), reach, ways: allWays };
}

export function addLaunch(type: Particle, assets: Assets): Launch {
  const { settings, isLocal } = type.system;
  const shape = settings.at('shape');
  const known = shape.at('type').lookUp(shapes);
  if (!known)
    shape.warn(`The shape ${quote(shape.at('type').text())} is not known, so a point stands in for it.`);
  let launch = (known ?? shapes.point!)(shape, type, assets);
  if (shape.at('transform').given) launch = transformed(launch, shape.at('transform'), type);

  const speed = type.atBirth(scalarOf(settings.at('startSpeed')));
  type.startSpeed = typeof speed === 'number' ? speed : type.define(code`startSpeed`, speed);
  if (launch.place.some(Boolean)) type.birth.push(code`position += ${type.turned(launch.place, true)}`);
  // An emitter's scale stretches the speeds only of particles that move with it.
  const velocity = product(type.startSpeed, whole(type.turned(launch.way, isLocal)));
  type.birth.push(code`velocity = ${sum(velocity, type.inherits ? code`velocity` : 0)}`);
  return launch;
}
