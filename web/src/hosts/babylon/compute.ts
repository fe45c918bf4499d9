// What a simulation in compute shaders needs of a WebGPUEngine.
import { WebGPUDataBuffer } from '@babylonjs/core/Meshes/WebGPU/webgpuDataBuffer.js';
import { Constants } from '@babylonjs/core/Engines/constants.js';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';

import type { ComputeHost } from '../../scene/computed.js';
import type { Draw } from '../../scene/draw.js';

export function computeHostOf(engine: WebGPUEngine): ComputeHost<BaseTexture> {
  function wrap(texture: GPUTexture): BaseTexture {
    const wrapped = Object.assign(engine.wrapWebGPUTexture(texture), {
      format: Constants.TEXTUREFORMAT_RGBA_INTEGER,
      type: Constants.TEXTURETYPE_UNSIGNED_INTEGER,
      samplingMode: Constants.TEXTURE_NEAREST_SAMPLINGMODE,
    });
    (wrapped._hardwareTexture as unknown as { createView(): void }).createView();
    return new BaseTexture(engine, wrapped);
  }
  return { device: engine._device, isIndexed: true, wrap, unwrap: (texture) => texture.dispose() };
}

const buffers = new WeakMap<GPUBuffer, WebGPUDataBuffer>();

/** For the render pass that is under way, which may be a camera's, a shadow map's or a surface's. */
export function bindIndirect(mesh: Mesh, { indirect, indirectOffset }: Draw<BaseTexture>): void {
  if (indirect && !buffers.has(indirect))
    buffers.set(indirect, new WebGPUDataBuffer(indirect, indirect.size));
  const buffer = indirect ? buffers.get(indirect)! : null;
  mesh.subMeshes[0]!.setIndirectDrawBuffer(buffer, indirectOffset, mesh.getEngine().currentRenderPassId);
}
