import { checkBoolean, checkInteger, checkNumber, checkObject, refuse } from '../check.js';
import { SparkfieldError } from '../errors.js';
import type { StageOptions } from '../stage/index.js';
import { longestSide } from '../stage/screen.js';
import { mostPixels } from '../stage/surface.js';
import type { Params } from '../world/index.js';

export interface PictureOptions extends Pick<StageOptions, 'background' | 'bloom' | 'camera' | 'capacity'> {
  /** In pixels. Of a sheet, those of one frame. Default 1280 by 720, and for a sheet 256 by 256. */
  width?: number | undefined;
  height?: number | undefined;
  /** Pixels to a CSS pixel, for an effect whose view has a `pixelsPerUnit`. Default 1. */
  pixelRatio?: number | undefined;
  /** Values for the effect's parameters. */
  params?: Params | undefined;
  /** One seed gives the same pictures. Default 1. */
  seed?: number | undefined;
  /** Seconds for which it has already been playing, up to 60. Default 4 for an endless effect, and 0 for any other. */
  prewarm?: number | undefined;
  /** Aborting rejects the call with the signal's reason. */
  signal?: AbortSignal | undefined;
  /** Gets the share of the work that is done, from 0 to 1. */
  onProgress?: ((share: number) => void) | undefined;
}

export interface ClipOptions extends PictureOptions {
  /** In seconds, up to 600. Default 4 for an endless effect, and the whole of any other. */
  duration?: number | undefined;
  /** Whether its end fades into its start, so that it repeats with no jump. Default false. */
  loop?: boolean | undefined;
}

export type Settings = ClipOptions & { width: number; height: number };

const pictureFields = [
  ...['width', 'height', 'pixelRatio', 'params', 'seed', 'prewarm', 'signal', 'onProgress'],
  ...['background', 'bloom', 'camera', 'capacity'],
];

export function tooLarge(width: number, height: number, most: string): SparkfieldError {
  return new SparkfieldError('limit-exceeded', `width: ${width} by ${height} pixels is more than ${most}.`, {
    path: 'width',
  });
}

export function checkSize(width: number, height: number): void {
  if (Math.max(width, height) > longestSide || width * height > mostPixels)
    throw tooLarge(width, height, `a canvas takes, which is ${longestSide} a side and ${mostPixels} in all`);
}

/** The stage checks its own. */
export function checkOptions(options: ClipOptions, otherFields: string[], usualSize = [1280, 720]): Settings {
  const {
    width = usualSize[0],
    height = usualSize[1],
    duration,
    loop,
    signal,
    onProgress,
  } = checkObject(options, 'options', [...pictureFields, ...otherFields]);
  const size = {
    width: checkInteger(width, 'width', 1, 1e6),
    height: checkInteger(height, 'height', 1, 1e6),
  };
  checkSize(size.width, size.height);
  if (duration !== undefined) checkNumber(duration, 'duration', 0.01, 600);
  checkBoolean(loop ?? false, 'loop');
  if (signal && !signal.throwIfAborted) refuse('signal', 'an AbortSignal', signal);
  if (onProgress !== undefined && typeof onProgress !== 'function')
    refuse('onProgress', 'a function', onProgress);
  if (typeof OffscreenCanvas === 'undefined')
    throw new SparkfieldError(
      'no-canvas',
      'Exporting draws on an OffscreenCanvas, and there is none here. Call it from a page or a worker.',
    );
  return { ...options, ...size };
}
