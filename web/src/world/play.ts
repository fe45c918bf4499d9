import type { Status } from '#engine';
import { checkBoolean, checkNoOptions, checkNumber, checkObject, isOptions } from '../check.js';
import type { CheckedEffect } from '../effect/index.js';
import type { VectorLike } from '../host-values.js';
import type { Compiled } from './effect-cache.js';
import { emit } from './emit.js';
import type { Picture } from './emitting-mesh.js';
import type { Events, Listener, Listeners } from './events.js';
import { type Lod, lodOf, wireLod } from './lod.js';
import { morph } from './morph.js';
import type { ParamsOwner, PlayParams } from './play-params.js';
import type { PlaySettings } from './play-settings.js';
import { type Target, wireTarget } from './target.js';
import {
  asDegrees,
  asQuaternion,
  checkQuaternion,
  checkRotation,
  checkUp,
  type QuaternionLike,
  type RotationLike,
  upOf,
} from './turns.js';
import type {
  Bounds,
  EmitOptions,
  LiveParams,
  MorphOptions,
  MorphTarget,
  Params,
  ParticleEventType,
  Play,
  Pose,
  Quaternion,
  StopOptions,
  Vec3,
} from './types.js';
import { checkPlace, checkScale, checkTimeScale } from './wire.js';

/** How a stage or a host keeps a play: unseen, or paused as well. */
export type Hold = 'unseen' | 'stilled';

/** The world's record of a play. */
export interface PlayRecord {
  readonly id: number;
  isPlaying?: boolean;
  readonly effect: Compiled;
  readonly settings: PlaySettings;
  readonly params: PlayParams;
  /** While its stage or its host holds it: what its owner has asked for. */
  held?: { hold: Hold; paused: boolean | undefined; visible: boolean } | undefined;
  handle?: Play;
  listeners?: Listeners;
  settle?: () => void;
}

/** What a play needs of its world. */
export interface PlayOwner extends ParamsOwner {
  readonly events: Events;
  /** Whether the page's visitor wants no motion. */
  isStill(): boolean;
  /** Follows each call whose result shows only once time passes. */
  steered(play: Play, params?: Params): void;
  /** As `changed`, for a call that can end plays or raise events. */
  drain(status: Status): void;
}

export class PlayHandle implements Play {
  readonly finished: Promise<void>;
  readonly #owner: PlayOwner;
  readonly #record: PlayRecord;
  #params: LiveParams | undefined;

  constructor(owner: PlayOwner, record: PlayRecord) {
    this.#owner = owner;
    this.#record = record;
    record.handle = this;
    this.finished = new Promise((resolve) => (record.settle = resolve));
  }

  /** Its number in the engine. */
  static idOf(play: Play): number {
    return (play as PlayHandle).#record.id;
  }

  static effectOf(play: Play): CheckedEffect {
    return (play as PlayHandle).#record.effect.checked;
  }

  static isFading(play: Play): boolean {
    return !play.done && (play as PlayHandle).#record.settings.number('fadeRate') > 0;
  }

  static holdOf(play: Play): Hold | undefined {
    return (play as PlayHandle).#record.held?.hold;
  }

