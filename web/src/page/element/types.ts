import type { Effect } from '../../effect/index.js';
import type { PlayerSettings } from '../player/index.js';
import type { Stage } from '../../stage/index.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Params, Play } from '../../world/index.js';

type Settings = Omit<PlayerSettings, 'fixedStep' | 'onFrame'>;

/** The attributes as properties, in camel case. An attribute sets its property; a property sets no attribute. */
type SettingProperties = { [Name in keyof Settings]-?: Settings[Name] | null } & { src: string };

type Unsettable<T> = { [Name in keyof T]: T[Name] | null | undefined };

/** `<spark-field>`. It fires `ready`, `finished` and `error`, none of which bubble. */
export interface SparkFieldElement extends HTMLElement, Unsettable<SettingProperties> {
  /** An effect or a preset's name. It wins over `src`. Setting the attribute sets this too. */
  get effect(): Effect | string | null | undefined;
  set effect(effect: EffectInput | string | null | undefined);
  /** Values for the effect's parameters. Setting the attribute, which is JSON, sets this too. */
  params: Params | null | undefined;
  /** From `ready` until the element fails or leaves the page. */
  readonly stage: Stage | undefined;
  /** The play of its effect, likewise. */
  readonly currentPlay: Play | undefined;
  /** Why it has failed, or why a setting was refused, until that is mended. */
  readonly error: Error | undefined;
  /** Starts the effect again, or tries again after a failure. */
  restart(): void;
}

/** What an attribute's text can stand for: a number, JSON, or by being empty, true. */
type AsText<T> = T extends number
  ? `${number}`
  : T extends true
    ? ''
    : T extends Element | Range | string
      ? never
      : string;

type Dashed<Name> = Name extends `${infer First}${infer Rest}`
  ? `${First extends Lowercase<First> ? First : `-${Lowercase<First>}`}${Dashed<Rest>}`
  : Name;

type Written = Unsettable<{
  [Name in keyof SettingProperties]: SettingProperties[Name] | AsText<NonNullable<SettingProperties[Name]>>;
}>;

/** What a template can write on `<spark-field>`: each property by either of its names, as a value or as text. */
export type SparkFieldAttributes = Partial<
  Written & { [Name in keyof Written as Dashed<Name>]: Written[Name] }
> & {
  effect?: EffectInput | string | null | undefined;
};
