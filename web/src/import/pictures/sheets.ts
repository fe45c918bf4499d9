// Finds frames in sprite sheets: the JSON that TexturePacker writes and Pixi loads.
import { decode } from '../../effect/decode.js';
import { readJson } from '../../effect/read-json.js';
import { ReadLog, type Settings } from '../settings.js';
import { deferred, longestSide, paste, type Pixels } from './pixels.js';

export interface Frame {
  /** The name of its sheet's picture. */
  image: string;
  resolution: number;
  layout: Settings;
}

/** The 2 of `spark@2x.png`. */
export const resolutionIn = (name: string) => Number(/@([\d.]{1,8})x/.exec(name)?.[1]) || undefined;

/** The frames of a sheet, by name. */
export function readSheet(name: string, bytes: Uint8Array): [string, Frame][] {
  try {
    const { root } = new ReadLog(readJson(decode(bytes))[0], false);
    const [frames, meta] = [root.at('frames'), root.at('meta')];
    const image = meta.at('image').text();
    const resolution = resolutionIn(name) ?? meta.at('scale').number(1, 1e-3);
    return frames.keys.map((key) => [key, { image, resolution, layout: frames.at(key) }]);
  } catch {
    return []; // The frames that it should have held are reported as missing.
  }
}

/** Gives a frame as it was before it was trimmed and turned to fit. */
export function cutFrame(sheet: Pixels, layout: Settings): Pixels {
  const part = (box: string, key: string, fallback = 0) =>
    Math.round(layout.at(box).at(key).number(fallback, 0, longestSide));
  const [left, top] = [part('frame', 'x'), part('frame', 'y')];
  const [width, height] = [part('frame', 'w'), part('frame', 'h')];
  const [wholeWidth, wholeHeight] = [part('sourceSize', 'w', width), part('sourceSize', 'h', height)];
  const box = [
    part('spriteSourceSize', 'x'),
    part('spriteSourceSize', 'y'),
    Math.min(width, wholeWidth),
    Math.min(height, wholeHeight),
  ] as const;
  const isTurned = layout.at('rotated').flag();
  return deferred(wholeWidth, wholeHeight, (whole) =>
    paste(whole, box, sheet, (x, y) =>
      isTurned ? (top + x) * sheet.width + left + height - 1 - y : (top + y) * sheet.width + left + x,
    ),
  );
}
