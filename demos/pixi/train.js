// The train as the particles know it: a chimney, and boxes that move with it.
import { steam } from './effects.js';
import { drawTrain, wagon } from './scenery.js';

const speed = 130;
const length = 450;
/** Left, right and top, in the train's pixels. The wagon is the dip between the carriage and the cab. */
const solids = [
  [-437, wagon.left, -92],
  [wagon.left, wagon.right, -54, { layers: [1], object: 'load' }], // A coin ends there, and counts.
  [wagon.right, -88, -100],
  [-88, 8, -72],
];

export class Train {
  object = drawTrain();
  #particles;
  #steam;
  #colliders = [];

  constructor(particles) {
    this.#particles = particles;
    this.#startAt(720);
  }

  update(seconds) {
    this.object.x += speed * seconds;
    const { center, size } = this.#particles.world.view;
    const [left, right] = [-0.5, 0.5].map(
      (side) => this.#particles.toPixels([center[0] + side * size[0], 0, 0]).x,
    );
    if (this.object.x > right + length) this.#startAt(left - 30);
    this.#colliders.forEach((collider, i) => collider.set(this.#box(solids[i])));
  }

  /** All is made anew: a collider that was moved back would sweep the rails, and the steam would leave a line. */
  #startAt(x) {
    const particles = this.#particles;
    this.object.x = x;
    this.#steam?.stop();
    this.#steam = particles.play(steam, { parent: this.object, at: { x: -24, y: -92 } });
    for (const collider of this.#colliders) collider.remove();
    this.#colliders = solids.map((solid) =>
      particles.world.addCollider({ type: 'box', ...this.#box(solid), ...solid[3] }),
    );
  }

  #box([left, right, top]) {
    const { x, y } = this.object;
    const { pixelsPerUnit } = this.#particles;
    return {
      center: this.#particles.toWorld({ x: x + (left + right) / 2, y: y + top / 2 }),
      size: [(right - left) / pixelsPerUnit, -top / pixelsPerUnit, 10],
    };
  }
}
