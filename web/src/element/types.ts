import type { Effect } from '../effect/index.js';
import type { Stage } from '../stage/index.js';
import type { Params, Play } from '../world/index.js';

/** `<spark-field>`. It fires `ready`, `finished` and `error`, none of which bubble. */
export interface SparkFieldElement extends HTMLElement {
  /** An effect or a preset's name. It wins over `src`. Setting the attribute sets this too. */
  effect: Effect | string | null | undefined;
  /** Values for the effect's parameters. Setting the attribute, which is JSON, sets this too. */
  params: Params | null | undefined;
  /** From `ready` until the element fails or leaves the page. */
  readonly stage: Stage | undefined;
  /** The play of its effect, likewise. */
  readonly currentPlay: Play | undefined;
  /** Why the fallback children are showing, if they are. */
  readonly error: Error | undefined;
  /** Starts the effect again, or tries again after a failure. */
  restart(): void;
}
