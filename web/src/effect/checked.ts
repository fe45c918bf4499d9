// What TypeScript reads of a checked effect. The engine reads the rest by the C++ descriptions.
import type { Rgba } from './color.js';
import type { Look, Trail, View } from './types.js';

type ParamValue = number | Rgba | [number, number, number];

/** @internal */
export interface CheckedType {
  generations?: number;
  look?: Omit<Look, 'color' | 'ramp' | 'trail' | 'ribbon'> &
    Partial<Record<'trail' | 'ribbon', Pick<Trail, 'sprite'>>>;
  emit: { particle: string }[];
  components: Record<string, unknown>;
  tags: string[];
}

/**
 * An effect that passed every check, with defaults filled in and colours as `[r, g, b, a]`.
 * @internal
 */
export interface CheckedEffect {
  params: Record<string, ParamValue | { default: ParamValue }>;
  view?: View & Required<Pick<View, 'center'>>;
  particles: Record<string, CheckedType>;
  start: string;
}
