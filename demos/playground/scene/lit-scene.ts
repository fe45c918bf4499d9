// The effect as a game would have it: in a three.js scene, with lights, shadows and a floor to hit.
import type { BloomOptions, Camera, Effect, KindStats, World } from 'sparkfield';
import { createParticles, type Particles, type ParticlesOptions } from 'sparkfield/three';
import { BoxGeometry, Color, Fog, HemisphereLight, Mesh, MeshStandardMaterial, Scene } from 'three';
import { OrthographicCamera, PerspectiveCamera, Vector2, WebGLRenderer } from 'three';
import { EffectComposer } from 'three/addons/postprocessing/EffectComposer.js';
import { OutputPass } from 'three/addons/postprocessing/OutputPass.js';
import { RenderPass } from 'three/addons/postprocessing/RenderPass.js';
import { UnrealBloomPass } from 'three/addons/postprocessing/UnrealBloomPass.js';
import { Lens } from '../guides/lens.js';
import { along } from '../guides/vectors.js';
import { effectsIn } from '../model/nesting.js';
import { Ground } from './ground.js';

/** The names of the meshes that a game would lend. */
const hostMeshesOf = (root: Effect) =>
  effectsIn(root)
    .flatMap(({ effect }) => Object.values(effect.particles))
    .flatMap(({ look: { mesh } = {} }) => (mesh && 'pick' in mesh ? mesh.pick : (mesh ?? [])))
    .flatMap((mesh) => ('host' in mesh ? mesh.host : []));

export class LitScene {
  readonly world: World;
  readonly #particles: Particles;
  readonly #renderer = new WebGLRenderer();
  readonly #composer = new EffectComposer(this.#renderer);
  readonly #scene = new Scene();
  readonly #fog = new Fog(0);
  readonly #ground = new Ground();
  readonly #cameras = { perspective: new PerspectiveCamera(), orthographic: new OrthographicCamera() };
  readonly #render = new RenderPass(this.#scene, this.#cameras.perspective);
  readonly #bloom = new UnrealBloomPass(new Vector2(1, 1), 0.15, 0.3, 1);
  readonly #standIn = new Mesh(new BoxGeometry(), new MeshStandardMaterial());
  #size = '';

  static async create(element: Element, options: ParticlesOptions): Promise<LitScene> {
    // The fog is there to hide the floor's edge.
    const particles = await createParticles({ ...options, fog: false });
    try {
      return new LitScene(element, particles);
    } catch (error) {
      particles.dispose();
      throw error;
    }
  }

  private constructor(
    private readonly element: Element,
    particles: Particles,
  ) {
    this.world = particles.world;
    this.#particles = Object.assign(particles, { castShadow: true, receiveShadow: true });
    this.#renderer.shadowMap.enabled = true;
    this.#scene.fog = this.#fog;
    this.#scene.background = this.#fog.color;
    this.#scene.add(particles, this.#ground, new HemisphereLight('#dfe8ff', '#4a4238', 0.6));
    // Through a render target, since `soft` cannot have the depth of a canvas.
    this.#composer.renderTarget1.samples = this.#composer.renderTarget2.samples = 4;
    for (const pass of [this.#render, this.#bloom, new OutputPass()]) this.#composer.addPass(pass);
    this.#renderer.domElement.className = 'lit';
    element.prepend(this.#renderer.domElement);
  }

  get kinds(): KindStats[] {
    return this.#particles.kinds;
  }

  /** Sets the scene for an effect that is about to play in an empty world. */
  prepare(effect: Effect): void {
    this.#particles.meshes = Object.fromEntries(hostMeshesOf(effect).map((name) => [name, this.#standIn]));
    this.#ground.fit(effect);
    this.world.addCollider({ type: 'plane', center: this.#ground.position });
  }

  /** @param background As `#rrggbb`. */
  draw(camera: Camera, background: string, bloom: boolean | BloomOptions): void {
    const lens = new Lens(camera, this.element.clientWidth || 1, this.element.clientHeight || 1);
    this.#resize(lens);
    this.#fog.color.set(background);
    this.#bloom.enabled = !!bloom;
    this.#aim(camera, lens);
    this.#ground.face(lens, new Color(background));
    this.#composer.render();
  }

  dispose(): void {
    const { geometry, material } = this.#standIn;
    const parts = [
      this.#particles,
      this.#ground,
      geometry,
      material,
      ...this.#composer.passes,
      this.#composer,
    ];
    for (const part of [...parts, this.#renderer]) part.dispose();
    // Browsers allow a page few contexts, and would drop the oldest.
    this.#renderer.forceContextLoss();
    this.#renderer.domElement.remove();
  }

  #resize({ width, height }: Lens): void {
    const ratio = Math.min(devicePixelRatio, 2);
    const size = String([width, height, ratio]);
    if (size === this.#size) return;
    this.#size = size;
    this.#renderer.setDrawingBufferSize(width, height, ratio);
    this.#composer.setPixelRatio(ratio);
    this.#composer.setSize(width, height);
  }

  #aim({ type, fov, distance }: Camera, { target, back, up, pixel, width, height }: Lens): void {
    const [right, top] = [(pixel * width) / 2, (pixel * height) / 2];
    const { reach } = this.#ground;
    const away = type === 'perspective' ? distance : 2 * reach;
    const depths = { near: away / 100, far: away + 4 * reach };
    const camera =
      type === 'perspective'
        ? Object.assign(this.#cameras.perspective, depths, { fov, aspect: width / height })
        : Object.assign(this.#cameras.orthographic, depths, { left: -right, right, top, bottom: -top });
    camera.position.set(...along(target, back, away));
    camera.up.set(...up);
    camera.lookAt(...target);
    camera.updateProjectionMatrix();
    this.#render.camera = camera;
    Object.assign(this.#fog, { near: away, far: away + reach / 2 });
  }
}
