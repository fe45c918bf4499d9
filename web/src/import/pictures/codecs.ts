import { convertIndexedToRgb, decodePng, decodeTiff, encodePng } from '../libraries.js';
import type { Allowance } from '../allowance.js';
import { charactersOf, inflate, joinBytes, startsWith, toBase64 } from '../bytes.js';
import { checkSize, type Pixels, toRgba } from './pixels.js';

export interface Picture {
  /** A data URL that a browser can show. */
  readonly url: string;
  /** Only of a PNG or a TIFF. */
  readonly pixels?: Pixels;
  /** How many of its pixels make one of the file's, as Pixi has it. */
  readonly resolution?: number;
}

/** Enough for a TIFF of 2048 x 2048. */
const mostInflated = 20 * 2 ** 20;

/** The TIFF decoder cannot be told to stop, so it gets only so much to inflate. */
const mostPackedTiff = 2 ** 16;

const urlOf = (type: string, bytes: Uint8Array) => `data:image/${type};base64,${toBase64(bytes)}`;

export function pictureOf(pixels: Pixels, resolution?: number): Picture {
  let url: string | undefined;
  return {
    pixels,
    resolution,
    get url() {
      return (url ??= urlOf('png', encodePng(pixels)));
    },
  };
}

/** Keeps only the chunks that hold the picture, and sees that they inflate to no more than its size. */
async function readPng(bytes: Uint8Array, room: Allowance): Promise<Picture> {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const [width, height] = [view.getUint32(16), view.getUint32(20)];
  checkSize(width, height);
  room.take(width * height);
  const [kept, packed] = [[bytes.subarray(0, 8)], [] as Uint8Array[]];
  for (let at = 8, name = ''; name !== 'IEND';) {
    const chunk = bytes.subarray(at, (at += 12 + view.getUint32(at)));
    name = charactersOf(chunk.subarray(4, 8));
    if (/IHDR|PLTE|tRNS|IDAT|IEND/.test(name)) kept.push(chunk);
    if (name === 'IDAT') packed.push(chunk.subarray(8, -4));
  }
  await inflate(joinBytes(packed), 'deflate', 8 * (width + 1) * (height + 1));
  const lean = joinBytes(kept);
  const png = decodePng(lean, { checkCrc: true });
  const [samples, bits] = png.palette ? [convertIndexedToRgb(png), 8] : [png.data, png.depth];
  return { url: urlOf('png', lean), pixels: bits < 8 ? undefined : toRgba(width, height, samples, bits) };
}

function readTiff(bytes: Uint8Array, room: Allowance): Picture {
  const [heading] = decodeTiff(bytes, { pages: [0], ignoreImageData: true });
  const { width, height, compression, samplesPerPixel, type, stripByteCounts = [] } = heading!;
  checkSize(width, height);
  room.take(width * height);
  const packed = compression === 1 ? 0 : Array.from(stripByteCounts).reduce((a, b) => a + b, 0);
  if (type > 2 || samplesPerPixel > 4 || heading!.tiled || packed > mostPackedTiff) {
    throw new Error('it is a kind of TIFF that is not read; save it as a PNG');
  }
  const [image] = decodeTiff(bytes, { pages: [0] });
  return pictureOf(toRgba(width, height, image!.data, image!.bitsPerSample));
}

/** Those that are passed on as they are, by how they begin. */
const otherTypes = { jpeg: /^\xff\xd8\xff/, gif: /^GIF8/, webp: /^RIFF[^]{4}WEBP/, 'svg+xml': /<svg\b/ };

/** Reads a picture, which may be gzipped, and takes its pixels from `room`. Throws if it is corrupt. */
export async function readPicture(file: Uint8Array, room: Allowance): Promise<Picture> {
  const packing = startsWith(file, '\x1f\x8b') ? 'gzip' : startsWith(file, 'x') && 'deflate';
  const bytes = packing ? await inflate(file, packing, mostInflated) : file;
  room.take(bytes.length / 4);
  if (startsWith(bytes, '\x89PNG')) return readPng(bytes, room);
  if (startsWith(bytes, 'MM\0*') || startsWith(bytes, 'II*\0')) return readTiff(bytes, room);
  const opening = charactersOf(bytes.subarray(0, 1000));
  const [type] = Object.entries(otherTypes).find(([, mark]) => mark.test(opening)) ?? [];
  if (!type) throw new Error('it is not a PNG, TIFF, JPEG, GIF, WebP or SVG');
  return { url: urlOf(type, bytes) };
}
