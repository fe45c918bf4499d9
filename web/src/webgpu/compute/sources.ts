// What the engine says of an effect, in native/bindings/compute_sources.cpp. Planes go by their names in WGSL,
// and a truth is 0 or 1.

export const triggers = { stream: 0, timer: 1, death: 2, collision: 3, population: 4 };

export interface Source {
  readonly trigger: number;
  readonly target: number;
  readonly queue: number;
  readonly salt: number;
  readonly generations: number;
  readonly continuesLoop: number;
  readonly isThinned: number;
  readonly heritage: readonly { readonly place: number; readonly from: string }[];
}

export interface LookSources {
  /** In bytes, by attribute. */
  readonly offsets: readonly number[];
  readonly instanceTexels: number;
  readonly pointTexels: number;
  /** These four are of its trail. */
  readonly points: number;
  readonly duration: number;
  readonly fadesOut: number;
  readonly isPathSmooth: number;
  readonly isSorted: number;
  readonly isNewestBehind: number;
}

export interface KindSources {
  /** Of a record, from its second word on. */
  readonly planes: readonly string[];
  readonly stride: number;
  /** The statements of each entry point that has any. */
  readonly functions: readonly (readonly [name: string, statements: string])[];
  readonly sources: readonly Source[];
  readonly responses: readonly { readonly layers: number; readonly kills: number }[];
  readonly wallLayers: number;
  readonly isRoot: number;
  readonly isLocal: number;
  readonly collides: number;
  readonly look: LookSources | null;
}

export interface Member {
  readonly kind: number;
  readonly targets: readonly { readonly member: number; readonly reach: number }[];
  readonly results: readonly number[];
}

export interface NeighborPlan {
  readonly members: readonly Member[];
  readonly gathered: readonly number[];
  readonly extent: number;
  readonly planes: number;
  readonly sumPasses: number;
}

export interface EffectSources {
  readonly number: number;
  readonly kinds: readonly KindSources[];
  readonly neighbors: NeighborPlan;
}

export const statementsOf = (kind: KindSources, name: string) =>
  kind.functions.find(([own]) => own === name)?.[1];

export const sourcesInto = ({ kinds }: EffectSources, target: number) =>
  kinds.flatMap(({ sources }) => sources.filter((source) => source.target === target));

export const membersOf = ({ neighbors }: EffectSources) => (neighbors.sumPasses ? neighbors.members : []);
