import { checkObject, refuse } from '../../check.js';
import { MAX_BYTES } from '../../effect/limits.js';
import { quote } from '../../effect/problems.js';
import type { ImageSprite } from '../../effect/types.js';
import { SparkfieldError } from '../../errors.js';
import { Allowance } from '../allowance.js';
import { bytesOf, fromBase64 } from '../bytes.js';
import type { Settings } from '../settings.js';
import { type Picture, pictureOf, readPicture } from './codecs.js';
import { longestSide, type Pixels } from './pixels.js';
import { cutFrame, type Frame, readSheet, resolutionIn } from './sheets.js';

export type { Picture };

const standIn = 'A built-in sprite stands in for it.';
const lastPart = (name: string) =>
  name
    .slice(-255)
    .replace(/^.*[/\\]/s, '')
    .normalize()
    .toLowerCase();
const isSheet = (name: string) => /\.json$/i.test(name);

/** A fault in a picture is a warning. Only passing a limit stops the import. */
async function orWarn(setting: Settings, name: string, read: () => Promise<Picture | undefined>) {
  try {
    return await read();
  } catch (error) {
    if (error instanceof SparkfieldError) throw error;
    const cause = (error as Error).message.startsWith('it is') ? (error as Error).message : 'it is corrupt';
    setting.warn(`The picture ${name ? `${quote(name)} ` : ''}cannot be read: ${cause}. ${standIn}`, name);
    return null;
  }
}

/** The pictures that came with a file, or lie inside it. */
export class Pictures {
  readonly #files = new Map<string, Uint8Array>();
  /** Files are often moved out of their folders, and named on systems that ignore case. */
  readonly #byLastPart = new Map<string, string>();
  readonly #frames = new Map<string, Frame>();
  readonly #read = new Map<Uint8Array | string, Promise<Picture>>();
  // A few bytes can ask for a great many pixels, and for one picture many times over.
  readonly #decoded = new Allowance(4 * longestSide ** 2, 'pixels of pictures');
  readonly #composed = new Allowance(2 * longestSide ** 2, 'pixels of frames and sheets');
  readonly #written = new Allowance(4 * MAX_BYTES, 'bytes of pictures in its effect');

  constructor(files: object) {
    // Backwards, so that the first of two namesakes counts.
    for (const [name, file] of Object.entries(checkObject(files, 'pictures')).reverse()) {
      const bytes = bytesOf(file) ?? refuse(`pictures[${quote(name)}]`, "a file's bytes", file);
      if (isSheet(name)) {
        for (const [key, frame] of readSheet(name, bytes)) this.#frames.set(key, frame);
      } else {
        this.#files.set(name, bytes);
        this.#byLastPart.set(lastPart(name), name);
      }
    }
  }

  get names(): string[] {
    return [...this.#files.keys()].reverse();
  }

  /** The bytes of the file that was supplied for this name. */
  bytes(name: string): Uint8Array | undefined {
    return this.#files.get(name) ?? this.#files.get(this.#byLastPart.get(lastPart(name)) ?? name);
  }

  /** The picture that `setting` calls `name`. Warns if there is none. */
  async named(setting: Settings, name: string): Promise<Picture | undefined> {
    const base64 = /^data:[^,]{0,200};base64,/i.exec(name);
    if (base64) return this.embedded(setting, name.slice(base64[0].length));
    const picture = await orWarn(setting, name, async () => (await this.#file(name)) ?? this.#frame(name));
    if (picture === undefined) setting.warn(`The picture ${quote(name)} was not supplied. ${standIn}`, name);
    return picture ?? undefined;
  }

  /** Likewise, but an address on the web is kept, for the browser to load at play. */
  async namedOrRemote(setting: Settings, name: string): Promise<Picture | undefined> {
    if (!/^(https?:)?\/\//i.test(name) || this.bytes(name)) return this.named(setting, name);
    setting.warn(`The picture ${quote(name)} is loaded when the effect plays, and must allow CORS.`, name);
    return { url: name };
  }

  /** The picture that `setting` holds, in base64. `name` is that of a file that could take its place. */
  async embedded(setting: Settings, base64: string, name = ''): Promise<Picture | undefined> {
    return (
      (await orWarn(setting, name, () => this.#once(setting.path, () => fromBase64(base64)))) ?? undefined
    );
  }

  /** A picture of pixels that are yet to be painted. */
  compose(pixels: Pixels, resolution?: number): Picture {
    this.#composed.take(pixels.width * pixels.height);
    return pictureOf(pixels, resolution);
  }

  spriteOf({ url }: Picture): ImageSprite {
    this.#written.take(url.length);
    return { image: url };
  }

  #once(key: Uint8Array | string, bytes: () => Uint8Array): Promise<Picture> {
    const read = async () => readPicture(bytes(), this.#decoded);
    if (!this.#read.has(key)) this.#read.set(key, read());
    return this.#read.get(key)!;
  }

  async #file(name: string): Promise<Picture | undefined> {
    const bytes = this.bytes(name);
    const picture = bytes && (await this.#once(bytes, () => bytes));
    const resolution = resolutionIn(lastPart(name));
    return picture && resolution ? { ...picture, resolution } : picture;
  }

  async #frame(name: string): Promise<Picture | undefined> {
    const frame = this.#frames.get(name);
    const pixels = frame && (await this.#file(frame.image))?.pixels;
    return pixels && this.compose(cutFrame(pixels, frame.layout), frame.resolution);
  }
}
