import { checkObject, refuse } from '../../check.js';
import { quote } from '../../effect/problems.js';
import { SparkfieldError } from '../../errors.js';
import { bytesOf, fromBase64 } from '../bytes.js';
import type { Settings } from '../settings.js';
import { type Picture, pictureOf, readPicture } from './codecs.js';
import { cutFrame, readSheet, type Sheet } from './sheets.js';

export type { Picture };

const standIn = 'A built-in sprite stands in for it.';
const lastPart = (name: string) =>
  name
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
  readonly #read = new Map<Uint8Array, Promise<Picture>>();
  readonly #sheets: Sheet[] = [];

  constructor(files: object) {
    for (const [name, file] of Object.entries(checkObject(files, 'pictures'))) {
      const bytes = bytesOf(file) ?? refuse(`pictures[${quote(name)}]`, "a file's bytes", file);
      const sheet = isSheet(name) && readSheet(bytes);
      if (sheet) this.#sheets.push(sheet);
      if (!isSheet(name)) this.#files.set(name, bytes);
    }
  }

  get names(): string[] {
    return [...this.#files.keys()];
  }

  has(name: string): boolean {
    return !!this.#bytes(name);
  }

  /** The picture that `setting` calls `name`. Warns if there is none. */
  async named(setting: Settings, name: string): Promise<Picture | undefined> {
    const base64 = /^data:[^,]*;base64,/i.exec(name);
    if (base64) return this.embedded(setting, name.slice(base64[0].length));
    const picture = await orWarn(setting, name, async () => (await this.#file(name)) ?? this.#frame(name));
    if (picture === undefined) setting.warn(`The picture ${quote(name)} was not supplied. ${standIn}`, name);
    return picture ?? undefined;
  }

  /** The picture that `setting` holds, in base64. `name` is that of a file that could take its place. */
  async embedded(setting: Settings, base64: string, name = ''): Promise<Picture | undefined> {
    return (await orWarn(setting, name, () => readPicture(fromBase64(base64)))) ?? undefined;
  }

  /** Files are often moved out of their folders, and named on systems that ignore case. */
  #bytes(name: string): Uint8Array | undefined {
    const near = () => this.names.find((given) => lastPart(given) === lastPart(name)) ?? name;
    return this.#files.get(name) ?? this.#files.get(near());
  }

  async #file(name: string): Promise<Picture | undefined> {
    const bytes = this.#bytes(name);
    if (bytes && !this.#read.has(bytes)) this.#read.set(bytes, readPicture(bytes));
    return bytes && this.#read.get(bytes);
  }

  async #frame(name: string): Promise<Picture | undefined> {
    const sheet = this.#sheets.find(({ frames }) => frames.at(name).given);
    const pixels = sheet && (await this.#file(sheet.image))?.pixels;
    return pixels && pictureOf(cutFrame(pixels, sheet.frames.at(name)));
  }
}
