// A flipbook's levels of detail. GL's own would average neighbouring frames together.
//
// At each level, a cell is as many whole pixels as fit, and the cells lie together in the top left
// corner. native/compiler/shading/picture.cpp finds them there.

type Grid = readonly [columns: number, rows: number];

/** RGBA with premultiplied alpha, top row first. */
export interface Level {
  readonly data: Uint8ClampedArray;
  readonly width: number;
  readonly height: number;
}

/** Of rows of colours. Its alpha is still straight. */
export function pixelsOfColors(rows: readonly (readonly (readonly number[])[])[]): Level {
  const data = Uint8ClampedArray.from(rows.flat(2), (channel) => 255 * channel);
  return { data, width: rows[0]!.length, height: rows.length };
}

/** Filtering straight alpha would mix the black of empty pixels into the edges. */
export function premultiply({ data: straight, width, height }: Level): Level {
  const data = straight.slice();
  for (let i = 0; i < data.length; i += 4) {
    const alpha = data[i + 3]! / 255;
    if (alpha === 1) continue;
    data[i]! *= alpha;
    data[i + 1]! *= alpha;
    data[i + 2]! *= alpha;
  }
  return { data, width, height };
}

/** For each pixel along one axis of the new level, the span of old pixels that it covers. */
function spans(cells: number, oldCell: number, newLength: number): [from: number, to: number][] {
  const newCell = Math.floor(newLength / cells);
  return Array.from({ length: newCell * cells }, (_, i) => {
    const cell = Math.floor(i / newCell);
    // A pixel that two frames share belongs to neither, unless a frame has no other.
    let [start, end] = [Math.ceil(cell * oldCell - 1e-6), Math.floor((cell + 1) * oldCell + 1e-6)];
    if (end <= start) end = 1 + (start = Math.floor((cell + 0.5) * oldCell));
    const at = (pixel: number) => start + ((end - start) * pixel) / newCell;
    return [at(i % newCell), at((i % newCell) + 1)];
  });
}

/** Averages each cell by area. */
function resample(old: Level, oldCell: Grid, [columns, rows]: Grid, width: number, height: number): Level {
  const data = new Uint8ClampedArray(4 * width * height);
  const across = spans(columns, oldCell[0], width);
  const line = new Float32Array(4 * old.width);
  spans(rows, oldCell[1], height).forEach(([top, bottom], row) => {
    line.fill(0);
    for (let y = Math.floor(top); y < bottom; y++) {
      const weight = (Math.min(y + 1, bottom) - Math.max(y, top)) / (bottom - top);
      for (let i = 0, from = y * line.length; i < line.length; i++) line[i]! += weight * old.data[from + i]!;
    }
    across.forEach(([left, right], column) => {
      for (let channel = 0; channel < 4; channel++) {
        let sum = 0;
        for (let x = Math.floor(left); x < right; x++) {
          sum += (Math.min(x + 1, right) - Math.max(x, left)) * line[4 * x + channel]!;
        }
        data[4 * (row * width + column) + channel] = sum / (right - left);
      }
    });
  });
  return { data, width, height };
}

/** The largest level, which has whole pixels to a cell and no side above `longest`. */
export function firstLevel(sheet: Level, grid: Grid, longest: number): Level {
  const scale = Math.min(1, longest / Math.max(sheet.width, sheet.height));
  const fit = (length: number, cells: number) => cells * Math.max(1, Math.floor((length * scale) / cells));
  const [width, height] = [fit(sheet.width, grid[0]), fit(sheet.height, grid[1])];
  if (width === sheet.width && height === sheet.height) return sheet;
  return resample(sheet, [sheet.width / grid[0], sheet.height / grid[1]], grid, width, height);
}

/** Half the size. Undefined once a cell would be less than a pixel. */
export function nextLevel(level: Level, grid: Grid): Level | undefined {
  const [width, height] = [level.width >> 1, level.height >> 1];
  if (width < grid[0] || height < grid[1]) return undefined;
  const cell = [Math.floor(level.width / grid[0]), Math.floor(level.height / grid[1])] as const;
  return resample(level, cell, grid, width, height);
}
