// Textures of raw numbers, which early releases of Pixi 8 upload wrongly on both back ends.
import { type GlTexture, type GPU, type Renderer, TextureSource, type TextureSourceOptions } from 'pixi.js';

const method = 'sparkfield';

export class RawSource extends TextureSource {
  override uploadMethodId = method;

  /** `levels` is asked at each upload, as the engine's memory may have moved. With null, it is left blank. */
  constructor(
    options: TextureSourceOptions,
    readonly levels: () => (ArrayBufferView<ArrayBuffer> | null)[] = () => [null],
  ) {
    super({ ...options, alphaMode: 'premultiplied-alpha' });
  }

  sizeAt(level: number): [width: number, height: number] {
    return [Math.max(1, this.pixelWidth >> level), Math.max(1, this.pixelHeight >> level)];
  }
}

function toWebGl(source: RawSource, { internalFormat, type }: GlTexture, gl: WebGL2RenderingContext): void {
  const premultiplies = gl.getParameter(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL) as boolean;
  const format = source.format === 'rgba32uint' ? gl.RGBA_INTEGER : gl.RGBA;
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, false);
  source.levels().forEach((data, level) => {
    gl.texImage2D(gl.TEXTURE_2D, level, internalFormat, ...source.sizeAt(level), 0, format, type, data);
  });
  gl.pixelStorei(gl.UNPACK_PREMULTIPLY_ALPHA_WEBGL, premultiplies);
}

function toWebGpu(source: RawSource, texture: GPUTexture, { device }: GPU): void {
  source.levels().forEach((data, mipLevel) => {
    const size = source.sizeAt(mipLevel);
    if (data)
      device.queue.writeTexture(
        { texture, mipLevel },
        data,
        { bytesPerRow: data.byteLength / size[1] },
        size,
      );
  });
}

export function addUploader(renderer: Renderer, isOnWebGpu: boolean): void {
  const { _uploads: uploaders } = renderer.texture as unknown as { _uploads: Record<string, object> };
  uploaders[method] = { upload: isOnWebGpu ? toWebGpu : toWebGl };
}
