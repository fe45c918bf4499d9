import { checkNumber } from '../check.js';
import type { Compiled } from './effect-cache.js';
import { Command, type Link } from './link.js';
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
  command(command: number, id: number, a?: number, b?: number, c?: number): void;
  wake(): void;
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
    const { link } = this.#owner;
    return this.done ? 0 : link.expect(link.native.figures(this.#record.id)).at(5);
  }

  get position(): Vec3 {
    return this.#record.pose.position;
  }

  get rotation(): Vec3 {
    return this.#record.pose.rotation;
  }

  set rotation(degrees: Vec3) {
    const rotation = checkPlace(degrees, 'rotation');
    this.#send(Command.rotate, rotation, { rotation });
  }

  get scale(): number {
    return this.#record.pose.scale;
  }

  set scale(scale: number) {
    this.#send(Command.scale, [checkScale(scale)], { scale });
  }

  moveTo(to: Vec3): void {
    const position = checkPlace(to, 'position');
    this.#send(Command.moveTo, position, { position });
  }

  teleport(to: Vec3): void {
    const position = checkPlace(to, 'position');
    this.#send(Command.teleport, position, { position });
  }

  set(values: Params): void {
    const params = wireParams(values, this.#record.effect.params);
    if (this.done) return;
    const { link } = this.#owner;
    link.expect(link.idle.setParams(this.#record.id, { params }));
    this.#owner.wake();
  }

  emit(count?: number): void {
    this.#send(Command.emit, [count === undefined ? -1 : checkNumber(count, 'count', 0, 1e12)]);
  }

  stop(): void {
    this.#send(Command.stop, [], { stopped: true });
  }

  clear(): void {
    this.#send(Command.clearPlay, [], { stopped: true });
  }

  #send(command: number, [a, b, c]: readonly number[], change?: Partial<Pose>): void {
    if (this.done) return;
    this.#owner.command(command, this.#record.id, a, b, c);
    this.#record.pose = { ...this.#record.pose, ...change };
  }
}
