import type { KindStats, SimulateOptions } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World, WorldOptions } from '../../world/index.js';

/** A texture of the context that is drawn to. It holds sRGB colours as they are, in a format such as `RGBA8`. */
export interface WebglTexture {
  texture: WebGLTexture;
  width: number;
  height: number;
  /** It was uploaded bottom row first. Default false. */
  flipY?: boolean | undefined;
  /** Default false. */
  premultiplied?: boolean | undefined;
}

export interface WebglParticlesOptions extends WorldOptions, SimulateOptions {
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: ((error: Error) => void) | undefined;
  /** For `{ texture }` sprites and images, by name. */
  textures?: Readonly<Record<string, WebglTexture>> | undefined;
}

export interface WebglDraw {
  gl: WebGL2RenderingContext;
  /** From the world to a camera that looks along -z: 16 numbers, column by column. */
  view: ArrayLike<number>;
  /** From there to clip space, likewise. */
  projection: ArrayLike<number>;
  /** Whether the target holds linear light, and not sRGB. Default false. */
  linear?: boolean | undefined;
  /** The scene's depth over the viewport, for `soft`. It must not be attached to the target. */
  depthTexture?: WebGLTexture | undefined;
}

export interface WebglParticles extends Disposable {
  readonly world: World;
  /** Which particle types run where, and why. */
  readonly kinds: KindStats[];
  /** As the option. */
  textures: Readonly<Record<string, WebglTexture>>;
  /** As `world.play`. */
  play<Version extends number = 1>(effect: EffectInput<Version>, options?: PlayOptions): Play;
  /** Moves time on by so many seconds. Nothing else does. */
  update(seconds: number): void;
  /** Draws into the bound framebuffer, with its viewport and its tests, and leaves the GL state as it was. */
  draw(picture: WebglDraw): void;
  /** Frees the world and its GL objects. A second call does nothing. */
  dispose(): void;
}
