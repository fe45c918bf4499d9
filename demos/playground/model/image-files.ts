// Pictures from the visitor's disk. They go into the effect as data, so that its file and link hold them.
import { tell } from './store.js';

/** As data, twice this would pass the size of an effect file. */
const MOST_MEGABYTES = 8;

export const isImage = ({ type }: File) => type.startsWith('image/');

export function dataUrlOf(file: File): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(reader.result as string);
    reader.onerror = reject;
    reader.readAsDataURL(file);
  });
}

/** Says why, if it cannot. Only an element decodes SVG. */
export async function decode(file: File): Promise<HTMLImageElement | undefined> {
  try {
    const image = Object.assign(new Image(), { src: await dataUrlOf(file) });
    await image.decode();
    return image;
  } catch {
    return void tell(`${file.name} is not a picture that this browser can read.`);
  }
}

/** A data URL. Says why, if it cannot. */
export async function embed(file: File): Promise<string | undefined> {
  if (file.size <= MOST_MEGABYTES * 2 ** 20) return (await decode(file))?.src;
  return void tell(`${file.name} is too large: a sprite's file may have at most ${MOST_MEGABYTES} MB.`);
}
