// Keeps a stage and one play in line with settings that change, restarting as little as it can.
// The element and the React hook are two ways to give it those settings.
import type { Effect } from '../../effect/index.js';
import { checkWebGL2, loadEngine } from '../../engine/load.js';
import { takeProbe } from '../../engine/webgl.js';
import type { SparkfieldError } from '../../errors.js';
import { elementOf } from '../../stage/layer.js';
import { type ElementCollider, openStage, type Stage, type StagePlayOptions } from '../../stage/index.js';
import { CanvasStage } from '../../stage/stage.js';
import type { Play } from '../../world/index.js';
import { type PreparedEffect, prepareEffect } from '../../world/prepared.js';
import { contentOf, listsAlike, playAlike, withDefaults } from './changes.js';
import { type PlayerSettings, takeValid, type Taken } from './settings.js';

export type { PlayerSettings };

export type PlayerEvent = 'ready' | 'finished' | 'error';

/** After `error` there is no stage. After `refused`, what was playing goes on. */
export type PlayerNews = PlayerEvent | 'refused';

async function loadEngineToDraw(settings: PlayerSettings): Promise<void> {
  checkWebGL2(settings);
  await loadEngine();
}

export class Player {
  stage: Stage | undefined;
  play: Play | undefined;

  readonly #target: Element | ShadowRoot;
  readonly #notify: (event: PlayerNews, error?: Error) => void;
  /** Counts updates, so that a slow one can see that it has been overtaken. */
  #turn = 0;
  #stageKey = '';
  #cameraKey = '';
  /** What the last update took. It outlasts a stage that is replaced. */
  #taken: { effect: PreparedEffect | undefined; settings: Taken; paramsKey?: string } | undefined;
  #isStarted = false;
  readonly #colliders = new Map<Element, ElementCollider>();
  /** What the last update refused. A host gives the same again with each other change. */
  #refused: Error[] = [];

  /** @param isBare The target has no content to be in front of, so `layer: 'front'` means the page's. */
  constructor(
    target: Element | ShadowRoot,
    notify: (event: PlayerNews, error?: Error) => void,
    private readonly isBare = false,
  ) {
    this.#target = target;
    this.#notify = notify;
  }

  /** Why a setting is not as it was given, if one is not. */
  get refusal(): Error | undefined {
    return this.#refused[0];
  }

