// What each reader of a shape is given.
import type { Settings } from '../settings.js';

export interface Reading {
  own: Settings;
  options: Settings;
  isModern: boolean;
}

/** More would be too many types, or too many options of one. */
export const mostChoices = 256;
