// The one type of a particles.js file: its look and its motion.
import { quote } from '../../effect/problems.js';
import { type Code, code, draw, product, sum, type Term, vector } from '../code.js';
import type { Pictures } from '../pictures/index.js';
import type { Settings } from '../settings.js';
import { addPull } from '../tsparticles/attraction.js';
import { touching } from '../tsparticles/collisions.js';
import { plainColor, readColor } from '../tsparticles/colors.js';
import { type Dot, frameRate } from '../tsparticles/dot.js';
import { addEdges } from '../tsparticles/edges.js';
import { addFigures, familyOf, type Figure, imageOf, outlined } from '../tsparticles/figures.js';
import { disc, square, walked } from '../tsparticles/outlines.js';
import { paceOf, waveAt } from '../tsparticles/waves.js';
import { around, type Point, scaled } from '../values.js';

/** A size or an opacity. One that is animated first falls, from wherever it starts. */
function valueOf(dot: Dot, name: Code, setting: Settings, top: number, unit: number, moves: boolean): Term {
  const isRandom = setting.at('random').flag();
  const anim = setting.at('anim');
  const low = anim.at('size_min', 'opacity_min').number(0, 0) * unit;
  if (!anim.enabled() || !moves || low >= top) return (anim.ignore(), draw([isRandom ? 0 : top, top]));
  const speed = anim.at('speed').range(name === 'radius' ? 20 : 2, 0);
  const pace = dot.hold(code`${name}Pace`, paceOf(speed, anim.at('sync').flag(), unit / (top - low)));
  const start = dot.vary(code`${name}Start`, [1, isRandom ? 2 + low / (top - low) : 1]);
  return dot.track(name, waveAt([low, top], sum(start, product(pace, code`age`))));
}

async function addShapes(dot: Dot, shape: Settings, pictures: Pictures): Promise<boolean> {
  const sides = Math.round(shape.at('polygon').at('nb_sides').number(5, 3, 64));
  const outlines = {
    circle: disc,
    edge: square(1),
    triangle: walked.triangle,
    polygon: walked.polygon(sides),
    star: walked.star(sides),
  };
  const figures: Figure[] = [];
  for (const type of shape.at('type').items().slice(0, 65)) {
    const outline = type.lookUp(outlines);
    if (!outline && type.text() !== 'image')
      type.warn(`particles.js draws nothing for ${quote(type.text())}. A disc stands in for it.`);
    const figure =
      type.text() === 'image' ? await imageOf(shape.at('image'), pictures) : outlined(outline ?? disc);
    if (figures.every((other) => familyOf(other) === familyOf(figure))) figures.push(figure);
    else type.warn('Pictures and plain shapes are not mixed, so this one is left out.');
  }
  addFigures(dot, figures.length ? figures : [outlined(disc)], shape);
  const isPicture = figures[0]?.kind === 'image';
  if (shape.at('stroke').at('width').number() > 0 && !isPicture)
    shape.at('stroke').warn('Outlines are not drawn.');
  shape.ignore('stroke', 'image');
  return isPicture;
}

export async function addLook(
  dot: Dot,
  particles: Settings,
  pictures: Pictures,
  moves: boolean,
): Promise<void> {
  const [size, opacity] = [particles.at('size'), particles.at('opacity')];
  dot.topRadius = size.at('value').number(20, 0) * dot.pixel;
  dot.topOpacity = Math.min(1, opacity.at('value').number(1, 0));
  dot.radius = dot.hold(code`radius`, valueOf(dot, code`radius`, size, dot.topRadius, dot.pixel, moves));
  if (await addShapes(dot, particles.at('shape'), pictures)) return particles.ignore('color', 'opacity');
  dot.opacity = valueOf(dot, code`opacity`, opacity, dot.topOpacity, 1, moves);
  dot.color = readColor(particles.at('color'), dot.params) ?? plainColor(dot.params);
}

/** With y up. The engine's own `bottom-left` is the steeper one. */
const directions: Record<string, Point> = {
  ...{ top: [0, 1], right: [1, 0], bottom: [0, -1], left: [-1, 0] },
  ...{
    'top-right': [0.5, 0.5],
    'top-left': [-0.5, 0.5],
    'bottom-right': [0.5, -0.5],
    'bottom-left': [-0.5, -1],
  },
};

export function addMove(dot: Dot, particles: Settings): void {
  const move = particles.at('move');
  const pace = move.at('speed').number(2);
  const speed = (pace * dot.pixel * frameRate) / 2;
  dot.speed = speed;
  dot.params.offer('speed', pace);
  dot.paces.push(dot.params.scaled('speed', 1));
  const direction = move.at('direction').lookUp(directions);
  const [isStraight, isRandom] = [move.at('straight').flag(), move.at('random').flag()];
  const [x, y] = (direction ?? [0, 0]).map((part) =>
    draw(scaled(isStraight ? [isRandom ? 0 : part, part] : around(part, 0.5), speed)),
  ) as [Term, Term];
  if (x || y) dot.birth.push(code`velocity = ${vector(x, y)}`);
  const way = move.at('out_mode').text() === 'bounce' ? 'bounce' : 'wrap';
  addEdges(dot, {
    ways: { left: way, right: way, top: way, bottom: way },
    scatters: !!direction,
  });

  const attract = move.at('attract');
  if (attract.enabled()) {
    const softness = ['rotateX', 'rotateY'].map((name) => attract.at(name).number(3000, 1e-3));
    addPull(dot, particles.at('line_linked').at('distance').number(100, 0), softness, 1, 1);
  }
  // Each of a pair turns right round, in every frame that they touch.
  if (move.at('bounce').flag())
    dot.step.push(code`velocity *= 1 - 2 * mod(sum(${touching(dot, code`bouncing`)}), 2)`);
}