  /**
   * Never rejects. Once the player has started, a setting that is refused keeps its last value. Any other
   * failure closes the player. Both are notified.
   */
  async update(source: Effect | Promise<Effect> | null | undefined, given: PlayerSettings): Promise<void> {
    const turn = ++this.#turn;
    try {
      const [effect] = await Promise.all([source, loadEngineToDraw(given)]);
      if (turn !== this.#turn) return;
      const prepared = effect == null ? undefined : prepareEffect(effect);
      const last = this.#taken;
      const refusals: Error[] = [];
      const settings = takeValid(
        given,
        last?.settings ?? {},
        refusals,
        elementOf(this.#target)!.getRootNode() as ParentNode,
      );
      if (!last && refusals[0]) throw refusals[0];
      // Other parameters may bring other pictures, so only loading them tells whether they will do.
      if (
        effect &&
        last &&
        playAlike(prepared, last.effect) &&
        contentOf(settings.params ?? {}) !== last.paramsKey
      ) {
        await this.stage?.world.load(effect, settings.params).catch((error: Error) => {
          refusals.push(error);
          settings.params = last.settings.params;
        });
        if (turn !== this.#turn) return;
      }
      await this.#apply(turn, effect, prepared, settings);
      if (turn !== this.#turn) return;
      const news = refusals.filter(({ message }) => !this.#refused.some((old) => old.message === message));
      this.#refused = refusals;
      for (const error of news) this.#notify('refused', error);
    } catch (error) {
      if (turn === this.#turn) this.#fail(error as Error);
    }
  }

  /** Makes the next update start the effect again. */
  rewind(): void {
    this.#isStarted = false;
  }

  /** Removes the stage, and abandons any update under way. A later update starts afresh. */
  close(): void {
    this.#turn++;
    this.#dropStage();
    takeProbe(); // It may have closed before it had a stage to use that.
    this.#taken = undefined;
    this.#refused = [];
  }

  async #apply(
    turn: number,
    effect: Effect | null | undefined,
    prepared: PreparedEffect | undefined,
    settings: Taken,
  ): Promise<void> {
    const {
      params = {},
      prewarm,
      follow,
      on,
      colliders = [],
      opacity = 1,
      paused,
      onFrame,
      ...ofStage
    } = settings;
    const { camera, background, bloom, orbit, maxFps, ...fixed } = ofStage;
    // A camera's field cannot be unset, so a different set of fields takes a new stage.
    const stageKey = JSON.stringify([fixed, Object.keys(camera ?? {})]);
    if (stageKey !== this.#stageKey) {
      this.#dropStage();
      const target =
        this.isBare && fixed.layer === 'front' ? this.#target.ownerDocument.documentElement : this.#target;
      const options = {
        ...fixed,
        ...(fixed.layer === 'front' && camera && { camera }),
        onError: this.#onStageError,
      };
      const stage = await openStage(target, options, { scope: elementOf(this.#target) });
      if (turn !== this.#turn) return stage.dispose();
      this.stage = stage;
      this.#stageKey = stageKey;
    }
    const stage = this.stage!;
    const last = this.#isStarted ? this.#taken : undefined;
    const lastParams = last?.settings.params ?? {};
    const restart =
      !last ||
      prewarm !== last.settings.prewarm ||
      follow !== last.settings.follow ||
      on !== last.settings.on ||
      !playAlike(prepared, last.effect) ||
      !listsAlike(prepared, params, lastParams);
    if (restart && effect) await stage.world.load(effect, params);
    if (turn !== this.#turn) return;

    stage.background = background ?? 'transparent';
    stage.bloom = bloom ?? false;
    stage.orbit = orbit ?? false;
    stage.maxFps = maxFps ?? Infinity;
    CanvasStage.setOnFrame(stage, onFrame);
    // Setting it again unchanged would undo the visitor's orbiting.
    if (this.#cameraKey !== (this.#cameraKey = JSON.stringify(camera ?? {}))) stage.camera.set(camera ?? {});
    if (paused) stage.pause();
    else stage.resume();
    this.#keepColliders(stage, colliders);
    if (restart) this.#start(stage, effect, { params, prewarm, follow, on, opacity });
    else this.play?.set(withDefaults(effect!, params, lastParams));
    // Likewise, the page may be animating it.
    if (this.play && last && opacity !== (last.settings.opacity ?? 1)) this.play.opacity = opacity;
    this.#taken = {
      effect: prepared,
      settings: { ...settings, params: { ...params } },
      paramsKey: contentOf(params),
    };
    this.#isStarted = true;
    if (restart) this.#notify('ready');
  }

  #start(stage: Stage, effect: Effect | null | undefined, options: StagePlayOptions): void {
    this.play?.clear();
    const play = (this.play = effect ? stage.play(effect, options) : undefined);
    void play?.finished.then(() => play === this.play && this.#notify('finished'));
  }

  #keepColliders(stage: Stage, elements: readonly Element[]): void {
    for (const [element, collider] of this.#colliders) {
      if (!elements.includes(element) && this.#colliders.delete(element)) collider.remove();
    }
    for (const element of elements) {
      if (!this.#colliders.has(element)) this.#colliders.set(element, stage.addCollider(element));
    }
  }

  #dropStage(): void {
    this.#colliders.clear();
    this.stage?.dispose();
    this.stage = this.play = undefined;
    this.#isStarted = false;
    this.#stageKey = this.#cameraKey = '';
  }

  /** The player's own pictures have loaded, so one that fails is of a play that the page has added. */
  readonly #onStageError = (error: Error) => {
    const isPicture = (error as Partial<SparkfieldError> | undefined)?.path?.startsWith('particles.');
    if (isPicture) this.#notify('refused', error);
    else this.#fail(error);
  };

  #fail(error: Error): void {
    this.close();
    this.#notify('error', error);
  }
}
