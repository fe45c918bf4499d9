// In Pixi a particle's rotation at birth is also its heading.
import { code, draw, headed, product, sum, type Term } from '../code.js';
import type { Draft } from '../draft.js';
import { across, isZero, type Point, type Range, scaled, towards, unlessZero } from '../values.js';
import { type Curve, type Ease, meanOfCurve, overLife, peakOfCurve, plain, steady } from './curves.js';
import type { Behaviors, Movement } from './emitter.js';
import { translatePath } from './path.js';
import { toUnits } from './spawn.js';

/** The average speeds of the slowest and the fastest, and what pulls on them. */
interface Travel {
  speed: Range;
  acceleration?: Point;
}

function launch(type: Draft, speed: Range): void {
  if (!isZero(speed)) type.birth.push(code`velocity = ${product(draw(speed), headed(code`rotation`))}`);
}

function followCurve(type: Draft, curve: Curve<number>, share: Range): Travel {
  const isSteady = curve.keys.length === 1;
  const top = isSteady ? curve.keys[0]![1] : peakOfCurve(curve);
  launch(type, scaled(share, top));
  if (!isSteady)
    type.forces.push({ type: 'speedScale', factor: overLife(curve, (speed) => Math.max(0, speed / top)) });
  return { speed: scaled(share, meanOfCurve(curve)) };
}

/** A particle goes straight on, and is set aside from that line by the path's height. */
function followPath(type: Draft, { path }: Movement & { by: 'path' }, pixel: number): void {
  const height = translatePath(path.text('x'), code`travelled`);
  if (height === undefined)
    return path.warn('This path is more than plain arithmetic, so particles go straight.');
  const [travelled, aside] = [type.define(code`travelled`, 0), type.define(code`aside`, 0)];
  const right = type.define(code`right`, code`vec3(0)`);
  type.birth.push(code`${right} = ${pixel} * normalize(vec3(velocity.y, -velocity.x, 0))`);
  type.step.push(
    code`${travelled} += ${product(1 / pixel, code`speed * dt`)}`,
    code`position += (${height} - ${aside}) * ${right}`,
    code`${aside} = ${height}`,
  );
}

function addMovement(type: Draft, movement: Movement, pixel: number, ease?: Ease): Travel {
  if (movement.by === 'acceleration') {
    const [speed, acceleration] = [scaled(movement.speed, pixel), toUnits(movement.acceleration, pixel)];
    launch(type, speed);
    if (!isZero(acceleration)) type.forces.push({ type: 'gravity', acceleration: [...acceleration, 0] });
    if (movement.topSpeed) type.forces.push({ type: 'speedLimit', speed: movement.topSpeed * pixel });
    return { speed, acceleration };
  }
  let curve = plain(movement.curve, ease);
  if (curve.keys.length > 1 && curve.keys.some(([, speed]) => speed < 0)) {
    (movement.by === 'path' ? movement.path : movement.from).warn(
      'Where the speed falls below 0, particles stop.',
    );
  }
  // Pixi keeps a heading only in the velocity, so a particle that starts at rest stays there.
  if (movement.by === 'speed' && !curve.keys[0]![1]) curve = steady(0);
  const travel = followCurve(type, curve, scaled(movement.share, pixel));
  if (movement.by === 'path') followPath(type, movement, pixel);
  return travel;
}

/** Gives the moves that particles make in `life` seconds, for the view. */
export function addMotion(
  type: Draft,
  behaviors: Behaviors,
  pixel: number,
  life: number,
  ease?: Ease,
): Point[] {
  const { movement, rotation, fixedRotation, spawns } = behaviors;
  const start = scaled(rotation?.start ?? [0, 0], -1);
  type.look.rotation = unlessZero(start);
  const travel = movement && addMovement(type, movement, pixel, ease);
  if (fixedRotation !== undefined) type.birth.push(code`rotation = ${-fixedRotation}`);
  if (movement?.by === 'acceleration' && movement.turns) {
    // A step's lines run before its forces do.
    const [x, y] = toUnits(movement.acceleration, pixel).map((pull) => product(pull, code`dt`)) as [
      Term,
      Term,
    ];
    type.step.push(code`rotation = degrees(atan2(${sum(code`velocity.y`, y)}, ${sum(code`velocity.x`, x)}))`);
  } else if (rotation) {
    type.look.spin = unlessZero(scaled(rotation.speed, -1));
    if (rotation.acceleration) type.step.push(code`spin -= ${rotation.acceleration} * dt`);
  }

  const goesAllWays = spawns.some((spawn) => spawn.in === 'burst' || (spawn.in === 'torus' && spawn.turns));
  const { speed = [0, 0], acceleration: [ax, ay] = [0, 0] } = travel ?? {};
  return across(goesAllWays ? [0, 360] : start, 17).flatMap((degrees) =>
    across([0, life], 9).flatMap((time) =>
      speed.map((pace): Point => {
        const [x, y] = towards(degrees, pace * time);
        return [x + (ax * time ** 2) / 2, y + (ay * time ** 2) / 2];
      }),
    ),
  );
}
