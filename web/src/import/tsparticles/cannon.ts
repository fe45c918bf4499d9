// The mode `cannon`: a drag aims as a sling does, and letting go throws particles.
import { type Code, code, draw, formula, headed, product, type Term } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import type { Cast } from './cast.js';
import { alphaOf, readPlainColor } from './colors.js';
import { type Dot, frameRate } from './dot.js';
import type { Output } from './emitters.js';
import { portion, type Scene, shapeAt } from './scene.js';

/** Tracks where a drag began, and the way from there to the pointer. Gives whether it has just ended. */
function trackDrag(type: Draft, longest: number): { origin: Code; pull: Code; isLetGo: Code } {
  const [origin, pull, aims] = [code`origin`, code`pull`, code`aims`];
  const drag = code`(pointer - ${origin})`;
  type.track(origin, code`pointerDown && ${aims} <= 0 ? pointer : ${origin}`, code`vec3(0)`);
  type.track(
    pull,
    code`pointerDown ? ${drag} * min(1, ${longest} / length(${drag})) : ${pull}`,
    code`vec3(0)`,
  );
  type.track(aims, code`pointerDown ? 1 : ${aims} > 0 ? -1 : 0`, 0);
  return { origin, pull, isLetGo: code`${aims} < 0` };
}

/** While it is aimed: a ring where the drag began, and a line to the pointer. Both are 2 pixels wide. */
function addSight(scene: Scene, mode: Settings, longest: number): void {
  const { pixel } = scene;
  const sight = new Draft();
  const { origin, pull } = trackDrag(sight, longest);
  const ring = code`max(${4 * pixel}, length(${pull}) / 20)`;
  const extent = sight.track(code`extent`, code`length(${pull}) + ${ring} + ${2 * pixel}`, 0);
  const place = code`((2 * uv - 1) * ${extent})`;
  const onLine = code`${pull}.xy * clamp(dot(${place}, ${pull}.xy) / (dot(${pull}, ${pull}) + 1e-9), 0, 1)`;
  const distance = code`min(distance(${place}, ${onLine}), abs(length(${place}) - ${ring}))`;
  const color = mode.at('vectorColor');
  sight.step.push(code`position = ${origin}`);
  Object.assign(sight.look, {
    sprite: 'square',
    size: formula(product(2, extent)),
    opacity: formula(
      product(color.given ? alphaOf(color) : 0.5, code`clamp(1.5 - ${distance} / ${pixel}, 0, 1)`),
    ),
    color: readPlainColor(color),
  });
  const keep = formula(code`pointerDown ? 1 : 0`);
  scene.emit(mode, { particle: scene.add('sight', sight)[0], keep, shape: shapeAt(code`pointer`) });
}

export async function addCannon(cast: Cast, mode: Settings): Promise<Output> {
  const { scene } = cast;
  const longest = (mode.at('maxDragDistance').number(0, 0) || 1e4) * scene.pixel;
  const spread = mode.at('spread').number(30);
  // The emitter hands over the fastest throw, and each particle takes a share of it, a little to one side.
  function prepare(dot: Dot): void {
    const aim = dot.define(
      code`aim`,
      code`degrees(atan2(velocity.y, velocity.x)) + ${draw([-spread, spread])}`,
    );
    const pace = dot.define(code`throw`, product(draw([0.25, 1]), code`speed`));
    dot.birth.push(code`velocity = ${product(pace, headed(aim))}`);
  }
  const overrides = mode.standingFor({ move: { enable: true } });
  const parts = await cast.partsOf({ name: 'thrown', overrides, fillsView: false, prepare });
  const { origin, pull, isLetGo } = trackDrag(scene.host, longest);
  const pixels: Term = code`length(${pull}) / ${scene.pixel}`;
  const wanted = code`round(${product(mode.at('particleFactor').number(0.2), pixels)})`;
  const count = code`clamp(${wanted}, ${mode.at('minParticles').number(5, 0)}, ${mode.at('maxParticles').number(200, 0)})`;
  for (const { particle, share } of parts) {
    scene.emit(mode, {
      particle,
      rate: formula(code`${isLetGo} && ${pixels} >= 2 ? ${portion(count, share)} / dt : 0`),
      shape: shapeAt(origin),
      direction: { formula: code`-${pull}` },
      speed: formula(
        product((mode.at('velocityFactor').number(0.5, 0) * frameRate) / 2, code`length(${pull})`),
      ),
    });
  }
  if (mode.at('drawVector').flag(true)) addSight(scene, mode, longest);
  return { parts, total: Infinity };
}
