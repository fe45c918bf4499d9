// Copies a host's texture off the GPU, for the formulas of particles.
import { MAX_IMAGE_SIDE } from '../effect/limits.js';
import { SparkfieldError } from '../errors.js';
import { firstLevel, type Level, premultiply } from '../sprites/mipmaps.js';
import type { HostTexture } from './draw-request.js';

/** It waits for the GPU. */
function texelsOf(gl: WebGL2RenderingContext, { texture, width, height }: HostTexture): Uint32Array {
  const before = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
  const framebuffer = gl.createFramebuffer();
  try {
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, framebuffer);
    gl.framebufferTexture2D(gl.READ_FRAMEBUFFER, gl.COLOR_ATTACHMENT0, gl.TEXTURE_2D, texture, 0);
    const holdsBytes =
      gl.checkFramebufferStatus(gl.READ_FRAMEBUFFER) === gl.FRAMEBUFFER_COMPLETE &&
      gl.getParameter(gl.IMPLEMENTATION_COLOR_READ_TYPE) === gl.UNSIGNED_BYTE;
    if (!holdsBytes) {
      const problem =
        'Only a formula for each pixel can read a compressed or floating-point texture. Use one of bytes.';
      throw new SparkfieldError('invalid-effect', problem, { path: 'texture' });
    }
    const bytes = new Uint8Array(4 * width * height);
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, bytes);
    return new Uint32Array(bytes.buffer);
  } finally {
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, before);
    gl.deleteFramebuffer(framebuffer);
  }
}

/** `frame` has the picture's top left corner, its top edge and its left edge, in shares of the texture. */
export function readTexture(gl: WebGL2RenderingContext, host: HostTexture, frame: number[]): Level {
  const texels = texelsOf(gl, host);
  const [x, y, ...edges] = frame.map((share, i) => share * (i % 2 ? host.height : host.width)) as [
    number,
    number,
    ...number[],
  ];
  const [rightX = 0, rightY = 0, downX = 0, downY = 0] = edges;
  const width = Math.max(1, Math.round(Math.hypot(rightX, rightY)));
  const height = Math.max(1, Math.round(Math.hypot(downX, downY)));
  const pixels = new Uint32Array(width * height).map((_, i) => {
    const across = ((i % width) + 0.5) / width;
    const down = (Math.floor(i / width) + 0.5) / height;
    const row = Math.floor(y + across * rightY + down * downY);
    return texels[row * host.width + Math.floor(x + across * rightX + down * downX)] ?? 0;
  });
  const picture = { data: new Uint8ClampedArray(pixels.buffer), width, height };
  return firstLevel(host.premultiplied ? picture : premultiply(picture), [1, 1], MAX_IMAGE_SIDE);
}
