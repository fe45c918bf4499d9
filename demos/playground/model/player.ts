// Keeps the stage showing the last good effect, at the moment that the transport asks for.
import { SparkfieldError, type Effect } from 'sparkfield';
import { explain } from '../../shared/failure.js';
import { draft } from './draft.js';
import { nothing } from './edits.js';
import { allowed } from './images.js';
import { same } from './json.js';
import { busy, setTransport, shown, transport, trouble } from './playback.js';
import { preview } from './preview.js';
import { keepCamera, takeKeptCamera } from './reload.js';
import { needsOf, Screen, type Needs } from './screen.js';
import { STEPS_A_SECOND } from './timeline.js';
import { readsOf, sweepOver } from './view.js';

/** Milliseconds of one frame that a seek may take, so that the controls stay alive during a long one. */
const SEEK_BUDGET = 30;

const report = (error: Error) => void (trouble.value = explain(error));

class Player {
  screen?: Screen;
  /** The last event of a pointer that is over the picture. */
  pointer?: PointerEvent;
  #element?: Element;
  /** Screens are made one at a time. */
  #making: Promise<unknown> = Promise.resolve();
  /** What the timeline was last started with, and a newer effect that is loaded and waiting. */
  #current?: { effect: Effect; length: number; moving: boolean; reads: ReturnType<typeof readsOf> };
  #next?: { effect: Effect; opening: number };
  #opening = -1;
  /** What the camera showed when the timeline was started, and in the last frame. */
  #views: { start?: unknown; last?: unknown } = {};
  /** How many loads have begun, and the last that ended. Only the newest counts. */
  #loads = 0;
  #loaded = 0;
  #frame = 0;
  #lastTime?: number;
  #owed = 0;
  #caughtUp = true;
  /** It was opened paused, and has yet to show anything. */
  #seeksStill = false;

  start(element: Element): void {
    this.#element = element;
    let last: unknown;
    const follow = () => {
      const { gpu, scene } = preview.value;
      const wanted = [draft.value.opening, !!gpu, !!scene, allowed.value, draft.value.good?.effect];
      if (!same(last, wanted)) void this.#load();
      last = wanted;
    };
    for (const store of [draft, preview, allowed]) store.watch(follow);
    for (const store of [transport, preview]) store.watch(this.wake);
    new ResizeObserver(this.wake).observe(element);
    addEventListener('pagehide', () => this.screen && keepCamera(this.screen.moved));
    follow();
  }

