// Pictures as rows of RGBA, and the cutting and pasting that sprite sheets need.

export interface Pixels {
  width: number;
  height: number;
  /** Four bytes a pixel, with straight alpha. */
  data: Uint8Array;
}

/** The most that a sprite may have along a side. */
export const longestSide = 4096;

export function checkSize(width: number, height: number): void {
  if (Math.min(width, height) >= 1 && Math.max(width, height) <= longestSide) return;
  throw new Error(`it is ${width} x ${height} pixels, and a side may have 1 to ${longestSide}`);
}

/** A picture whose bytes are made only when they are first asked for. */
export function deferred(width: number, height: number, paint: (target: Pixels) => void): Pixels {
  checkSize(width, height);
  let painted: Pixels | undefined;
  return {
    width,
    height,
    get data() {
      if (!painted) paint((painted = blank(width, height)));
      return painted.data;
    },
  };
}

function blank(width: number, height: number): Pixels {
  checkSize(width, height);
  return { width, height, data: new Uint8Array(4 * width * height) };
}

/** From grey or RGB, with or without alpha, at 8 or 16 bits. */
export function toRgba(width: number, height: number, samples: ArrayLike<number>, bits: number): Pixels {
  const channels = samples.length / (width * height);
  if (![1, 2, 3, 4].includes(channels) || (bits !== 8 && bits !== 16)) {
    throw new Error('it is neither grey nor RGB at 8 or 16 bits');
  }
  const pixels = blank(width, height);
  const from = [
    [0, 0, 0],
    [0, 0, 0, 1],
    [0, 1, 2],
    [0, 1, 2, 3],
  ][channels - 1]!;
  for (let i = 0; i < pixels.data.length; i++) {
    const channel = from[i & 3];
    pixels.data[i] = channel === undefined ? 255 : samples[(i >> 2) * channels + channel]! >> (bits - 8);
  }
  return pixels;
}

/** Fills a box of `target` with the pixels of `source` that `find` names, by their place in that box. */
export function paste(
  target: Pixels,
  [left, top, width, height]: readonly [number, number, number, number],
  source: Pixels,
  find = (x: number, y: number) => y * source.width + x,
): void {
  const [to, from] = [new Uint32Array(target.data.buffer), new Uint32Array(source.data.buffer)];
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) to[(top + y) * target.width + left + x] = from[find(x, y)] ?? 0;
  }
}

/** Puts each picture in the middle of a cell, row by row. */
export const grid = (pictures: Pixels[], columns: number, cellWidth: number, cellHeight: number) =>
  deferred(columns * cellWidth, Math.ceil(pictures.length / columns) * cellHeight, (sheet) =>
    pictures.forEach((picture, i) => {
      const left = (i % columns) * cellWidth + ((cellWidth - picture.width) >> 1);
      const top = Math.floor(i / columns) * cellHeight + ((cellHeight - picture.height) >> 1);
      paste(sheet, [left, top, picture.width, picture.height], picture);
    }),
  );
