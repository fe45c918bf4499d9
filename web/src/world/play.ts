import type { Status } from '#engine';
import { checkNumber } from '../check.js';
import type { Compiled } from './effect-cache.js';
import type { Link } from './link.js';
import type { Params, Play, Vec3 } from './types.js';
import { checkPlace, checkScale, wireParams } from './wire.js';

/** What a play's getters report. A snapshot keeps it, so it is replaced and never edited. */
export interface Pose {
  readonly position: Vec3;
  readonly rotation: Vec3;
  readonly scale: number;
  readonly stopped: boolean;
}

/** The world's record of a play. */
export interface PlayRecord {
  readonly id: number;
  readonly effect: Compiled;
  pose: Pose;
  settle?: () => void;
}

/** What a play needs of its world. */
export interface PlayOwner {
  readonly link: Link;
  readonly plays: ReadonlyMap<number, PlayRecord>;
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
    return !this.#owner.plays.has(this.#record.id);
  }

  get endless(): boolean {
    return this.#record.effect.endless && !this.#record.pose.stopped && !this.done;
  }

  get count(): number {
    return this.done ? 0 : this.#owner.link.native.countPlay(this.#record.id);
  }

  get position(): Vec3 {
    return this.#record.pose.position;
  }

  get rotation(): Vec3 {
    return this.#record.pose.rotation;
  }

  set rotation(degrees: Vec3) {
    const rotation = checkPlace(degrees, 'rotation');
    this.#steer('setRotation', rotation, { rotation });
  }

  get scale(): number {
    return this.#record.pose.scale;
  }

  set scale(scale: number) {
    checkScale(scale);
    if (this.done) return;
    this.#owner.changed(this.#owner.link.change().setScale(this.#record.id, scale));
    this.#repose({ scale });
  }

  moveTo(to: Vec3): void {
    const position = checkPlace(to, 'position');
    this.#steer('moveTo', position, { position });
  }

  teleport(to: Vec3): void {
    const position = checkPlace(to, 'position');
    this.#steer('teleport', position, { position });
  }

  set(values: Params): void {
    const params = wireParams(values, this.#record.effect.params);
    if (this.done) return;
    const native = this.#owner.link.idle;
    for (const param of params) this.#owner.changed(native.setParam(this.#record.id, param));
  }

  emit(count?: number): void {
    if (count !== undefined) checkNumber(count, 'count', 0, 1e12);
    if (!this.done) this.#owner.progressed(this.#owner.link.change().emit(this.#record.id, count));
  }

  stop(): void {
    this.#end('stop');
  }

  clear(): void {
    this.#end('clearPlay');
  }

  #steer(method: 'moveTo' | 'teleport' | 'setRotation', to: Vec3, change: Partial<Pose>): void {
    if (this.done) return;
    this.#owner.changed(this.#owner.link.change()[method](this.#record.id, to[0], to[1], to[2]));
    this.#repose(change);
  }

  #end(method: 'stop' | 'clearPlay'): void {
    if (this.done) return;
    this.#owner.progressed(this.#owner.link.change()[method](this.#record.id));
    this.#repose({ stopped: true });
  }

  #repose(change: Partial<Pose>): void {
    const last = this.#record.pose;
    // Spelled out, since spreading two objects costs more than the move itself.
    const {
      position = last.position,
      rotation = last.rotation,
      scale = last.scale,
      stopped = last.stopped,
    } = change;
    this.#record.pose = { position, rotation, scale, stopped };
  }
}
