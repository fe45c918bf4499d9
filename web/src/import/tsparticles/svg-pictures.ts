// Writes small SVG pictures.
import { toBase64 } from '../bytes.js';

/** Text of a file, for between tags or quotes. XML has no way to write a control character. */
export const escaped = (text: string) =>
  text.replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, '').replace(/[<>&"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** A picture of square cells, each of which reaches so far from its own origin. */
export function svgSheet(reach: number, rows: string[][]): string {
  const side = 2 * reach;
  const cells = rows.flatMap((row, j) =>
    row.map((cell, i) => `<g transform="translate(${i * side} ${j * side})">${cell}</g>`),
  );
  const box = [-reach, -reach, side * rows[0]!.length, side * rows.length].join(' ');
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${box}">${cells.join('')}</svg>`;
  return `data:image/svg+xml;base64,${toBase64(new TextEncoder().encode(svg))}`;
}

export const svgPicture = (reach: number, content: string) => svgSheet(reach, [[content]]);

export const strokeOf = (path: string, width: number) =>
  `<path d="${path}" fill="none" stroke="#fff" stroke-width="${width}"/>`;
