// A camera that circles a target, with y up.
import { checkNoOptions, checkNumber, checkObject, checkVector, refuse } from '../check.js';

type Vector = [number, number, number];

/** How to look at a world. Giving `target`, `distance` or `pixelsPerUnit` stops plays from framing. */
export interface CameraOptions {
  /** Default `'perspective'`. */
  type?: 'perspective' | 'orthographic';
  /** The point in the middle of the picture. */
  target?: readonly [number, number, number];
  /** Degrees about y. At 0, the default, the camera looks along -z. */
  yaw?: number;
  /** Degrees above the target, from -90 to 90. Default 0. */
  pitch?: number;
  /** From the target to a perspective camera. */
  distance?: number;
  /** A perspective camera's vertical field of view, in degrees. Default 40. */
  fov?: number;
  /** An orthographic camera's CSS pixels to a world unit. 50 until a view is framed. */
  pixelsPerUnit?: number;
  /** Whether a framed view shows whole, the default, or fills the stage. */
  fit?: 'contain' | 'cover';
}

/** A box to frame, as in an effect's `view`. */
export interface CameraView {
  center?: readonly [number, number, number];
  size: readonly [number, number, number];
  /** Shows the center at this many CSS pixels to a unit, in place of fitting `size`. */
  pixelsPerUnit?: number;
}

/** A stage's camera. Each of its options can be read and assigned. */
export interface Camera extends Required<CameraOptions> {
  /** Changes several options at once. */
  set(options: CameraOptions): void;
  /** Shows a box at any aspect ratio, from the present angles. Plays no longer frame their own. */
  frame(view: CameraView): void;
}

const radians = Math.PI / 180;

export function checkChoice<T>(value: T, path: string, choices: readonly T[]): T {
  return choices.includes(value) ? value : refuse(path, choices.join(' or '), value);
}

const checks: Record<keyof CameraOptions, (value: unknown, path: string) => unknown> = {
  type: (value, path) => checkChoice(value, path, ['perspective', 'orthographic']),
  target: checkVector,
  yaw: checkNumber,
  pitch: (value, path) => checkNumber(value, path, -90, 90),
  distance: (value, path) => checkNumber(value, path, 1e-6, 1e9),
  fov: (value, path) => checkNumber(value, path, 1, 170),
  pixelsPerUnit: (value, path) => checkNumber(value, path, 1e-6, 1e9),
  fit: (value, path) => checkChoice(value, path, ['contain', 'cover']),
};

/** Gives the fields that are set. */
export function checkCamera(options: CameraOptions): CameraOptions {
  const given = Object.entries(checkObject(options, 'camera', Object.keys(checks)))
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => [name, checks[name as keyof CameraOptions](value, `camera.${name}`)] as const);
  return Object.fromEntries(given);
}

function dot(a: readonly number[], b: readonly number[]): number {
  return a[0]! * b[0]! + a[1]! * b[1]! + a[2]! * b[2]!;
}

/** The camera's workings. Users see only `camera`. */
export class Rig {
  readonly camera: Camera;
  /** The stage's size in CSS pixels, never 0. */
  width = 1;
  height = 1;

  readonly #chosen: CameraOptions = { type: 'perspective', yaw: 0, pitch: 0, fov: 40, fit: 'contain' };
  readonly #changed: () => void;
  #placed = false;
  #center: Vector = [0, 0, 0];
  /** The framed box's corners, along the camera's axes as they were then: circling does not zoom. */
  #corners: Vector[] | undefined;
  #framedScale: number | undefined;

