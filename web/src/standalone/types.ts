// What the user of a standalone effect sees. It imports nothing, since `compileEffect` copies it into the types that it writes.

/** A mouse, pointer or touch event, the middle of an element, or a point in the viewport's CSS pixels. */
export type StandalonePlace = MouseEvent | TouchEvent | Element | { x: number; y: number };

/** An emoji, a text, the URL of an image, or SVG path data. */
export type StandaloneSprite =
  | string
  | { text: string; font?: string }
  | { image: string; rect?: readonly [number, number, number, number] }
  | { path: string; viewBox?: readonly [number, number, number, number] };

export interface StandaloneOptions<Params> {
  /** Fills this element or canvas, framed by the effect's `view`. Default: over the page, at 50 CSS pixels to the unit. */
  in?: Element | ShadowRoot | undefined;
  /** Where it plays. Default: the viewport's middle, or in an element, the effect's own origin. */
  at?: StandalonePlace | undefined;
  /** Keeps it under the pointer, or on the middle of an element. */
  follow?: 'pointer' | Element | undefined;
  /** Values for the effect's parameters. */
  params?: Params | undefined;
  /** Multiplies all its lengths. Default 1. */
  scale?: number | undefined;
  /** Seconds for which it has already been playing, up to 60. Default 0. */
  prewarm?: number | undefined;
  /** Seconds until it is stopped and left to play out. Default: never. */
  duration?: number | undefined;
  /** Aborting clears it. */
  signal?: AbortSignal | undefined;
  /** A whole number. With one seed, it has the particles that the engine gives it. Random by default. */
  seed?: number | undefined;
  /** Whether `prefers-reduced-motion` stills it. Default `'respect'`. */
  reducedMotion?: 'respect' | 'ignore' | undefined;
}

/** One play of a standalone effect. Once it has finished, its methods do nothing. */
export interface StandalonePlay<Params> {
  /** Resolves when the last particle is gone. It rejects if there is no WebGL2, or a picture does not load. */
  readonly finished: Promise<void>;
  /** Changes some parameters. Other sprites take a new play. */
  set(params: Params): void;
  /** Takes it there during the next frame, and it emits along the way. */
  moveTo(place: StandalonePlace): void;
  /** Ends what would go on for ever, and lets the rest play out. */
  stop(): void;
  /** Removes its particles at once. */
  clear(): void;
}

/** Plays the effect. All that it adds to the page goes when it has finished. */
export type StandaloneEffect<Params> = (options?: StandaloneOptions<Params>) => StandalonePlay<Params>;
