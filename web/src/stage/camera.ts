// A stage's camera, as its users see it.
import {
  checkBoolean,
  checkChoice,
  checkNoOptions,
  checkNumber,
  checkObject,
  checkVector,
} from '../check.js';
import type { Rig } from './rig.js';

/** How to look at a world. Giving `target`, `distance` or `pixelsPerUnit` stops plays from framing. */
export interface CameraOptions {
  /** Default `'perspective'`, unless the framed view is `orthographic`. */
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
  /** Shows it with no perspective, unless the camera's `type` was chosen. */
  orthographic?: boolean;
}

/** A stage's camera. Each of its options can be read and assigned. */
export interface Camera extends Required<CameraOptions> {
  /** Changes several options at once. */
  set(options: CameraOptions): void;
  /** Shows a box at any aspect ratio, from the present angles. Plays no longer frame their own. */
  frame(view: CameraView): void;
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

export function cameraOf(rig: Rig): Camera {
  const camera = {
    set(options, extra?: unknown) {
      checkNoOptions(extra, 'set');
      rig.set(checkCamera(options));
    },
    frame(view, extra?: unknown) {
      checkNoOptions(extra, 'frame');
      const known = ['center', 'size', 'pixelsPerUnit', 'orthographic', 'background'];
      const {
        center = [0, 0, 0],
        size,
        pixelsPerUnit,
        orthographic = false,
      } = checkObject(view, 'view', known);
      if (pixelsPerUnit !== undefined) checks.pixelsPerUnit(pixelsPerUnit, 'view.pixelsPerUnit');
      rig.place({
        center: checkVector(center, 'view.center'),
        size: checkVector(size, 'view.size'),
        pixelsPerUnit,
        orthographic: checkBoolean(orthographic, 'view.orthographic'),
      });
    },
  } as Camera;
  for (const name of Object.keys(checks) as (keyof CameraOptions)[]) {
    Object.defineProperty(camera, name, {
      enumerable: true,
      get: () => rig.get(name),
      set: (value: unknown) => rig.set(checkCamera({ [name]: value })),
    });
  }
  return camera;
}
