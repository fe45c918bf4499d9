// Finds out when a world that is playing has come to a standstill, so that its stage can ask for no frames.
import type { Play, World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import { PlayHandle } from '../world/play.js';
import { timelessIn } from './timeless.js';

/** Seconds between two looks. The wait doubles while things move, since a look reads every particle. */
const [shortestWait, longestWait] = [0.5, 8];
/** In CSS pixels a second. Rounding leaves a settled spring with a little speed. */
const slowestMotion = 0.01;
/** With more particles, a look would cost a frame. */
const mostParticles = 2 ** 18;

/** A copy of what shows. */
type Sight = Record<'position' | 'size' | 'rotation' | 'color', ArrayLike<number>>;

function isWithin(distance: number, now: ArrayLike<number>, before?: ArrayLike<number>): boolean {
  for (let i = 0; i < now.length; i++) if (Math.abs(now[i]! - (before?.[i] ?? 0)) > distance) return false;
  return !before || before.length === now.length;
}

export class Rest {
  /** Nothing will change until the world is disturbed. */
  isReached = false;
  #wait = shortestWait;
  #waited = 0;
  /** Births and deaths so far, as of the last look. */
  #turnover = -1;
  #last: Sight | undefined;

  /** @param pixel Gives the length of a CSS pixel in the world. */
  constructor(
    private readonly world: World,
    private readonly pixel: () => number,
  ) {}

  disturb(): void {
    this.isReached = false;
    this.#wait = shortestWait;
    this.#waited = 0;
    this.#last = undefined;
  }

  /** Follows each frame. Most only count its time. */
  passed(seconds: number): void {
    if ((this.#waited += seconds) < this.#wait) return;
    this.#waited = 0;
    const { native } = internalsOf(this.world);
    const last = this.#last;
    this.#last = undefined;
    const isFirst = this.#turnover < 0;
    if (this.#turnover !== (this.#turnover = native.born() + native.died()) && !isFirst) return;

    const running = this.world.timeScale ? internalsOf(this.world).plays().filter(isRunning) : [];
    if (internalsOf(this.world).hasSystems() || this.#isFading) return;
    if (!running.length) return void (this.isReached = true);
    const speed = slowestMotion * this.pixel();
    const now = (this.#last = this.#look(running, speed));
    this.#wait = now ? shortestWait : Math.min(2 * this.#wait, longestWait);
    this.isReached =
      !!now &&
      !!last &&
      isWithin(speed * shortestWait, now.position, last.position) &&
      isWithin(speed * shortestWait, now.size, last.size) &&
      isWithin(0, now.rotation, last.rotation) &&
      isWithin(0, now.color, last.color);
  }

  get #isFading(): boolean {
    return (
      this.world.timeScale > 0 &&
      internalsOf(this.world)
        .plays()
        .some((play) => PlayHandle.isFading(play))
    );
  }

  /** Nothing, if any particle is faster than `speed`, or may yet do something. */
  #look(running: Play[], speed: number): Sight | undefined {
    const { native } = internalsOf(this.world);
    if (native.count() > mostParticles || native.hasDeadTrails()) return undefined;
    if (running.some((play) => !play.visible)) return undefined;
    const effects = [...new Set(running.map((play) => PlayHandle.effectOf(play)))];
    // Counts go by name alone, so a type stands for all that share its name.
    const having = (type: string) => effects.filter(({ particles }) => Object.hasOwn(particles, type));
    const alive = native.countByKind().filter(({ count }) => count);
    // One with no reason to be on the CPU is on the GPU, and reading it would stall both.
    if (alive.some(({ reason }) => !reason)) return undefined;
    if (!alive.every(({ particle }) => having(particle).every((it) => timelessIn(it).types.has(particle))))
      return undefined;

    const { groups, position, velocity, size, rotation, color } = native.read(false, false).value;
    const isSeen = (type: string) =>
      having(type).every((it) =>
        it.particles[type]!.look
          ? groups.some(({ particle }) => particle === type)
          : timelessIn(it).inert === type,
      );
    if (!alive.every(({ particle }) => isSeen(particle)) || !isWithin(speed, velocity)) return undefined;
    return {
      position: position.slice(),
      size: size.slice(),
      rotation: rotation.slice(),
      color: color.slice(),
    };
  }
}

function isRunning(play: Play): boolean {
  return !play.paused && play.timeScale > 0 && !PlayHandle.holdOf(play);
}
