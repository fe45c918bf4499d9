// What TypeScript reads of a checked effect. The engine reads the rest by the C++ descriptions.
import type { Rgba } from './color.js';
import type { FixedColor } from './color-params.js';
import type { ColorGrid, Image, Look, Sprite, SpriteOption, SpriteParam, Trail, View } from './types.js';

type ParamValue = number | Rgba | [number, number, number];

/** @internal */
export interface CheckedType {
  generations?: number;
  /** Whatever reads a sprite does so once a list by name has become a pick. */
  look?: Omit<Look, 'color' | 'ramp' | 'sprite' | 'trail' | 'ribbon'> & {
    sprite?: Exclude<Sprite, SpriteParam>;
  } & Partial<Record<'trail' | 'ribbon', Pick<Trail, 'sprite'>>>;
  emit: { particle: string; keep?: unknown; shape: { type: string } }[];
  life?: unknown;
  space: string;
  /** Of a type from an included effect. See `Part` in native/effect/effect.hpp. */
  partNumber?: number;
  partIsCarried?: boolean;
  partScale?: number;
  edges: string;
  variables: Record<string, unknown>;
  components: Record<string, unknown>;
  tags: string[];
}

/**
 * An effect that passed every check, with defaults filled in and colours as `[r, g, b, a]`.
 * @internal
 */
export interface CheckedEffect {
  params: Record<
    string,
    | ParamValue
    | { default: ParamValue }
    | { colors: Rgba[] }
    | { sprites: SpriteOption[] }
    | { numbers: number[] }
  >;
  images: Record<string, Exclude<Image, ColorGrid> | { colors: Rgba[][] }>;
  view?: Omit<View, 'background'> & Required<Pick<View, 'center'>> & { background?: Rgba | FixedColor };
  paths: Record<string, { path: string; size: number }>;
  /** If it has any of the page's colours: what parameters are, unless a play is given others. */
  pageColors?: Record<string, string | string[]>;
  particles: Record<string, CheckedType>;
  start: string;
}
