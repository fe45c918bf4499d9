import type { Status } from '#engine';
import { checkBoolean, checkNumber, checkObject } from '../check.js';
import { SparkfieldError } from '../errors.js';
import type { Compiled } from './effect-cache.js';
import type { Events, Listener } from './events.js';
import type { Bridge } from './bridge.js';
import { wireMorph } from './morph.js';
import { asDegrees, asQuaternion, checkQuaternion, checkUp, type Turn, upOf } from './turns.js';
import type {
  Bounds,
  MorphOptions,
  MorphTarget,
  Params,
  ParticleEventType,
  Play,
  Quaternion,
  Vec3,
} from './types.js';
import { checkPlace, checkScale, checkTimeScale, wireParams } from './wire.js';

/** What a play's getters report. A snapshot keeps a copy, so its arrays are replaced and never edited. */
export interface PlayState {
  position: Vec3;
  turn: Turn;
  scale: number;
  stopped: boolean;
  paused: boolean;
  timeScale: number;
  visible: boolean;
}

/** The world's record of a play. */
export interface PlayRecord {
  readonly id: number;
  isPlaying?: boolean;
  readonly effect: Compiled;
  state: PlayState;
  listeners?: Set<Listener>;
  settle?: () => void;
}

/** What a play needs of its world. */
export interface PlayOwner {
  readonly bridge: Bridge;
  readonly events: Events;
  /** Whether the page's visitor wants no motion. */
  isStill(): boolean;
  /** Follows each call that changes the world, and throws if it failed. */
  changed(status: Status): void;
  /** Likewise, for a call in which plays may finish. */
  progressed(status: Status): void;
}

export class PlayHandle implements Play {
  readonly finished: Promise<void>;
  readonly #owner: PlayOwner;
  readonly #record: PlayRecord;

  constructor(owner: PlayOwner, record: PlayRecord) {
    this.#owner = owner;
    this.#record = record;
    this.finished = new Promise((resolve) => (record.settle = resolve));
  }

  get done(): boolean {
    return !this.#record.isPlaying;
  }

  get endless(): boolean {
    return this.#record.effect.endless && !this.#record.state.stopped && !this.done;
  }

  get count(): number {
    return this.done ? 0 : this.#owner.bridge.native.countPlay(this.#record.id);
  }

  get position(): Vec3 {
    return Object.freeze(this.#record.state.position);
  }

  get rotation(): Vec3 {
    return Object.freeze(asDegrees(this.#record.state.turn));
  }

  set rotation(degrees: Vec3) {
    const turn = checkPlace(degrees, 'rotation');
    if (this.#steer('setRotation', turn)) this.#record.state.turn = turn;
  }

  get quaternion(): Quaternion {
    return Object.freeze(asQuaternion(this.#record.state.turn));
  }

  set quaternion(quaternion: Quaternion) {
    const turn = checkQuaternion(quaternion);
    if (this.done) return;
    const { bridge } = this.#owner;
    this.#owner.changed(
      bridge.engine.setQuaternion(bridge.change(), this.#record.id, turn[0], turn[1], turn[2], turn[3]),
    );
    this.#record.state.turn = turn;
  }

  get up(): Vec3 {
    return Object.freeze(upOf(this.#record.state.turn));
  }

  set up(direction: Vec3) {
    this.quaternion = checkUp(direction);
  }

  get scale(): number {
    return this.#record.state.scale;
  }

  set scale(scale: number) {
    checkScale(scale);
    if (this.done) return;
    this.#owner.changed(this.#owner.bridge.change().setScale(this.#record.id, scale));
    this.#record.state.scale = scale;
  }

  get paused(): boolean {
    return this.#record.state.paused;
  }

  set paused(paused: boolean) {
    this.#setClock(checkBoolean(paused, 'paused'), this.timeScale);
  }

  get timeScale(): number {
    return this.#record.state.timeScale;
  }

  set timeScale(timeScale: number) {
    this.#setClock(this.paused, checkTimeScale(timeScale));
  }

  get visible(): boolean {
    return this.#record.state.visible;
  }

  set visible(visible: boolean) {
    checkBoolean(visible, 'visible');
    if (this.done) return;
    const { bridge } = this.#owner;
    this.#owner.changed(bridge.engine.setVisible(bridge.change(), this.#record.id, visible));
    this.#record.state.visible = visible;
  }

  get bounds(): Bounds {
    const { bridge } = this.#owner;
    const found = this.done ? undefined : bridge.engine.bounds(bridge.idle, this.#record.id);
    if (found) bridge.check(found.status);
    return found?.isEmpty === false
      ? { center: found.center, size: found.size }
      : { center: this.position, size: [0, 0, 0] };
  }

  on(event: ParticleEventType, type: string, listener: Listener['call']): () => void {
    return this.#owner.events.listen(this.#record, event, type, listener);
  }

  moveTo(to: Vec3): void {
    const position = checkPlace(to, 'position');
    if (this.#steer('moveTo', position)) this.#record.state.position = position;
  }

  teleport(to: Vec3): void {
    const position = checkPlace(to, 'position');
    if (this.#steer('teleport', position)) this.#record.state.position = position;
  }

  set(values: Params): void {
    const params = wireParams(values, this.#record.effect.params, this.#record.effect.lists);
    if (this.done) return;
    const native = this.#owner.bridge.idle;
    for (const param of params) this.#owner.changed(native.setParam(this.#record.id, param));
  }

  emit(count?: number): void {
    if (count !== undefined) checkNumber(count, 'count', 0, 1e12);
    if (!this.done) this.#owner.progressed(this.#owner.bridge.change().emit(this.#record.id, count));
  }

  morph(shape: MorphTarget, options: MorphOptions = {}): void {
    const { instant = false } = checkObject(options, 'options', ['instant']);
    const isInstant = checkBoolean(instant, 'instant') || this.#owner.isStill();
    const points = wireMorph(shape);
    if (this.done) return;
    if (!this.#record.effect.native.morphs()) {
      throw new SparkfieldError(
        'invalid-argument',
        'morph: the effect needs a type with a look, no life, and a spring with no home, emitted by a burst. The preset "word" has one.',
      );
    }
    const { bridge } = this.#owner;
    this.#owner.progressed(bridge.engine.morph(bridge.change(), this.#record.id, ...points, isInstant));
  }

  stop(): void {
    this.#end('stop');
  }

  clear(): void {
    this.#end('clearPlay');
  }

  /** Gives whether the play is still there to be steered. */
  #steer(method: 'moveTo' | 'teleport' | 'setRotation', to: Vec3): boolean {
    if (this.done) return false;
    this.#owner.changed(this.#owner.bridge.change()[method](this.#record.id, to[0], to[1], to[2]));
    return true;
  }

  #setClock(paused: boolean, timeScale: number): void {
    if (this.done) return;
    const { bridge } = this.#owner;
    this.#owner.changed(bridge.engine.setPlayTimeScale(bridge.idle, this.#record.id, paused ? 0 : timeScale));
    Object.assign(this.#record.state, { paused, timeScale });
  }

  #end(method: 'stop' | 'clearPlay'): void {
    if (this.done) return;
    this.#owner.progressed(this.#owner.bridge.change()[method](this.#record.id));
    this.#record.state.stopped = true;
  }
}
