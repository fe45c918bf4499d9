// A stage for the preview, with its timeline and camera. What a stage cannot change takes a new screen.
import { createStage, SparkfieldError } from 'sparkfield';
import type { CameraOptions, CameraView, Effect, Stage, World } from 'sparkfield';
import { turnOf } from '../../shared/snippets.js';
import type { LitScene } from '../scene/lit-scene.js';
import { overlaid } from './colors.js';
import { componentsOf, define, type Components } from './compiler.js';
import { Loader } from './images.js';
import { same } from './json.js';
import type { shown } from './playback.js';
import { backgroundOf, type Preview } from './preview.js';
import { Timeline } from './timeline.js';
import { USUAL_VIEW } from './view.js';

export const CAPACITY = 250_000;

const USUAL_CAMERA: CameraOptions = { fit: 'contain', fov: 40, yaw: 0, pitch: 0 };

export interface Needs {
  simulate: 'cpu' | 'gpu';
  isLit: boolean;
  components: Components;
}

export const needsOf = (effect: Effect, { gpu, scene }: Preview): Needs => ({
  simulate: gpu ? 'gpu' : 'cpu',
  isLit: !!scene,
  components: componentsOf(effect),
});

async function createLitScene(...given: Parameters<typeof LitScene.create>): Promise<LitScene> {
  const module = await import('../scene/lit-scene.js').catch((cause: unknown) => {
    throw new SparkfieldError(
      'load-failed',
      'The scene could not be loaded. Turn Scene off, or reload the page.',
      { cause },
    );
  });
  return module.LitScene.create(...given);
}

/** In the lit scene the stage stays empty and clear, and is only the camera: so a view is framed the same in both. */
export class Screen {
  readonly world: World;
  readonly timeline: Timeline;
  readonly loader: Loader;
  #view: CameraView = USUAL_VIEW;
  #background = 'transparent';
  #home: CameraOptions = {};
  #zoom: CameraOptions = {};

  static async create(element: Element, needs: Needs, onError: (error: Error) => void): Promise<Screen> {
    const options = { seed: 1, capacity: CAPACITY, simulate: needs.simulate, onError };
    const stage = await createStage(element, {
      ...(needs.isLit ? { capacity: 1, onError } : options),
      clock: 'manual',
      orbit: true,
    });
    let lit: LitScene | undefined;
    try {
      if (needs.isLit) lit = await createLitScene(element, options);
      define((lit ?? stage).world, needs.components);
      return new Screen(stage, lit, needs);
    } catch (error) {
      stage.dispose();
      lit?.dispose();
      throw error;
    }
  }

  private constructor(
    readonly stage: Stage,
    private readonly lit: LitScene | undefined,
    readonly needs: Needs,
  ) {
    this.world = (lit ?? stage).world;
    this.timeline = new Timeline(this.world, (effect) => {
      lit?.prepare(effect);
      this.shareView();
    });
    this.loader = new Loader(this.world);
  }

  /** Tells the lit scene's world what the camera shows, as a stage tells its own. */
  shareView(): void {
    if (this.lit) this.world.view = this.stage.world.view;
  }

  /** What the visitor has done to the camera since it was framed. */
  get moved(): CameraOptions {
    return { ...turnOf(this.stage.camera, this.#home), ...this.#zoom };
  }

  get zoom(): CameraOptions {
    return this.#zoom;
  }

  /** Does what a visitor once did. */
  move(moved: CameraOptions = {}): void {
    const { distance, pixelsPerUnit } = moved;
    this.#zoom = distance ? { distance } : pixelsPerUnit ? { pixelsPerUnit } : {};
    this.stage.camera.set(moved);
  }

  /** Takes the place of another, with its camera as it was. */
  replace(other: Screen): void {
    this.#view = other.#view;
    this.resetCamera(other.#home);
    this.move(other.moved);
    other.stage.dispose();
    other.lit?.dispose();
  }

  /** Draws the moment that the timeline is at, and describes it. */
  draw(settings: Preview): typeof shown.value {
    const { stage, lit, world, timeline } = this;
    const { bloom = false } = settings;
    if (lit) {
      lit.draw(stage.camera, overlaid([backgroundOf(settings), this.#background]), bloom);
    } else {
      if (stage.bloom !== bloom) stage.bloom = bloom;
      stage.render();
    }
    return {
      stepTime: timeline.stepTime,
      population: timeline.population,
      count: world.count,
      counts: world.counts(),
      kinds: this.needs.simulate === 'gpu' ? (lit ?? stage.stats).kinds : [],
      dropped: world.stats.dropped,
    };
  }

  resetCamera(home = this.#home): void {
    [this.#home, this.#zoom] = [home, {}];
    // A type that was once chosen cannot be left to the view again.
    const type = this.#view.orthographic ? 'orthographic' : 'perspective';
    this.stage.camera.set({ type, ...USUAL_CAMERA, ...home });
    this.stage.camera.frame(this.#view);
  }

  /** Shows a view as a page would, framed from where the camera starts, but keeps the visitor's angles. */
  frame({ background = 'transparent', ...view }: NonNullable<Effect['view']> = USUAL_VIEW): void {
    // Only `stage.play` takes a view's background, and the timeline plays on the world.
    this.#background = background;
    if (!this.lit && this.stage.background !== background) this.stage.background = background;
    if (same(view, this.#view)) return;
    const { yaw, pitch } = this.stage.camera;
    this.#view = view;
    this.resetCamera();
    this.stage.camera.set({ yaw, pitch });
  }

  moveCamera(yaw: number, pitch: number, zoom: number): void {
    const { camera } = this.stage;
    const scaled = (x: number, by: number) =>
      Number(Math.max(0.01, Math.min(1e6, x * Math.exp(by))).toPrecision(5));
    if (zoom && camera.type === 'perspective') this.#zoom = { distance: scaled(camera.distance, zoom) };
    else if (zoom) this.#zoom = { pixelsPerUnit: scaled(camera.pixelsPerUnit, -zoom) };
    camera.set({
      yaw: camera.yaw + yaw,
      pitch: Math.max(-90, Math.min(90, camera.pitch + pitch)),
      ...this.#zoom,
    });
  }
}
