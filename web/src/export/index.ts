// Writes an effect as a picture, a flipbook, a GIF or a video. Each format's library loads with its first use.
import { checkChoice, checkInteger, checkNumber, refuse } from '../check.js';
import type { Effect } from '../effect/index.js';
import { lazyImport } from '../lazy-import.js';
import { createPen } from '../sprites/pen.js';
import type { EffectInput } from '../world/effect-input.js';
import { checkOptions, checkSize, type ClipOptions, type PictureOptions } from './options.js';
import { Capture } from './capture.js';

export type { ClipOptions, PictureOptions };

export interface PngOptions extends PictureOptions {
  /** Seconds after its start and any prewarm, up to 60. Default 1, or a third of a shorter effect. */
  time?: number | undefined;
}

export interface SheetOptions extends ClipOptions {
  /** Of frames, which run from left to right and then down. Default 8 each. */
  columns?: number | undefined;
  rows?: number | undefined;
}

export interface Sheet {
  /** A PNG. */
  image: Blob;
  /** As a look takes it. */
  flipbook: { columns: number; rows: number; fps: number };
}

export interface GifOptions extends ClipOptions {
  /** Frames a second: up to 50 in a GIF, and 120 in a video. Default 25 and 30. */
  fps?: number | undefined;
}

export interface VideoOptions extends GifOptions {
  /** Only WebM keeps transparency. MP4 has black in its place. Default `'mp4'`. */
  format?: 'mp4' | 'webm' | undefined;
  /** Bits a second. Default: a quarter of a bit for each pixel of each frame, since particles compress badly. */
  bitrate?: number | undefined;
}

const clipFields = ['duration', 'loop'];
const importGif = /* @__PURE__ */ lazyImport(() => import('./gif.js'), 'encodeGif');
const importVideo = /* @__PURE__ */ lazyImport(() => import('./video.js'), 'encodeVideo');

const framesAt = async (capture: Capture, fps: number) =>
  capture.frames(Math.max(1, Math.round(fps * (await capture.duration()))), 1 / fps);

/** One moment, as a PNG with transparency. */
export async function toPng<Version extends number = 1>(
  effect: EffectInput<Version>,
  options: PngOptions = {},
): Promise<Blob> {
  const settings = checkOptions(options, ['time']);
  const { time } = options;
  if (time !== undefined) checkNumber(time, 'time', 0, 60);
  return Capture.run(effect as Effect, settings, async (capture) => {
    const seconds = time ?? Math.min(1, (await capture.duration()) / 3);
    const parts = Math.ceil(seconds) || 1; // So that a long wait has progress, and can be cancelled.
    let canvas!: OffscreenCanvas;
    for await ([{ canvas }] of capture.frames(parts, seconds / parts));
    return canvas.convertToBlob();
  });
}

/** Frames at even times, in a grid on one PNG with transparency. */
export async function toSheet<Version extends number = 1>(
  effect: EffectInput<Version>,
  options: SheetOptions = {},
): Promise<Sheet> {
  const settings = checkOptions(options, [...clipFields, 'columns', 'rows'], [256, 256]);
  const { width, height } = settings;
  const columns = checkInteger(options.columns ?? 8, 'columns', 1, 64);
  const rows = checkInteger(options.rows ?? 8, 'rows', 1, 64);
  checkSize(columns * width, rows * height);
  return Capture.run(effect as Effect, settings, async (capture) => {
    const fps = (columns * rows) / (await capture.duration());
    if (fps < 1 / 60) refuse('duration', 'at most 60 seconds for each frame', settings.duration);
    const sheet = createPen(columns * width, rows * height);
    for await (const [{ canvas }, index] of capture.frames(columns * rows, 1 / fps))
      sheet.drawImage(canvas, (index % columns) * width, Math.floor(index / columns) * height);
    return { image: await sheet.canvas.convertToBlob(), flipbook: { columns, rows, fps } };
  });
}

/** A GIF that repeats. What is less than half opaque is clear in it, so light looks best with a `background`. */
export async function toGif<Version extends number = 1>(
  effect: EffectInput<Version>,
  options: GifOptions = {},
): Promise<Blob> {
  const settings = checkOptions(options, [...clipFields, 'fps']);
  const fps = checkNumber(options.fps ?? 25, 'fps', 1, 50);
  const { encodeGif } = await importGif();
  return Capture.run(effect as Effect, settings, async (capture) =>
    encodeGif(await framesAt(capture, fps), fps),
  );
}

/** An MP4 or a WebM, by WebCodecs. */
export async function toVideo<Version extends number = 1>(
  effect: EffectInput<Version>,
  options: VideoOptions = {},
): Promise<Blob> {
  const settings = checkOptions(options, [...clipFields, 'fps', 'format', 'bitrate']);
  const { width, height } = settings;
  const fps = checkNumber(options.fps ?? 30, 'fps', 1, 120);
  const format = checkChoice(options.format ?? 'mp4', 'format', ['mp4', 'webm'] as const);
  const bitrate = Math.round(
    checkNumber(options.bitrate ?? Math.max(5e5, (width * height * fps) / 4), 'bitrate', 1e4, 1e9),
  );
  for (const side of ['width', 'height'] as const)
    if (format === 'mp4' && settings[side] % 2) refuse(side, 'an even number, as MP4 needs', settings[side]);
  const { encodeVideo } = await importVideo();
  return Capture.run(effect as Effect, settings, async (capture) =>
    encodeVideo(await framesAt(capture, fps), { format, width, height, fps, bitrate }),
  );
}
