// Keeps a stage on its own clock within what the device can do.
import type { World } from '../world/index.js';
import { internalsOf, watchRestores } from '../world/internals.js';
import { Adaptation } from './adaptation.js';
import { Budget } from './budget.js';
import type { StageOptions } from './options.js';
import type { Screen } from './screen.js';

export class Quality {
  readonly #budget: Budget | undefined;
  readonly #adaptation: Adaptation | undefined;
  readonly #wasRestored: () => boolean;

  /** A budget of the user's takes the place of adapting. */
  constructor(
    private readonly world: World,
    private readonly screen: Screen,
    { frameBudget, adaptive = true }: StageOptions,
  ) {
    if (frameBudget) this.#budget = new Budget(frameBudget);
    else if (adaptive) this.#adaptation = new Adaptation();
    this.#wasRestored = watchRestores(world);
  }

  get ambientDensity(): number {
    return this.#adaptation?.ambientDensity ?? 1;
  }

  /** Follows each frame of the loop. All are milliseconds, as `Budget` and `Adaptation` take them. */
  passed(work: number, delay: number, period: number): void {
    const { world, screen } = this;
    const adaptation = this.#adaptation;
    if (this.#budget) world.density = this.#budget.nextDensity(world.density, work, delay);
    if (!adaptation) return;
    const hasChanged = adaptation.passed(delay, screen.ratioToLower, period);
    if (this.#wasRestored() || hasChanged)
      internalsOf(world).native.setAmbientDensity(adaptation.ambientDensity);
    if (hasChanged) screen.setSharpness(adaptation.sharpness);
  }
}
