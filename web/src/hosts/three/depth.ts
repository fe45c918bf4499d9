// The scene's depth as a texture, against which soft particles fade.
import {
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  RedFormat,
  UnsignedInt248Type,
  UnsignedIntType,
} from 'three';
import { type WebGLRenderer, WebGLRenderTarget } from 'three';
import { glObjectsOf } from './textures.js';

/** A copy needs the very format of its source. */
function targetLike({
  width,
  height,
  stencilBuffer,
  depthTexture: model,
}: WebGLRenderTarget): WebGLRenderTarget {
  const depthTexture = new DepthTexture(
    width,
    height,
    model?.type ?? (stencilBuffer ? UnsignedInt248Type : UnsignedIntType),
  );
  depthTexture.format = model?.format ?? (stencilBuffer ? DepthStencilFormat : DepthFormat);
  return new WebGLRenderTarget(width, height, { depthTexture, stencilBuffer, format: RedFormat });
}

export class SceneDepth {
  /** By their sources. */
  readonly #copies = new Map<WebGLRenderTarget, WebGLRenderTarget>();

  /** With `true`, it is the depth of the render target that is being drawn to. */
  find(renderer: WebGLRenderer, wanted: DepthTexture | true): WebGLTexture | undefined {
    const target = renderer.getRenderTarget();
    if (wanted !== true && wanted !== target?.depthTexture)
      return glObjectsOf(renderer, wanted).__webglTexture;
    // GL cannot read a texture while it draws to it.
    return target?.depthBuffer ? this.#copy(renderer, target) : undefined;
  }

  dispose(): void {
    for (const target of this.#copies.keys()) this.#drop({ target });
  }

  #copy(renderer: WebGLRenderer, source: WebGLRenderTarget): WebGLTexture | undefined {
    let copy = this.#copies.get(source);
    if (!copy) {
      this.#copies.set(source, (copy = targetLike(source)));
      source.addEventListener('dispose', this.#drop); // A new size sends that too.
    }
    if (!glObjectsOf(renderer, copy).__webglFramebuffer) {
      const [face, level] = [renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
      renderer.setRenderTarget(copy);
      renderer.setRenderTarget(source, face, level);
    }
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const drawn = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const { width, height } = source;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, glObjectsOf(renderer, copy).__webglFramebuffer!);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.DEPTH_BUFFER_BIT, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, drawn);
    return glObjectsOf(renderer, copy.depthTexture!).__webglTexture;
  }

  readonly #drop = ({ target }: { target: WebGLRenderTarget }) => {
    target.removeEventListener('dispose', this.#drop);
    this.#copies.get(target)?.dispose();
    this.#copies.delete(target);
  };
}
