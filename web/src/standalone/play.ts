// One play of an effect, from its call to its end.
import { checkObject, refuse } from '../check.js';
import type { SpriteSource } from '../effect/index.js';
import { isPageColor, PageColors, themePoll } from '../effect/page-color.js';
import { hasPlace } from '../stage/geometry.js';
import type { ScreenPlace } from '../stage/locate.js';
import { lull, warmUp } from '../stage/motion-preference.js';
import { type Cleanups, runCleanups } from '../stage/mount.js';
import type { Screen } from '../stage/screen.js';
import { Batch } from './batch.js';
import type { Compiled, Variant } from './compiled.js';
import { Inputs } from './inputs.js';
import type { Settings } from './options.js';
import { checkParams, type Values, variantPart, writeParam } from './params.js';
import type { loadPictures, Pictures } from './pictures.js';
import { Simulation } from './simulation.js';

export type LoadPictures = typeof loadPictures;

/** What a play needs of whatever shows it. */
export interface Owner {
  readonly screen: Screen;
  /** Whether the visitor wants no motion. */
  readonly prefersStill: boolean;
  /** A play may have to be drawn again, or be over. */
  changed(): void;
}

export class Play {
  readonly finished: Promise<void>;
  readonly variant: Variant;
  readonly inputs = new Inputs();
  readonly simulation: Simulation;
  readonly batches: Batch[];
  readonly cleanups: Cleanups = [];
  pictures: Pictures | undefined;
  /** Until it is started, its pictures are loading. */
  isStarted = false;

