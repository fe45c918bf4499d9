// What one camera draws: a mesh for each draw, and the game's own meshes.
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import { type Matrix, Vector3 } from '@babylonjs/core/Maths/math.vector.js';
import type { Mesh } from '@babylonjs/core/Meshes/mesh.js';
import type { Draw } from '../../scene/draw.js';
import type { NamedItems } from '../../scene/named.js';
import { SceneView } from '../../scene/scene-view.js';
import type { SceneWorld } from '../common/scene-world.js';
import { type MeshOwner, ParticleMesh } from './draw-mesh.js';
import { HostMeshes } from './host-meshes.js';
import { Lens } from './lens.js';
import { isOfPool } from './lights.js';
import { DrawMaterial } from './material.js';
import { Passes } from './passes.js';
import { castsShadows } from './shadows.js';
import type { BabylonSettings } from './types.js';

/** What the views of one world share. */
export interface Shared {
  readonly particles: Mesh & BabylonSettings;
  readonly world: SceneWorld<BaseTexture, BaseTexture>;
  readonly meshes: NamedItems<Mesh>;
}

/** The distances by which Babylon.js sorts the scene's own transparent meshes. */
function dividersOf(camera: Camera): number[] {
  const dividers = [];
  for (const mesh of camera.getScene().meshes) {
    const { material } = mesh;
    if (
      !mesh.isVisible ||
      !material ||
      material instanceof DrawMaterial ||
      !material.needAlphaBlendingForMesh(mesh)
    )
      continue;
    if (!mesh.isEnabled() || !(mesh.layerMask & camera.layerMask)) continue;
    mesh.computeWorldMatrix();
    dividers.push(Vector3.Distance(mesh.getBoundingInfo().boundingSphere.centerWorld, camera.globalPosition));
  }
  return dividers;
}

export class CameraView implements MeshOwner {
  readonly particles: Shared['particles'];
  readonly lens: Lens;
  readonly viewToWorld: Matrix;
  readonly #shared: Shared;
  readonly #view: SceneView<BaseTexture, ParticleMesh>;
  readonly #meshes: HostMeshes;
  readonly #passes: Passes;
  /** For whatever draws it: one eye, say. */
  readonly #drawing: Lens;
  #hasLights = false;

  constructor(
    shared: Shared,
    private readonly camera: Camera,
  ) {
    const scene = camera.getScene();
    this.#shared = shared;
    this.particles = shared.particles;
    this.lens = new Lens(scene);
    this.viewToWorld = this.lens.viewToWorld;
    this.#drawing = new Lens(scene);
    this.#view = new SceneView(shared.world, (draw) => new ParticleMesh(this, draw));
    this.#meshes = new HostMeshes(shared.particles);
    this.#passes = new Passes(camera);
  }

  plan(lights: number): void {
    const { particles, camera, lens } = this;
    lens.aim(camera.getViewMatrix(), camera.getProjectionMatrix(), particles.getWorldMatrix());
    this.#hasLights = camera.getScene().lights.some((light) => !isOfPool(light) && light.isEnabled());
    const isShown = particles.isEnabled() && particles.isVisible && particles.visibility > 0;
    const { view, projection, fromView } = lens;
    this.#view.plan(
      {
        ...{ view, projection, fromView, lights, sorting: 'byDistance', dividers: dividersOf(camera) },
        culls: !camera.rigCameras.length,
        castsShadows: castsShadows(particles),
        layers: isShown ? camera.layerMask : 0,
        usualLayers: particles.layerMask,
        usualOrder: particles.renderingGroupId,
      },
      this.#shared.meshes,
    );
    this.#passes.arrange(this.#view.shown, particles.depthTexture);
    this.#meshes.begin();
    this.#view.forEachMesh(this.#shared.meshes, (source, instances) => this.#meshes.add(source, instances));
  }

  show(isShown: boolean): void {
    for (const { mesh, draw } of this.#view.shown) mesh.isVisible = isShown && draw.count > 0;
    this.#meshes.show(isShown);
  }

  readonly lightAt = (index: number) => this.#view.light(index);

  readonly prepare = (draw: Draw<BaseTexture>): Matrix => {
    const { particles } = this;
    const scene = particles.getScene();
    const engine = scene.getEngine();
    const { width, height } = engine.currentViewport ?? { width: 1, height: 1 };
    this.#drawing.aim(scene.getViewMatrix(), scene.getProjectionMatrix(), particles.getWorldMatrix());
    draw.setCamera(this.#drawing);
    draw.setTarget(
      width * engine.getRenderWidth(),
      height * engine.getRenderHeight(),
      scene.imageProcessingConfiguration.applyByPostProcess,
    );
    draw.setTint([1, 1, 1, particles.visibility]);
    draw.set('isDepthZeroToOne', engine.isNDCHalfZRange);
    draw.set('isLitByHost', this.#hasLights && scene.lightsEnabled);
    return this.#drawing.viewToWorld;
  };

  dispose(): void {
    for (const part of [this.#passes, this.#view, this.#meshes]) part.dispose();
  }
}
