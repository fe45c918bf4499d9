// What one camera draws: a mesh for each draw, the game's own meshes, and the lights.
import {
  type Camera,
  DepthTexture,
  type Mesh,
  Object3D,
  type Scene,
  type Texture,
  type WebGLRenderer,
} from 'three';
import type { Draw } from '../../scene/draw.js';
import { steps } from '../../scene/materials.js';
import type { NamedItems } from '../../scene/named.js';
import type { SceneCamera } from '../../scene/scene-table.js';
import { SceneView } from '../../scene/scene-view.js';
import type { SceneWorld, StepContext } from '../common/scene-world.js';
import { screenOf } from '../common/screen.js';
import { computeHostOf } from './compute.js';
import { Copies } from './copies.js';
import { type MeshOwner, ParticleMesh } from './draw-mesh.js';
import { HostMeshes } from './host-meshes.js';
import { Lens } from './lens.js';
import { LightPool } from './lights.js';
import { Probe } from './probe.js';
import { SurfaceTargets } from './surface.js';
import type { Survey } from './survey.js';
import { type AnyRenderer, Target, usesNodes } from './target.js';
import { glObjectsOf } from './textures.js';
import type { SceneSettings } from './types.js';

/** What the views of one object share. */
export interface Shared {
  readonly particles: Object3D & SceneSettings;
  readonly world: SceneWorld<Texture, Texture>;
  readonly meshes: NamedItems<Mesh>;
  /** Whether `world.view` and `world.pointer` follow its cameras. */
  readonly leads: boolean;
}

/** Stands in where there is none, since a shader must have a texture. */
const noDepth = Object.assign(new DepthTexture(1, 1), { needsUpdate: true });

function contextOf(renderer: WebGLRenderer): StepContext<Texture> {
  const gl = renderer.getContext() as WebGL2RenderingContext;
  return {
    gl,
    prepare: () => renderer.state.activeTexture(gl.TEXTURE0),
    handleOf: (texture) => (renderer.initTexture(texture), glObjectsOf(renderer, texture).__webglTexture!),
  };
}

export class CameraView extends Object3D implements MeshOwner {
  readonly particles: Shared['particles'];
  readonly fromView: ArrayLike<number>;
  readonly #shared: Shared;
  readonly #view: SceneView<Texture, ParticleMesh>;
  readonly #meshes: HostMeshes;
  readonly #lights: LightPool;
  readonly #probe = new Probe((renderer, camera) => this.#lookAround(renderer, camera));
  readonly #lens = new Lens();

  readonly #target = new Target();
  readonly #screen = new Float64Array(9);
  readonly #colors = new Copies('color');
  readonly #depths = new Copies('depth');

  #hasLights = false;
  /** For whom the target was last looked at, and its depth copied. An `ArrayCamera` has several in one picture. */
  #preparedFor: Camera | undefined;
  #depth: Texture | null | undefined;

