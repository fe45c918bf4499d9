import type { PlayOptions as NativePlayOptions, Status } from '#engine';
import { checkBoolean, checkNumber, checkObject, refuse } from '../check.js';
import { disposeSymbol } from '../dispose.js';
import type { Effect } from '../effect/index.js';
import { Batches } from './batches.js';
import { addCollider, type Solids, type AddedCollider, type ColliderOptions } from './colliders.js';
import { EffectCache } from './effect-cache.js';
import { Events } from './events.js';
import { type Internals, internals } from './internals.js';
import type { Bridge } from './bridge.js';
import type { Batch, Particle, ParticleArrays, ParticleLook, ReadOptions } from './output.js';
import { PlayHandle, type PlayOwner, type PlayRecord } from './play.js';
import { read } from './read.js';
import { type Settings, Snapshots } from './snapshots.js';
import { UserSystems } from './systems.js';
import type {
  Params,
  Play,
  PlayOptions,
  Snapshot,
  System,
  Vec3,
  World,
  WorldStats,
  WorldView,
} from './types.js';
import { checkTurn, turnFields, wireTurn } from './turns.js';
import { checkView } from './view.js';
import { checkPlace, checkScale, checkTimeScale, wireParams } from './wire.js';

const zero: Vec3 = [0, 0, 0];
const ahead: Vec3 = [0, 0, -1];
const playFields = [
  'position',
  ...turnFields,
  'scale',
  'params',
  'prewarm',
  'paused',
  'timeScale',
  'visible',
];

