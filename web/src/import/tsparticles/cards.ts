// The shape `card`. All the faces of a type, and one back, are cells of one picture.
import { code, formula } from '../code.js';
import type { Settings } from '../settings.js';
import { painted } from './colors.js';
import type { Dot } from './dot.js';
import type { Figure } from './figures.js';
import { suits } from './outlines.js';
import { escaped, svgSheet } from './svg-pictures.js';

/** A card is 200 high here, which is twice its radius. */
const body =
  '<rect x="-66" y="-99" width="132" height="198" rx="20" fill="#fff" stroke="#000" stroke-width="2"/>';
const columns = 8;

const inks = { hearts: '#d71414', diamonds: '#d71414', spades: '#121212', clubs: '#121212' };
const marks = { hearts: suits.heart, diamonds: suits.diamond, spades: suits.spade, clubs: suits.club };

export function cardOf(own: Settings): Figure {
  const suit = own.at('suit').choice(['hearts', 'diamonds', 'spades', 'clubs'], 'spades');
  const mark = (size: number) => `<path d="${marks[suit].path}" transform="scale(${size})"/>`;
  const value = `<text x="25" y="14" font-size="40" font-weight="bold" font-family="Arial">${escaped(own.at('value').text().slice(0, 8))}</text>`;
  const corner = (turn: number) =>
    `<g transform="rotate(${turn}) translate(-37 -60)">${mark(30)}${value}</g>`;
  return { kind: 'card', face: `${body}<g fill="${inks[suit]}">${corner(0)}${corner(180)}${mark(70)}</g>` };
}

/** A face has its own colours, and the back takes the particle's. */
export function addCards(dot: Dot, faces: string[]): void {
  const cells = [...faces, body];
  const rows = Array.from({ length: Math.ceil(cells.length / columns) }, (_, row) =>
    cells.slice(row * columns, (row + 1) * columns),
  );
  const { showsBack = code`false`, color } = dot;
  dot.look.sprite = { image: svgSheet(100, rows) };
  const frame = formula(code`${showsBack} ? ${faces.length} : floor(${faces.length} * random())`);
  dot.look.flipbook = { columns: rows[0]!.length, rows: rows.length, frame };
  dot.color = color && dot.showsBack && painted(code`${showsBack} ? ${color.rgb(dot)} : rgb(1)`);
}