  constructor(changed: () => void) {
    this.#changed = changed;
    this.camera = {
      set: (options, extra?: unknown) => {
        checkNoOptions(extra, 'set');
        this.#set(options);
      },
      frame: (view, extra?: unknown) => {
        checkNoOptions(extra, 'frame');
        const known = ['center', 'size', 'pixelsPerUnit', 'background'];
        const { center = [0, 0, 0], size, pixelsPerUnit } = checkObject(view, 'view', known);
        if (pixelsPerUnit !== undefined) checks.pixelsPerUnit(pixelsPerUnit, 'view.pixelsPerUnit');
        this.#frame({
          center: checkVector(center, 'view.center'),
          size: checkVector(size, 'view.size'),
          pixelsPerUnit,
        });
        this.#placed = true;
      },
    } as Camera;
    for (const name of Object.keys(checks) as (keyof CameraOptions)[]) {
      Object.defineProperty(this.camera, name, {
        enumerable: true,
        get: () => this.#chosen[name] ?? (name === 'target' ? this.#center : this.#fit(name === 'distance')),
        set: (value: unknown) => this.#set({ [name]: value }),
      });
    }
  }

  /** Frames an effect's view, unless the user has placed the camera. */
  suggest(view: CameraView): void {
    if (!this.#placed) this.#frame(view);
  }

  /** The point that shows at (x, y), each -1 to 1, on the plane through the target that faces the camera. */
  unproject(x: number, y: number): Vector {
    const [right, up] = this.#axes();
    const half = this.#halfHeight();
    const across = (x * this.width) / this.height;
    return this.camera.target.map((at, i) => at + half * (across * right[i]! + y * up[i]!)) as Vector;
  }

  /** The size of the box, along the world's axes, around all that `unproject` can give. */
  extent(): Vector {
    const [right, up] = this.#axes();
    const height = 2 * this.#halfHeight();
    // The cosine of a quarter turn is not quite 0, and a flat view must be flat.
    const share = (entry: number) => (Math.abs(entry) < 1e-9 ? 0 : Math.abs(entry));
    return right.map((x, i) => height * ((share(x) * this.width) / this.height + share(up[i]!))) as Vector;
  }

  /** The length of a CSS pixel at the target. */
  pixel(): number {
    return (2 * this.#halfHeight()) / this.height;
  }

  /** Writes the two matrices. */
  write(view: Float32Array, projection: Float32Array): void {
    const { target, type } = this.camera;
    const flat = type === 'orthographic';
    const distance = flat ? 0 : this.camera.distance;
    view.fill(0);
    projection.fill(0);
    this.#axes().forEach((axis, row) => {
      axis.forEach((entry, column) => (view[4 * column + row] = entry));
      view[12 + row] = -dot(axis, target) - (row === 2 ? distance : 0);
    });
    view[15] = 1;

    const zoom = (distance || 1) / this.#halfHeight();
    projection[0] = (zoom * this.height) / this.width;
    projection[5] = zoom;
    projection[flat ? 15 : 11] = flat ? 1 : -1;
    // A perspective camera has no far plane. A flat one has depth to about a pixel, and room to spare.
    if (flat) projection[10] = -1 / (4096 * Math.max(1, this.#halfHeight()));
    projection[14] = -distance / 50;
  }

  #set(options: CameraOptions): void {
    Object.assign(this.#chosen, checkCamera(options));
    this.#placed ||= !!(options.target ?? options.distance ?? options.pixelsPerUnit);
    this.#changed();
  }

  #frame({ center = [0, 0, 0], size, pixelsPerUnit }: CameraView): void {
    const chosen = this.#chosen;
    chosen.target = chosen.distance = chosen.pixelsPerUnit = undefined;
    this.#center = [...center];
    this.#framedScale = pixelsPerUnit;
    this.#corners = Array.from({ length: 8 }, (_, corner) => {
      const point = size.map((length, i) => length * (((corner >> i) & 1) - 0.5));
      return this.#axes().map((axis) => dot(axis, point)) as Vector;
    });
    this.#changed();
  }

  /** Right, up and back. */
  #axes(): [Vector, Vector, Vector] {
    const [yaw, pitch] = [this.#chosen.yaw! * radians, this.#chosen.pitch! * radians];
    const [sinYaw, cosYaw, sinPitch, cosPitch] = [
      Math.sin(yaw),
      Math.cos(yaw),
      Math.sin(pitch),
      Math.cos(pitch),
    ];
    return [
      [cosYaw, 0, -sinYaw],
      [-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch],
      [sinYaw * cosPitch, sinPitch, cosYaw * cosPitch],
    ];
  }

  #slope(): number {
    return Math.tan((this.#chosen.fov! * radians) / 2);
  }

  /** In world units, at the target. */
  #halfHeight(): number {
    const { camera } = this;
    return camera.type === 'orthographic'
      ? this.height / 2 / camera.pixelsPerUnit
      : camera.distance * this.#slope();
  }

  /** The distance, or else the pixels per unit, at which the framed box fits. */
  #fit(perspective: boolean): number {
    if (!this.#corners && !perspective) return 50;
    const cover = this.#chosen.fit === 'cover';
    let [wide, tall] = [1e-6, 1e-6];
    for (const [x, y, z] of this.#corners ?? [[5, 5, 0]]) {
      // A corner nearer than the target needs the camera that much further back.
      const nearness = perspective && !cover ? z * this.#slope() : 0;
      wide = Math.max(wide, (Math.abs(x) * this.height) / this.width + nearness);
      tall = Math.max(tall, Math.abs(y) + nearness);
    }
    const fitted = cover ? Math.min(wide, tall) : Math.max(wide, tall);
    const halfHeight = this.#framedScale ? this.height / 2 / this.#framedScale : fitted;
    return perspective ? halfHeight / this.#slope() : this.height / 2 / halfHeight;
  }
}
