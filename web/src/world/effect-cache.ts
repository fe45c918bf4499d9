// Effects are compiled once for each content, not for each object: equal effects then share runs and
// draw calls, and an object that was edited plays as it now is.
import type { Status } from '#engine';
import { withFixedColors } from '../effect/color-params.js';
import { pooledOf } from '../effect/includes.js';
import type { CheckedEffect } from '../effect/index.js';
import { SparkfieldError } from '../errors.js';
import type { Sheet } from '../sprites/index.js';
import type { EmitVariable } from './emit.js';
import { ImageLoader } from './images.js';
import type { HostedEffect, Internals } from './internals.js';
import type { Bridge } from './bridge.js';
import { isColorList, type Lists, listsOf, withPicks } from './lists.js';
import { effectKey, prepareEffect } from './prepared.js';
import { errorOf, inCompilersWords } from './status.js';
import type { Params } from './types.js';
import { declaredParams, wireEffect, type WireParam } from './wire.js';

export interface Compiled extends HostedEffect {
  /** As it was compiled, and before its lists and the page's colours were put in. */
  readonly checked: CheckedEffect;
  readonly written: CheckedEffect;
  readonly endless: boolean;
  readonly params: readonly WireParam[];
  readonly lists: Lists;
  /** Undefined unless it takes all the options of `emit`. */
  readonly emitVariables: readonly EmitVariable[] | undefined;
  /** The names of its types, in the engine's order. */
  readonly particles: string[];
  prepared?: Promise<unknown>;
  /** The plays and snapshots that need it. */
  users: number;
  failed?: boolean;
}

/** Unused effects are kept for their next play, up to this many. */
const mostIdle = 32;

export class EffectCache {
  /** Least recently used first. */
  readonly #byContent = new Map<string, Compiled>();
  readonly #bridge: Bridge;
  readonly #internals: Internals;
  readonly #imageLoader: ImageLoader;
  #lastImage = 0;

  constructor(bridge: Bridge, internals: Internals) {
    this.#bridge = bridge;
    this.#internals = internals;
    this.#imageLoader = new ImageLoader(bridge);
  }

  get(effect: unknown, params: Params, { loading = false, pooled = false }): Compiled {
    const key = this.#keyOf(effect, params) + (pooled ? 'pooled' : '');
    let compiled = this.#byContent.get(key);
    // An image that did not load gets another try.
    if (compiled?.failed && !compiled.users) compiled = void this.#free(key, compiled);
    if (!compiled) {
      const { checked } = prepareEffect(effect);
      compiled = this.#compile(pooled ? pooledOf(checked) : checked, params, loading);
      for (const idle of this.#idle().slice(0, 1 - mostIdle)) this.#free(...idle);
    }
    compiled.loaded ||= loading;
    this.#byContent.delete(key);
    this.#byContent.set(key, compiled);
    return compiled;
  }

  dispose(): void {
    for (const [key, compiled] of this.#byContent) this.#free(key, compiled);
    this.#internals.host?.dispose();
  }

  /** If a call has run out of memory, frees the unused effects but `wanted`. Says whether that made room. */
  makeRoom(status: Status, wanted?: Compiled): boolean {
    return status === this.#bridge.engine.Status.outOfMemory && this.#freeIdle(wanted);
  }

  /** Apart from `makeRoom`, which every change calls: a function with a closure allocates on entry. */
  #freeIdle(wanted: Compiled | undefined): boolean {
    const spare = this.#idle().filter(([, compiled]) => compiled !== wanted);
    for (const idle of spare) this.#free(...idle);
    return spare.length > 0;
  }

  #idle(): [string, Compiled][] {
    return [...this.#byContent].filter(([, compiled]) => !compiled.users);
  }

  #free(key: string, compiled: Compiled): void {
    this.#byContent.delete(key);
    this.#internals.theme.forget(compiled.lists);
    this.#internals.host?.release(compiled);
    compiled.native.delete();
  }

  /** Lists other than the effect's own make another compiled effect of it. */
  #keyOf(effect: unknown, params: Params): string {
    const key = effectKey(effect);
    const declared = (effect as { params?: Record<string, { colors?: unknown } | undefined> }).params;
    // One that it does not declare may be an included effect's.
    const mayBeList = (name: string) =>
      isColorList(params[name]) || declared?.[name] === undefined || declared[name].colors;
    if (!Object.keys(params).some(mayBeList)) return key;
    const { checked } = prepareEffect(effect);
    const lists = JSON.stringify(listsOf(checked, params));
    return lists === JSON.stringify(listsOf(checked, {})) ? key : key + lists;
  }

  /** It adds the pictures to `images`. */
  #wire(checked: CheckedEffect, images: Map<number, Sheet>): object {
    return wireEffect(checked, (source) => {
      const known = [images, ...[...this.#byContent.values()].map((other) => other.images)].flatMap((map) => [
        ...map,
      ]);
      const text = JSON.stringify(source);
      const number = known.find(([, other]) => JSON.stringify(other) === text)?.[0] ?? ++this.#lastImage;
      images.set(number, source);
      return number;
    });
  }

  /** The colours that are compiled in come from a twin, which is compiled with the new ones. Until that works, the old stay. */
  #recolor(compiled: Compiled, fill: () => CheckedEffect): void {
    const world = this.#bridge.change();
    try {
      const checked = fill();
      const twin = world.compile(this.#wire(checked, new Map())).value;
      if (!twin) return;
      world.recolor(compiled.native, twin);
      twin.delete();
      this.#imageLoader.load(compiled.native, checked).catch(Boolean); // Its first load has told of any failure.
      this.#internals.host?.relink(compiled.native);
    } catch (error) {
      if (!(error instanceof SparkfieldError)) throw error;
    }
  }

  #compile(written: CheckedEffect, params: Params, loading: boolean): Compiled {
    const bridge = this.#bridge;
    const lists = listsOf(written, params);
    const { theme } = this.#internals;
    const readColor = theme.reader(lists, () => this.#recolor(compiled, fill));
    const fill = () => withFixedColors(withPicks(written, lists), readColor);
    const images = new Map<number, Sheet>();
    let checked, wire;
    try {
      checked = fill();
      wire = this.#wire(checked, images);
    } catch (error) {
      theme.forget(lists);
      throw error;
    }

    const { status, value: native, ...fault } = bridge.idle.compile(wire);
    if (!native) theme.forget(lists);
    if (this.makeRoom(status)) return this.#compile(written, params, loading);
    if (!native) throw inCompilersWords(errorOf(bridge.engine, status), fault);
    const compiled: Compiled = {
      native,
      images,
      copies: this.#imageLoader.copiesFor(native, checked, images),
      checked,
      written,
      endless: native.isEndless(),
      params: declaredParams(checked),
      lists,
      emitVariables: bridge.engine.emitVariables(native),
      particles: Object.keys(checked.particles),
      users: 0,
      loaded: loading,
    };
    const { host } = this.#internals;
    compiled.prepared = Promise.all([
      host?.prepare(compiled, checked),
      this.#imageLoader.load(native, checked),
    ]);
    compiled.prepared
      .catch((error: Error) => {
        compiled.failed = true;
        // Otherwise the caller of `load` is told.
        if (!loading) (host?.report ?? console.error)(error);
      })
      .finally(() => host?.wake());
    // The host's shaders are being linked elsewhere, so this thread would only wait.
    if (loading && host) bridge.idle.warmUp(native);
    return compiled;
  }
}
