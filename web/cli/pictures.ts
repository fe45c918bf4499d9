// Finds the pictures that a file names. Its text never leads out of its own folder.
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, sep } from 'node:path';
import { readInput } from './streams.js';

const isPicture = (name: string) => /\.(png|tiff?|jpe?g|gif|webp|svg)$/i.test(name);

class Folder {
  /** The files here and in `images`, by their names in lower case. */
  readonly #byName: Map<string, string>;
  readonly #read = new Map<string, Promise<Buffer>>();

  private constructor(
    private readonly root: string,
    private readonly paths: string[],
  ) {
    this.#byName = new Map(paths.map((path) => [basename(path).toLowerCase(), path] as const).reverse());
  }

  static async open(root: string): Promise<Folder> {
    const inside = await readdir(join(root, 'images')).catch(() => []);
    return new Folder(root, [...(await readdir(root)), ...inside.map((name) => join('images', name))]);
  }

  /** One file may be named in many ways, and is read once. */
  async #file(path: string): Promise<Buffer | undefined> {
    const real = await realpath(join(this.root, path)).catch(() => '');
    const isInside = real.startsWith(join(this.root, sep)) && (await stat(real)).isFile();
    if (isInside && !this.#read.has(real)) this.#read.set(real, readInput(real));
    return this.#read.get(real);
  }

  /** At the path that is named, or else by its last part in any letter case, here or in `images`. */
  async picture(name: string): Promise<Buffer | undefined> {
    const path = name.replaceAll('\\', '/');
    if (!isPicture(path)) return undefined;
    const near = this.#byName.get(basename(path).toLowerCase());
    return (await this.#file(path)) ?? (near ? this.#file(near) : undefined);
  }

  /** The sprite sheets that mention any of these frames, and their pictures. */
  async sheets(frames: string[]): Promise<[string, Buffer][]> {
    const wanted = new Set(frames.map((name) => JSON.stringify(name).slice(1, -1)));
    const found: [string, Buffer][] = [];
    for (const path of this.paths.filter((name) => name.endsWith('.json'))) {
      const bytes = await this.#file(path).catch(() => undefined);
      const text = bytes?.toString() ?? '';
      if (!text.includes('"frames"') || !text.split('"').some((piece) => wanted.has(piece))) continue;
      const [, image = ''] = /"image"\s*:\s*"([^"]+)"/.exec(text) ?? [];
      const picture = await this.picture(image);
      if (picture) found.push([path, bytes!], [image, picture]);
    }
    return found;
  }
}

/** A name of `''` stands for a PNG that is named as the file is. */
export async function picturesBeside(file: string, names: string[]): Promise<Record<string, Buffer>> {
  const folder = await Folder.open(await realpath(dirname(file)));
  const found: [string, Buffer][] = [];
  const missing: string[] = [];
  for (const name of new Set(names.map((name) => name || `${parse(file).name}.png`))) {
    const bytes = await folder.picture(name);
    if (bytes) found.push([name, bytes]);
    else missing.push(name);
  }
  return Object.fromEntries([...found, ...(missing.length ? await folder.sheets(missing) : [])]);
}
