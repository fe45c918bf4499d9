// Textures of the viewport's size: a copy of the picture so far, and the steps of a surface.
import { type Renderer, Texture, type TextureSource, type WebGLRenderer } from 'pixi.js';
import { isOnEarlyWebGpu, isOnWebGpu } from './draw-mesh.js';
import { RawSource } from './raw-source.js';

type Name = 'sceneColor' | 'body' | 'relief';

const nothing = [0, 0, 0, 0] as [number, number, number, number];

/** Pixi 8.20 took the place of these arguments with one object. */
function push({ renderTarget }: Renderer, target: Texture, clear: boolean): void {
  if ('getBindState' in renderTarget) renderTarget.push({ target, clear, clearColor: nothing });
  else (renderTarget as Renderer['renderTarget']).push(target, clear, nothing);
}

export class Targets {
  readonly #all = new Map<Name, Texture>();

  /** Has `render` draw into one, cleared. */
  drawInto(renderer: Renderer, name: 'body' | 'relief', render: () => void): TextureSource {
    const target = this.#find(renderer, name, isOnEarlyWebGpu(renderer) ? 'bgra8unorm' : 'rgba16float');
    push(renderer, target, true);
    render();
    renderer.renderTarget.pop();
    return target.source;
  }

  copy(renderer: Renderer): TextureSource {
    const { renderTarget: system } = renderer;
    const { renderTarget: source, viewport } = system;
    const { x, y, width, height } = viewport;
    const copy = this.#find(renderer, 'sceneColor', source.colorTexture.format);
    if (source.isRoot && !isOnWebGpu(renderer)) {
      // An opaque canvas can be copied only to a format that Pixi does not have.
      const { gl, texture } = renderer as WebGLRenderer;
      texture.bind(Texture.EMPTY, 0);
      texture.bind(copy, 0);
      const format = gl.getContextAttributes()?.alpha ? gl.RGBA : gl.RGB;
      gl.copyTexImage2D(gl.TEXTURE_2D, 0, format, x, source.pixelHeight - y - height, width, height, 0);
    } else {
      // Coming back from another target resumes the pass that a copy ends.
      push(renderer, copy, false);
      (renderer as WebGLRenderer).encoder.finishRenderPass();
      system.copyToTexture(source, copy, { x, y }, { width, height }, { x: 0, y: 0 });
      system.pop();
    }
    return copy.source;
  }

  dispose(): void {
    for (const texture of this.#all.values()) texture.destroy(true);
    this.#all.clear();
  }

  #find(renderer: Renderer, name: Name, format: TextureSource['format']): Texture {
    const { width, height } = renderer.renderTarget.viewport;
    const known = this.#all.get(name);
    if (known?.width === width && known.height === height && known.source.format === format) return known;
    known?.destroy(true);
    this.#all.set(name, new Texture({ source: new RawSource({ width, height, format }) }));
    return this.#all.get(name)!;
  }
}
