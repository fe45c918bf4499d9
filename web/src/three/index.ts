// A world as an object in a three.js scene.
import {
  BufferGeometry,
  type Camera,
  DoubleSide,
  Float32BufferAttribute,
  Matrix4,
  Mesh,
  Vector4,
} from 'three';
import { MeshBasicMaterial, type Object3D, type PerspectiveCamera, SRGBColorSpace } from 'three';
import type { WebGLRenderer } from 'three';
import { checkObject, refuse } from '../check.js';
import { type Engine, loadEngine } from '../engine/load.js';
import { Painter } from '../render/painter.js';
import { Scenery } from '../render/scenery.js';
import { type KindStats, kindsOf, type SimulateOptions, wantsGpu } from '../render/simulate.js';
import { createWorld, type World, type WorldOptions } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import { disposeSymbol } from '../dispose.js';
import { borrowContext } from './borrow.js';

export interface ParticlesOptions extends WorldOptions, SimulateOptions {
  /** Gets what fails outside any call, such as an image. Default: the console. */
  onError?: (error: Error) => void;
}

/** A world that three.js draws with the scene's transparent objects, in the object's own space. */
export interface Particles extends Object3D, Disposable {
  readonly world: World;
  /** Which particle types run where, and why. */
  readonly kinds: KindStats[];
  /** Moves time on by so many seconds. Nothing else does. */
  update(seconds: number): void;
  /** Leaves the scene, and frees the world and its GL objects. A second call does nothing. */
  dispose(): void;
}

/**
 * A mesh with nothing to draw. three.js still sorts it, binds the target and applies its material's
 * depth, stencil and blend state, and the particles are drawn right after, in that state.
 */
class ParticlesMesh extends Mesh<BufferGeometry, MeshBasicMaterial> implements Particles {
  readonly #engine: Engine;
  readonly #scenery: Scenery;
  readonly #wantsGpu: boolean;
  readonly #painters = new Map<WebGL2RenderingContext, Painter>();
  readonly #view = new Matrix4();
  readonly #projection = new Matrix4();
  readonly #viewport = new Vector4();
  readonly #request = {
    view: this.#view.elements,
    projection: this.#projection.elements,
    height: 1,
    linear: false,
    logDepth: 0,
  };
  #live = true;
  declare [Symbol.dispose]: () => void;

  constructor(
    engine: Engine,
    readonly world: World,
    wantsGpu: boolean,
    report: (error: Error) => void,
  ) {
    super(
      new BufferGeometry().setAttribute('position', new Float32BufferAttribute([0, 0, 0], 3)),
      new MeshBasicMaterial({
        transparent: true,
        premultipliedAlpha: true,
        depthWrite: false,
        side: DoubleSide,
        forceSinglePass: true,
      }),
    );
    this.geometry.setDrawRange(0, 0);
    this.frustumCulled = false;
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.#engine = engine;
    this.#wantsGpu = wantsGpu;
    internalsOf(world).host = this.#scenery = new Scenery(() => {}, report);
  }

  get kinds(): KindStats[] {
    return kindsOf(this.world);
  }

  update(seconds: number): void {
    this.world.advance(seconds);
  }

  override onAfterRender(...[renderer, , camera, , material]: Parameters<Mesh['onAfterRender']>): void {
    // An override material means a pass for depth or normals, where light and smoke have no place.
    if (!this.#live || material !== this.material) return;
    const gl = renderer.getContext() as WebGL2RenderingContext;
    // Made even with nothing to draw, so that loaded effects link ahead of their first play.
    const painter = this.#painters.get(gl) ?? this.#addPainter(gl, renderer);
    if (gl.isContextLost()) return;
    this.#describe(renderer, camera);
    const giveBack = borrowContext(renderer);
    try {
      painter.paint(internalsOf(this.world).native, this.#request);
    } finally {
      giveBack();
    }
  }

  override dispose(): void {
    this.world.dispose();
    this.#live = false;
    this.removeFromParent();
    for (const painter of this.#painters.values()) painter.dispose();
    this.#painters.clear();
    this.geometry.dispose();
    this.material.dispose();
    super.dispose?.(); // Older releases of three.js have none.
  }

  /** Contexts cannot share buffers, so a world that several of them draw runs on the CPU. */
  #addPainter(gl: WebGL2RenderingContext, renderer: WebGLRenderer): Painter {
    for (const other of this.#painters.values()) other.stopSimulating();
    const simulated =
      this.#wantsGpu && !this.#painters.size
        ? { world: internalsOf(this.world), borrow: () => borrowContext(renderer) }
        : undefined;
    const painter = new Painter(this.#engine, gl, this.#scenery, () => {}, simulated);
    this.#painters.set(gl, painter);
    return painter;
  }

  #describe(renderer: WebGLRenderer, camera: Camera): void {
    const request = this.#request;
    this.#view.multiplyMatrices(camera.matrixWorldInverse, this.matrixWorld);
    this.#projection.copy(camera.projectionMatrix);
    // Up to r178, under this name, three.js reverses depth in a copy of the camera's matrix: z = (w - z) / 2.
    if (
      (renderer.capabilities as { reverseDepthBuffer?: boolean }).reverseDepthBuffer &&
      !camera.reversedDepth
    ) {
      const { elements } = this.#projection;
      for (let z = 2; z < 16; z += 4) elements[z] = (elements[z + 1]! - elements[z]!) / 2;
    }
    // three.js's own record of the viewport is empty until someone sets a size.
    const { width, height } = renderer.getCurrentViewport(this.#viewport);
    request.height = width ? height : renderer.domElement.height;

    // As three.js has it: a render target holds linear light, unless it is a headset's screen.
    const target = renderer.getRenderTarget();
    const headset = target && 'isXRRenderTarget' in target && target.isXRRenderTarget;
    const space = target ? headset && target.texture.colorSpace : renderer.outputColorSpace;
    request.linear = space !== SRGBColorSpace;

    const { isPerspectiveCamera, far } = camera as PerspectiveCamera;
    const logarithmic = isPerspectiveCamera && renderer.capabilities.logarithmicDepthBuffer;
    request.logDepth = logarithmic ? 2 / Math.log2(far + 1) : 0;
  }
}

/** Makes a world to add to a scene that a `WebGLRenderer` draws. */
export async function createParticles(options: ParticlesOptions = {}): Promise<Particles> {
  const fields = ['capacity', 'seed', 'fixedStep', 'simulate', 'onError'];
  const { onError = console.error, simulate, ...worldOptions } = checkObject(options, 'options', fields);
  if (typeof onError !== 'function') refuse('onError', 'a function', onError);
  const onGpu = wantsGpu(simulate);
  return new ParticlesMesh(await loadEngine(), await createWorld(worldOptions), onGpu, onError);
}
