// Copies of what has been drawn so far, since a shader cannot read the target that it draws into.
import {
  DepthFormat,
  DepthStencilFormat,
  DepthTexture,
  FramebufferTexture,
  LinearFilter,
  RedFormat,
} from 'three';
import {
  type RenderTarget,
  type RenderTargetOptions,
  type Texture,
  UnsignedInt248Type,
  UnsignedIntType,
} from 'three';
import { type WebGLRenderer, WebGLRenderTarget } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import { type AnyRenderer, type Target, usesNodes } from './target.js';
import { glObjectsOf } from './textures.js';

type Content = 'color' | 'depth';

interface Copy {
  readonly texture: Texture;
  readonly width: number;
  readonly height: number;
  take(): void;
  dispose(): void;
}

/** A blit needs the very format of its source. */
function targetLike(
  { width, height, stencilBuffer, texture, depthTexture: model }: RenderTarget,
  content: Content,
) {
  if (content === 'color') {
    const { type, format, internalFormat, colorSpace } = texture;
    return new WebGLRenderTarget(width, height, {
      type,
      format,
      internalFormat,
      colorSpace,
      depthBuffer: false,
    } as RenderTargetOptions);
  }
  const depthTexture = new DepthTexture(
    width,
    height,
    model?.type ?? (stencilBuffer ? UnsignedInt248Type : UnsignedIntType),
  );
  depthTexture.format = model?.format ?? (stencilBuffer ? DepthStencilFormat : DepthFormat);
  return new WebGLRenderTarget(width, height, { depthTexture, stencilBuffer, format: RedFormat });
}

/** WebGLRenderer has no call that copies depth, or a target with several samples, while it draws. */
function copyByBlit(renderer: WebGLRenderer, source: RenderTarget, content: Content): Copy {
  const copy = targetLike(source, content);
  const { width, height } = source;
  const gl = renderer.getContext() as WebGL2RenderingContext;
  const take = () => {
    const read = gl.getParameter(gl.READ_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    const drawn = gl.getParameter(gl.DRAW_FRAMEBUFFER_BINDING) as WebGLFramebuffer | null;
    if (!glObjectsOf(renderer, copy).__webglFramebuffer) {
      const viewport = renderer.getCurrentViewport(copy.viewport.clone());
      const [face, level] = [renderer.getActiveCubeFace(), renderer.getActiveMipmapLevel()];
      renderer.setRenderTarget(copy);
      renderer.setRenderTarget(source as WebGLRenderTarget, face, level);
      renderer.state.viewport(viewport);
    }
    const bit = content === 'color' ? gl.COLOR_BUFFER_BIT : gl.DEPTH_BUFFER_BIT;
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, drawn);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, glObjectsOf(renderer, copy).__webglFramebuffer!);
    gl.blitFramebuffer(0, 0, width, height, 0, 0, width, height, bit, gl.NEAREST);
    gl.bindFramebuffer(gl.READ_FRAMEBUFFER, read);
    gl.bindFramebuffer(gl.DRAW_FRAMEBUFFER, drawn);
  };
  return { texture: copy.depthTexture ?? copy.texture, width, height, take, dispose: () => copy.dispose() };
}

function copyByRenderer(
  renderer: AnyRenderer,
  { size: { x: width, y: height } }: Target,
  content: Content,
): Copy {
  const texture =
    content === 'depth' ? new DepthTexture(width, height) : new FramebufferTexture(width, height);
  if (content === 'color') texture.minFilter = texture.magFilter = LinearFilter;
  texture.needsUpdate = true;
  // Up to r164, WebGLRenderer takes the position first, and has no default for it.
  const given = renderer.copyFramebufferToTexture.length > 1 ? [{ x: 0, y: 0 }, texture] : [texture];
  const take = () =>
    (renderer as WebGPURenderer).copyFramebufferToTexture(...(given as [FramebufferTexture]));
  return { texture, width, height, take, dispose: () => texture.dispose() };
}

export class Copies {
  /** By their source: a render target, or the renderer of a canvas. */
  readonly #all = new Map<object, Copy>();

  constructor(private readonly content: Content) {}

  /** Undefined where there is no depth to copy. */
  take(renderer: AnyRenderer, target: Target): Texture | undefined {
    const { renderTarget, size } = target;
    if (this.content === 'depth' && !(renderTarget?.depthBuffer ?? usesNodes(renderer))) return undefined;
    const source = renderTarget ?? renderer;
    let copy = this.#all.get(source);
    if (copy?.width !== size.x || copy.height !== size.y) {
      copy?.dispose();
      copy =
        renderTarget && !usesNodes(renderer)
          ? copyByBlit(renderer, renderTarget, this.content)
          : copyByRenderer(renderer, target, this.content);
      this.#all.set(source, copy);
      renderTarget?.addEventListener('dispose', this.#drop);
    }
    copy.take();
    return copy.texture;
  }

  dispose(): void {
    for (const target of this.#all.keys()) this.#drop({ target });
  }

  readonly #drop = ({ target }: { target: object }) => {
    (target as Partial<RenderTarget>).removeEventListener?.('dispose', this.#drop);
    this.#all.get(target)?.dispose();
    this.#all.delete(target);
  };
}
