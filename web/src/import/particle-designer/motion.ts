// The two ways that particles move. Each gives places that they reach, for the view.
import { code, draw, headed, product, sum, vector } from '../code.js';
import type { Draft } from '../draft.js';
import { spreadBy } from '../framing.js';
import { across, isZero, meanOf, type Point, type Range, scaled, towards } from '../values.js';
import type { Shape } from '../../effect/types.js';
import type { Design } from './design.js';

export interface Motion {
  places: Point[];
  shape?: Shape;
}

function fly([vx, vy]: Point, [gx, gy]: Point, pull: number, swirl: number, seconds: number): Point[] {
  const steps = 40;
  const dt = seconds / steps;
  let [x, y] = [0, 0];
  return Array.from({ length: steps }, () => {
    const distance = Math.hypot(x, y) || 1;
    vx += dt * (gx - (pull * x + swirl * y) / distance);
    vy += dt * (gy - (pull * y - swirl * x) / distance);
    return [(x += vx * dt), (y += vy * dt)];
  });
}

/** A particle circles the place where its emitter stood at its birth, so it keeps count of its way from there. */
function addWhirl(type: Draft, gravity: Point, pull: Range, swirl: Range): void {
  const offset = type.define(code`offset`, code`position`);
  const outward = code`normalize(${offset})`;
  const acceleration = sum(
    isZero(gravity) ? 0 : vector(...gravity),
    product(type.vary(code`push`, scaled(pull, -1)), outward),
    product(type.vary(code`swirl`, swirl), code`cross(vec3(0, 0, 1), ${outward})`),
  );
  type.step.push(code`velocity += ${product(acceleration, code`dt`)}`, code`${offset} += velocity * dt`);
}

export function gravityMode(design: Design, type: Draft, life: Range): Motion {
  const { pixel, up } = design;
  design.ignore('maxRadius', 'minRadius', 'rotatePerSecond');
  const angle = scaled(design.varied('angle'), up);
  const speed = scaled(design.varied('speed'), pixel);
  if (!isZero(speed)) {
    type.birth.push(code`velocity = ${product(draw(speed), headed(type.vary(code`heading`, angle)))}`);
  }
  if (design.file.at('rotationIsDir').flag()) {
    type.birth.push(code`rotation = degrees(atan2(velocity.y, velocity.x))`);
  }

  const pair = (name: string): Point => [
    design.part(name, 'x').number() * pixel,
    design.part(name, 'y').number() * pixel * up,
  ];
  const gravity = pair('gravity');
  const pull = scaled(design.varied('radialAcceleration', 'radialAccelVariance'), -pixel);
  const swirl = scaled(design.varied('tangentialAcceleration', 'tangentialAccelVariance'), pixel * up);
  if (!isZero(pull) || !isZero(swirl)) addWhirl(type, gravity, pull, swirl);
  else if (!isZero(gravity)) type.forces.push({ type: 'gravity', acceleration: [...gravity, 0] });

  const [x, y] = pair('sourcePositionVariance');
  const paths = across(angle, 17).flatMap((degrees) =>
    speed.flatMap((pace) => fly(towards(degrees, pace), gravity, meanOf(pull), meanOf(swirl), meanOf(life))),
  );
  return {
    shape: x || y ? { type: 'box', size: [2 * Math.abs(x), 2 * Math.abs(y), 0] } : undefined,
    places: spreadBy(
      [[0, 0], ...paths],
      [
        [x, y],
        [-x, -y],
      ],
    ),
  };
}

export function radiusMode(design: Design, type: Draft): Motion {
  const { pixel, up } = design;
  design.ignore('speed', 'gravity', 'sourcePosition', 'rotationIsDir', '(radial|tangential)Accel(eration)?');
  const outer = scaled(design.varied('maxRadius'), pixel);
  const inner = scaled(design.varied('minRadius'), pixel);
  const start = type.vary(code`startRadius`, outer);
  const isSteady = design.file.at('minRadius').number() === -1;
  const radius = isSteady ? start : code`mix(${start}, ${type.vary(code`finishRadius`, inner)}, progress)`;

  // Particle Designer negates the cosine and the sine, which is half a turn.
  const [low, high] = scaled(design.varied('angle'), up);
  const turn = type.vary(code`turnRate`, scaled(design.varied('rotatePerSecond'), up));
  const angle = type.vary(code`startAngle`, [low + 180, high + 180]);
  const place = product(radius, headed(sum(angle, product(turn, code`age`))));
  // Starling takes these particles along with the emitter. Cocos leaves them circling where they were born.
  if (design.isPex || type.fields.space === 'local') {
    type.step.push(code`position = ${place}`);
  } else {
    const offset = type.define(code`offset`, code`vec3(0)`);
    type.step.push(code`position += ${place} - ${offset}`, code`${offset} = ${place}`);
  }
  const reach = Math.max(...[...outer, ...inner].map(Math.abs));
  return {
    places: [
      [reach, reach],
      [-reach, -reach],
    ],
  };
}
