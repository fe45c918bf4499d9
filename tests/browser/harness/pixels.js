// Questions about a picture. A pixel is [r, g, b, a], each from 0 to 255.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { PNG } from 'pngjs';
import { root } from '../../../web/tools/shell.js';

/** Whether any colour channel of two pixels differs by more than `tolerance`. */
export const differs = (a, b, tolerance = 8) => [0, 1, 2].some((i) => Math.abs(a[i] - b[i]) > tolerance);

/** Whether a pixel stands out from black. */
export const isLit = (pixel) => differs(pixel, [0, 0, 0]);

export class Picture {
  constructor(png) {
    this.png = Buffer.from(png);
    ({ width: this.width, height: this.height, data: this.data } = PNG.sync.read(this.png));
  }

  at(x, y) {
    const i = 4 * (Math.floor(y) * this.width + Math.floor(x));
    return [this.data[i], this.data[i + 1], this.data[i + 2], this.data[i + 3]];
  }

  /** The places `{ x, y }` where `test(pixel, x, y)` holds. */
  *where(test = isLit) {
    for (let y = 0; y < this.height; y++) {
      for (let x = 0; x < this.width; x++) if (test(this.at(x, y), x, y)) yield { x, y };
    }
  }

  count(test) {
    return [...this.where(test)].length;
  }

  /** The box around the pixels that pass, and its centre `x`, `y`; undefined if none does. */
  bounds(test) {
    let [left, top, right, bottom] = [Infinity, Infinity, 0, 0];
    for (const { x, y } of this.where(test)) {
      [left, top] = [Math.min(left, x), Math.min(top, y)];
      [right, bottom] = [Math.max(right, x + 1), Math.max(bottom, y + 1)];
    }
    if (!right) return undefined;
    const [width, height] = [right - left, bottom - top];
    return { left, top, right, bottom, width, height, x: left + width / 2, y: top + height / 2 };
  }

  /** How many pixels differ from those of another picture of the same size. */
  difference(other, tolerance) {
    return this.count((pixel, x, y) => differs(pixel, other.at(x, y), tolerance));
  }

  /** Writes build/screenshots/<name>.png, to look at. */
  save(name) {
    const folder = join(root, 'build/screenshots');
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.png`), this.png);
    return this;
  }
}

/** Takes a Picture of a page or an element, in device pixels. `options` are Puppeteer's. */
export const screenshot = async (target, options) => new Picture(await target.screenshot(options));
