// A camera at one moment, between the world and the picture's CSS pixels.
import type { Camera } from 'sparkfield';
import { along, cross, dot, radians, unit, type Vector } from './vectors.js';

export type Pixel = readonly [x: number, y: number];

/** As a share of the distance to the target. */
const NEAREST = 0.02;

export class Lens {
  readonly right: Vector;
  readonly up: Vector;
  readonly back: Vector;
  readonly target: Vector;
  /** An orthographic camera has none. */
  readonly eye?: Vector;
  /** The length of a pixel at the target. */
  readonly pixel: number;
  readonly #distance: number;

  constructor(
    camera: Camera,
    readonly width: number,
    readonly height: number,
  ) {
    const [yaw, pitch] = [radians(camera.yaw), radians(camera.pitch)];
    this.right = [Math.cos(yaw), 0, -Math.sin(yaw)];
    this.back = [Math.sin(yaw) * Math.cos(pitch), Math.sin(pitch), Math.cos(yaw) * Math.cos(pitch)];
    this.up = cross(this.back, this.right);
    this.target = camera.target;
    const isFlat = camera.type === 'orthographic';
    this.#distance = isFlat ? Infinity : camera.distance;
    this.eye = isFlat ? undefined : along(this.target, this.back, camera.distance);
    this.pixel = isFlat
      ? 1 / camera.pixelsPerUnit
      : (2 * camera.distance * Math.tan(radians(camera.fov / 2))) / height;
  }

  /** The length of a pixel at a place. */
  pixelAt(place: Vector): number {
    return this.pixel * this.#depthOf(place);
  }

  /** The way in which a place is seen, of unit length. */
  sightOf(place: Vector): Vector {
    return this.eye ? unit(along(place, this.eye, -1)) : along([0, 0, 0], this.back, -1);
  }

  /** Nothing, if it is behind the camera or is no place. */
  project(place: Vector): Pixel | undefined {
    return this.#depthOf(place) >= NEAREST ? this.#project(place) : undefined;
  }

  /** The part of a straight line that is in front of the camera. */
  projectLine(from: Vector, to: Vector): [Pixel, Pixel] | undefined {
    const [a, b] = [this.#depthOf(from), this.#depthOf(to)];
    if (!(Math.max(a, b) > NEAREST)) return undefined;
    const cut = along(from, along(to, from, -1), (NEAREST - a) / (b - a));
    return [this.#project(a < NEAREST ? cut : from), this.#project(b < NEAREST ? cut : to)];
  }

  /** How many of each of two vectors lead from `origin` to what shows at a pixel. Nothing, past their plane's horizon. */
  solve([x, y]: Pixel, origin: Vector, [u, v]: readonly [Vector, Vector]): [number, number] | undefined {
    const beside = along(this.target, this.right, (x - this.width / 2) * this.pixel);
    const seen = along(beside, this.up, (this.height / 2 - y) * this.pixel);
    const [sight, offset] = [this.sightOf(seen), along(seen, origin, -1)];
    // Cramer's rule, for offset = a u + b v - t sight.
    const volume = dot(u, cross(v, sight));
    const [a, b] = [dot(offset, cross(v, sight)) / volume, dot(u, cross(offset, sight)) / volume];
    return this.project(along(along(origin, u, a), v, b)) && [a, b];
  }

  /** 1 at the target, and 0 at the eye. */
  #depthOf(place: Vector): number {
    return 1 - dot(along(place, this.target, -1), this.back) / this.#distance;
  }

  #project(place: Vector): Pixel {
    const [offset, pixel] = [along(place, this.target, -1), this.pixelAt(place)];
    return [this.width / 2 + dot(offset, this.right) / pixel, this.height / 2 - dot(offset, this.up) / pixel];
  }
}