  /** Asks for a frame. None is drawn while nothing changes. */
  readonly wake = () => void (this.#frame ||= requestAnimationFrame(this.#tick));

  /** Where visible particles are, at moments all through what has played so far. */
  samplePositions(): (readonly number[])[] {
    if (!this.screen || !this.#current) return [];
    const { timeline, world } = this.screen;
    const last = timeline.population.findLastIndex(Boolean);
    this.wake(); // Which winds back to the moment on show.
    return Array.from({ length: last < 0 ? 0 : 8 }).flatMap((_, i) => {
      timeline.seek(Math.ceil((last * (i + 0.5)) / 8), Infinity);
      return world.read().map(({ position }) => position);
    });
  }

  #screenFor(needs: Needs): Promise<Screen> {
    const made = this.#making.then(async () => {
      if (this.screen && same(needs, this.screen.needs)) return this.screen;
      const screen = await Screen.create(this.#element!, needs, report);
      if (this.screen) screen.replace(this.screen);
      [this.#current, this.#next, this.#caughtUp] = [undefined, undefined, true];
      return (this.screen = screen);
    });
    this.#making = made.catch(() => {});
    return made;
  }

  async #load(): Promise<void> {
    const load = ++this.#loads;
    busy.value = true;
    const { good, opening } = draft.value;
    const written = good?.effect ?? nothing;
    const show = (effect: Effect | undefined, problem?: string) => {
      if (load !== this.#loads) return;
      this.#loaded = load;
      trouble.value = problem;
      this.#next = effect && { effect, opening };
      this.wake();
    };
    try {
      const { loader } = await this.#screenFor(needsOf(written, preview.value));
      await loader.load(written, show);
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
      if (load !== this.#loads) return;
      show(opening === this.#opening ? undefined : nothing);
      report(error);
    }
  }

  /** A still follows a change of view at once. What is playing goes on as on a page, until its next round. */
  #isViewStale({ stage: { world } }: Screen): boolean {
    if (!this.#current?.reads.view) return false;
    const { start, last } = this.#views;
    const { playing, step } = transport.value;
    this.#views.last = world.view;
    return !same(world.view, start) && (step === 0 || (!playing && !same(world.view, last)));
  }

  /** Starts the timeline over if what it should play has changed. An edit keeps the moment and the camera. */
  #restartIfStale(screen: Screen): void {
    const [last, next] = [this.#current, this.#next];
    const isOpening = next && next.opening !== this.#opening;
    if (isOpening) {
      const needsMotion = next.effect.particles[next.effect.start]?.emit?.some(
        (entry) => 'perDistance' in entry,
      );
      // A still of the first step would be empty.
      setTransport({ step: transport.value.playing ? 0 : 2 * STEPS_A_SECOND, moving: !!needsMotion });
      screen.resetCamera(preview.value.camera ?? {});
      screen.timeline.pointing = [];
      this.#seeksStill = !transport.value.playing;
    } else if (!this.#caughtUp) {
      return; // A drag sends edits faster than they can be replayed, and each restart would undo the last.
    }
    const { length, moving } = transport.value;
    const effect = next?.effect ?? last?.effect;
    const isSame = last?.length === length && last.moving === moving && !this.#isViewStale(screen);
    if (!effect || (!next && isSame)) return;
    screen.frame(effect.view);
    if (isOpening) screen.move(takeKeptCamera() ?? preview.value.moved);
    screen.timeline.start(effect, length, moving ? sweepOver(effect) : undefined);
    this.#current = { effect, length, moving, reads: readsOf(effect) };
    this.#views = { start: screen.stage.world.view, last: screen.stage.world.view };
    this.#opening = next?.opening ?? this.#opening;
    this.#next = undefined;
  }

  #advance({ timeline, stage }: Screen, time: number): void {
    const { playing, step, length } = transport.value;
    const elapsed = Math.min(time - (this.#lastTime ?? time), 100);
    this.#lastTime = playing ? time : undefined;
    if (!playing || !this.#caughtUp) return;
    this.#owed += (elapsed * STEPS_A_SECOND) / 1000;
    const steps = Math.round(this.#owed);
    this.#owed -= steps;
    const { pointer } = this;
    if (this.#current?.reads.pointer && timeline.step === step)
      timeline.point(pointer && { place: stage.toWorld(pointer), down: pointer.buttons > 0 }, steps);
    const hasEnded = timeline.population[step - STEPS_A_SECOND / 2] === 0;
    setTransport({ step: step >= length || hasEnded ? 0 : step + steps });
  }

  /** A short effect is over by the usual moment, so it is shown a third of the way through. */
  #leaveEmptyStill({ timeline: { population, step } }: Screen): boolean {
    const last = this.#seeksStill && !population[step] ? population.findLastIndex(Boolean) : 0;
    this.#seeksStill = false;
    if (last > 0) setTransport({ step: Math.ceil(last / 3) });
    return last > 0;
  }

  readonly #tick = (time: number) => {
    const { screen } = this;
    try {
      if (!screen) return;
      this.#restartIfStale(screen);
      if (!this.#current) return;
      screen.shareView();
      this.#advance(screen, time);
      this.#caughtUp =
        screen.timeline.seek(transport.value.step, SEEK_BUDGET) && !this.#leaveEmptyStill(screen);
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
      report(error);
      [this.#current, this.#next, this.#caughtUp] = [undefined, undefined, true];
      return;
    } finally {
      this.#frame = 0;
      busy.value = !this.#caughtUp || (!!screen && !!this.#next) || this.#loaded < this.#loads;
    }
    if (this.#caughtUp) shown.value = screen.draw(preview.value);
    if (transport.value.playing || !this.#caughtUp || this.#next) this.wake();
  };
}

export const player = new Player();
