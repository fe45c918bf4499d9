// The public face of a world. Users see these interfaces, never the classes behind them.
import type { Triangles } from '../effect/triangles.js';
import type { SpriteOption } from '../effect/types.js';
import type { ColorLike, GeometryLike, VectorLike, XyzLike } from '../host-values.js';
import type { AddedCollider, ColliderOptions } from './colliders.js';
import type { EffectInput } from './effect-input.js';
import type { Lod } from './lod.js';
import type { WorldOutput } from './output.js';
import type { Target } from './target.js';
import type { QuaternionLike, RotationLike, TurnOptions } from './turns.js';

/** `[x, y, z]`. y is up. */
export type Vec3 = readonly [x: number, y: number, z: number];

/** A turn, as three.js's `Quaternion.toArray()` gives it. */
export type Quaternion = readonly [x: number, y: number, z: number, w: number];

/**
 * Values for an effect's parameters: numbers, colours and vectors. A colour can be a list of colours. In a
 * list of sprites, an emoji stands for `{ text }`. A list of numbers takes an array or a typed array of its own length.
 */
export type Params = Readonly<
  Record<
    string,
    | ColorLike
    | VectorLike
    | ArrayLike<number>
    | readonly ((string & {}) | Exclude<ColorLike, string> | SpriteOption)[]
  >
>;

/** A play's parameters, each as it was last given. Assigning one sets it. */
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Only the effect knows each one's type.
export type LiveParams = Record<string, any>;

export interface WorldOptions {
  /** The most particles alive at once, up to 16,000,000. Memory follows use. Default 65,535. */
  capacity?: number | undefined;
  /** A whole number. One seed gives the same run everywhere. Random by default. */
  seed?: number | undefined;
  /** The seconds in each step of `advance`, from 0.001 to 1. Default 1/60. */
  fixedStep?: number | undefined;
}

export interface PlayOptions extends TurnOptions {
  /** Where the effect's origin stands. Default `[0, 0, 0]`. */
  position?: VectorLike | undefined;
  /** Multiplies every length, so the timing stays. Default 1. */
  scale?: number | undefined;
  /** Replaces the defaults of the effect's parameters. */
  params?: Params | undefined;
  /** Starts as if it had been playing for this many seconds, up to 60. Default 0. */
  prewarm?: number | undefined;
  /** Whether its time stands still. Default false. */
  paused?: boolean | undefined;
  /** Multiplies its time, from 0 to 16. Default 1. */
  timeScale?: number | undefined;
  /** Whether it is drawn and read. Default true. */
  visible?: boolean | undefined;
  /** Multiplies that of all its particles. Default 1. */
  opacity?: number | undefined;
  /** What its `target` shapes and formulas mean. Default: a box of 4 by 1.5. */
  target?: Target | undefined;
  /** A whole number. With one, it plays the same at any time, whatever else the world plays. */
  seed?: number | undefined;
  /** It waits, and each `emit` plays the whole effect once. Default false. */
  pooled?: boolean | undefined;
  /** How it thins out and sleeps with distance, or false for not at all. Default: as `world.lod`. */
  lod?: Lod | false | undefined;
  /** What its `mesh` shapes emit from, in its own space. */
  mesh?: GeometryLike | Triangles | undefined;
}

/** Places and directions are in the space of the play's `position`: its parent's, or else the world. */
export interface EmitOptions extends TurnOptions {
  /** Where they are emitted. Default: where the play is. */
  position?: VectorLike | undefined;
  /** What they set off with, in place of their emitter's speed and direction. */
  velocity?: VectorLike | undefined;
  /** The colour that they and all their descendants start with. */
  color?: ColorLike | undefined;
  /** The first values of `variables`, for the particles that are born in this call. */
  variables?: Readonly<Record<string, ColorLike | XyzLike | ArrayLike<number>>> | undefined;
}

export interface StopOptions {
  /** Seconds over which the whole play fades out, and is then cleared. Default 0, for no fade. */
  fade?: number | undefined;
}

export type ParticleEventType = 'birth' | 'death' | 'collision';

/** What happened to one particle. Places and directions are in the world. */
export interface ParticleEvent {
  /** On the world's clock. */
  time: number;
  position: [x: number, y: number, z: number];
  /** Of a collision: on the way in. */
  velocity: [x: number, y: number, z: number];
  /** Of the surface that it hit. All 0 for a birth or a death. */
  normal: [x: number, y: number, z: number];
  /** The world's collider that it hit, or was killed by. Undefined for an effect's own. */
  collider: AddedCollider | undefined;
  /** Its type's `variables`, by name. A vector or a colour is a list of numbers. */
  variables: Record<string, number | number[]>;
}

