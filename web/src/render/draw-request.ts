// What a host says about one picture. native/webgl/draw_request.hpp says what the fields mean.
import type { Backdrop as NativeBackdrop, World as NativeWorld } from '#engine';
import type { TextureLookup } from './texture-lookup.js';

export type Backdrop = Readonly<NativeBackdrop>;

interface Lens {
  readonly view: ArrayLike<number>;
  readonly projection: ArrayLike<number>;
  /** Of the viewport, in pixels. */
  width: number;
  height: number;
}

/** For particles in the caller's own target, among whatever else it draws. */
export interface SceneRequest extends Lens {
  linear: boolean;
  /** Of the scene in the viewport, for `soft`. */
  depthTexture: WebGLTexture | undefined;
  textures: TextureLookup<WebGLTexture>;
}

/** For a whole picture, backdrop and all, in the context's drawing buffer. */
export interface ScreenRequest extends Lens {
  blank: boolean;
}

export type DrawRequest = SceneRequest | ScreenRequest;

/** Draws whole pictures of one world. */
export interface ScreenPainter {
  /** Of the last picture. */
  readonly drawCalls: number;
  readonly uploadedBytes: number;
  readonly gpuBytes: number;
  setBackdrop(backdrop: Backdrop): void;
  /** False if there is nothing to draw with for now. */
  paint(world: NativeWorld, request: ScreenRequest): boolean;
  dispose(): void;
}
