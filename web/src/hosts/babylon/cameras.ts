// Plans a view for each of the scene's cameras once a frame, and shows the one whose camera is drawing.
import type { Camera } from '@babylonjs/core/Cameras/camera.js';
import type { ThinEngine } from '@babylonjs/core/Engines/thinEngine.js';
import type { WebGPUEngine } from '@babylonjs/core/Engines/webgpuEngine.js';
import type { BaseTexture } from '@babylonjs/core/Materials/Textures/baseTexture.js';
import type { StepContext } from '../common/scene-world.js';
import { screenOf } from '../common/screen.js';
import { Views } from '../common/views.js';
import { computeHostOf } from './compute.js';
import { LightPool } from './lights.js';
import { CameraView, type Shared } from './view.js';

function contextOf({ _gl: gl }: ThinEngine): StepContext<BaseTexture> {
  return {
    gl,
    prepare() {
      const active = gl.getParameter(gl.ACTIVE_TEXTURE) as GLenum;
      gl.activeTexture(gl.TEXTURE0);
      return () => gl.activeTexture(active);
    },
    handleOf: (texture) => texture.getInternalTexture()!._hardwareTexture!.underlyingResource as WebGLTexture,
  };
}

export class Cameras {
  readonly #views: Views<Camera, CameraView>;
  readonly #lights: LightPool;
  readonly #screen = new Float64Array(9);
  readonly #stop: () => void;
  #shown: CameraView | undefined;
  #frame = -1;

  constructor(
    private readonly shared: Shared,
    private readonly beforeFrame: () => void,
  ) {
    const scene = shared.particles.getScene();
    this.#views = new Views((camera) => new CameraView(shared, camera));
    this.#lights = new LightPool(shared.particles);
    const observers = [
      // This comes after the game's own work, and before the shadows are drawn.
      scene.onBeforeRenderTargetsRenderObservable.add(() => this.#plan()),
      scene.onBeforeCameraRenderObservable.add((camera) =>
        this.#show(this.#views.find(camera.rigParent ?? camera)),
      ),
    ];
    this.#stop = () => observers.forEach((observer) => observer.remove());
  }

  dispose(): void {
    this.#stop();
    this.#views.dispose();
    this.#lights.dispose();
  }

  #plan(): void {
    const { particles, world } = this.shared;
    const scene = particles.getScene();
    const engine = scene.getEngine();
    if (this.#frame === scene.getFrameId() || !world.adapter.live) return;
    this.#frame = scene.getFrameId();
    this.#show(undefined);
    world.drawnBy(engine, () =>
      engine.isWebGPU ? computeHostOf(engine as WebGPUEngine) : contextOf(engine as ThinEngine),
    );
    this.beforeFrame();
    particles.computeWorldMatrix(true);
    const lights = world.materials.givesLight ? particles.lights : 0;
    const cameras = scene.activeCameras?.length
      ? scene.activeCameras
      : scene.activeCamera
        ? [scene.activeCamera]
        : [];
    const [first] = cameras.map((camera, k) => {
      const view = this.#views.use(camera);
      view.plan(k ? 0 : lights);
      view.show(false);
      return view;
    });
    if (!first) return;
    // The first camera chooses the lights, and what casts shadows.
    this.#lights.update(lights, first.lightAt);
    this.#show(first);
    world.adapter.viewTracker.seeFrom(first.lens.fromView);
    const screen = screenOf(first.lens, this.#screen);
    if (screen) world.adapter.viewTracker.see(engine.getRenderingCanvas(), screen);
  }

  #show(view: CameraView | undefined): void {
    if (view === this.#shown) return;
    this.#shown?.show(false);
    (this.#shown = view)?.show(true);
  }
}
