import type { SimulateOptions } from '../render/simulate.js';
import type { WorldOptions } from '../world/index.js';

export interface GuestOptions extends WorldOptions, SimulateOptions {
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: ((error: Error) => void) | undefined;
}