export interface Pose {
  readonly position: Vec3;
  readonly quaternion: Quaternion;
  readonly up: Vec3;
  readonly scale: number;
}

/** A box along the world's axes. */
export interface Bounds {
  center: Vec3;
  size: Vec3;
}

/** New homes for a play's particles, in its own space. `sparkfield/points` makes them. */
export interface MorphTarget {
  readonly type?: 'points';
  /** A typed array has x, y and z of each, end to end. */
  readonly points: readonly VectorLike[] | Float32Array | Float64Array;
  /** A colour for each point. Without them, particles keep theirs. */
  readonly colors?: readonly ColorLike[] | undefined;
}

export interface MorphOptions {
  /** Whether they are there at once, with no flight. Always so on a stage under reduced motion. */
  instant?: boolean;
  /** From 0 to 1: how far they go. Calls with the same shape object then only change that, either way, and are quick. */
  progress?: number | undefined;
  /** With `progress`, the shape at 0. Default: the one that they have at the first such call. */
  from?: MorphTarget | undefined;
}

/** A playing effect. Once it is done, its methods do nothing. */
export interface Play {
  /** Resolves once, when the last of its particles is gone or its world is disposed. Never rejects. */
  readonly finished: Promise<void>;
  /** Whether it has no particles left. */
  readonly done: boolean;
  /** Whether it goes on until it is stopped. */
  readonly endless: boolean;
  /** Its live particles, invisible emitters included. */
  readonly count: number;
  /** Where it is, or is moving to: in its parent's space, if it has one. Setting it is `moveTo`. */
  get position(): Vec3;
  set position(position: VectorLike);
  /** Its place, turn and scale in the world, whether or not it has a parent. Once it is done, its own. */
  readonly inWorld: Pose;
  /** Degrees about x, then y, then z. It turns there during the next `step` or `advance`. */
  get rotation(): Vec3;
  set rotation(degrees: RotationLike);
  /** The same turn. */
  get quaternion(): Quaternion;
  set quaternion(quaternion: QuaternionLike);
  /** Where its +y points. Setting it takes the shortest turn from straight up. */
  get up(): Vec3;
  set up(direction: VectorLike);
  /** Multiplies every length. It changes during the next `step` or `advance`. */
  scale: number;
  /** Whether its time stands still, from the next step on. It can still be moved. */
  paused: boolean;
  /** Multiplies its time from the next step on, from 0 to 16. */
  timeScale: number;
  /** Whether it is drawn and read. A hidden play goes on. */
  visible: boolean;
  /** Multiplies that of all its particles, from 0 to 1. */
  opacity: number;
  /** As the option. */
  lod: Lod | false | undefined;
  /** Whether it is so far away that it stands still, unseen. */
  readonly asleep: boolean;
  /** Its parameters as properties, which a library such as GSAP can animate. */
  readonly params: LiveParams;
  /** The box around its particles that have a look, at the last step. With none, a point at its position. */
  readonly bounds: Bounds;
  /** Calls `listener` for each such event of one particle type, after the step. Gives a function that ends that. */
  on(event: ParticleEventType, type: string, listener: (event: ParticleEvent) => void): () => void;
  /** Moves there during the next `step` or `advance`, spreading births along the way. */
  moveTo(position: VectorLike): void;
  /** Jumps there, with no births along the way. An attached play also jumps to where its parent has gone. */
  teleport(position?: VectorLike): void;
  /** Changes parameters, with no restart. */
  set(params: Params): void;
  /** Changes what its `target` shapes and formulas mean. */
  setTarget(target: Target): void;
  /** Shows it as it is this many seconds after its start, up to 60, with no events. A paused play can come back from past its end. */
  seek(seconds: number): void;
  /** Fires the start type's streams and birth bursts once, now: `count` each, or else 1 and their own count. */
  emit(count?: number, options?: EmitOptions): void;
  /** Sends its particles to new points, one to each: those of the types with a `spring` home and no `life`. */
  morph(shape: MorphTarget, options?: MorphOptions): void;
  /** Ends the endless particles, and lets the rest play out. Or fades it all out. */
  stop(options?: StopOptions): void;
  /** Removes all its particles now. */
  clear(): void;
}

/** A box along the world's axes. */
export interface WorldView {
  /** Default `[0, 0, 0]`. */
  readonly center?: VectorLike;
  readonly size: VectorLike;
}

/** Totals since the world was made. */
export interface WorldStats {
  born: number;
  died: number;
  /** Births that did not fit in the capacity. */
  dropped: number;
}

