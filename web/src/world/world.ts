import type { Status } from '#engine';
import { checkNoOptions, checkNumber, checkObject, refuse } from '../check.js';
import { disposeSymbol } from '../dispose.js';
import type { Effect } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';
import type { VectorLike } from '../host-values.js';
import { Batches } from './batches.js';
import { type AddedCollider, type ColliderOptions, Colliders } from './colliders.js';
import { EffectCache } from './effect-cache.js';
import { checkTakesMesh } from './emitting-mesh.js';
import { Events } from './events.js';
import { type Downloader, type Internals, internals } from './internals.js';
import { type Lod, lodOf, wireLod } from './lod.js';
import type { Bridge } from './bridge.js';
import type { Batch, Particle, ParticleArrays, ParticleLook, ReadOptions } from './output.js';
import { OverflowWarning } from './overflow.js';
import { PlayHandle, type PlayOwner, type PlayRecord } from './play.js';
import { PlayParams } from './play-params.js';
import { wirePlayOptions } from './play-options.js';
import { PlaySettings } from './play-settings.js';
import { Plays } from './plays.js';
import { type Matrix, Parents } from './parents.js';
import { read } from './read.js';
import { type Settings, Snapshots } from './snapshots.js';
import { UserSystems } from './systems.js';
import { colorScope, readAnyColor, Theme } from './theme.js';
import type {
  Bounds,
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

import { checkView } from './view.js';
import { checkPlace, checkTimeScale, wireParams } from './wire.js';

/** The most seconds that one call of `advance` covers. */
export const longestAdvance = 0.1;

const zero: Vec3 = [0, 0, 0];
const ahead: Vec3 = [0, 0, -1];

export class WorldHandle implements World {
  readonly #bridge: Bridge;
  readonly #internals: Internals;
  readonly #plays: Plays;
  readonly #owner: PlayOwner;
  readonly #effects: EffectCache;
  readonly #systems: UserSystems;
  readonly #snapshots: Snapshots;
  readonly #batches: Batches;
  readonly #parents: Parents;
  readonly #overflow: OverflowWarning;
  readonly #theme = new Theme();
  #settings: Settings = {
    wind: zero,
    timeScale: 1,
    density: 1,
    view: checkView({ size: [16, 9, 0] }),
    pointer: undefined,
    pointerDown: false,
    lod: false,
    viewer: undefined,
  };
  declare [Symbol.dispose]: () => void;

  constructor(bridge: Bridge, capacity: number) {
    this.#bridge = bridge;
    this.#overflow = new OverflowWarning(bridge, capacity);
    const colliders = new Colliders(bridge, (status) => this.#changed(status));
    this.#internals = {
      get native() {
        bridge.epoch++; // A renderer packs into the buffer that batches view.
        return bridge.native;
      },
      call: (work) => {
        if (bridge.isOpen) this.#drain(work(bridge.change()));
      },
      theme: this.#theme,
      restores: 0,
      plays: () => Array.from(this.#plays.byId.values(), (play) => play.handle!),
      hasSystems: () => this.#systems.count > 0,
      runSilently: (seconds) => {
        for (let parts = Math.round(seconds / longestAdvance); parts > 0; parts--) {
          const status = bridge.change().advance(longestAdvance);
          this.#plays.takeFinished();
          this.#changed(status);
        }
      },
      playAttached: (effect, options, parent) => this.#play(effect as Effect, options, parent),
      follow: (followers, locate) => {
        this.#parents.begin(followers.length);
        for (const { play, leader } of followers) {
          const found = locate(play, leader);
          if (found) this.#parents.add(PlayHandle.idOf(play), found);
        }
        this.#changed(this.#parents.sendPlays());
      },
      colliders,
      followColliders: (parents, locate, load) => {
        this.#parents.begin(parents.size);
        parents.forEach((parent, collider) => {
          const id = colliders.idOf(collider);
          const found = id && locate(collider, parent);
          if (found) this.#parents.add(id, found);
          if (!id) parents.delete(collider);
        });
        this.#changed(this.#parents.sendColliders(load));
      },
    };
    this.#owner = {
      bridge,
      theme: this.#theme,
      events: new Events(bridge, colliders),
      isStill: () => !!this.#internals.reducedMotion?.active,
      steered: (play, params) => this.#internals.reducedMotion?.steered(play, params),
      changed: this.#changed.bind(this),
      drain: this.#drain.bind(this),
    };
    this.#plays = new Plays(bridge);
    this.#parents = new Parents(bridge);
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
    return this.#plays.byId.size;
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

  set wind(velocity: VectorLike) {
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

  get view(): Bounds {
    return this.#settings.view;
  }

  set view(box: WorldView) {
    const view = checkView(box);
    const status = this.#bridge.change().setView(...view.center, ...view.size);
    this.#settings = { ...this.#settings, view };
    this.#drain(status);
  }

  get pointer(): Vec3 | undefined {
    return this.#settings.pointer;
  }

  set pointer(place: VectorLike | undefined) {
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

  get lod(): Lod | false {
    return this.#settings.lod;
  }

  set lod(lod: Lod | false) {
    const distances = wireLod(lod ?? false);
    this.#changed(this.#bridge.idle.setLod(...distances));
    this.#settings = { ...this.#settings, lod: lodOf(...distances)! };
  }

  get viewer(): Vec3 | undefined {
    return this.#settings.viewer;
  }

  set viewer(place: VectorLike | undefined) {
    const viewer = place === undefined ? place : Object.freeze(checkPlace(place, 'viewer'));
    this.#changed(this.#bridge.idle.setViewer(!!viewer, ...(viewer ?? zero)));
    this.#settings = { ...this.#settings, viewer };
  }

  play(source: Effect, options: PlayOptions = {}): Play {
    return this.#play(source, options);
  }

  async load(effect: Effect, params: Params = {}, extra?: unknown): Promise<void> {
    checkNoOptions(extra, 'load');
    void this.#bridge.idle;
    const compiled = this.#effects.get(effect, checkObject(params, 'params'), { loading: true });
    wireParams(params, compiled.params, compiled.lists, readAnyColor); // Refuses what `play` would.
    await compiled.prepared;
    await this.#internals.host?.linked();
  }

  step(dt: number, extra?: unknown): void {
    checkNoOptions(extra, 'step');
    checkNumber(dt, 'dt', 0, 1);
    this.#drain(this.#bridge.change().step(dt));
  }

  advance(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'advance');
    checkNumber(seconds, 'seconds', 0);
    const native = this.#bridge.change();
    this.#theme.update();
    this.#drain(native.advance(seconds));
  }

  clear(extra?: unknown): void {
    checkNoOptions(extra, 'clear');
    this.#drain(this.#bridge.change().clear());
  }

  shiftOrigin(place: VectorLike, extra?: unknown): void {
    checkNoOptions(extra, 'shiftOrigin');
    const origin = checkPlace(place, 'origin');
    const status = this.#bridge.change().shiftOrigin(...origin);
    const shifted = (at: Vec3): Vec3 =>
      Object.freeze([at[0] - origin[0], at[1] - origin[1], at[2] - origin[2]] as const);
    const before = this.#settings;
    const { view, pointer, viewer } = before;
    this.#settings = {
      ...before,
      view: Object.freeze({ ...view, center: shifted(view.center) }),
      pointer: pointer && shifted(pointer),
      viewer: viewer && shifted(viewer),
    };
    this.#internals.shifted?.(origin, before);
    this.#drain(status);
  }

  counts(extra?: unknown): Record<string, number> {
    checkNoOptions(extra, 'counts');
    const counts = new Map<string, number>();
    for (const { particle, count } of this.#bridge.idle.countByKind()) {
      counts.set(particle, (counts.get(particle) ?? 0) + count);
    }
    return Object.fromEntries(counts);
  }

  batches(viewDirection?: VectorLike, extra?: unknown): Batch[] {
    checkNoOptions(extra, 'batches');
    this.#checkAtHand('batches', 'readAsync');
    return this.#batches.pack(
      viewDirection === undefined ? ahead : checkPlace(viewDirection, 'viewDirection'),
    );
  }

  read(): Particle[];
  read(into: ParticleArrays, options?: string | ReadOptions): number;
  read(options: ReadOptions & { look: true }): (Particle & ParticleLook)[];
  read(options: ReadOptions & { look?: boolean }): Particle[];
  read(first?: object, second?: string | ReadOptions): Particle[] | number {
    this.#checkAtHand('read', 'readAsync');
    return this.#readAtHand(first, second);
  }

  #readAtHand(first?: object, second?: string | ReadOptions): Particle[] | number {
    return read((...options) => this.#bridge.unwrap(this.#bridge.change().read(...options)), first, second);
  }

  readAsync(): Promise<Particle[]>;
  readAsync(into: ParticleArrays, options?: string | ReadOptions): Promise<number>;
  readAsync(options: ReadOptions & { look: true }): Promise<(Particle & ParticleLook)[]>;
  readAsync(options: ReadOptions & { look?: boolean }): Promise<Particle[]>;
  async readAsync(first?: object, second?: string | ReadOptions): Promise<Particle[] | number> {
    const bridge = this.#bridge;
    const download = this.#download();
    if (!download) return this.#readAtHand(first, second);
    const state = bridge.unwrap(bridge.idle.snapshot());
    try {
      (await download)(state);
      return read(
        (...options) => bridge.unwrap(bridge.engine.readSnapshot(bridge.change(), state, ...options)),
        first,
        second,
      );
    } finally {
      state.delete();
    }
  }

  addCollider(collider: ColliderOptions, extra?: unknown): AddedCollider {
    checkNoOptions(extra, 'addCollider');
    return this.#internals.colliders.add(collider);
  }

  defineComponent(name: string, size: number = 1, extra?: unknown): void {
    checkNoOptions(extra, 'defineComponent');
    this.#systems.define(name, size === 1 || size === 3 ? size : refuse('size', '1 or 3', size));
  }

  defineTag(name: string, extra?: unknown): void {
    checkNoOptions(extra, 'defineTag');
    this.#systems.define(name, 0);
  }

  addSystem(system: System, extra?: unknown): void {
    checkNoOptions(extra, 'addSystem');
    this.#systems.add(system);
    this.#wake();
  }

  removeSystem(system: System, extra?: unknown): void {
    checkNoOptions(extra, 'removeSystem');
    this.#systems.remove(system);
  }

  snapshot(extra?: unknown): Snapshot {
    checkNoOptions(extra, 'snapshot');
    this.#checkAtHand('snapshot', 'snapshotAsync');
    return this.#snapshot();
  }

  async snapshotAsync(extra?: unknown): Promise<Snapshot> {
    checkNoOptions(extra, 'snapshotAsync');
    const download = this.#download();
    const snapshot = this.#snapshot();
    if (download) await this.#snapshots.complete(snapshot, download);
    return snapshot;
  }

  restore(snapshot: Snapshot, extra?: unknown): void {
    checkNoOptions(extra, 'restore');
    const saved = this.#snapshots.restore(snapshot);
    this.#bridge.epoch++;
    this.#internals.restores++;
    this.#settings = saved.settings;
    this.#internals.colliders.all = saved.colliders;
    for (const play of saved.plays) {
      this.#plays.begin(play);
      this.#owner.events.listenAgain(play);
    }
    for (const restoreParams of saved.params) restoreParams();
    this.#drain(this.#bridge.engine.Status.ok);
    for (const play of saved.plays) {
      const hold = play.held?.hold;
      if (!hold) continue;
      play.held = undefined;
      PlayHandle.hold(play.handle!, hold);
    }
  }

  dispose(extra?: unknown): void {
    checkNoOptions(extra, 'dispose');
    if (!this.#bridge.isOpen) return;
    void this.#bridge.idle;
    this.#plays.finishAll();
    this.#bridge.close();
    this.#snapshots.dispose();
    this.#effects.dispose();
    this.#batches.dispose();
    this.#parents.dispose();
    this.#theme.dispose();
    this.#wake();
  }

  #play(source: Effect, options: PlayOptions, parent?: Matrix): Play {
    const bridge = this.#bridge;
    void bridge.idle;
    const start = wirePlayOptions(options, parent);
    const { params = {}, pooled = false } = options;
    const effect = this.#effects.get(source, checkObject(params, 'params'), { pooled });
    if (start.mesh) checkTakesMesh(effect.checked);
    const own = new PlayParams(this.#owner, effect, (options as { [colorScope]?: Element })[colorScope]);
    start.params = own.first(params);

    let { status, value: id } = bridge.engine.play(bridge.change(), effect.native, start);
    // The engine has ended a play that did not fit, so it can start afresh.
    if (!bridge.thrown && this.#effects.makeRoom(status, effect)) {
      this.#plays.takeFinished();
      ({ status, value: id } = bridge.engine.play(bridge.change(), effect.native, start));
    }
    own.id = id;
    const record: PlayRecord = { id, effect, params: own, settings: new PlaySettings(bridge, id) };
    const play = new PlayHandle(this.#owner, record);
    if (id) this.#plays.begin(record);
    else own.release();
    try {
      this.#drain(status);
    } catch (error) {
      // The caller gets no handle, so the play must not stay.
      play.clear();
      throw error;
    }
    return play;
  }

  #snapshot(): Snapshot {
    // A hold is the business of the stage or the host, and must not come back with a restore.
    const holds = this.#internals.plays().map((play) => [play, PlayHandle.holdOf(play)] as const);
    for (const [play] of holds) PlayHandle.hold(play, undefined);
    try {
      return this.#snapshots.take(
        this.time,
        this.#settings,
        this.#plays.byId.values(),
        this.#internals.colliders.all,
      );
    } finally {
      for (const [play, hold] of holds) PlayHandle.hold(play, hold);
    }
  }

  #download(): ReturnType<Downloader['download']> {
    void this.#bridge.idle;
    return this.#internals.downloader?.download();
  }

  #checkAtHand(call: string, instead: string): void {
    if (!this.#internals.downloader) return;
    const message = `${call}() would have to wait for WebGPU, which cannot be done. Use await world.${instead}().`;
    throw new SparkfieldError('needs-async', message);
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

  /** The one place that takes in what a call has ended or raised. */
  #drain(status: Status): void {
    const bridge = this.#bridge;
    const { events } = this.#owner;
    const hasEvents = events.take(this.#plays.byId);
    this.#plays.takeFinished();
    this.#overflow.check(status);
    if (hasEvents) {
      // A call that a listener makes must not be the one to throw what a system threw.
      const fromSystem = bridge.thrown;
      bridge.thrown = undefined;
      const fromListener = events.deliver();
      bridge.thrown = fromSystem ?? fromListener;
    }
    this.#changed(status);
  }

  #wake(): void {
    this.#internals.host?.wake();
  }
}
