// What a standalone module holds. native/standalone writes each variant, and web/src/compile the rest.
import type { CheckedEffect } from '../effect/index.js';
import type { Sheet } from '../sprites/index.js';
import type { Inputs } from './inputs.js';
import type { Pool } from './pool.js';

/**
 * Runs over `count` records of `words` numbers each, from the index `first` on. A birth reads its emitter's
 * record in `other`, at the index `at`. Packing writes instances there, and a sum reads its candidates.
 */
export type Program = (
  inputs: Inputs,
  records: Float64Array,
  first: number,
  count: number,
  words: number,
  other?: Float64Array | Float32Array | Int32Array,
  at?: number,
) => void;

/** What gives birth to particles of one kind. */
export interface Origin {
  readonly target: number;
  readonly birth: Program;
  /** Of a set of points: their places, and their colours as RGBA bytes. */
  readonly points?: readonly number[];
  readonly colors?: readonly number[];
}

/** One emission of a kind. */
export interface Source extends Origin {
  /** The word of an emitter that says how many requests it makes in this step. A population has none. */
  readonly turns?: number;
  /** Sets `inputs.count` for one request of the emitter whose record is at an index. */
  readonly count: (inputs: Inputs, records: Float64Array, at: number) => void;
}

/** A texture of a look: one of the variant's `sheets`, or one of the effect's `images`. */
export type TextureUse = ({ readonly sheet: number } | { readonly image: number }) & {
  /** How many frames its sheet has, and where that is in the uniform block. */
  readonly pictures: number;
  readonly at: number;
};

export type BlendFactors = readonly [number, number, number, number];

export interface Look {
  readonly pack: Program;
  /** Of one instance, which starts with its position. */
  readonly floats: number;
  readonly vertex: string;
  readonly fragment: string;
  readonly blend: BlendFactors;
  /** Of a second pass, where the page shows through. */
  readonly lightPass?: BlendFactors;
  readonly isSorted?: true;
  readonly isNewestBehind?: true;
  /** By unit. */
  readonly textures: readonly (TextureUse | null)[];
  /** Places in the uniform block, which ends with the numbers. */
  readonly listsAt?: number;
  readonly numbersAt: number;
  readonly numbers: readonly number[];
}

export interface Kind {
  /** Of one record. */
  readonly words: number;
  /** The words that say whether it died in this step, and for how much of its first step it lives. */
  readonly dead: number;
  readonly dt: number;
  readonly isEndless?: true;
  readonly step: Program;
  /** Of the newborn, where that is another. */
  readonly firstStep?: Program;
  /** Of a population that fills the view, when that is resized. */
  readonly refit?: Program;
  readonly look?: Look;
  readonly sources: readonly Source[];
}

/** As in native/compiled/neighbor_plan.hpp. Each particle that takes part has a shared record, which starts with its place. */
export interface NeighborPlan {
  readonly run: (plan: NeighborPlan, pools: readonly Pool[], inputs: Inputs) => void;
  /** Of a shared record, and the one that has how far its particle extends. */
  readonly words: number;
  readonly extent: number;
  readonly members: readonly {
    readonly kind: number;
    /** The members that it looks at, each with the word that has how far. */
    readonly targets: readonly (readonly [member: number, reach: number])[];
    readonly gather: Program;
    readonly passes: readonly Program[];
    readonly deliver: (own: Float64Array, to: number, shared: Float64Array, from: number) => void;
  }[];
}

/** `field` is for an error. With `param`, the pictures are those of that list of sprites. */
export type SheetUse = { readonly field: string } & ({ readonly sheet: Sheet } | { readonly param: string });

/** The effect, compiled for one way in which its lists can be empty or filled. */
export interface Variant {
  readonly root: Origin;
  /** In drawing order. */
  readonly kinds: readonly Kind[];
  readonly isEndless?: true;
  readonly readsPointer?: true;
  readonly neighbors?: NeighborPlan;
  readonly sheets: readonly SheetUse[];
}

export interface Param {
  readonly name: string;
  readonly type: 'number' | 'vector' | 'numbers' | 'color' | 'colors' | 'sprites';
  /** The default: numbers, colours of four numbers each, or sprites. */
  readonly value: readonly unknown[];
  /** Its place in `Inputs.params`. There a list of colours is its first, and one of sprites its length. */
  readonly at?: number;
  /** Its place in `Inputs.lists`. There a list of colours is its length, and then its channels. */
  readonly listAt?: number;
  /** The longest that a list of colours or sprites can be. */
  readonly most?: number;
  /** What it adds to the number of the variant, if that depends on it. */
  readonly variants?: { readonly unset: number; readonly empty: number; readonly filled: number };
}

export interface Compiled {
  readonly params: readonly Param[];
  readonly variants: readonly Variant[];
  /** Those that formulas read, each with its field. */
  readonly images: readonly (readonly [field: string, source: CheckedEffect['images'][string]])[];
  readonly view?: CheckedEffect['view'];
  /** The parameters whose defaults are colours of the page. */
  readonly pageColors?: readonly (readonly [name: string, value: string | string[]])[] | undefined;
}
