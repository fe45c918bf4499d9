// What a host says about one picture. native/render/draw_request.hpp says what the fields mean.
import type { Backdrop as NativeBackdrop } from '#engine';

export type Backdrop = Readonly<Omit<NativeBackdrop, 'floatTargets'>>;

interface Lens {
  readonly view: ArrayLike<number>;
  readonly projection: ArrayLike<number>;
  height: number;
}

/** For particles in the host's own target, among whatever else it draws. */
export interface SceneRequest extends Lens {
  linear: boolean;
  logDepth: number;
}

/** For a whole picture, backdrop and all, in the context's drawing buffer. */
export interface ScreenRequest extends Lens {
  width: number;
  blank: boolean;
}

export type DrawRequest = SceneRequest | ScreenRequest;
