// The plays of a galaxy. Each count adds a layer of stars to the one below, so a change keeps all the others.
import { fillTime, lights, stars } from './effects.js';

export const counts = [5, 10, 20, 50, 100, 200, 500, 1000, 2000, 5000, 10_000].map((n) => n * 1000);
export const firstCount = 100_000;
const degreesPerSecond = 2.5;

export class Galaxy {
  #stage;
  #lights;
  /** @type {import('sparkfield').Play[]} */
  #layers = [];
  #fullAt = 0;

  /** @param {import('sparkfield').Stage} stage */
  constructor(stage) {
    this.#stage = stage;
    this.#lights = stage.play(lights);
    stage.camera.frame({ center: [0, -1, 0], size: [19, 0, 14.5] });
  }

  /** Whether the newest layer has all its stars. */
  get isFull() {
    return this.#stage.world.time >= this.#fullAt;
  }

  /** Stars go at once, and come over the fill time. @param {number} count One of `counts`. */
  show(count) {
    const layers = this.#layers;
    const wanted = counts.indexOf(count) + 1;
    for (const layer of layers.splice(wanted)) layer.clear();
    for (let i = layers.length; i < wanted; i++) {
      layers.push(this.#stage.play(stars, { params: { count: counts[i] - (counts[i - 1] ?? 0) } }));
      this.#fullAt = this.#stage.world.time + fillTime;
    }
    this.set({});
  }

  /** Shares the light among the stars that there are now, and sets other parameters. */
  set(params) {
    const live = this.#layers.reduce((sum, layer) => sum + layer.count, 0);
    const all = { ...params, stars: Math.max(live, counts[0]) };
    for (const play of [this.#lights, ...this.#layers]) play.set(all);
  }

  /** It is the camera that goes round, so the arms can stand still. */
  turn(seconds) {
    this.#stage.camera.yaw -= degreesPerSecond * seconds;
  }

  /** Moves time on in a few long steps, and draws once. */
  skip(seconds) {
    for (let step = 0; step < Math.round(seconds * 20); step++) this.#stage.world.step(1 / 20);
    this.set({});
    this.#stage.render();
  }
}
