// What a simulation in compute shaders needs of a WebGPURenderer.
import { BufferAttribute, NearestFilter, RGBAIntegerFormat, Texture, UnsignedIntType } from 'three';
import type { WebGPURenderer } from 'three/webgpu';

import type { ComputeHost } from '../../scene/computed.js';

/** Undefined on its WebGL2 back end. */
export function computeHostOf(renderer: WebGPURenderer): ComputeHost<Texture> | undefined {
  const { device } = renderer.backend as { device?: GPUDevice };
  const wrap = (sourceTexture: GPUTexture) =>
    Object.assign(new Texture(), {
      // As its `ExternalTexture`, which older releases do not export.
      ...{ isExternalTexture: true, sourceTexture, generateMipmaps: false },
      ...{ format: RGBAIntegerFormat, type: UnsignedIntType },
      ...{ minFilter: NearestFilter, magFilter: NearestFilter },
      image: { width: sourceTexture.width, height: sourceTexture.height },
      needsUpdate: true,
    });
  return device && { device, isIndexed: true, wrap, unwrap: (texture) => texture.dispose() };
}

const attributes = new WeakMap<GPUBuffer, BufferAttribute>();

/** three.js has no public way to take a buffer that it did not make. */
export function indirectAttribute(renderer: WebGPURenderer, buffer: GPUBuffer): BufferAttribute {
  if (!attributes.has(buffer)) {
    attributes.set(buffer, new BufferAttribute(new Uint32Array(5), 5));
    (renderer.backend as unknown as { get(key: object): { buffer: GPUBuffer } }).get(
      attributes.get(buffer)!,
    ).buffer = buffer;
  }
  return attributes.get(buffer)!;
}
