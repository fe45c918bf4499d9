// What the tests of looks share.
import { PNG } from 'pngjs';

export const [red, green, blue, white, black] = [
  [255, 0, 0, 255],
  [0, 255, 0, 255],
  [0, 0, 255, 255],
  [255, 255, 255, 255],
  [0, 0, 0, 255],
];

/** A PNG of solid cells, each `cell` pixels square, from rows of colours. */
export function cells(rows, cell = 16) {
  const png = new PNG({ width: rows[0].length * cell, height: rows.length * cell });
  for (let i = 0; i < png.width * png.height; i++) {
    png.data.set(rows[Math.floor(i / png.width / cell)][Math.floor((i % png.width) / cell)], 4 * i);
  }
  return PNG.sync.write(png);
}
