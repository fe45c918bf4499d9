// Turns a mouse over the stage, or a finger on it, into the parameters that stir the galaxy.
const radians = Math.PI / 180;
/** Units a second, so that a flick does not empty the galaxy. */
const fastest = 12;

/**
 * Where the line of sight through a place on the screen meets the plane y = 0.
 * @param {import('sparkfield').Stage} stage @param {PointerEvent} place
 */
function onDisc(stage, place) {
  const { distance, target } = stage.camera;
  const [yaw, pitch] = [stage.camera.yaw * radians, stage.camera.pitch * radians];
  const flat = distance * Math.cos(pitch);
  const back = [flat * Math.sin(yaw), distance * Math.sin(pitch), flat * Math.cos(yaw)];
  const eye = target.map((at, axis) => at + back[axis]);
  const seen = stage.toWorld(place);
  const reach = eye[1] / (eye[1] - seen[1]);
  return eye.map((from, axis) => from + reach * (seen[axis] - from));
}

/**
 * Gives a function to call in each frame.
 * @param {HTMLElement} element
 */
export function stirrer(element) {
  /** @type {PointerEvent | undefined} */
  let place;
  /** @type {number[] | undefined} */
  let before;
  element.addEventListener('pointerdown', (event) => event.isPrimary && (place = event));
  element.addEventListener('pointermove', (event) => event.isPrimary && (place = event));
  element.addEventListener('pointerleave', (event) => event.isPrimary && (place = before = undefined));

  return (/** @type {import('sparkfield').Stage} */ stage, /** @type {number} */ seconds) => {
    if (!place) return { sweep: [0, 0, 0], stir: 0 };
    const pointer = onDisc(stage, place);
    const moved = pointer.map((at, axis) => at - (before ?? pointer)[axis]);
    before = pointer;
    const time = Math.max(seconds, Math.hypot(...moved) / fastest, 1e-3);
    return { pointer, sweep: moved.map((length) => (3 * length) / time), stir: place.buttons ? 14 : 7 };
  };
}
