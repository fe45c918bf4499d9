// What a world gives out for drawing and reading.
import type { Vec3 } from './types.js';

/** A visible particle. */
export interface Particle {
  /** The name of its type. */
  particle: string;
  position: [x: number, y: number, z: number];
  velocity: [x: number, y: number, z: number];
  /** Seconds. */
  age: number;
  /** The diameter. */
  size: number;
  /** sRGB with straight alpha, from 0 to 1. */
  color: [r: number, g: number, b: number, a: number];
  /** Degrees anticlockwise. */
  rotation: number;
}

/** The rest of a particle's look, as it is now. Fields of a `look` with these names say more. */
export interface ParticleLook {
  /** Multiplies `size`: its `width`, its `height` times its `aspect`, and its `depth`. */
  scale: [x: number, y: number, z: number];
  /** Its `turn`, `facing` and `tumble`, in the world. For a sprite that faces the camera, from there. */
  quaternion: [x: number, y: number, z: number, w: number];
  pivot: [x: number, y: number, z: number];
  /** How far its picture has scrolled. */
  scroll: [x: number, y: number, z: number];
  /** From 0 at birth to 1 at death. */
  progress: number;
  /** Which option of a pick of sprites it has, from 0. */
  sprite: number;
  /** The frame of its flipbook, from 0. The fraction is the way to the next. */
  frame: number;
  /** From 0, for light, to 1, for what covers. */
  blend: number;
  /** The `amount`. */
  erosion: number;
  intensity: number;
  stretch: number;
  /** Which option of a pick of meshes it has, from 0. */
  mesh: number;
}

export interface ReadOptions {
  /** Reads only the type of this name. */
  particle?: string;
  /** Gives the particles as they are drawn, at the wall clock, and not at the last step. */
  interpolate?: boolean;
}

/** Arrays for `world.read` to fill. Give only those that you need. */
export interface ParticleArrays extends Partial<Record<keyof ParticleLook, Float32Array>> {
  /** Three numbers a particle. */
  position?: Float32Array;
  /** Three numbers a particle. */
  velocity?: Float32Array;
  age?: Float32Array;
  size?: Float32Array;
  /** Four numbers a particle. */
  color?: Float32Array;
  rotation?: Float32Array;
}

/** One array of instance data: a view of the engine's memory, not a copy. */
export interface BatchAttribute {
  data: Float32Array | Uint8Array;
  /** Entries of `data` for each particle. */
  size: number;
}

/** The instance data of one particle type. Which attributes it has may differ by type and by release. */
export interface Batch {
  /** The name of the type. */
  readonly particle: string;
  readonly count: number;
  /** `mixed` where the look gives a number. */
  readonly blend: 'alpha' | 'add' | 'multiply' | 'screen' | 'mixed';
  /** Whether it holds the type's links, each from its `position` to that plus its `velocity`, and not its particles. */
  readonly links: boolean;
  /** Fresh views at each reading, until the next call that changes, packs or reads the world. */
  readonly attributes: Readonly<Record<string, BatchAttribute>>;
  /** What multiplies size and colour (RGBA), sampled evenly from birth to death. Views, likewise. */
  readonly curves: { size: Float32Array; color: Float32Array };
}

/** The calls of a world that give out its particles. */
export interface WorldOutput {
  /** Fills the instance buffers. Types with `sort` come farthest first along `viewDirection`, by default -z. */
  batches(viewDirection?: Vec3): Batch[];
  /** The visible particles at the last step. */
  read(): Particle[];
  /** Fills your arrays with the visible particles, or those of one type. Gives how many. */
  read(into: ParticleArrays, options?: string | ReadOptions): number;
  /** With `look`, each particle has the rest of its look too. */
  read(options: ReadOptions & { look: true }): (Particle & ParticleLook)[];
  read(options: ReadOptions & { look?: boolean }): Particle[];
  /** As `read`, of the moment of the call. It also works where WebGPU simulates, and `read` cannot. */
  readAsync(): Promise<Particle[]>;
  readAsync(into: ParticleArrays, options?: string | ReadOptions): Promise<number>;
  readAsync(options: ReadOptions & { look: true }): Promise<(Particle & ParticleLook)[]>;
  readAsync(options: ReadOptions & { look?: boolean }): Promise<Particle[]>;
}
