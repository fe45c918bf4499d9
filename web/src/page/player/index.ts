// Keeps a stage and one play in line with settings that change, restarting as little as it can.
// The element and the React hook are two ways to give it those settings.
import { checkObject } from '../../check.js';
import type { Effect } from '../../effect/index.js';
import { loadEngine } from '../../engine/load.js';
import { createStage, type Stage, type StageOptions, type StagePlayOptions } from '../../stage/index.js';
import type { Params, Play } from '../../world/index.js';
import { type PreparedEffect, prepareEffect } from '../../world/prepared.js';
import { listsAlike, playAlike, withDefaults } from './changes.js';

export interface PlayerSettings
  extends Omit<StageOptions, 'onError'>, Pick<StagePlayOptions, 'params' | 'prewarm' | 'follow'> {
  /** Stops time, and keeps the picture. */
  paused?: boolean;
}

export type PlayerEvent = 'ready' | 'finished' | 'error';

export class Player {
  stage: Stage | undefined;
  play: Play | undefined;

  readonly #target: Element | ShadowRoot;
  readonly #notify: (event: PlayerEvent, error?: Error) => void;
  /** Counts updates, so that a slow one can see that it has been overtaken. */
  #turn = 0;
  #stageKey = '';
  #cameraKey = '';
  /** What the play was started with. */
  #started: (Pick<PlayerSettings, 'prewarm' | 'follow'> & { effect: PreparedEffect | undefined }) | undefined;
  #params: Params = {};

  constructor(target: Element | ShadowRoot, notify: (event: PlayerEvent, error?: Error) => void) {
    this.#target = target;
    this.#notify = notify;
  }

  /** Never rejects: a failure closes the player and is notified. */
  async update(source: Effect | Promise<Effect> | null | undefined, settings: PlayerSettings): Promise<void> {
    const turn = ++this.#turn;
    const {
      params = {},
      prewarm,
      follow,
      paused,
      camera = {},
      background = 'transparent',
      bloom = false,
      orbit = false,
      maxFps = Infinity,
      ...fixed
    } = settings;
    try {
      const [effect] = await Promise.all([source, loadEngine()]);
      if (turn !== this.#turn) return;
      // A camera's field cannot be unset, so a different set of fields takes a new stage.
      const stageKey = JSON.stringify([fixed, Object.keys(checkObject(camera, 'camera'))]);
      if (stageKey !== this.#stageKey) {
        this.#dropStage();
        const stage = await createStage(this.#target, { ...fixed, onError: this.#fail });
        if (turn !== this.#turn) return stage.dispose();
        this.stage = stage;
        this.#stageKey = stageKey;
      }
      const stage = this.stage!;
      const prepared = effect == null ? undefined : prepareEffect(effect);
      const last = this.#started;
      checkObject(params, 'params');
      const restart =
        !last ||
        prewarm !== last.prewarm ||
        follow !== last.follow ||
        !playAlike(prepared, last.effect) ||
        !listsAlike(prepared, params, this.#params);
      if (restart && effect) await stage.world.load(effect, params);
      if (turn !== this.#turn) return;

      Object.assign(stage, { background, bloom, orbit, maxFps });
      // Setting it again unchanged would undo the visitor's orbiting.
      if (this.#cameraKey !== (this.#cameraKey = JSON.stringify(camera))) stage.camera.set(camera);
      if (paused) stage.pause();
      else stage.resume();
      if (restart) this.#start(stage, effect, { params, prewarm, follow });
      else this.play?.set(withDefaults(effect!, params, this.#params));
      this.#params = { ...params };
      this.#started = { effect: prepared, prewarm, follow };
      if (restart) this.#notify('ready');
    } catch (error) {
      if (turn === this.#turn) this.#fail(error as Error);
    }
  }

  /** Makes the next update start the effect again. */
  rewind(): void {
    this.#started = undefined;
  }

  /** Removes the stage, and abandons any update under way. A later update starts afresh. */
  close(): void {
    this.#turn++;
    this.#dropStage();
  }

  #start(stage: Stage, effect: Effect | null | undefined, options: StagePlayOptions): void {
    this.play?.clear();
    const play = (this.play = effect ? stage.play(effect, options) : undefined);
    void play?.finished.then(() => play === this.play && this.#notify('finished'));
  }

  #dropStage(): void {
    this.stage?.dispose();
    this.stage = this.play = this.#started = undefined;
    this.#stageKey = this.#cameraKey = '';
  }

  readonly #fail = (error: Error) => {
    this.close();
    this.#notify('error', error);
  };
}
