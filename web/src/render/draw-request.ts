// What a host says about one picture. native/webgl/draw_request.hpp says what the fields mean.
import type { Backdrop as NativeBackdrop } from '#engine';

export type Backdrop = Readonly<NativeBackdrop>;

interface Lens {
  readonly view: ArrayLike<number>;
  readonly projection: ArrayLike<number>;
  height: number;
}

type Rgb = readonly [r: number, g: number, b: number];

/** A texture that a host has uploaded, or a frame of one. */
export interface HostTexture {
  texture: WebGLTexture;
  /** Of the whole texture, in pixels. */
  width: number;
  height: number;
  /** Where the picture lies, in pixels from the top left. */
  frame?: readonly [x: number, y: number, width: number, height: number] | undefined;
  /** It lies there turned a quarter clockwise. */
  rotated?: boolean | undefined;
  /** The texture was uploaded bottom row first. */
  flipY?: boolean | undefined;
  premultiplied?: boolean | undefined;
  /** Sampling it gives linear light. */
  linear?: boolean | undefined;
  /** Sampling it turns what it holds from sRGB into that. */
  decodes?: boolean | undefined;
  /** Changes with its pixels, if the host can tell. */
  version?: number | undefined;
}

/** Asked in every picture. Undefined leaves the sprite undrawn for now. */
export type TextureLookup = (name: string) => HostTexture | undefined;

/** In the order of shaders/tones.frag. */
const toneMappings = ['linear', 'reinhard', 'cineon', 'aces', 'agx', 'neutral'] as const;
export type ToneMapping = (typeof toneMappings)[number];

/** For particles in the host's own target, among whatever else it draws. */
export interface SceneRequest extends Lens {
  linear: boolean;
  logDepth: number;
  /** Multiplies every particle. Colours here are sRGB, with straight alpha. */
  tint?: readonly [...Rgb, a: number] | undefined;
  /** Its lengths are in view space. */
  fog?: { color: Rgb; near: number; far: number } | { color: Rgb; density: number } | undefined;
  toneMapping?: { mode: ToneMapping; exposure: number } | undefined;
  /** Of the scene in the viewport, for `soft`. With `zeroToOne`, clip space is not halved on the way into it. */
  depth?: { texture: WebGLTexture; zeroToOne?: boolean | undefined } | undefined;
  textures?: TextureLookup | undefined;
}

const white = [1, 1, 1, 1];

/** Fills the `Scene` of native/webgl/draw_request.hpp. */
export function writeScene(scene: Float32Array, request: SceneRequest, depthName: number): void {
  const { fog, toneMapping } = request;
  scene.set(request.tint ?? white);
  scene.fill(0, 4);
  if (fog) {
    scene.set(fog.color, 4);
    if ('density' in fog) scene[9] = fog.density;
    else [scene[7], scene[8]] = [fog.near, fog.far];
  }
  if (toneMapping)
    [scene[10], scene[11]] = [toneMappings.indexOf(toneMapping.mode) + 1, toneMapping.exposure];
  scene[12] = depthName;
  scene[13] = request.depth?.zeroToOne ? 1 : 0;
}

/** For a whole picture, backdrop and all, in the context's drawing buffer. */
export interface ScreenRequest extends Lens {
  width: number;
  blank: boolean;
}

export type DrawRequest = SceneRequest | ScreenRequest;