/** Neighbouring particles of one type, as a system sees them. It and its views last for the call only. */
export interface SystemRun {
  readonly count: number;
  /** Seconds in this step. */
  readonly dt: number;
  /** The world's time at the end of this step. */
  readonly time: number;
  /** A view of a one-number component: `age`, `life`, `rotation`, `spin`, `size` or your own. */
  numbers(component: string): Float32Array;
  /** Views of a vector component: `position`, `velocity` or your own. */
  vectors(component: string): [x: Float32Array, y: Float32Array, z: Float32Array];
  /** A view of the `color` component: red, green, blue and alpha for each particle, from 0 to 255. */
  colors(): Uint8ClampedArray;
  /** A new number in [0, 1) for each particle, from the world's seed. */
  random(): Float32Array;
  /** Ends a particle with no death bursts. */
  remove(index: number): void;
}

/** A transform of your own over the particles that have certain components. */
export interface System {
  /** When it runs: once on the newborn, or in each step. Default `beforeMotion`. */
  phase?: 'birth' | 'beforeMotion' | 'afterMotion' | undefined;
  /** The components and tags that a particle must have. */
  with: readonly string[];
  /** Those that it must lack. */
  without?: readonly string[] | undefined;
  /** What it throws is thrown again once the step is whole. */
  run: (particles: SystemRun) => void;
}

/** A world's state at one moment, in memory. Only the world that took it can restore it. */
export interface Snapshot extends Disposable {
  /** The world's time when it was taken. */
  readonly time: number;
  /** Frees it now, without waiting for the garbage collector or the world's end. */
  dispose(): void;
}

/** A set of particles with its clock. It needs no DOM. */
export interface World extends WorldOutput, Disposable {
  /** Live particles, invisible emitters included. */
  readonly count: number;
  /** How many plays are not done. */
  readonly playing: number;
  /** Simulated seconds. */
  readonly time: number;
  readonly stats: WorldStats;
  /** The velocity of the air, towards which `drag` pulls. */
  get wind(): Vec3;
  set wind(velocity: VectorLike);
  /** Multiplies the time given to `step` and `advance`, from 0 to 16. */
  timeScale: number;
  /** The share of births that is made, from 0 to 1, of the types that emit nothing. */
  density: number;
  /** What is on screen. A stage keeps it current. Without one it starts as 16 by 9 about the origin. */
  get view(): Readonly<Bounds>;
  set view(view: WorldView);
  /** Where the pointer is, if anywhere. A stage keeps it current while an effect reads it. */
  get pointer(): Vec3 | undefined;
  set pointer(place: VectorLike | undefined);
  /** Whether the pointer is pressed. */
  pointerDown: boolean;
  /** How plays thin out and sleep with distance, unless they have a `lod` of their own. Default false: not at all. */
  lod: Lod | false;
  /** Where those distances are measured from. A 3D host keeps it at its camera. Without it, the middle of the view. */
  get viewer(): Vec3 | undefined;
  set viewer(place: VectorLike | undefined);

  play<Version extends number = 1>(effect: EffectInput<Version>, options?: PlayOptions): Play;
  /** Compiles an effect ahead of time and loads its `images`. On a stage it loads its sprites too, with those of any lists in `params`. */
  load<Version extends number = 1>(effect: EffectInput<Version>, params?: Params): Promise<void>;
  /** Takes exactly one step, of up to 1 second. */
  step(dt: number): void;
  /** Takes the fixed steps that cover this much more wall time, of which at most 0.1 s counts. */
  advance(seconds: number): void;
  /** Removes every particle, and so finishes every play. */
  clear(): void;
  /** Makes that place the origin, by taking it off the place of every particle, trail, play and collider. */
  shiftOrigin(origin: VectorLike): void;
  /** Live particles by the name of their type, for the effects that are playing. */
  counts(): Record<string, number>;

  /** Adds a solid for the types that have a collider of the type `world`. */
  addCollider(collider: ColliderOptions): AddedCollider;

  /** Defines a component that effects can name under `components`: a number, or with size 3 a vector. */
  defineComponent(name: string, size?: 1 | 3): void;
  /** Defines a tag that effects can name under `tags`. */
  defineTag(name: string): void;
  addSystem(system: System): void;
  /** Stops running a system that was added. Harmless if it was not. */
  removeSystem(system: System): void;

  snapshot(): Snapshot;
  /** Of the moment of the call. It also works where WebGPU simulates, and `snapshot` cannot. */
  snapshotAsync(): Promise<Snapshot>;
  /** Plays started since finish. Those that finished since play on, but their promises stay settled. */
  restore(snapshot: Snapshot): void;
  /** Frees everything. Harmless if repeated. */
  dispose(): void;
}
