// What particles need to know of the rest of a scene.
import {
  type Camera,
  type Material,
  type Mesh,
  type Object3D,
  type Scene,
  type Sphere,
  Vector3,
} from 'three';

const point = new Vector3();

const isTransparent = (material: Material | Material[] | undefined): boolean =>
  Array.isArray(material) ? material.some(isTransparent) : !!material?.transparent && material.visible;

export class Survey {
  /** The depths by which three.js sorts the transparent objects. */
  readonly dividers: number[] = [];
  hasLights = false;

  /** `isOurs` says which branches to pass over. */
  constructor(private readonly isOurs: (object: Object3D) => boolean) {}

  take(from: Object3D, camera: Camera): void {
    let root = from;
    while (root.parent) root = root.parent;
    this.dividers.length = 0;
    this.hasLights = !!(root as Scene).environment;
    this.#visit(root, camera);
  }

  #visit(object: Object3D, camera: Camera): void {
    if (!object.visible || this.isOurs(object)) return;
    if (object.layers.test(camera.layers)) {
      this.hasLights ||= 'isLight' in object;
      if (isTransparent((object as Mesh).material)) this.#addDivider(object as Mesh, camera);
    }
    for (const child of object.children) this.#visit(child, camera);
  }

  #addDivider(mesh: Mesh & { boundingSphere?: Sphere | null }, camera: Camera): void {
    if (mesh.geometry.boundingSphere === null) mesh.geometry.computeBoundingSphere();
    point.copy((mesh.boundingSphere ?? mesh.geometry.boundingSphere!).center);
    this.dividers.push(-point.applyMatrix4(mesh.matrixWorld).applyMatrix4(camera.matrixWorldInverse).z);
  }
}
