// The workings of a camera that circles a target, with y up.
import type { Camera, CameraOptions, CameraView } from './camera.js';

export type Vector = [number, number, number];

const radians = Math.PI / 180;

function dot(a: readonly number[], b: readonly number[]): number {
  return a[0]! * b[0]! + a[1]! * b[1]! + a[2]! * b[2]!;
}

export class Rig {
  /** The stage's size in CSS pixels, never 0. */
  width = 1;
  height = 1;

  readonly #chosen: CameraOptions = { yaw: 0, pitch: 0, fov: 40, fit: 'contain' };
  readonly #changed: () => void;
  #placed = false;
  #center: Vector = [0, 0, 0];
  /** The framed box's corners, along the camera's axes as they were then: circling does not zoom. */
  #corners: Vector[] | undefined;
  #framedScale: number | undefined;
  #framedType: Camera['type'] = 'perspective';

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  /** What was chosen, or else what fits the framed view. */
  get<Name extends keyof CameraOptions>(name: Name): Camera[Name] {
    if (name === 'type') return (this.#chosen.type ?? this.#framedType) as Camera[Name];
    return (this.#chosen[name] ??
      (name === 'target' ? this.#center : this.#fit(name === 'distance'))) as Camera[Name];
  }

  set(options: CameraOptions): void {
    Object.assign(this.#chosen, options);
    this.#placed ||= !!(options.target ?? options.distance ?? options.pixelsPerUnit);
    this.#changed();
  }

  /** Frames a view for good. */
  place(view: CameraView): void {
    this.#frame(view);
    this.#placed = true;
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
    return this.get('target').map((at, i) => at + half * (across * right[i]! + y * up[i]!)) as Vector;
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
    const target = this.get('target');
    const flat = this.get('type') === 'orthographic';
    const distance = flat ? 0 : this.get('distance');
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

  #frame({ center = [0, 0, 0], size, pixelsPerUnit, orthographic }: CameraView): void {
    const chosen = this.#chosen;
    chosen.target = chosen.distance = chosen.pixelsPerUnit = undefined;
    this.#center = [...center];
    this.#framedScale = pixelsPerUnit;
    this.#framedType = orthographic ? 'orthographic' : 'perspective';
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
    return this.get('type') === 'orthographic'
      ? this.height / 2 / this.get('pixelsPerUnit')
      : this.get('distance') * this.#slope();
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
