import type { Effect } from '../effect/index.js';

/** What a file was made for. `pixi` has behaviours, and `pixi-editor` is the older form that the editor saves. `quarks` is three.quarks or babylon.quarks. */
export type ImportFormat =
  'sparkfield' | 'pixi' | 'pixi-editor' | 'plist' | 'pex' | 'particles.js' | 'tsparticles' | 'quarks';

export interface ImportOptions {
  /** How many of the file's pixels make one unit of the effect. Default: 50. */
  pixelsPerUnit?: number;
  /** The bytes of pictures, and of Pixi's sprite sheets, by file name. Those in use go into the effect. */
  pictures?: Readonly<Record<string, Uint8Array | ArrayBuffer>>;
  /** The release of tsParticles that the file is played by. Without it, it is told from the file's words. */
  tsParticlesVersion?: 2 | 3 | 4;
  /** Which of the default themes of a tsParticles file it starts in. Default: `light`. */
  colorScheme?: 'light' | 'dark';
}

/** A setting that is in force in the file, and was not carried over faithfully. */
export interface ImportWarning {
  /** Where it is in the file, such as `particles.collisions`. */
  path: string;
  message: string;
  /** Only where a picture is all that is amiss: its name in the file, or `''` if it has none. */
  picture?: string;
}

export interface Imported {
  effect: Effect;
  format: ImportFormat;
  warnings: ImportWarning[];
  /** Whether the file asks for another theme when the visitor's colour scheme changes. Import it again then. */
  followsColorScheme?: boolean;
}