export class WorldHandle implements World {
  readonly #bridge: Bridge;
  readonly #internals: Internals;
  readonly #plays = new Map<number, PlayRecord>();
  readonly #owner: PlayOwner;
  readonly #effects: EffectCache;
  readonly #systems: UserSystems;
  readonly #snapshots: Snapshots;
  readonly #batches: Batches;
  readonly #solids: Solids = new Map();
  #settings: Settings = {
    wind: zero,
    timeScale: 1,
    density: 1,
    view: checkView({ size: [16, 9, 0] }),
    pointer: undefined,
    pointerDown: false,
  };
  declare [Symbol.dispose]: () => void;

  constructor(bridge: Bridge) {
    this.#bridge = bridge;
    this.#internals = {
      get native() {
        bridge.epoch++; // A renderer packs into the buffer that batches view.
        return bridge.native;
      },
      useGpu: (renderer, uses) => {
        if (bridge.isOpen) this.#progressed(renderer.lendGpu(bridge.change(), uses));
      },
    };
    this.#owner = {
      bridge,
      events: new Events(bridge),
      isStill: () => !!this.#internals.reducedMotion?.active,
      changed: this.#changed.bind(this),
      progressed: this.#progressed.bind(this),
    };
    this.#effects = new EffectCache(bridge, this.#internals);
    this.#systems = new UserSystems(bridge);
    this.#snapshots = new Snapshots(bridge);
    this.#batches = new Batches(bridge);
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    internals.set(this, this.#internals);
  }

  get count(): number {
    return this.#bridge.native.count();
  }

  get playing(): number {
    return this.#plays.size;
  }

  get time(): number {
    return this.#bridge.native.time();
  }

  get stats(): WorldStats {
    const { native } = this.#bridge;
    return { born: native.born(), died: native.died(), dropped: native.dropped() };
  }

  get wind(): Vec3 {
    return Object.freeze(this.#settings.wind);
  }

  set wind(velocity: Vec3) {
    const wind = checkPlace(velocity, 'wind');
    this.#changed(this.#bridge.change().setWind(...wind));
    this.#settings = { ...this.#settings, wind };
  }

  get timeScale(): number {
    return this.#settings.timeScale;
  }

  set timeScale(timeScale: number) {
    checkTimeScale(timeScale);
    this.#changed(this.#bridge.change().setTimeScale(timeScale));
    this.#settings = { ...this.#settings, timeScale };
  }

  get density(): number {
    return this.#settings.density;
  }

  set density(density: number) {
    checkNumber(density, 'density', 0, 1);
    this.#changed(this.#bridge.change().setDensity(density));
    this.#settings = { ...this.#settings, density };
  }

  get view(): Required<WorldView> {
    return this.#settings.view;
  }

  set view(box: WorldView) {
    const view = checkView(box);
    const status = this.#bridge.change().setView(...view.center, ...view.size);
    this.#settings = { ...this.#settings, view };
    this.#progressed(status);
  }

  get pointer(): Vec3 | undefined {
    return this.#settings.pointer;
  }

  set pointer(place: Vec3 | undefined) {
    this.#point(place === undefined ? place : checkPlace(place, 'pointer'), this.pointerDown);
  }

  get pointerDown(): boolean {
    return this.#settings.pointerDown;
  }

  set pointerDown(down: boolean) {
    this.#point(
      this.pointer,
      typeof down === 'boolean' ? down : refuse('pointerDown', 'true or false', down),
    );
  }

  play(source: Effect, options: PlayOptions = {}): Play {
    const bridge = this.#bridge;
    const native = bridge.idle;
    checkObject(options, 'options', playFields);
    const { position = zero, scale = 1, params = {}, prewarm = 0 } = options;
    const { paused = false, timeScale = 1, visible = true } = options;
    const state = {
      position: checkPlace(position, 'position'),
      turn: checkTurn(options) ?? zero,
      scale: checkScale(scale),
      stopped: false,
      paused: checkBoolean(paused, 'paused'),
      timeScale: checkTimeScale(timeScale),
      visible: checkBoolean(visible, 'visible'),
    };
    checkNumber(prewarm, 'prewarm', 0, 60);
    const effect = this.#effects.get(source, checkObject(params, 'params'));
    const start: NativePlayOptions = {
      position: state.position,
      ...wireTurn(state.turn),
      scale,
      prewarm,
      params: wireParams(params, effect.params, effect.lists),
    };

    let started = bridge.change().play(effect.native, start);
    // The engine has ended a play that did not fit, so it can start afresh.
    if (!bridge.thrown && this.#effects.makeRoom(started.status, effect)) {
      started = native.play(effect.native, start);
    }
    const record: PlayRecord = { id: started.value, effect, state };
    const play = new PlayHandle(this.#owner, record);
    this.#begin(record);
    if (paused || timeScale !== 1) bridge.engine.setPlayTimeScale(native, record.id, paused ? 0 : timeScale);
    if (!visible) bridge.engine.setVisible(native, record.id, false);
    // The caller gets no handle when this throws, so the play must not stay.
    if (bridge.thrown) native.clearPlay(record.id);
    if (!play.count) this.#finish(record.id);
    this.#wake();
    bridge.report(started.status);
    return play;
  }

  async load(effect: Effect, params: Params = {}): Promise<void> {
    void this.#bridge.idle;
    await this.#effects.get(effect, checkObject(params, 'params'), true).prepared;
    await this.#internals.host?.linked();
  }

  step(dt: number): void {
    checkNumber(dt, 'dt', 0, 1);
    this.#progressed(this.#bridge.change().step(dt), true);
  }

  advance(seconds: number): void {
    checkNumber(seconds, 'seconds', 0);
    this.#progressed(this.#bridge.change().advance(seconds), true);
  }

  clear(): void {
    this.#progressed(this.#bridge.change().clear());
  }

  counts(): Record<string, number> {
    const counts = new Map<string, number>();
    for (const { particle, count } of this.#bridge.idle.countByKind()) {
      counts.set(particle, (counts.get(particle) ?? 0) + count);
    }
    return Object.fromEntries(counts);
  }

  batches(viewDirection?: Vec3): Batch[] {
    return this.#batches.pack(
      viewDirection === undefined ? ahead : checkPlace(viewDirection, 'viewDirection'),
    );
  }

  read(): Particle[];
  read(into: ParticleArrays, options?: string | ReadOptions): number;
  read(options: ReadOptions & { look: true }): (Particle & ParticleLook)[];
  read(options: ReadOptions & { look?: boolean }): Particle[];
  read(first?: object, second?: string | ReadOptions): Particle[] | number {
    return read(this.#bridge, first, second);
  }

  addCollider(collider: ColliderOptions): AddedCollider {
    return addCollider(this.#bridge, this.#solids, collider, (status) => this.#changed(status));
  }

  defineComponent(name: string, size: number = 1): void {
    this.#systems.define(name, size === 1 || size === 3 ? size : refuse('size', '1 or 3', size));
  }

  defineTag(name: string): void {
    this.#systems.define(name, 0);
  }

  addSystem(system: System): void {
    this.#systems.add(system);
  }

  removeSystem(system: System): void {
    this.#systems.remove(system);
  }

  snapshot(): Snapshot {
    return this.#snapshots.take(this.time, this.#settings, this.#plays.values(), this.#solids);
  }

  restore(snapshot: Snapshot): void {
    const left = this.time;
    const saved = this.#snapshots.restore(snapshot);
    this.#bridge.epoch++;
    this.#settings = saved.settings;
    this.#solids.clear();
    for (const [id, solid] of saved.solids) this.#solids.set(id, solid);
    const states = new Map(saved.plays);
    for (const play of this.#plays.values()) if (!states.has(play)) this.#finish(play.id);
    for (const [play, state] of states) {
      play.state = { ...state };
      if (!this.#plays.has(play.id)) this.#begin(play);
    }
    this.#owner.events.rewind(states.keys(), left);
    this.#wake();
  }

  dispose(): void {
    if (!this.#bridge.isOpen) return;
    this.#bridge.close();
    for (const id of this.#plays.keys()) this.#finish(id);
    this.#solids.clear();
    this.#snapshots.dispose();
    this.#effects.dispose();
    this.#batches.dispose();
    this.#wake();
  }

  #point(pointer: Vec3 | undefined, pointerDown: boolean): void {
    this.#changed(this.#bridge.change().setPointer(!!pointer, pointerDown, ...(pointer ?? zero)));
    this.#settings = { ...this.#settings, pointer, pointerDown };
  }

  #changed(status: Status): void {
    this.#effects.makeRoom(status);
    this.#wake();
    this.#bridge.report(status);
  }

  #progressed(status: Status, isStep = false): void {
    const bridge = this.#bridge;
    const { events } = this.#owner;
    const hasEvents = events.take(this.#plays, isStep);
    bridge.native.finished()?.forEach(this.#finishById);
    if (hasEvents) {
      // A call that a listener makes must not be the one to throw what a system threw.
      const fromSystem = bridge.thrown;
      bridge.thrown = undefined;
      const fromListener = events.deliver();
      bridge.thrown = fromSystem ?? fromListener;
    }
    this.#changed(status);
  }

  readonly #finishById = (id: bigint) => this.#finish(Number(id));

  #begin(play: PlayRecord): void {
    this.#plays.set(play.id, play);
    play.isPlaying = true;
    play.effect.users++;
  }

  #finish(id: number): void {
    const play = this.#plays.get(id)!;
    this.#plays.delete(id);
    play.isPlaying = false;
    play.effect.users--;
    play.settle?.();
  }

  #wake(): void {
    this.#internals.host?.wake();
  }
}
