// What a simulation in compute shaders needs of Pixi's WebGPU renderer.
import { type TextureSource, type WebGPURenderer } from 'pixi.js';

import type { ComputeHost } from '../../scene/computed.js';
import { texelsInRow } from '../../scene/scene-table.js';
import { RawSource } from './raw-source.js';

/** Undefined for the releases that cannot draw indirectly. */
export function computeHostOf(renderer: WebGPURenderer): ComputeHost<TextureSource> | undefined {
  if (!('drawIndirect' in renderer.encoder)) return undefined;
  // As its `ExternalSource` would, which older releases do not export.
  const wrap = (gpuTexture: GPUTexture) => {
    const source = new RawSource({
      width: texelsInRow,
      height: 1,
      format: 'rgba32uint',
      scaleMode: 'nearest',
      autoGarbageCollect: false,
    });
    renderer.texture.getGpuSource(source).destroy();
    Object.assign(source._gpuData[renderer.uid]!, { gpuTexture });
    return source;
  };
  return { device: renderer.gpu.device, isIndexed: true, wrap, unwrap: (source) => source.destroy() };
}
