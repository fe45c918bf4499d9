import { optional } from 'valibot';
import { MAGNITUDE } from '../limits.js';
import { flag, number, variants } from './parts.js';
import { amount, anyNumber, direction, extent, numberValue, share, vector } from './values.js';

const origin = optional(vector, [0, 0, 0]);

/** Something that moves a particle. Any number act at once. */
export const force = variants(
  'force',
  {
    /** A steady acceleration. It keeps its direction when the effect is turned. */
    gravity: {
      /** Units a second squared. */
      acceleration: optional(vector, [0, -9.8, 0]),
    },
    /** Slows a particle to the speed of the world's wind. */
    drag: {
      /** How fast speed is lost: dv/dt = -rate * v. */
      rate: optional(amount, 1),
    },
    /** Carries a particle along with moving air. */
    wind: {
      /** The velocity of the air. It keeps its direction when the effect is turned. */
      velocity: vector,
      /** How fast a particle takes it on: dv/dt = rate * (velocity - v). */
      rate: optional(amount, 1),
    },
    /** Whirls particles about an axis. */
    vortex: {
      /** A point on the axis. */
      center: origin,
      /** The direction of the axis. */
      axis: optional(direction, [0, 1, 0]),
      /** Acceleration toward the axis. */
      pull: optional(anyNumber, 0),
      /** Acceleration around the axis, anticlockwise as seen from its tip. */
      swirl: optional(anyNumber, 0),
      /** Acceleration along the axis. */
      lift: optional(anyNumber, 0),
      /** Weakens all three at a distance r from the axis, by 1 / (1 + falloff * r^2). */
      falloff: optional(amount, 0),
    },
    /** Stirs particles with drifting eddies (curl noise). */
    turbulence: {
      /** About the typical acceleration. */
      strength: optional(anyNumber, 1),
      /** The width of an eddy. */
      size: optional(numberValue(1e-3, MAGNITUDE), 1),
      /** How fast the pattern changes, in eddies a second. */
      speed: optional(number(0, MAGNITUDE), 0.5),
    },
    /** Pulls particles toward a point, or pushes them away. */
    attractor: {
      /** The point. */
      center: origin,
      /** Acceleration toward the point. A negative one repels. */
      strength: optional(anyNumber, 1),
      /** Weakens it at a distance r, by 1 / (1 + falloff * r^2). */
      falloff: optional(amount, 0),
      /** The distance at which it has faded to nothing. 0 is no limit. */
      radius: optional(amount, 0),
      /** Particles nearer than this die. */
      killRadius: optional(amount, 0),
    },
    /** Draws each particle back to its home. */
    spring: {
      /** Acceleration for each unit of distance from home. */
      stiffness: optional(amount, 10),
      /** How fast the swinging dies down. 2 * sqrt(stiffness) returns with no overshoot. */
      damping: optional(amount, 2),
      /** One home for all. Without it, each particle's home is where it was born. */
      home: optional(vector),
    },
    /** Caps a particle's speed. */
    speedLimit: {
      /** The highest speed, in units a second. */
      speed: amount,
    },
  },
  {},
);

/** A solid that particles hit. */
export const collider = variants(
  'collider',
  {
    /** A floor or wall without edges, solid everywhere behind it. */
    plane: {
      /** The direction that its open side faces. */
      normal: optional(direction, [0, 1, 0]),
    },
    /** A solid ball. */
    sphere: {
      /** Its radius. */
      radius: optional(amount, 1),
    },
    /** A solid box along the effect's axes. */
    box: {
      /** Its width, height and depth. */
      size: optional(extent, [1, 1, 1]),
    },
  },
  {
    /** The middle of the solid, or a point on the plane. */
    center: origin,
    /** The share of the speed into the surface that comes back. */
    bounce: optional(share, 0.5),
    /** The coefficient of sliding friction. */
    friction: optional(amount, 0),
    /** Whether a particle dies when it hits. */
    kill: flag,
  },
);
