// Finds the pictures that a file names. Its text never leads out of its own folder.
import { readdir, realpath, stat } from 'node:fs/promises';
import { basename, dirname, join, parse, sep } from 'node:path';
import { readInput } from './streams.js';

const isPicture = (name: string) => /\.(png|tiff?|jpe?g|gif|webp|svg)$/i.test(name);

class Folder {
  constructor(private readonly root: string) {}

  async #read(path: string): Promise<Buffer | undefined> {
    const real = await realpath(join(this.root, path)).catch(() => '');
    const isInside = real.startsWith(join(this.root, sep)) && (await stat(real)).isFile();
    return isInside ? readInput(real) : undefined;
  }

  async #list(): Promise<string[]> {
    const inside = await readdir(join(this.root, 'images')).catch(() => []);
    return [...(await readdir(this.root)), ...inside.map((name) => join('images', name))];
  }

  /** At the path that is named, or else by its last part in any letter case, here or in `images`. */
  async picture(name: string): Promise<Buffer | undefined> {
    const path = name.replaceAll('\\', '/');
    if (!isPicture(path)) return undefined;
    const isSame = (entry: string) => basename(entry).toLowerCase() === basename(path).toLowerCase();
    const near = (await this.#list()).find(isSame);
    return (await this.#read(path)) ?? (near ? this.#read(near) : undefined);
  }

  /** The sprite sheets that mention any of these frames, and their pictures. */
  async sheets(frames: string[]): Promise<[string, Buffer][]> {
    const found: [string, Buffer][] = [];
    for (const path of (await this.#list()).filter((name) => name.endsWith('.json'))) {
      const bytes = await this.#read(path).catch(() => undefined);
      const text = bytes?.toString() ?? '';
      if (!text.includes('"frames"') || !frames.some((name) => text.includes(JSON.stringify(name)))) continue;
      const [, image = ''] = /"image"\s*:\s*"([^"]+)"/.exec(text) ?? [];
      const picture = await this.picture(image);
      if (picture) found.push([path, bytes!], [image, picture]);
    }
    return found;
  }
}

/** A name of `''` stands for a PNG that is named as the file is. */
export async function picturesBeside(file: string, names: string[]): Promise<Record<string, Buffer>> {
  const folder = new Folder(await realpath(dirname(file)));
  const found: [string, Buffer][] = [];
  const missing: string[] = [];
  for (const name of new Set(names.map((name) => name || `${parse(file).name}.png`))) {
    const bytes = await folder.picture(name);
    if (bytes) found.push([name, bytes]);
    else missing.push(name);
  }
  return Object.fromEntries([...found, ...(missing.length ? await folder.sheets(missing) : [])]);
}
