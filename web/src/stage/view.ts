// Keeps `world.view` on what the camera shows.
import { MAGNITUDE } from '../effect/limits.js';
import type { SparkfieldError } from '../errors.js';
import type { Vec3, World } from '../world/index.js';
import { watchRestores } from '../world/internals.js';
import type { Rig } from './rig.js';

/** A camera can look further than a world reaches. */
export const withinWorld = (point: readonly number[]) =>
  point.map((at) => Math.max(-MAGNITUDE, Math.min(MAGNITUDE, at))) as unknown as Vec3;

export class ViewWatch {
  /** What the world was last told. Only a change is passed on, so a page can set its own meanwhile. */
  #told = '';
  #stale = true;
  /** The views that came from here. A snapshot may bring back any of them. */
  readonly #own = new WeakSet<object>();
  readonly #wasRestored: () => boolean;

  constructor(
    private readonly world: World,
    private readonly rig: Rig,
  ) {
    this.#wasRestored = watchRestores(world);
  }

  /** The camera or the canvas has changed. */
  changed(): void {
    this.#stale = true;
    try {
      this.update();
    } catch (error) {
      // A user's system has moved the camera. The world hears of it after the step.
      if ((error as SparkfieldError).code !== 'reentrant-call') throw error;
    }
  }

  update(): void {
    if (this.#wasRestored() && this.#own.has(this.world.view)) [this.#told, this.#stale] = ['', true];
    if (!this.#stale) return;
    const view = { center: withinWorld(this.rig.get('target')), size: withinWorld(this.rig.extent()) };
    const told = JSON.stringify(view);
    if (told !== this.#told) {
      this.world.view = view;
      this.#own.add(this.world.view);
    }
    this.#told = told;
    this.#stale = false;
  }
}