  /** With no `hold`, lets it go. `paused` and `visible` stay its owner's throughout. */
  static hold(play: Play, hold: Hold | undefined): void {
    const handle = play as PlayHandle;
    if (hold === handle.#record.held?.hold) return;
    const { paused, visible } = play;
    handle.#switch('setPaused', hold === 'stilled' || paused);
    handle.#switch('setVisible', !hold && visible);
    handle.#record.held = hold && { hold, paused: hold === 'stilled' ? paused : undefined, visible };
  }

  /** For a host's scene. With NaN, it has those of the whole world. */
  static setLayering(play: Play, layers: number, renderOrder: number): void {
    const handle = play as PlayHandle;
    const { bridge } = handle.#owner;
    if (!play.done)
      handle.#owner.drain(bridge.engine.setLayering(bridge.change(), handle.#record.id, layers, renderOrder));
  }

  /** Its mesh took `seconds` to get there, or with 0 it jumped. */
  static poseMesh(play: Play, pose: Float32Array, seconds: number): void {
    const { bridge } = (play as PlayHandle).#owner;
    bridge.check(bridge.engine.poseMesh(bridge.idle, PlayHandle.idOf(play), pose, seconds));
  }

  static paintMesh(play: Play, paint: number, picture: Picture): void {
    const { bridge } = (play as PlayHandle).#owner;
    bridge.engine.paintMesh(bridge.idle, PlayHandle.idOf(play), paint, picture);
  }

  static isOf(play: unknown, native: unknown): play is Play {
    return play instanceof PlayHandle && play.#owner.bridge.native === native;
  }

  get done(): boolean {
    return !this.#record.isPlaying;
  }

  get endless(): boolean {
    return (
      this.#record.effect.endless &&
      !this.done &&
      !this.#record.settings.number('stopped') &&
      !PlayHandle.isFading(this)
    );
  }

  get count(): number {
    const { bridge } = this.#owner;
    return this.done ? 0 : bridge.engine.count(bridge.native, this.#record.id);
  }

  get position(): Vec3 {
    return Object.freeze(this.#record.settings.position);
  }

  set position(position: VectorLike) {
    this.moveTo(position);
  }

  get inWorld(): Pose {
    const { bridge } = this.#owner;
    if (this.done)
      return { position: this.position, quaternion: this.quaternion, up: this.up, scale: this.scale };
    const pose = [...bridge.engine.worldPose(bridge.native, this.#record.id)];
    const quaternion = pose.slice(3, 7) as unknown as Quaternion;
    return {
      position: pose.slice(0, 3) as unknown as Vec3,
      quaternion,
      up: upOf(quaternion),
      scale: pose[7]!,
    };
  }

  get rotation(): Vec3 {
    return Object.freeze(asDegrees(this.#record.settings.turn));
  }

  set rotation(degrees: RotationLike) {
    const turn = checkRotation(degrees);
    if (turn.length === 3) this.#steer('setRotation', turn);
    else this.quaternion = turn;
  }

  get quaternion(): Quaternion {
    return Object.freeze(asQuaternion(this.#record.settings.turn));
  }

  set quaternion(quaternion: QuaternionLike) {
    const turn = checkQuaternion(quaternion);
    if (this.done) return;
    const { bridge } = this.#owner;
    this.#owner.changed(
      bridge.engine.setQuaternion(bridge.change(), this.#record.id, turn[0], turn[1], turn[2], turn[3]),
    );
    this.#owner.steered(this);
  }

  get up(): Vec3 {
    return Object.freeze(upOf(this.#record.settings.turn));
  }

  set up(direction: VectorLike) {
    this.quaternion = checkUp(direction);
  }

  get scale(): number {
    return this.#record.settings.number('scale');
  }

  set scale(scale: number) {
    this.#set('setScale', checkScale(scale));
    this.#owner.steered(this);
  }

  get paused(): boolean {
    return this.#record.held?.paused ?? !!this.#record.settings.number('paused');
  }

  set paused(paused: boolean) {
    checkBoolean(paused, 'paused');
    if (this.#record.held?.hold === 'stilled') this.#record.held.paused = paused;
    else this.#switch('setPaused', paused);
  }

  get timeScale(): number {
    return this.#record.settings.number('timeScale');
  }

  set timeScale(timeScale: number) {
    this.#set('setTimeScale', checkTimeScale(timeScale));
  }

  get visible(): boolean {
    return this.#record.held?.visible ?? !this.#record.settings.number('hidden');
  }

  set visible(visible: boolean) {
    checkBoolean(visible, 'visible');
    if (this.#record.held) this.#record.held.visible = visible;
    else this.#switch('setVisible', visible);
  }

  get opacity(): number {
    return this.#record.settings.number('opacity');
  }

  set opacity(opacity: number) {
    this.#set('setOpacity', checkNumber(opacity, 'opacity', 0, 1));
  }

  get lod(): Lod | false | undefined {
    const { settings } = this.#record;
    return lodOf(settings.number('near'), settings.number('far'));
  }

  set lod(lod: Lod | false | undefined) {
    const distances = wireLod(lod);
    const { bridge } = this.#owner;
    if (!this.done) this.#owner.changed(bridge.engine.setLod(bridge.idle, this.#record.id, ...distances));
  }

  get asleep(): boolean {
    return !this.done && !!this.#record.settings.number('asleep');
  }

  get params(): LiveParams {
    return (this.#params ??= this.#record.params.asObject((values) => this.set(values)));
  }

  get bounds(): Bounds {
    const { bridge } = this.#owner;
    const found = this.done ? undefined : bridge.engine.bounds(bridge.idle, this.#record.id);
    if (found) bridge.check(found.status);
    return found?.isEmpty === false
      ? { center: found.center, size: found.size }
      : { center: this.inWorld.position, size: [0, 0, 0] };
  }

  on(event: ParticleEventType, type: string, listener: Listener['call'], extra?: unknown): () => void {
    checkNoOptions(extra, 'on');
    return this.#owner.events.listen(this.#record, event, type, listener);
  }

  moveTo(to: VectorLike, extra?: unknown): void {
    checkNoOptions(extra, 'moveTo');
    this.#steer('moveTo', checkPlace(to, 'position'));
  }

  teleport(to: VectorLike = this.position, extra?: unknown): void {
    checkNoOptions(extra, 'teleport');
    this.#steer('teleport', checkPlace(to, 'position'));
  }

  set(values: Params, extra?: unknown): void {
    checkNoOptions(extra, 'set');
    this.#record.params.set(values, !this.done);
    if (!this.done) this.#owner.steered(this, values);
  }

  setTarget(target: Target, extra?: unknown): void {
    checkNoOptions(extra, 'setTarget');
    const boxes = wireTarget(target);
    const { bridge } = this.#owner;
    if (!this.done) this.#owner.changed(bridge.engine.setTarget(bridge.idle, this.#record.id, boxes));
  }

  seek(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'seek');
    checkNumber(seconds, 'seconds', 0, 60);
    const { bridge } = this.#owner;
    if (!this.done) this.#owner.drain(bridge.engine.seek(bridge.change(), this.#record.id, seconds));
  }

  emit(count?: number, options?: EmitOptions): void {
    emit(this.#owner, this.#record, count, options);
  }

  morph(shape: MorphTarget, options: MorphOptions = {}): void {
    morph(this.#owner, this.#record, shape, options);
  }

  stop(options?: StopOptions): void {
    // As a callback it gets an event, an index or a time.
    const { fade = 0 } = isOptions(options) ? checkObject(options!, 'options', ['fade']) : {};
    if (checkNumber(fade, 'fade', 0, 3600)) this.#set('fadeOut', fade);
    else this.#end('stop');
  }

  clear(extra?: unknown): void {
    checkNoOptions(extra, 'clear');
    this.#end('clear');
  }

  #steer(call: 'moveTo' | 'teleport' | 'setRotation', to: Vec3): void {
    const { bridge } = this.#owner;
    if (this.done) return;
    this.#owner.changed(bridge.engine[call](bridge.change(), this.#record.id, to[0], to[1], to[2]));
    this.#owner.steered(this);
  }

  #set(call: 'setScale' | 'setTimeScale' | 'setOpacity' | 'fadeOut', value: number): void {
    const { bridge } = this.#owner;
    if (!this.done)
      this.#owner.changed(
        bridge.engine[call](call === 'setTimeScale' ? bridge.idle : bridge.change(), this.#record.id, value),
      );
  }

  #switch(call: 'setPaused' | 'setVisible', value: boolean): void {
    const { bridge } = this.#owner;
    if (!this.done)
      this.#owner.changed(
        bridge.engine[call](call === 'setVisible' ? bridge.change() : bridge.idle, this.#record.id, value),
      );
  }

  #end(call: 'stop' | 'clear'): void {
    const { bridge } = this.#owner;
    if (!this.done) this.#owner.drain(bridge.engine[call](bridge.change(), this.#record.id));
  }
}
