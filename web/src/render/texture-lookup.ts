// What a host says of its textures.

/** A host's texture, or a frame of one. */
export interface HostTexture<Texture> {
  texture: Texture;
  /** What the frames of one atlas have in common, if it is not `texture`. */
  atlas?: unknown;
  /** Of the whole texture, in pixels. */
  width: number;
  height: number;
  /** Where the picture lies, in pixels from the top left. */
  frame?: readonly [x: number, y: number, width: number, height: number] | undefined;
  /** It lies there turned a quarter clockwise. */
  rotated?: boolean | undefined;
  /** The clear margins that were cut off it, in pixels. */
  trimmed?: readonly [left: number, top: number, right: number, bottom: number] | undefined;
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
export type TextureLookup<Texture> = (name: string) => HostTexture<Texture> | undefined;

/** Gives RGBA bytes, in the order of the texture's rows. */
export type TexelReader<Texture> = (host: HostTexture<Texture>) => Uint32Array | Promise<Uint32Array>;
