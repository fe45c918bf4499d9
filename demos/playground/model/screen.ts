// A stage for the preview, with its timeline and camera. What a stage cannot change takes a new screen.
import { createStage, type CameraOptions, type CameraView, type Effect, type Stage } from 'sparkfield';
import { turnOf } from '../../shared/snippets.js';
import { componentsOf, define, type Components } from './compiler.js';
import { Loader } from './images.js';
import { same } from './json.js';
import type { shown } from './playback.js';
import { Timeline } from './timeline.js';
import { USUAL_VIEW } from './view.js';

export const CAPACITY = 250_000;

const USUAL_CAMERA: CameraOptions = { type: 'perspective', fit: 'contain', fov: 40, yaw: 0, pitch: 0 };

export interface Needs {
  simulate: 'cpu' | 'gpu';
  components: Components;
}

export const needsOf = (effect: Effect, gpu = false): Needs => ({
  simulate: gpu ? 'gpu' : 'cpu',
  components: componentsOf(effect),
});

export class Screen {
  readonly timeline: Timeline;
  readonly loader: Loader;
  #view: CameraView = USUAL_VIEW;
  #home: CameraOptions = {};
  #zoom: CameraOptions = {};

  static async create(element: Element, needs: Needs, onError: (error: Error) => void): Promise<Screen> {
    const { simulate, components } = needs;
    const stage = await createStage(element, {
      clock: 'manual',
      seed: 1,
      capacity: CAPACITY,
      orbit: true,
      simulate,
      onError,
    });
    try {
      define(stage.world, components);
    } catch (error) {
      stage.dispose();
      throw error;
    }
    return new Screen(stage, needs);
  }

  private constructor(
    readonly stage: Stage,
    readonly needs: Needs,
  ) {
    this.timeline = new Timeline(stage.world);
    this.loader = new Loader(stage.world);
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
  }

  /** Draws the moment that the timeline is at, and describes it. */
  draw(bloom: Stage['bloom']): typeof shown.value {
    const { stage, timeline } = this;
    const { world } = stage;
    if (stage.bloom !== bloom) stage.bloom = bloom;
    stage.render();
    return {
      stepTime: timeline.stepTime,
      population: timeline.population,
      count: world.count,
      counts: world.counts(),
      kinds: this.needs.simulate === 'gpu' ? stage.stats.kinds : [],
      dropped: world.stats.dropped,
    };
  }

  resetCamera(home = this.#home): void {
    [this.#home, this.#zoom] = [home, {}];
    this.stage.camera.set({ ...USUAL_CAMERA, ...home });
    this.stage.camera.frame(this.#view);
  }

  /** Shows a view as a page would, framed from where the camera starts, but keeps the visitor's angles. */
  frame({ background = 'transparent', ...view }: NonNullable<Effect['view']> = USUAL_VIEW): void {
    // Only `stage.play` takes a view's background, and the timeline plays on the world.
    if (this.stage.background !== background) this.stage.background = background;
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
