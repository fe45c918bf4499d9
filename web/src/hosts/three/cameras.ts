// Holds a view for each camera, and shows the one whose camera is drawing.
import { type Camera, LOD } from 'three';
import { Views } from '../common/views.js';
import { Survey } from './survey.js';
import { CameraView, type Shared } from './view.js';

/**
 * Both of three.js's renderers give a level of detail its camera just before they list its children, and that is
 * the one moment at which an object can choose what to draw.
 */
export class Cameras extends LOD {
  readonly #shared: Shared;
  readonly #beforePicture: () => void;
  readonly #survey = new Survey((object) => object instanceof Cameras);
  readonly #views: Views<Camera, CameraView>;

  constructor(shared: Shared, beforePicture: () => void) {
    super();
    this.#shared = shared;
    this.#beforePicture = beforePicture;
    this.#views = new Views(() => new CameraView(shared));
    this.layers.enableAll();
  }

  override update(camera: Camera): void {
    for (const child of this.children) child.visible = false;
    if (!this.#shared.world.adapter.live) return;
    this.#beforePicture();
    const view = this.#views.use(camera);
    if (!view.parent) this.add(view);
    this.#survey.take(this, camera);
    view.plan(camera, this.#survey);
    view.visible = true;
  }

  /** Its meshes share the matrix of the particles, and its lights are placed in the world. */
  override updateMatrixWorld(): void {}

  override updateWorldMatrix(): boolean {
    return false;
  }

  override dispose(): void {
    this.#views.dispose();
  }
}
