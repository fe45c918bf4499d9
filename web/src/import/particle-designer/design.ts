import type { Context } from '../mapping.js';
import type { Settings } from '../settings.js';
import { around, type Range } from '../values.js';

/** The settings of a .plist or a .pex, which are the same but for their spelling. */
export class Design {
  /** Multiplies y, and the angles of motion, to make them ours. */
  readonly up: 1 | -1;
  readonly pixel: number;

  constructor(
    readonly file: Settings,
    readonly isPex: boolean,
    readonly context: Context,
  ) {
    this.up = isPex ? -1 : 1;
    this.pixel = context.pixel;
  }

  /** A part of a pair or a colour: `gravityx` in a .plist, and `<gravity x>` in a .pex. */
  part(name: string, part: string): Settings {
    return this.isPex ? this.file.at(name).at(part) : this.file.at(name + part);
  }

  /** A value, plus or minus its variance. */
  varied(name: string, variance = `${name}Variance`): Range {
    return around(this.file.at(name).number(), this.file.at(variance).number());
  }

  /** Marks settings, with their variances and their parts, as having no effect. */
  ignore(...names: string[]): void {
    const pattern = new RegExp(`^(${names.join('|')})(Variance)?[xy]?$`, 'i');
    for (const key of this.file.keys) if (pattern.test(key)) this.file.ignore(key);
  }
}
