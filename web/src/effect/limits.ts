// Generated from native/effect and web/tools/schema by `npm run schema`. Do not edit.
export const MAGNITUDE = 1000000;
export const BIRTHS = 1000000000000;
export const MAX_KEYS = 64;
export const MAX_NESTING = 8;
export const MAX_POINTS = 100000;
export const MAX_COMPONENTS = 64;
export const MAX_NUMBERS = 1024;
export const MAX_IMAGE_SIDE = 1024;
export const MAX_TRIANGLES = 2000000;
export const MAX_MESHES = 8;
export const MAX_NAME = 64;
export const MAX_FORMULA = 4096;
export const MAX_SCALE = 10000;
export const MAX_VALUES = 1000000;
export const MAX_BYTES = 16777216;
export const MAX_DEPTH = 48;
export const MAX_LIST = 24;