  constructor(shared: Shared) {
    super();
    this.#shared = shared;
    this.particles = shared.particles;
    this.#view = new SceneView(shared.world, (draw) => {
      const mesh = new ParticleMesh(this, draw);
      if (!draw.material.isStep) this.add(mesh);
      return mesh;
    });
    this.#meshes = new HostMeshes(this, shared.particles);
    this.#lights = new LightPool(this, shared.particles);
    this.fromView = this.#lens.fromView;
    this.add(this.#probe);
  }

  plan(camera: Camera, survey: Survey): void {
    const { particles, world } = this.#shared;
    const { view, projection, fromView } = this.#lens.aim(camera, particles);
    this.#hasLights = survey.hasLights;
    this.#preparedFor = undefined;
    const lights = world.materials.givesLight ? particles.lights : 0;
    const described: SceneCamera = {
      ...{ view, projection, fromView, sorting: 'alongView' },
      culls: !('isArrayCamera' in camera),
      castsShadows: particles.castShadow,
      layers: camera.layers.mask,
      usualLayers: particles.layers.mask,
      usualOrder: particles.renderOrder,
      lights,
      dividers: survey.dividers,
    };
    this.#view.plan(described, this.#shared.meshes);
    this.#probe.visible = !this.#view.shown.length;
    this.#meshes.begin();
    this.#view.forEachMesh(this.#shared.meshes, (source, instances) => this.#meshes.add(source, instances));
    this.#lights.update(lights, this.#lightAt);
  }

  prepare(mesh: ParticleMesh, renderer: AnyRenderer, scene: Scene, camera: Camera): void {
    const { draw } = mesh;
    // What casts a shadow keeps the place that the camera gave it.
    if (scene.overrideMaterial) return this.#withoutScreen(draw);
    if (this.#preparedFor !== camera || this.#target.renderTarget !== renderer.getRenderTarget())
      this.#lookAround(renderer, camera);
    const target = this.#target;
    this.#describe(draw, camera);
    if (!draw.count) return this.#withoutScreen(draw);
    if (draw.material.role === 'composite') this.#drawSteps(mesh, renderer, scene, camera);
    const color = draw.material.unitOf('sceneColor');
    if (color >= 0) draw.setScreenTexture(color, this.#colors.take(renderer, target)!, target.placement);
    const depth = draw.material.unitOf('sceneDepth');
    if (depth >= 0) this.#giveDepth(draw, depth, renderer);
  }

  override dispose(): void {
    this.removeFromParent();
    const parts = [this.#view, this.#meshes, this.#lights, this.#colors, this.#depths, this.#probe];
    for (const part of parts) part.dispose();
  }

  #lookAround(renderer: AnyRenderer, camera: Camera): void {
    const { world, leads, particles } = this.#shared;
    this.#preparedFor = camera;
    this.#depth = undefined;
    this.#lens.aim(camera, particles, this.#target.look(renderer).isReversed);
    world.drawnBy(renderer, () => (usesNodes(renderer) ? computeHostOf(renderer) : contextOf(renderer)));
    if (leads) world.adapter.viewTracker.seeFrom(this.#lens.fromView);
    const screen = leads && screenOf(this.#lens, this.#screen);
    if (screen) world.adapter.viewTracker.see(renderer.domElement, screen);
  }

  #describe(draw: Draw<Texture>, camera: Camera): void {
    draw.setCamera(this.#lens);
    draw.set('isLitByHost', this.#hasLights && draw.material.facts.isLit);
    this.#target.describeTo(draw, camera);
  }

  #withoutScreen(draw: Draw<Texture>): void {
    for (let unit = 0; unit < draw.textures.length; unit++) draw.textures[unit] ??= noDepth;
  }

  #drawSteps(last: ParticleMesh, renderer: AnyRenderer, scene: Scene, camera: Camera): void {
    const { shown } = this.#view;

    const meshes = shown.slice(shown.indexOf(last) - steps.length, shown.indexOf(last));
    for (const { draw } of meshes) this.#describe(draw, camera);
    last.surface ??= new SurfaceTargets();
    last.surface.render(renderer, scene, camera, this.#target, meshes, last.draw);
  }

  #giveDepth(draw: Draw<Texture>, unit: number, renderer: AnyRenderer): void {
    const target = this.#target;
    const wanted = this.particles.depthTexture;
    const isEarlier = typeof wanted === 'object' && wanted !== target.renderTarget?.depthTexture;
    if (this.#depth === undefined)
      this.#depth = (isEarlier ? wanted : wanted && this.#depths.take(renderer, target)) || null;
    if (wanted && !this.#depth) {
      this.#shared.world.warnOnce(
        "`soft` cannot fade against the scene, since the depth of WebGLRenderer's canvas cannot be read. Draw into a render target with a depth buffer, as an EffectComposer does, or set `depthTexture: false`.",
      );
    }
    // An earlier pass of another size covers just the viewport.
    const { width, height } = (this.#depth?.image ?? {}) as { width?: number; height?: number };
    const isWhole = width === target.size.x && height === target.size.y;
    draw.set('hasDepth', !!this.#depth);
    draw.setScreenTexture(unit, this.#depth ?? noDepth, isWhole ? target.placement : target.ownPlacement);
  }

  readonly #lightAt = (index: number) => this.#view.light(index);
}
