import type { Origin } from './compiled.js';

const asNumber = /* @__PURE__ */ new Float32Array(1);
const asBits = /* @__PURE__ */ new Int32Array(asNumber.buffer);

/** All that a play's programs read beside its particles, by the names in native/standalone. */
export class Inputs {
  seed = 0;
  scale = 1;
  /** The play's time at the end of this step, and of the last. It was 0 at the world's time `began`. */
  time = 0;
  oldTime = 0;
  began = 0;
  /** The length of the step, and how much of it the particles in hand live through. */
  step = 1 / 60;
  dt = 0;
  isNewborn = false;

  /** The play's place at the end of this step and of the last, and how much of the way between was a jump. */
  readonly origin = new Float64Array(3);
  readonly oldOrigin = new Float64Array(3);
  readonly jump = new Float64Array(3);
  readonly viewCenter = new Float64Array(3);
  readonly viewSize = new Float64Array(3);
  readonly oldViewSize = new Float64Array(3);
  readonly pointer = new Float64Array(3);
  /** These three are 0 or 1. With a head start, the newborn of a population are at a random part of their lives. */
  hasPointer = 0;
  pointerDown = 0;
  headStart = 0;

  readonly params: number[] = [];
  /** As the last step left them. */
  readonly oldParams: number[] = [];
  readonly lists: number[] = [];
  /** The words of a Bitmap in native/compiled/bitmap.hpp. */
  images: readonly Uint32Array[] = [];

  /** The request in hand: its number among its emitter's in this step, and how many it asks for. */
  source: Origin | undefined;
  turn = 0;
  count = 0;

  bitsOf(number: number): number {
    asNumber[0] = number;
    return asBits[0]!;
  }

  numberOf(bits: number): number {
    asBits[0] = bits;
    return asNumber[0]!;
  }
}
