// Draws a world's whole picture with one device. All that it makes goes with that.
import type { Engine } from '../engine/load.js';
import type { Backdrop, ScreenRequest } from '../render/draw-request.js';
import type { Scenery } from '../render/scenery.js';
import type { Compute } from '../scene/computed.js';
import { LookTextures } from '../scene/look-textures.js';
import type { Materials } from '../scene/materials.js';
import type { SceneCamera } from '../scene/scene-table.js';
import { SceneView } from '../scene/scene-view.js';
import type { World } from '../world/index.js';
import { Bloom, lightFormat } from './bloom.js';
import { DrawCall } from './draw-call.js';
import { DrawRunner } from './draw-runner.js';
import { Pipelines } from './pipelines.js';
import { nothing, ScreenPasses, Settings } from './screen-passes.js';
import { Targets } from './targets.js';
import { type Texture, textureKit } from './textures.js';

export interface Drawn {
  readonly engine: Engine;
  readonly world: World;
  readonly scenery: Scenery;
  readonly materials: Materials;
  readonly compute?: Compute<Texture> | undefined;
}

/** The shaders stay in the camera's space. */
const fromView = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
const alone = {
  sorting: 'none',
  culls: false,
  castsShadows: false,
  layers: -1,
  usualLayers: 1,
  usualOrder: 0,
  lights: 0,
} as const;

export class Renderer {
  readonly pipelines: Pipelines;
  readonly #passes: ScreenPasses;
  readonly #targets: Targets;
  readonly #bloom: Bloom;
  readonly #background: Settings;
  readonly #view: SceneView<Texture, DrawCall>;

  constructor(
    private readonly device: GPUDevice,
    drawn: Drawn,
  ) {
    const pipelines = (this.pipelines = new Pipelines(device));
    const passes = (this.#passes = new ScreenPasses(device));
    const kit = textureKit(device, passes);
    this.#targets = new Targets(device);
    this.#bloom = new Bloom(device, passes, this.#targets);
    this.#background = new Settings(device);
    this.#view = new SceneView(
      { ...drawn, kit, textures: new LookTextures(drawn.engine, drawn.scenery, kit) },
      (draw) => new DrawCall(draw, device, pipelines, passes.sampler),
    );
  }

  get uploadedBytes(): number {
    return this.#view.uploadedBytes;
  }

  /** Gives the number of draw calls. As `Renderer::present` in native/webgl. */
  present(context: GPUCanvasContext, { view, projection, blank }: ScreenRequest, backdrop: Backdrop): number {
    const camera: SceneCamera = { ...alone, view, projection, fromView, dividers: [] };
    this.#view.plan(camera);
    const calls = this.#view.shown.filter(({ draw }) => draw.count);
    if (!calls.length && blank) return 0;

    const { background } = backdrop;
    const texture = context.getCurrentTexture();
    const canvas = { texture, view: texture.createView() };
    const isLinear = backdrop.bloom.exposure > 0 && calls.length > 0;
    const isBackgroundLast =
      !isLinear &&
      calls.length > 0 &&
      background[3] > 0 &&
      !calls.some(({ draw }) => draw.material.blend === 'multiply');
    const target = isLinear ? this.#targets.get('scene', lightFormat, texture.width, texture.height) : canvas;
    const clearValue = isLinear || isBackgroundLast ? nothing : background;
    const picture = { target, clearValue, isLinear, showsPage: !isLinear && background[3] < 1 };

    const encoder = this.device.createCommandEncoder();
    this.#passes.calls = 0;
    const count = new DrawRunner(encoder, this.#passes, this.#targets, picture, calls).run();
    if (isLinear) this.#bloom.finish(encoder, target, canvas, backdrop);
    if (isBackgroundLast)
      this.#passes.run(encoder, 'fillUnder', canvas, { settings: this.#background.set(background) });
    this.device.queue.submit([encoder.finish()]);
    this.#targets.endFrame();
    return count + this.#passes.calls;
  }

  dispose(): void {
    this.#view.dispose();
  }
}
