// Ties a world to a display, a camera and a clock.
import { checkAlive, checkChoice, checkNoOptions, checkNumber, checkObject, refuse } from '../check.js';
import type { Effect } from '../effect/index.js';
import type { Engine } from '../engine/load.js';

import { Scenery } from '../render/scenery.js';
import { kindsOf, wantsGpu } from '../render/simulate.js';
import type { Play, World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import { checkPlayOptions } from '../world/play-options.js';
import { prepareEffect } from '../world/prepared.js';
import { colorScope } from '../world/theme.js';
import { longestAdvance } from '../world/world.js';
import { disposeSymbol } from '../dispose.js';
import { BackdropSettings } from './backdrop.js';
import { type Camera, cameraOf } from './camera.js';
import { type ElementCollider, type ElementColliderOptions, ElementColliders } from './colliders.js';
import { Display } from './display.js';
import { Followers } from './followers.js';
import { checkFollow, isElement, type ScreenPlace } from './locate.js';
import { type Cleanups, runCleanups } from './mount.js';
import { checkOn } from './on.js';
import { checkMaxFps, checkPixelRatio } from './options.js';
import type { BloomOptions, StageOptions, StagePlayOptions } from './options.js';
import { startOrbit } from './orbit.js';
import { holderOf } from './outline.js';
import { PointerWatch } from './pointer.js';
import { Quality } from './quality.js';
import { Rig } from './rig.js';
import { Scheduler } from './scheduler.js';
import type { Canvas, GlSurface, Surface, WebGpuSurface } from './surface.js';
import type { OpenTarget } from './target.js';
import type { Stage, StageStats } from './types.js';
import { ViewWatch } from './view.js';

export class CanvasStage implements Stage {
  readonly camera: Camera;
  readonly stats: StageStats;

  readonly #options: StageOptions;
  readonly #display: Display;
  readonly #surface: Surface;
  readonly #scheduler: Scheduler;
  readonly #quality: Quality;
  readonly #backdrop: BackdropSettings;
  readonly #view: ViewWatch;
  readonly #pointer: PointerWatch | undefined;
  readonly #rig = new Rig(() => {
    if (this.#live) this.#view.changed();
    this.#scheduler.wake();
  });
  readonly #followers: Followers;
  readonly #colliders: ElementColliders;
  readonly #cleanups: Cleanups;
  readonly #orbitCleanups: Cleanups = [];
  /** Where on the screen each result of `toWorld` came from. */
  readonly #origins = new WeakMap<object, ScreenPlace>();
  #live = false;
  declare [Symbol.dispose]: () => void;

  constructor(
    engine: Engine,
    readonly world: World,
    target: OpenTarget<GlSurface | WebGpuSurface>,
    options: StageOptions,
    cleanups: Cleanups,
    unseen?: () => void,
  ) {
    const manual = options.clock === 'manual';
    const onError = (error: Error) => (options.onError ?? console.error)(error);
    const scheduler = (this.#scheduler = new Scheduler(world, {
      canDraw: () => this.#live && !manual && this.#display.visible,
      showsParticles: () => this.#display.painter.drawCalls > 0,
      pixel: () => this.#rig.pixel(),
      frame: (elapsed, delay) => this.#tick(elapsed, delay),
      afterFrame: () => this.#live && this.#display.checkHidden(),
      failed: onError,
    }));
    const { wake, stir, reducedMotion, loop } = scheduler;
    const scenery = new Scenery(wake, (error) => this.#live && onError(error));
    const { pixelRatio } = options;
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.#options = options;
    this.#cleanups = cleanups;
    internalsOf(world).reducedMotion = reducedMotion;
    this.camera = cameraOf(this.#rig);
    this.camera.set(options.camera ?? {});
    const isSteppedHere = wantsGpu(options.simulate);
    this.#display = new Display(target, {
      engine,
      rig: this.#rig,
      scenery,
      world,
      isSteppedHere,
      pixelRatio,
      cleanups,
    });
    const { painter, backend } = this.#display;
    const { canvas } = target.surface;
    const [rig, quality] = [this.#rig, (this.#quality = new Quality(world, this.#display, options))];
    this.stats = {
      ...{ frames: 0, drawCalls: 0, uploadedBytes: 0, stepTime: 0, drawTime: 0, frameTime: 0 },
      backend,
      get pixelRatio() {
        return canvas.width / rig.width;
      },
      get ambientDensity() {
        return quality.ambientDensity;
      },
      get gpuBytes() {
        return painter.gpuBytes;
      },
      get kinds() {
        return kindsOf(world);
      },
    };
    this.#surface = target.surface;
    if (options.layer === 'front') (canvas as HTMLElement).style.zIndex = '2147483647';
    this.#backdrop = new BackdropSettings(internalsOf(world).theme, (backdrop) => {
      this.#display.setBackdrop(backdrop);
      wake();
    });
    const owner = {
      measure: () => this.#display.measure(),
      isStill: () => reducedMotion.active,
      stir,
    };
    this.#followers = new Followers(world, owner);
    this.#colliders = new ElementColliders(world, isElement(canvas) ? canvas.ownerDocument : undefined, {
      ...owner,
      stir: wake,
    });
    this.#view = new ViewWatch(world, this.#rig);
    this.#view.update();
    if (isElement(canvas))
      this.#pointer = new PointerWatch(world, canvas.ownerDocument, this.#display.find, stir);

    this.#live = true;
    cleanups.push(() => {
      this.#live = false;
      loop.update();
      this.#followers.stopListening();
      this.#colliders.stop();
      this.#pointer?.stop();
      runCleanups(this.#orbitCleanups);
    });
    this.bloom = options.bloom ?? false; // First, since with bloom a background needs no shader.
    this.background = options.background ?? 'transparent';
    this.maxFps = options.maxFps ?? Infinity;
    this.orbit = options.orbit ?? false;
    internalsOf(world).host = scenery;
    if (!manual && options.reducedMotion !== 'ignore') reducedMotion.watch(cleanups);
    this.#display.changed = (wiped) => {
      scheduler.guarded(() => {
        this.#view.changed();
        this.#watchPointer();
      });
      // Drawing now, not in the next frame, keeps a resize from flashing an empty canvas.
      if (wiped && (manual || this.#display.visible)) scheduler.guarded(() => this.render());
      else scheduler.isStale ||= wiped;
      loop.update();
      if (!this.#display.visible) unseen?.();
    };
    if (!this.#display.visible) unseen?.();
  }

  /** For a player, whose settings change. A stage with one does not rest while anything plays. */
  static setOnFrame(stage: Stage, onFrame: StageOptions['onFrame']): void {
    const own = stage as CanvasStage;
    own.#options.onFrame = onFrame;
    own.#scheduler.stir();
  }

  get canvas(): Canvas {
    this.#surface.exposed = true;
    return this.#surface.canvas;
  }

  get paused(): boolean {
    return this.#scheduler.isPaused;
  }

  get background(): string {
    return this.#backdrop.background;
  }

  set background(css: string) {
    this.#checkLive();
    this.#backdrop.setBackground(css);
  }

  get bloom(): boolean | BloomOptions {
    return this.#backdrop.bloom;
  }

  set bloom(bloom: boolean | BloomOptions) {
    this.#checkLive();
    this.#backdrop.setBloom(bloom);
  }

  get maxFps(): number {
    return this.#scheduler.loop.maxFps;
  }

  set maxFps(rate: number) {
    this.#scheduler.loop.maxFps = checkMaxFps(rate);
  }

  get orbit(): boolean {
    return this.#orbitCleanups.length > 0;
  }

  set orbit(on: boolean) {
    this.#checkLive();
    const { canvas } = this.#surface;
    if (checkChoice(on, 'orbit', isElement(canvas) ? [true, false] : [false]) === this.orbit) return;
    if (on) startOrbit(canvas as HTMLCanvasElement, this.camera, this.#orbitCleanups);
    else runCleanups(this.#orbitCleanups);
  }

  play(effect: Effect, options: StagePlayOptions = {}): Play {
    this.#checkLive();
    const { canvas } = this.#surface;
    const { follow, on, ...rest } = checkObject(options, 'options');
    checkFollow(follow, isElement(canvas));
    checkOn(on, isElement(canvas));
    if (on && follow) refuse('follow', 'none, since `on` keeps the play in its place', follow);
    checkPlayOptions(rest); // Before the camera moves.
    const isFirst = !this.world.playing;
    const view = isFirst && (effect as Effect | undefined)?.view && prepareEffect(effect).checked.view;
    if (view) {
      this.#rig.suggest(view);
      // A position taken from the screen must still be at that place, now that the camera has moved.
      const origin = this.#origins.get(rest.position!);
      if (origin) rest.position = this.toWorld(origin);
    }
    const page = (canvas as Element).ownerDocument;
    const scope = on ? holderOf(on) : isElement(follow) ? follow : undefined;
    if (scope) Object.assign(rest, { [colorScope]: scope });
    if (isElement(follow)) rest.position = this.toWorld(follow);
    if (on) Object.assign(rest, this.#followers.measure(on, page, rest.scale ?? 1));
    this.#colliders.update(); // For a prewarm, now that the camera has moved.
    const play = this.#scheduler.reducedMotion.play(effect, rest);
    // Over the page, it would hide the page.
    if (isFirst && this.#options.layer !== 'front')
      this.#backdrop.suggest(view ? view.background : undefined);
    if (on || follow) this.#followers.add(play, on ? { on, page } : follow!, page, !!rest.position);
    this.#watchPointer();
    return play;
  }

  addCollider(element: Element, options: ElementColliderOptions = {}): ElementCollider {
    this.#checkLive();
    return this.#colliders.add(element, options);
  }

  toWorld(at: ScreenPlace, extra?: unknown): [number, number, number] {
    checkNoOptions(extra, 'toWorld');
    this.#checkLive();
    const origin = this.#display.locate(at);
    const point = this.#display.measure()(origin);
    this.#origins.set(point, origin);
    return point;
  }

  pause(extra?: unknown): void {
    checkNoOptions(extra, 'pause');
    this.#checkLive();
    this.#scheduler.isPaused = true;
  }

  resume(extra?: unknown): void {
    checkNoOptions(extra, 'resume');
    this.#checkLive();
    this.#scheduler.isPaused = false;
  }

  advance(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'advance');
    this.#checkLive();
    checkNumber(seconds, 'seconds', 0, 60);
    this.#options.onFrame?.(seconds);
    if (!this.#live) return;
    const start = performance.now();
    this.#followers.update();
    this.#colliders.update();
    this.#pointer?.update();
    const parts = Math.ceil(seconds / longestAdvance);
    for (let part = 0; part < parts; part++) this.world.advance(seconds / parts);
    this.stats.stepTime = performance.now() - start;
    this.stats.frameTime = seconds * 1000;
    this.render();
  }

  render(extra?: unknown): void {
    checkNoOptions(extra, 'render');
    this.#checkLive();
    const { stats } = this;
    const start = performance.now();
    if (!this.#scheduler.isInFrame) internalsOf(this.world).theme.update(); // As a step does.
    this.#view.update();
    this.#watchPointer();
    this.#scheduler.isStale = false;
    if (!this.#display.draw(internalsOf(this.world).native)) return;
    stats.frames++;
    stats.drawCalls = this.#display.painter.drawCalls;
    stats.uploadedBytes = this.#display.painter.uploadedBytes;
    stats.drawTime = performance.now() - start;
  }

  resize(width: number, height: number, pixelRatio?: number, extra?: unknown): void {
    checkNoOptions(extra, 'resize');
    this.#checkLive();
    if (isElement(this.canvas))
      refuse('resize', 'a stage on an OffscreenCanvas; others follow CSS', this.canvas);
    this.#display.resize(
      checkNumber(width, 'width', 0),
      checkNumber(height, 'height', 0),
      checkPixelRatio(pixelRatio),
    );
  }

  dispose(extra?: unknown): void {
    checkNoOptions(extra, 'dispose');
    this.world.dispose(); // First, because it refuses while it is stepping.
    runCleanups(this.#cleanups);
  }

  #watchPointer(): void {
    const shown = this.#display.visible && !this.#scheduler.reducedMotion.active;
    this.#pointer?.want(shown && internalsOf(this.world).native.readsPointer());
  }

  #tick(elapsed: number, delay: number): void {
    const { reducedMotion, rest } = this.#scheduler;
    reducedMotion.settle();
    if (reducedMotion.active && !this.paused) {
      this.#followers.update();
      reducedMotion.retake();
    }
    if (!this.#scheduler.isMoving) {
      this.#colliders.update(); // What lies on an element goes with it in a still too.
      return this.render();
    }
    // After a stall, catching up in full would cause the next one.
    const seconds = Math.min(elapsed / 1000, Math.max(longestAdvance, 1.2 / this.maxFps));
    this.advance(seconds);
    this.stats.frameTime = elapsed;
    if (!this.#live) return;
    // A page that asks for each frame may be about to move something.
    if (!this.#options.onFrame && !this.#followers.isFollowing && !this.#colliders.isFollowing)
      rest.passed(seconds);
    this.#quality.passed(this.stats.stepTime + this.stats.drawTime, delay, 1000 / this.maxFps);
  }

  #checkLive(): void {
    checkAlive(this.#live, 'stage');
  }
}
