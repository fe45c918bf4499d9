// What all the kernels of one kind have: its block, its planes, and its entry points as functions.
import { type KindSources, statementsOf } from '../sources.js';
import { common, lines } from './common.js';

const tables = `
fn own(word: u32) -> u32 { return numbers[word / 4][word % 4]; }
fn field(index: u32, slot: u32) -> u32 { return data[own(B_fields) + index * own(B_plays) + min(slot, own(B_plays) - 1)]; }
fn listEntry(index: u32) -> u32 { return data[own(B_lists) + index]; }
fn tableEntry(table: u32, index: u32) -> u32 { return tables[data[own(B_tables) + table] + index]; }
fn ofOwnPlay(word: u32) -> u32 { return data[own(B_ofPlays) + p_play0 * O_size + word]; }
fn ownPlay() -> u32 { return own(B_ledger) + L_size + p_play0 * own(B_pitch); }
fn ownEntry() -> u32 { return ownPlay() + P_size + E_size * own(B_kind); }
fn rate() -> f32 { return num(field(FIELD_rate, p_play0)); }
`;

export const isOfTrail = (plane: string) => plane.startsWith('p_trail');

/** The planes that some statements write, or read. */
export const planesWritten = (statements = '') => [...new Set(statements.match(/\bp_\w+(?= = )/g))];
export const planesRead = (statements = '') => [...new Set(statements.match(/\bp_\w+(?=;)/g))];

const isUsual = (plane: string) => !isOfTrail(plane);

/** A trail stays where it is stored, but for the planes that are named. */
export const loadRecord = ({ planes }: KindSources, named: string[] = []) =>
  lines(planes, (plane, k) =>
    isUsual(plane) || named.includes(plane) ? `${plane} = heap[at + ${1 + k}];` : '',
  );

export const storeRecord = ({ planes }: KindSources, only = planes.filter(isUsual)) =>
  lines(planes, (plane, k) => (only.includes(plane) ? `heap[at + ${1 + k}] = ${plane};` : ''));

/** Adds whatever `code` names: each `run_` function, and each plane. Those are private, so no thread sees another's. */
export function moduleOf(kind: KindSources, code: string): string {
  const names = [...new Set(code.match(/(?<=\brun_)\w+/g))];
  const whole =
    tables + code + lines(names, (name) => `fn run_${name}() { ${statementsOf(kind, name) ?? ''} }`);
  const vectors = (whole.match(/(?<=\bnumbers\[)\d+/g) ?? []).reduce(
    (most, k) => Math.max(most, Number(k) + 1),
    8,
  );
  return `${common()}
@group(0) @binding(0) var<uniform> numbers: array<vec4u, ${vectors}>;
${lines([...new Set(whole.match(/\bp_\w+/g))], (plane) => `var<private> ${plane}: u32;`)}${whole}`;
}
