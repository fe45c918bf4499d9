/** Far above real use. Those that native/effect/limits.hpp also has must match it. */
export const MAGNITUDE = 1e6;
export const BIRTHS = 1e12;
export const MAX_TYPES = 256;
export const MAX_PARAMS = 64;
export const MAX_FORCES = 32;
export const MAX_EMISSIONS = 16;
export const MAX_KEYS = 64;
export const MAX_NESTING = 8;
export const MAX_POINTS = 1e5;
export const MAX_GENERATIONS = 1000;
export const MAX_TRAIL_POINTS = 32;
export const MAX_COMPONENTS = 64;
export const MAX_NAME = 64;

/** Numbers, strings, lists and objects in one effect. */
export const MAX_VALUES = 1e6;
/** Bytes of a file, or characters of all the strings of an effect. */
export const MAX_BYTES = 2 ** 24;
/** Lists and objects inside each other. The deepest valid effect has about 32. */
export const MAX_DEPTH = 48;