  readonly #effect: Compiled;
  readonly #settings: Settings;
  readonly #values: Values;
  readonly #colors: PageColors;
  /** The parameters that were last given one of the page's colours. */
  readonly #themed: Record<string, unknown> = {};
  #themeTimer: ReturnType<typeof setInterval> | undefined;
  #owner: Owner | undefined;
  #resolve!: () => void;
  #reject!: (error: unknown) => void;
  /** Whether it was given a place, or has met the pointer. And whether it is on that pointer's path. */
  #isPlaced: boolean;
  #isOnPath = false;
  #stillTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(effect: Compiled, settings: Settings) {
    this.#effect = effect;
    this.#colors = new PageColors(settings.scope);
    const values = this.#check({
      ...Object.fromEntries(effect.pageColors ?? []),
      ...checkObject(settings.params, 'params'),
    });
    const number = effect.params.reduce((sum, param) => sum + variantPart(param, values.get(param)), 0);
    this.#settings = settings;
    this.#values = values;
    this.#isPlaced = !!settings.at;
    this.variant = effect.variants[number]!;
    this.simulation = new Simulation(this.variant, this.inputs);
    this.batches = this.simulation.pools.flatMap((pool) =>
      pool.kind.look ? new Batch(pool, pool.kind.look) : [],
    );
    this.finished = new Promise((resolve, reject) => ([this.#resolve, this.#reject] = [resolve, reject]));
    this.inputs.seed = settings.seed;
    this.inputs.scale = settings.scale;
    for (const param of effect.params) writeParam(this.inputs, param, values.get(param) ?? param.value);
  }

  get isEndless(): boolean {
    return !!this.variant.isEndless && !this.simulation.isStopped;
  }

  get isStill(): boolean {
    return this.#settings.respectsPreference && !!this.#owner?.prefersStill;
  }

  get needsPointer(): boolean {
    return !this.isStill && (this.#settings.follow === 'pointer' || !!this.variant.readsPointer);
  }

  /** One that follows the pointer is nowhere without one. If it ends by itself it cannot wait, or it might never finish. */
  get isShown(): boolean {
    const waits = this.isStill || (this.isEndless && !this.#isPlaced);
    return this.isStarted && !(this.#settings.follow === 'pointer' && waits);
  }

  join(owner: Owner, load: LoadPictures | undefined): void {
    const { at, follow } = this.#settings;
    this.#owner = owner;
    this.cleanups.push(() => {
      this.#owner = undefined;
      clearTimeout(this.#stillTimer);
      clearInterval(this.#themeTimer);
    });
    this.#watchTheme();
    const place = typeof follow === 'object' ? follow : at;
    if (place) this.simulation.target.set(owner.screen.measure()(place));
    if (!this.variant.sheets.length && !this.#effect.images.length) return this.#start();

    const spritesOf = (name: string) => {
      const param = this.#effect.params.find((other) => other.name === name)!;
      return (this.#values.get(param) ?? param.value) as SpriteSource[];
    };
    load!(this.#effect, this.variant, spritesOf)
      .then((pictures) => {
        this.pictures = pictures;
        this.inputs.images = pictures.images;
        this.#start();
      })
      .catch((error: unknown) => this.fail(error));
  }

  /** One frame. Places are measured in each, because scrolling moves them too. */
  advance(seconds: number, pointer: ScreenPlace | undefined, isDown: boolean): void {
    const { inputs, simulation } = this;
    const { screen } = this.#owner!;
    const { follow } = this.#settings;
    const leader = follow === 'pointer' ? pointer : follow && hasPlace(follow) && follow;
    if (leader) {
      simulation.target.set(screen.measure()(leader));
      // A finger that lands did not travel from where the last one left.
      if (!this.#isOnPath) simulation.teleport();
      this.#isPlaced = true;
    }
    this.#isOnPath = !!leader;
    const point = pointer && this.variant.readsPointer && screen.find(pointer);
    if (point) inputs.pointer.set(point);
    inputs.hasPointer = +!!point;
    inputs.pointerDown = +(!!point && isDown);
    if (this.isShown && !this.isStill) simulation.advance(seconds);
  }

  set(params: unknown): void {
    const values = this.#check(params);
    for (const [param, value] of values) {
      const first = this.#values.get(param);
      const path = `params.${param.name}`;
      if (param.type === 'sprites' && JSON.stringify(value) !== JSON.stringify(first ?? param.value))
        refuse(path, 'the sprites that this play began with; others take a new play', value);
      if (param.type === 'colors' && variantPart(param, value) !== variantPart(param, first))
        refuse(path, 'some colours if this play began with any, and none if not', value);
    }
    for (const [param, value] of values) writeParam(this.inputs, param, value);
    this.#watchTheme();
    this.#steered();
  }

  moveTo(place: ScreenPlace): void {
    if (!this.#owner) return;
    this.simulation.target.set(this.#owner.screen.measure()(place));
    this.#isPlaced = true;
    this.#steered();
  }

  stop(): void {
    this.simulation.stop();
    this.#owner?.changed();
  }

  /** Whatever has ended it, it then leaves nothing behind. */
  end(): void {
    this.#resolve();
    runCleanups(this.cleanups);
  }

  fail(error: unknown): void {
    this.#reject(error);
    runCleanups(this.cleanups);
  }

  #check(params: unknown): Values {
    const values = checkParams(this.#effect.params, params, (css) => this.#colors.compute(css));
    for (const [name, value] of Object.entries(params as object)) {
      if ([value].flat().some((entry) => typeof entry === 'string' && isPageColor(entry)))
        this.#themed[name] = structuredClone(value);
      else delete this.#themed[name];
    }
    return values;
  }

  #watchTheme(): void {
    if (!this.#owner || !Object.keys(this.#themed).length) return;
    this.#themeTimer ??= setInterval(() => {
      try {
        if (this.#colors.haveChanged()) this.set(this.#themed);
      } catch {
        // A variable that the page has unset leaves its last colour.
      }
    }, themePoll);
  }

  #start(): void {
    if (!this.#owner) return;
    const { prewarm } = this.#settings;
    this.simulation.start(this.isStill && this.isEndless ? Math.max(prewarm, warmUp) : prewarm);
    this.isStarted = true;
    this.#owner.changed();
  }

  /** A still is taken anew once the changes have paused. */
  #steered(): void {
    clearTimeout(this.#stillTimer);
    if (!this.isStill) return this.#owner?.changed();
    this.#stillTimer = setTimeout(() => {
      this.simulation.teleport();
      if (this.isStarted) this.simulation.advance(warmUp);
      this.#owner!.changed();
    }, lull);
  }
}
