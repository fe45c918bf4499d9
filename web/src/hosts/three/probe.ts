import { Box3, BufferAttribute, type Camera, InstancedBufferGeometry, Mesh, MeshBasicMaterial } from 'three';
import type { AnyRenderer } from './target.js';

/** A mesh that draws nothing. Only a mesh is told which renderer draws it, and a view may have no other. */
export class Probe extends Mesh<InstancedBufferGeometry, MeshBasicMaterial> {
  constructor(see: (renderer: AnyRenderer, camera: Camera) => void) {
    super(new InstancedBufferGeometry(), new MeshBasicMaterial({ fog: false }));
    this.geometry.setAttribute('position', new BufferAttribute(new Float32Array(9), 3)).instanceCount = 0;
    this.geometry.boundingBox = new Box3();
    this.layers.enableAll();
    this.frustumCulled = false;
    this.onBeforeRender = (renderer, _, camera) => see(renderer, camera);
  }

  override raycast(): void {}

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
