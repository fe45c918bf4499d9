// Numbers that formulas look up, kept in the pixels of an image.
import type { Effect } from '../effect/types.js';
import { type Code, code, type Term } from './code.js';
import { hexOf } from './values.js';

type Images = NonNullable<Effect['images']>;

/** The most entries of a table, which is the most pixels of a row. */
export const longestTable = 1024;

/** Gives the image's name. */
export function addImage(images: Images, stem: Code, colors: string[][]): Code {
  const name = code`${stem}${Object.keys(images).length + 1}`;
  images[name] = { colors };
  return name;
}

/**
 * Each column is a list of vectors, all of one length. Gives for each how to read an entry by its number. A part
 * takes two pixels, and so is kept to one in 65,000 of the column's largest.
 */
export function addTable(images: Images, columns: (readonly number[])[][]): ((entry: Term) => Code)[] {
  const reaches = columns.map((column) => Math.max(1e-6, ...column.flat().map(Math.abs)));
  const rows = columns.flatMap((column, i) => {
    const levels = column.map((parts) => [0, 1, 2].map((k) => 127.5 * (1 + (parts[k] ?? 0) / reaches[i]!)));
    const byteRow = (byte: (level: number) => number) => levels.map((parts) => hexOf(parts.map(byte)));
    return [byteRow((level) => Math.floor(level) / 255), byteRow((level) => level % 1)];
  });
  const name = addImage(images, code`table`, rows);
  const pixel = (entry: Term, row: number) =>
    code`sample(images.${name}, vec2((${entry} + 0.5) / ${rows[0]!.length}, ${rows.length - row - 0.5} / ${rows.length})).rgb`;
  return reaches.map(
    (reach, i) => (entry) =>
      code`${reach} * (2 * (${pixel(entry, 2 * i)} + ${pixel(entry, 2 * i + 1)} / 255) - 1)`,
  );
}
