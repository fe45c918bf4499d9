// Finds frames in sprite sheets: the JSON that TexturePacker writes and Pixi loads.
import { decode } from '../../effect/decode.js';
import { isRecord } from '../../effect/problems.js';
import { readJson } from '../../effect/read-json.js';
import { Ledger, type Settings } from '../settings.js';
import { blank, longestSide, paste, type Pixels } from './pixels.js';

export interface Sheet {
  /** The name of its picture. */
  image: string;
  frames: Settings;
}

export function readSheet(bytes: Uint8Array): Sheet | undefined {
  try {
    const [data] = readJson(decode(bytes));
    const { root } = new Ledger(data, false);
    const frames = root.at('frames');
    return isRecord(frames.raw) ? { image: root.at('meta').at('image').text(), frames } : undefined;
  } catch {
    return undefined; // The frames that it should have held are reported as missing.
  }
}

/** Gives a frame as it was before it was trimmed and turned to fit. */
export function cutFrame(sheet: Pixels, frame: Settings): Pixels {
  const part = (box: string, key: string, fallback = 0) =>
    Math.round(frame.at(box).at(key).number(fallback, 0, longestSide));
  const [left, top, width, height] = [
    part('frame', 'x'),
    part('frame', 'y'),
    part('frame', 'w'),
    part('frame', 'h'),
  ];
  const isTurned = frame.at('rotated').flag();
  const whole = blank(part('sourceSize', 'w', width), part('sourceSize', 'h', height));
  paste(
    whole,
    [part('spriteSourceSize', 'x'), part('spriteSourceSize', 'y'), width, height],
    sheet,
    (x, y) =>
      isTurned ? (top + x) * sheet.width + left + height - 1 - y : (top + y) * sheet.width + left + x,
  );
  return whole;
}
