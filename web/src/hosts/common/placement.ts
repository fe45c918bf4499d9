// From a host's matrices to a play's position, turn and scale.
import { MAGNITUDE, MAX_SCALE } from '../../effect/limits.js';
import type { Play, PlayOptions, Quaternion } from '../../world/index.js';
import { asQuaternion, checkTurn } from '../../world/turns.js';
import { checkPlace, checkScale } from '../../world/wire.js';

/** An x axis, a y axis and an origin. The z axis follows from them, so a mirrored parent gives a plain turn. */
export type Axes = Float64Array;

export function axesOf(options: PlayOptions): Axes {
  const { position = [0, 0, 0], scale = 1 } = options;
  const turn = asQuaternion(checkTurn(options) ?? [0, 0, 0]);
  const [x, y, z, w] = turn.map((part) => part / Math.hypot(...turn)) as unknown as Quaternion;
  const across = [1 - 2 * (y * y + z * z), 2 * (x * y + z * w), 2 * (x * z - y * w)];
  const up = [2 * (x * y - z * w), 1 - 2 * (x * x + z * z), 2 * (y * z + x * w)];
  checkScale(scale);
  return Float64Array.of(
    ...[...across, ...up].map((part) => part * scale),
    ...checkPlace(position, 'position'),
  );
}

const carried: Axes = new Float64Array(9);

/** Takes axes through a column-major matrix. The result is good until the next call. */
export function carry(matrix: ArrayLike<number>, axes: Axes): Axes {
  for (let row = 0; row < 3; row++) {
    const x = matrix[row]!;
    const y = matrix[row + 4]!;
    const z = matrix[row + 8]!;
    carried[row] = x * axes[0]! + y * axes[1]! + z * axes[2]!;
    carried[row + 3] = x * axes[3]! + y * axes[4]! + z * axes[5]!;
    carried[row + 6] = x * axes[6]! + y * axes[7]! + z * axes[8]! + matrix[row + 12]!;
  }
  return carried;
}

const bounded = (length: number) => Math.min(Math.max(length, -MAGNITUDE), MAGNITUDE);

/** Where a play was last put. What is not finite, or is flattened to nothing, stays as it was. */
export class Placement {
  readonly position: [number, number, number] = [0, 0, 0];
  readonly quaternion: [number, number, number, number] = [0, 0, 0, 1];
  scale = 1;
  readonly #axes: Axes = new Float64Array(9).fill(NaN);
  #moved = false;
  #turned = false;

  /** False if nothing has changed. */
  update(axes: Axes): boolean {
    const last = this.#axes;
    this.#moved = this.#turned = false;
    for (let i = 0; i < 9; i++) {
      if (axes[i] === last[i]) continue;
      last[i] = axes[i]!;
      if (i < 6) this.#turned = true;
      else this.#moved = true;
    }
    if (this.#moved && Number.isFinite(axes[6]! + axes[7]! + axes[8]!)) {
      for (let i = 0; i < 3; i++) this.position[i] = bounded(axes[6 + i]!);
    }
    if (this.#turned) this.#orient(axes);
    return this.#moved || this.#turned;
  }

  applyTo(play: Play): void {
    if (this.#moved) play.moveTo(this.position);
    if (!this.#turned) return;
    play.quaternion = this.quaternion;
    if (Math.fround(this.scale) !== Math.fround(play.scale)) play.scale = this.scale;
  }

  /** Effects point along y, so under a stretched parent it is y that keeps its direction and gives the scale. */
  #orient(axes: Axes): void {
    const height = Math.sqrt(axes[3]! ** 2 + axes[4]! ** 2 + axes[5]! ** 2);
    if (!Number.isFinite(height)) return;
    this.scale = Math.min(Math.max(height, 1 / MAX_SCALE), MAX_SCALE);
    const yx = axes[3]! / height;
    const yy = axes[4]! / height;
    const yz = axes[5]! / height;
    const along = axes[0]! * yx + axes[1]! * yy + axes[2]! * yz;
    let xx = axes[0]! - along * yx;
    let xy = axes[1]! - along * yy;
    let xz = axes[2]! - along * yz;
    const width = Math.sqrt(xx * xx + xy * xy + xz * xz);
    if (!(width > 0 && width < Infinity)) return;
    xx /= width;
    xy /= width;
    xz /= width;
    const zx = xy * yz - xz * yy;
    const zy = xz * yx - xx * yz;
    const zz = xx * yy - xy * yx;
    // Each line is the quaternion times one of its own parts, and the test picks a part that is large.
    if (xx + yy + zz > 0) this.#setTurn(yz - zy, zx - xz, xy - yx, 1 + xx + yy + zz);
    else if (xx > yy && xx > zz) this.#setTurn(1 + xx - yy - zz, xy + yx, zx + xz, yz - zy);
    else if (yy > zz) this.#setTurn(xy + yx, 1 - xx + yy - zz, yz + zy, zx - xz);
    else this.#setTurn(zx + xz, yz + zy, 1 - xx - yy + zz, xy - yx);
  }

  #setTurn(x: number, y: number, z: number, w: number): void {
    const length = Math.sqrt(x * x + y * y + z * z + w * w);
    const { quaternion } = this;
    quaternion[0] = x / length;
    quaternion[1] = y / length;
    quaternion[2] = z / length;
    quaternion[3] = w / length;
  }
}
