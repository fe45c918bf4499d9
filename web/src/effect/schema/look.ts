import { optional, pipe, regex } from 'valibot';
import { MAGNITUDE, MAX_BYTES, MAX_TRAIL_POINTS } from '../limits.js';
import { expected, isRecord } from '../problems.js';
import { choice, fields, flag, number, oneOf, rule, text, tuple, wanted } from './parts.js';
import { amount, anyAtBirth, colorValue, numberValue, share } from './values.js';

const coordinate = number(-MAGNITUDE, MAGNITUDE);
const side = number(1e-6, MAGNITUDE);

/** A picture from a file. */
export const imageSprite = fields('an image sprite', {
  /** Its URL, which may be a data URL. One from another origin needs CORS. */
  image: text(1, MAX_BYTES),
});

/** An emoji or a few characters. */
export const textSprite = fields('a text sprite', {
  /** What is written. */
  text: text(1, 256),
  /** The CSS font to write it in. */
  font: optional(text(1, 256)),
});

/** A filled SVG outline. */
export const pathSprite = fields('a path sprite', {
  /** SVG path data: the `d` of a `<path>`. */
  path: pipe(
    text(1, 1e5),
    regex(/^\s*[Mm][\s\d.,+\-eEMmZzLlHhVvCcSsQqTtAa]*$/, wanted('SVG path data, such as "M0 0 L9 0 L0 9 Z"')),
  ),
  /** The part of the path's plane that the sprite shows: `[x, y, width, height]`. */
  viewBox: optional(tuple('[x, y, width, height]', coordinate, coordinate, side, side)),
});

/** The picture that a particle is drawn with: a built-in one, an image, text or an SVG path. */
export const sprite = oneOf('the name of a sprite, { image }, { text } or { path }', () => ({
  string: choice('glow', 'disc', 'square', 'star', 'ring', 'smoke', 'none'),
  image: imageSprite,
  text: textSprite,
  path: pathSprite,
}));

/** Brightness that comes and goes, differently for each particle. */
export const flicker = fields('a flicker', {
  /** The share of the brightness that comes and goes. */
  amount: optional(number(0, 1), 0.5),
  /** Times a second. */
  rate: optional(number(0, 1000), 12),
});

/** A sprite cut into frames, read row by row from the top left. */
export const flipbook = pipe(
  fields('a flipbook', {
    /** Frames across. */
    columns: optional(number(1, 64, true), 1),
    /** Frames down. */
    rows: optional(number(1, 64, true), 1),
    /** How many of the cells are frames. Without it, all. */
    frames: optional(number(1, 4096, true)),
    /** Frames a second, looping. Without it, once through over the particle's life. */
    fps: optional(number(0, 1000)),
    /** Whether each particle starts at a frame of its own. */
    randomStart: flag,
  }),
  rule(({ columns, rows, frames = 0 }) => {
    const cells = columns * rows;
    return frames > cells && [expected(`at most columns * rows = ${cells}`, frames), 'frames'];
  }),
);

const fading = {
  overLife: [
    [0, 1],
    [1, 0],
  ],
};

/** A ribbon through a particle's past. Its curves run from the head (0) to the tail (1). */
export const trail = fields('a trail', {
  /** Seconds of the past that it covers. */
  duration: optional(number(0.01, 60), 0.5),
  /** Points along it. More follow a tight curve better. */
  points: optional(number(3, MAX_TRAIL_POINTS, true), 8),
  /** Multiplies the particle's size. */
  width: optional(numberValue(0, MAGNITUDE, 'trail'), fading),
  /** Multiplies the particle's colour. */
  color: optional(colorValue('trail'), 'white'),
  /** Multiplies the particle's opacity. */
  opacity: optional(numberValue(0, 1, 'trail'), fading),
});

/** How a particle is drawn. */
export const look = fields(
  'a look',
  {
    /** Its width, in world units. */
    size: optional(amount, 0.2),
    /** Its colour, which multiplies the sprite. */
    color: optional(colorValue(), 'white'),
    /** Multiplies the alpha of its colour. */
    opacity: optional(share, 1),
    /** `alpha` covers what is behind, as smoke does. `add` adds light, as fire does. */
    blend: optional(choice('alpha', 'add'), 'alpha'),
    /** The picture that it is drawn with. With `none`, only its trail is drawn. */
    sprite: optional(sprite, 'glow'),
    /** Multiplies its light, past white where there is bloom. */
    intensity: optional(number(0, 1000), 1),
    /** Its angle at birth, in degrees anticlockwise. */
    rotation: optional(anyAtBirth, 0),
    /** Degrees a second, anticlockwise. */
    spin: optional(anyAtBirth, 0),
    /** Degrees a second in 3D, about an axis of each particle's own, as confetti and leaves turn. */
    tumble: optional(number(0, MAGNITUDE), 0),
    /** Its height over its width. */
    aspect: optional(number(1e-3, 1000), 1),
    /** Seconds of travel added to its length, along its velocity. */
    stretch: optional(number(0, 60), 0),
    /** `camera` turns it to the viewer. `up` lays it flat in x and z. */
    facing: optional(choice('camera', 'up'), 'camera'),
    /** Whether particles of this type are drawn from far to near, instead of oldest first. */
    sort: flag,
    /** Brightness that comes and goes. */
    flicker: optional(flicker),
    /** Cuts an image, text or path sprite into frames. */
    flipbook: optional(flipbook),
    /** A ribbon through its past. */
    trail: optional(trail),
  },
  (given) =>
    'flipbook' in given &&
    !isRecord(given.sprite) && ['a flipbook needs a sprite such as { "image": "sheet.png" }', 'flipbook'],
);
