// Takes a scene's draws through the render passes that their roles call for.
import { topDown } from '../scene/draw.js';
import type { Material, TextureSource } from '../scene/materials.js';
import { lightFormat } from './bloom.js';
import type { DrawCall } from './draw-call.js';
import { depthFormat } from './pipelines.js';
import { nothing, attachment, type ScreenPasses } from './screen-passes.js';
import type { Targets } from './targets.js';
import type { Texture } from './textures.js';

export interface Picture {
  readonly target: Texture;
  readonly clearValue: GPUColor;
  /** It holds light, for bloom. */
  readonly isLinear: boolean;
  readonly showsPage: boolean;
}

function depthAttachment({ view }: Texture, isKept: boolean): GPURenderPassDepthStencilAttachment {
  return { view, depthClearValue: 1, depthLoadOp: isKept ? 'load' : 'clear', depthStoreOp: 'store' };
}

/** Of one frame. None of its calls is empty. */
export class DrawRunner {
  readonly #depth: Texture | undefined;
  #role: Material['role'] = 'paint';
  #pass: GPURenderPassEncoder;

  constructor(
    private readonly encoder: GPUCommandEncoder,
    private readonly passes: ScreenPasses,
    private readonly targets: Targets,
    private readonly picture: Picture,
    private readonly calls: readonly DrawCall[],
  ) {
    const hasSolids = calls.some(({ draw }) => draw.material.facts.writesDepth);
    this.#depth = hasSolids ? this.#target('depth', depthFormat) : undefined;
    this.#pass = this.#begin(attachment(picture.target, picture.clearValue), false);
  }

  /** Gives how many draw calls the particles took. */
  run(): number {
    const { target, isLinear, showsPage } = this.picture;
    const { width, height, format } = target.texture;
    const kind = { format, hasDepth: !!this.#depth };
    let count = 0;
    for (const call of this.calls) {
      const { draw } = call;

      this.#turnTo(draw.material.role);
      draw.setTarget(width, height, isLinear);
      draw.set('lightAlpha', !isLinear);
      draw.material.textures.forEach(({ source }, unit) => {
        const texture = this.#ofScreen(source);
        if (texture) draw.setScreenTexture(unit, texture, topDown);
      });
      count += call.issue(this.#pass, kind, showsPage);
    }
    this.#endPass();
    return count;
  }

  #target(name: string, format: GPUTextureFormat): Texture {
    return this.targets.get(
      name,
      format,
      this.picture.target.texture.width,
      this.picture.target.texture.height,
    );
  }

  #ofScreen(source: TextureSource): Texture | undefined {
    if (source === 'sceneDepth') return this.targets.get('noDepth', depthFormat, 1, 1);
    if (source === 'sceneColor') return this.#target('copy', this.picture.target.texture.format);
    if (source === 'front') return this.#target(source, depthFormat);
    return source === 'body' || source === 'relief' ? this.#target(source, lightFormat) : undefined;
  }

  #begin(color: GPURenderPassColorAttachment, keepsDepth = true): GPURenderPassEncoder {
    return this.encoder.beginRenderPass({
      colorAttachments: [color],
      depthStencilAttachment: this.#depth && depthAttachment(this.#depth, keepsDepth),
    });
  }

  /** Distortions that follow each other bend the picture once. */
  #endPass(): void {
    this.#pass.end();
    if (this.#role !== 'shift') return;
    const inputs = { first: this.#ofScreen('sceneColor')!, second: this.#target('shifts', lightFormat) };
    this.passes.run(this.encoder, 'bend', this.picture.target, inputs);
  }

  #turnTo(role: Material['role']): void {
    if (role === this.#role || (role === 'paint' && this.#role === 'composite')) return;
    this.#endPass();
    this.#role = role;
    const { encoder, picture } = this;
    const { texture } = picture.target;
    if (role === 'shift' || role === 'front')
      encoder.copyTextureToTexture({ texture }, this.#ofScreen('sceneColor')!, [
        texture.width,
        texture.height,
      ]);
    if (role === 'front') {
      const depthStencilAttachment = depthAttachment(this.#ofScreen(role)!, false);
      this.#pass = encoder.beginRenderPass({ colorAttachments: [], depthStencilAttachment });
    } else if (role === 'body' || role === 'relief') {
      this.#pass = encoder.beginRenderPass({
        colorAttachments: [attachment(this.#ofScreen(role)!, nothing)],
      });
    } else {
      this.#pass = this.#begin(
        role === 'shift'
          ? attachment(this.#target('shifts', lightFormat), nothing)
          : attachment(picture.target),
      );
    }
  }
}
