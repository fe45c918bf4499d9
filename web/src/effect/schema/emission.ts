import { optional, pipe } from 'valibot';
import { BIRTHS, MAGNITUDE, MAX_POINTS } from '../limits.js';
import { expected } from '../problems.js';
import { choice, fields, flag, list, number, oneOf, rule, variants } from './parts.js';
import { particleName } from './references.js';
import {
  amount,
  anyNumber,
  cssColor,
  direction,
  duration,
  extent,
  halfTurn,
  numberValue,
  plainVector,
  share,
  vector,
} from './values.js';

const births = numberValue(0, BIRTHS);
const delay = optional(numberValue(0, MAGNITUDE, 'birth'), 0);

const round = {
  /** Its radius. At 0 it is a point that only gives directions. */
  radius: optional(amount, 0),
};
const hollow = {
  /** Whether particles are born on its surface or rim only. */
  surface: flag,
};
const spaced = {
  /** Whether a burst is spaced evenly instead of at random. */
  even: flag,
};

const shapes = variants(
  'shape',
  {
    /** A ball. Particles set off outward. */
    sphere: { ...round, ...hollow, ...spaced },
    /** The upper half of a ball. Particles set off outward. */
    hemisphere: { ...round, ...hollow, ...spaced },
    /** Particles set off from a disc, within a cone that opens along +y. */
    cone: {
      /** Half the opening, in degrees. */
      angle: optional(halfTurn, 25),
      ...round,
      ...hollow,
    },
    /** A box. Particles set off along +y. */
    box: {
      /** Its width, height and depth. */
      size: optional(extent, [1, 1, 1]),
      ...hollow,
    },
    /** A flat disc in x and z. Particles set off along +y. */
    disc: { ...round, ...hollow },
    /** A ring in x and z. Particles set off outward. */
    ring: {
      ...round,
      /** The width of its band. */
      thickness: optional(amount, 0),
      ...spaced,
    },
    /** A line along x. Particles set off along +y. */
    line: {
      /** Its length. */
      length: optional(amount, 1),
      ...spaced,
    },
    /** A list of places. A burst walks it evenly, a stream picks at random. Particles set off along +y. */
    points: {
      /** The places, each `[x, y, z]`. `sparkfield/points` makes them from text, an image or a mesh. */
      points: list(plainVector(number(-MAGNITUDE, MAGNITUDE)), 1, MAX_POINTS),
      /** A colour for each point, which multiplies the particle's own. */
      colors: optional(list(cssColor, 1, MAX_POINTS)),
    },
  },
  {
    /** Moves the shape from the emitter. */
    offset: optional(vector, [0, 0, 0]),
    /** Turns the shape, in degrees about x, then y, then z. */
    rotation: optional(vector, [0, 0, 0]),
  },
);

/** Where particles are born, and which way they set off. */
export const shape = pipe(
  shapes,
  rule((given) => {
    const uneven = given.type === 'points' && given.colors && given.colors.length !== given.points.length;
    return uneven && [expected(`${given.points.length} colours, one for each point`, given.colors), 'colors'];
  }),
);

/** What a new particle takes from its emitter. */
export const inherit = fields('"inherit"', {
  /** The share of the emitter's velocity that is added to its own. */
  velocity: optional(numberValue(-10, 10), 0),
  /** Whether its colour is multiplied by the emitter's colour at that moment. */
  color: flag,
});

const subject = {
  /** The name of the particle type that is born. */
  particle: particleName,
};

const launch = {
  /** Their speed at birth, in units a second. */
  speed: optional(anyNumber, 0),
  /** Where particles are born, and which way they set off. */
  shape: optional(shape, { type: 'sphere' }),
  /** One direction for all, in place of the shape's own. */
  direction: optional(direction),
  /** Random scatter about the direction: half its angle, in degrees. */
  spread: optional(halfTurn, 0),
  /** Whether the shape's +y is turned to the emitter's heading. */
  align: flag,
  /** What a new particle takes from its emitter. */
  inherit: optional(inherit, {}),
};

/** Emits steadily, by time or by distance moved. */
export const stream = fields('a stream', {
  ...subject,
  /** Particles a second. */
  rate: optional(births, 0),
  /** Particles for each unit that the emitter moves. */
  perDistance: optional(births, 0),
  /** Seconds from the emitter's birth to the start. */
  delay,
  /** Seconds that it runs for. Without it, as long as the emitter lives. */
  duration: optional(duration),
  ...launch,
});

/** Emits many at once: at the emitter's birth, on a timer, at its death or when it hits something. */
export const burst = fields(
  'a burst',
  {
    ...subject,
    /** Particles in one burst. */
    count: births,
    /** The event in the emitter's life that sets it off. */
    on: optional(choice('birth', 'death', 'collision'), 'birth'),
    /** The chance that each burst happens. */
    probability: optional(share, 1),
    /** Seconds from the emitter's birth to the first burst. Only on birth. */
    delay,
    /** Seconds between bursts. Without it there is one. Only on birth. */
    every: optional(numberValue(1e-3, MAGNITUDE, 'birth')),
    /** The number of bursts in all, with `every`. Without it they go on as long as the emitter lives. */
    repeat: optional(number(1, 1e6, true)),
    ...launch,
  },
  (given) => {
    const timer = ['delay', 'every', 'repeat'].find((key) => key in given);
    if (timer && (given.on === 'death' || given.on === 'collision')) {
      return [`only a burst on birth has "${timer}"`, timer];
    }
    return 'repeat' in given && !('every' in given) && ['"repeat" needs "every"', 'repeat'];
  },
);

/** A stream or a burst of other particles. */
export const emitter = oneOf('an object with "rate", "perDistance" or "count"', () => ({
  count: burst,
  on: burst,
  rate: stream,
  perDistance: stream,
}));
