// The one definition of the effect format. The comments on its fields are the source of the JSON
// Schema, the public types and the reference tables: run `npm run schema` after a change.
import { literal, optional, pipe } from 'valibot';
import {
  BIRTHS,
  MAGNITUDE,
  MAX_COMPONENTS,
  MAX_EMISSIONS,
  MAX_FORCES,
  MAX_GENERATIONS,
  MAX_PARAMS,
  MAX_TYPES,
} from '../limits.js';
import { expected, quote } from '../problems.js';
import { emitter } from './emission.js';
import { look } from './look.js';
import { collider, force } from './motion.js';
import {
  choice,
  fields,
  LIMIT,
  list,
  name,
  named,
  number,
  oneOf,
  rule,
  text,
  tuple,
  wanted,
} from './parts.js';
import { particleName } from './references.js';
import { anyAtBirth, cssColor, duration, plainVector } from './values.js';

const paramNumber = number(-BIRTHS, BIRTHS);
const paramForms = { number: paramNumber, string: cssColor, list: plainVector(paramNumber) };

/** A parameter with hints for controls. */
export const paramDetails = pipe(
  fields('a parameter', {
    /** Its value until it is set. */
    default: oneOf('a number, a CSS colour or [x, y, z]', () => paramForms),
    /** The low end of a control for it. It does not limit the value. */
    min: optional(paramNumber),
    /** The high end of a control for it. It does not limit the value. */
    max: optional(paramNumber),
    /** What it does. */
    description: optional(text(0, 1e4)),
  }),
  rule(
    ({ min = -Infinity, max = Infinity }) => min > max && [expected(`${min} ("min") or more`, max), 'max'],
  ),
);

/** A number, colour or vector that can be set for each play, and changed while it plays. */
export const param = oneOf('a number, a CSS colour, [x, y, z] or { default, min, max }', () => ({
  ...paramForms,
  default: paramDetails,
}));

/** The box that a camera frames. */
export const view = fields('a view', {
  /** Its middle. */
  center: optional(plainVector(number(-MAGNITUDE, MAGNITUDE)), [0, 0, 0]),
  /** Its width, height and depth. */
  size: pipe(
    plainVector(number(0, MAGNITUDE)),
    rule((size) => !size.some(Boolean) && ['expected a box with some width, height or depth']),
  ),
});

const componentValue = oneOf('a number or [x, y, z]', () => ({
  triple: tuple('[x, y, z]', anyAtBirth, anyAtBirth, anyAtBirth),
  number: anyAtBirth,
  list: anyAtBirth,
  overLife: anyAtBirth,
  pick: anyAtBirth,
  param: anyAtBirth,
}));

/** One kind of particle: how long it lives, how it moves and looks, and what it emits. */
export const particleType = pipe(
  fields('a particle type', {
    /** Seconds that it lives. Without it, it is endless, but an invisible one ends when its emitters do. */
    life: optional(duration),
    /** How many generations deep it may descend from itself. Each loop of emission needs a type that has it. */
    generations: optional(number(1, MAX_GENERATIONS, true)),
    /** `local` carries it along when the effect is moved, turned or scaled. `world` leaves it behind. */
    space: optional(choice('world', 'local'), 'world'),
    /** How it is drawn. Without it, it is invisible. */
    look: optional(look),
    /** The streams and bursts of particles that it emits. */
    emit: optional(list(emitter, 0, MAX_EMISSIONS), []),
    /** What moves it. */
    forces: optional(list(force, 0, MAX_FORCES), []),
    /** The solids that it hits. */
    colliders: optional(list(collider, 0, MAX_FORCES), []),
    /** Values at birth for components defined with `world.defineComponent`: a number or `[x, y, z]` each. */
    components: optional(named(componentValue, MAX_COMPONENTS), {}),
    /** Names of tags defined with `world.defineTag`. */
    tags: optional(list(name, 0, MAX_COMPONENTS), []),
  }),
  rule(({ components, tags }) => {
    const twice = tags.findIndex((tag, i) => tags.indexOf(tag) < i || Object.hasOwn(components, tag));
    return twice >= 0 && [`${quote(tags[twice]!)} is named twice`, 'tags', twice];
  }),
  rule(({ components, tags }) => {
    const tooMany = Object.keys(components).length + tags.length > MAX_COMPONENTS;
    return tooMany && [`expected at most ${MAX_COMPONENTS} components and tags together`, 'tags'];
  }, LIMIT),
);

/** A particle effect as plain data. Times are in seconds, angles in degrees, lengths in world units; y is up. */
export const effect = fields('an effect', {
  /** Where an editor finds the JSON Schema, for completion. */
  $schema: optional(text(0, 1e4)),
  /** The version of the format. */
  version: literal(1, wanted('the number 1')),
  /** A title for people to read. */
  name: optional(text(0, 256)),
  /** What it shows, for people to read. */
  description: optional(text(0, 1e4)),
  /** Values that fields refer to with `{ "param": name }`, and that can be changed while it plays. */
  params: optional(named(param, MAX_PARAMS), {}),
  /** The box that a camera frames. */
  view: optional(view),
  /** The particle types by name. Later ones are drawn over earlier ones. */
  particles: named(particleType, MAX_TYPES),
  /** The type of the one particle that a play begins with, most often an invisible emitter. */
  start: particleName,
});
