// Keeps the stage showing the last good effect, at the moment that the transport asks for.
import { createStage, SparkfieldError, type Effect, type Stage } from 'sparkfield';
import { allowed, withoutBlockedImages, withoutImages } from './consent.js';
import { draft } from './draft.js';
import { own, same } from './json.js';
import { Store } from './store.js';
import { STEPS_A_SECOND, Timeline } from './timeline.js';
import { sweepOver, USUAL_VIEW } from './view.js';

/** Milliseconds of one frame that a seek may take, so that the controls stay alive during a long one. */
const SEEK_BUDGET = 30;
const CAPACITY = 250_000;

export const transport = new Store({
  playing: !matchMedia('(prefers-reduced-motion: reduce)').matches,
  /** The step asked for, which the picture may not have reached yet. */
  step: 0,
  length: 10 * STEPS_A_SECOND,
  /** Whether the effect is swept to and fro, as a pointer would. */
  moving: false,
});

export const setTransport = (changes: Partial<typeof transport.value>) => {
  const { step, ...rest } = { ...transport.value, ...changes };
  transport.value = { ...rest, step: Math.max(0, Math.min(step, rest.length)) };
};

/** An option of the stage, not a part of the effect. */
export const blooming = new Store(false);

/** About the picture on the stage. */
export const shown = new Store({
  count: 0,
  counts: {} as Record<string, number>,
  dropped: 0,
  stepTime: 0,
  population: [] as readonly number[],
});

/** True while the picture lags behind an edit or a seek. */
export const busy = new Store(true);

/** Why the stage is not showing the effect just as it is written, or ''. */
export const trouble = new Store('');

export class Player {
  readonly stage: Stage;
  readonly #timeline: Timeline;
  readonly #defined = new Set<string>();
  /** What the timeline was last started with, and a newer effect that is loaded and waiting. */
  #current?: { effect: Effect; length: number; moving: boolean };
  #next?: { effect: Effect; opening: number };
  #opening = -1;
  /** How many loads have begun, and the last that ended. Only the newest counts. */
  #loads = 0;
  #loaded = 0;
  #frame = 0;
  #lastTime?: number;
  #owed = 0;
  #caughtUp = true;

  static async create(element: Element): Promise<Player> {
    const onError = (error: Error) => void (trouble.value = error.message);
    return new Player(
      await createStage(element, { clock: 'manual', seed: 1, capacity: CAPACITY, orbit: true, onError }),
    );
  }

  private constructor(stage: Stage) {
    this.stage = stage;
    stage.bloom = blooming.value;
    this.#timeline = new Timeline(stage.world);
    let { effect } = draft.value.good;
    draft.watch(() => {
      const isNew = draft.value.opening !== this.#opening || !same(effect, draft.value.good.effect);
      effect = draft.value.good.effect;
      if (isNew) void this.#load();
    });
    allowed.watch(() => void this.#load());
    transport.watch(this.wake);
    blooming.watch(() => {
      stage.bloom = blooming.value;
      this.wake();
    });
    void this.#load();
  }

  /** Asks for a frame. None is drawn while nothing changes. */
  readonly wake = () => void (this.#frame ||= requestAnimationFrame(this.#tick));

  resetCamera(): void {
    this.stage.camera.set({ yaw: 0, pitch: 0 });
    this.#frameView();
  }

  /** Where visible particles are, at moments all through what has played so far. */
  samplePositions(): (readonly number[])[] {
    const last = this.#timeline.population.findLastIndex(Boolean);
    this.wake(); // Which winds back to the moment on show.
    return Array.from({ length: last < 0 ? 0 : 8 }).flatMap((_, i) => {
      this.#timeline.seek(Math.ceil((last * (i + 0.5)) / 8), Infinity);
      return this.stage.world.read().map(({ position }) => position);
    });
  }

  #frameView(): void {
    this.stage.camera.frame(this.#current?.effect.view ?? USUAL_VIEW);
    this.wake();
  }

  /** An effect may name components that its own page defines. Here they exist, and nothing acts on them. */
  #defineComponents({ particles }: Effect): void {
    const { world } = this.stage;
    for (const { components = {}, tags = [] } of Object.values(particles)) {
      for (const name of [...Object.keys(components), ...tags].filter((name) => !this.#defined.has(name))) {
        const value = own(components, name);
        if (value === undefined) world.defineTag(name);
        else world.defineComponent(name, Array.isArray(value) && value.length === 3 ? 3 : 1);
        this.#defined.add(name);
      }
    }
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    busy.value = true;
    const { good, opening } = draft.value;
    let effect: Effect | undefined = withoutBlockedImages(good.effect);
    let problem = '';
    try {
      this.#defineComponents(effect);
      await this.stage.world.load(effect);
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
      problem = error.message;
      effect = error.code === 'load-failed' ? withoutImages(effect) : undefined;
    }
    if (load !== this.#loads) return;
    this.#loaded = load;
    trouble.value = problem;
    this.#next = effect && { effect, opening };
    this.wake();
  }

  /** Starts the timeline over if what it should play has changed. An edit keeps the moment and the camera. */
  #restartIfStale(): void {
    const [last, next] = [this.#current, this.#next];
    const isOpening = next && next.opening !== this.#opening;
    if (isOpening) {
      const needsMotion = next.effect.particles[next.effect.start]?.emit?.some(
        (entry) => 'perDistance' in entry,
      );
      // A still of the first step would be empty.
      setTransport({ step: transport.value.playing ? 0 : 2 * STEPS_A_SECOND, moving: !!needsMotion });
    } else if (!this.#caughtUp) {
      return; // A drag sends edits faster than they can be replayed, and each restart would undo the last.
    }
    const { length, moving } = transport.value;
    const effect = next?.effect ?? last?.effect;
    if (!effect || (!next && last?.length === length && last.moving === moving)) return;
    this.#timeline.start(effect, length, moving ? sweepOver(effect) : undefined);
    [this.#current, this.#next, this.#opening] = [
      { effect, length, moving },
      undefined,
      next?.opening ?? this.#opening,
    ];
    if (isOpening) this.resetCamera();
    else if (!same(last?.effect.view, effect.view)) this.#frameView();
  }

  #advance(time: number): void {
    const { playing, step, length } = transport.value;
    const elapsed = Math.min(time - (this.#lastTime ?? time), 100);
    this.#lastTime = playing ? time : undefined;
    if (!playing || !this.#caughtUp) return;
    this.#owed += (elapsed * STEPS_A_SECOND) / 1000;
    const steps = Math.round(this.#owed);
    this.#owed -= steps;
    const hasEnded = this.#timeline.population[step - STEPS_A_SECOND / 2] === 0;
    setTransport({ step: step >= length || hasEnded ? 0 : step + steps });
  }

  readonly #tick = (time: number) => {
    const timeline = this.#timeline;
    try {
      this.#restartIfStale();
      if (!this.#current) return;
      this.#advance(time);
      this.#caughtUp = timeline.seek(transport.value.step, SEEK_BUDGET);
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
      trouble.value = error.message;
      [this.#current, this.#next, this.#caughtUp] = [undefined, undefined, true];
      return;
    } finally {
      this.#frame = 0;
      busy.value = !this.#caughtUp || !!this.#next || this.#loaded < this.#loads;
    }
    if (this.#caughtUp) {
      const { world } = this.stage;
      const { stepTime, population } = timeline;
      this.stage.render();
      shown.value = {
        stepTime,
        population,
        count: world.count,
        counts: world.counts(),
        dropped: world.stats.dropped,
      };
    }
    if (transport.value.playing || !this.#caughtUp || this.#next) this.wake();
  };
}
