// The modes `trail` and `particle`, which make particles under the pointer.
import { code, formula } from '../code.js';
import type { Settings } from '../settings.js';
import type { Cast } from './cast.js';
import { type Dot, frameRate } from './dot.js';
import type { Output } from './emitters.js';
import { restOf } from './gestures.js';
import { portion, shapeAt, streamWhen } from './scene.js';
import { placedColorOf } from './spawn-colors.js';

export async function addTrail(cast: Cast, mode: Settings, needsPress: boolean): Promise<Output> {
  const { scene } = cast;
  const overrides = mode.at('particles');
  const color = placedColorOf(mode.at('colorCoords'));
  const parts = await cast.partsOf({ name: 'trail', overrides, color, fillsView: !overrides.given });
  const every = Math.max(1 / frameRate, mode.at('delay').number(1, 0));
  const quantity = Math.ceil(mode.at('quantity').number(1, 0));
  // The engine's timer runs only while the mode is on.
  const { host } = scene;
  const waited = host.fresh(code`waited`);
  const isOn = needsPress ? code`pointerDown` : code`hasPointer`;
  const turn = every - 1e-4;
  host.track(waited, code`mod(${waited}, ${turn}) + (${isOn} ? dt : 0)`, 0);
  let isDue = code`${waited} >= ${turn}`;
  if (mode.at('pauseOnStop').flag()) isDue = code`${isDue} && ${restOf(host)} < ${every}`;
  for (const { particle, share } of parts)
    scene.emit(mode, streamWhen({ at: code`pointer`, isOn: isDue }, particle, portion(quantity, share)));
  return { parts, total: Infinity };
}

/** One particle that stays under the pointer. */
export async function addCursor(cast: Cast, mode: Settings): Promise<void> {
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
