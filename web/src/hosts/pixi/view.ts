// Draws a world with Pixi's own shaders and geometry, in the middle of its picture.
import { type Renderer, Texture, type TextureSource, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { refuseRenderer } from '../common/adapter.js';
import { bottomUp, topDown } from '../../scene/draw.js';
import type { SceneCamera } from '../../scene/scene-table.js';
import { SceneView } from '../../scene/scene-view.js';
import type { SceneWorld, StepContext } from '../common/scene-world.js';
import { computeHostOf } from './compute.js';
import { isOnWebGpu, ParticleMesh } from './draw-mesh.js';
import type { Lens } from './lens.js';
import { addUploader } from './raw-source.js';
import { Targets } from './targets.js';

function contextOf(renderer: WebGLRenderer): StepContext<TextureSource> {
  const { gl, texture, context } = renderer;
  if (!context)
    refuseRenderer(`Pixi's ${renderer.name} renderer`, "Pass preference: 'webgl' or 'webgpu' to app.init().");
  if (context.webGLVersion < 2)
    refuseRenderer('WebGL1', 'Leave out preferWebGLVersion: 1, and use a browser that has WebGL2.');
  // Pixi activates a unit only to bind what it does not hold, which one of these two must be.
  const prepare = () => {
    texture.bind(Texture.WHITE, 0);
    texture.bind(Texture.EMPTY, 0);
  };
  const handleOf = (source: TextureSource) => {
    const handle = texture.getGlSource(source).texture;
    texture.unbind(source);
    return handle;
  };
  return { gl, prepare, handleOf };
}

export class PixiView {
  readonly #view: SceneView<TextureSource, ParticleMesh>;
  readonly #targets = new Targets();
  readonly #steps = new Map<string, TextureSource>();
  readonly #camera: SceneCamera;

  constructor(
    private readonly world: SceneWorld<Texture, TextureSource>,
    private readonly lens: Lens,
  ) {
    this.#view = new SceneView(world, (draw) => new ParticleMesh(draw));
    const { view, projection, fromView } = lens;
    const allAlike = { layers: 1, usualLayers: 1, usualOrder: 0, lights: 0, dividers: [] };
    this.#camera = {
      view,
      projection,
      fromView,
      sorting: 'none',
      culls: true,
      castsShadows: false,
      ...allAlike,
    };
  }

  render(renderer: Renderer): void {
    this.world.drawnBy(renderer, () => {
      const context = isOnWebGpu(renderer)
        ? computeHostOf(renderer as WebGPURenderer)
        : contextOf(renderer as WebGLRenderer);
      addUploader(renderer, isOnWebGpu(renderer));
      return context;
    });
    this.#view.plan(this.#camera);
    for (const mesh of this.#view.shown) this.#render(renderer, mesh);
  }

  dispose(): void {
    this.#view.dispose();
    this.#targets.dispose();
  }

  #render(renderer: Renderer, mesh: ParticleMesh): void {
    const { draw } = mesh;
    const { role, textures } = draw.material;
    // With no depth, all of a surface is at its front.
    if (role === 'front') return;
    const { width, height } = renderer.renderTarget.viewport;
    draw.setTarget(width, height, false);
    draw.set('isDepthZeroToOne', true);
    draw.setTint(this.lens.tint);
    for (let unit = 0; unit < textures.length; unit++) {
      const { source } = textures[unit]!;
      const texture = source === 'sceneColor' ? this.#targets.copy(renderer) : this.#steps.get(source);
      if (texture) draw.setScreenTexture(unit, texture, isOnWebGpu(renderer) ? topDown : bottomUp);
    }
    if (role !== 'body' && role !== 'relief') return mesh.render(renderer);
    this.#steps.set(
      role,
      this.#targets.drawInto(renderer, role, () => mesh.render(renderer)),
    );
  }
}
