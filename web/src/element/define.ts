// `<spark-field>`: turns attributes into a player's settings, and the player's news into events.
import type { Effect } from '../effect/index.js';
import { Player, type PlayerEvent } from '../player/index.js';
import type { Params } from '../world/index.js';
import { fetchEffect, findPreset, type Presets } from './sources.js';
import type { SparkFieldElement } from './types.js';

const tag = 'spark-field';

const attributes = [
  ...['effect', 'src', 'params', 'prewarm', 'follow', 'paused', 'background', 'bloom', 'camera', 'orbit'],
  ...['max-fps', 'frame-budget', 'reduced-motion', 'pixel-ratio', 'capacity', 'seed', 'clock', 'simulate'],
];

// The float gives a height to an element that has none. `aspect-ratio` would also override `inset: 0`.
const css =
  ':host{display:block;position:relative;overflow:hidden;pointer-events:none}' +
  ':host([hidden]),[hidden]{display:none}' +
  ':host::before{content:"";float:left;padding-top:50%}' +
  'slot{pointer-events:auto}';

/** A bare attribute is true, and the rest are JSON or else text. The stage checks what comes out. */
function parseAttribute(text: string): unknown {
  try {
    return !text || JSON.parse(text);
  } catch {
    return text;
  }
}

/** Does nothing with no DOM, or if another copy of the library came first. */
export function defineElement(loadPresets: () => Promise<Presets>): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;

  class SparkField extends HTMLElement implements SparkFieldElement {
    static observedAttributes = attributes;
    error: Error | undefined;

    readonly #root = this.attachShadow({ mode: 'open' });
    readonly #fallback = this.#root.appendChild(document.createElement('slot'));
    readonly #player = new Player(this.#root, (event, error) => this.#announce(event, error));
    /** The attributes' values, by the names of the settings. */
    readonly #given: Record<string, unknown> = {};
    #file: Promise<Effect> | undefined;
    #due = false;

    constructor() {
      super();
      this.#fallback.hidden = true;
    }

    get effect() {
      return this.#given.effect as SparkFieldElement['effect'];
    }

    set effect(effect) {
      this.#set('effect', effect);
    }

    get params() {
      return this.#given.params as Params | null | undefined;
    }

    set params(params) {
      // Frameworks write to a property in place of its attribute.
      this.#set('params', typeof params === 'string' ? parseAttribute(params) : params);
    }

    get stage() {
      return this.#player.stage;
    }

    get currentPlay() {
      return this.#player.play;
    }

    restart() {
      this.#player.rewind();
      this.#schedule();
    }

    connectedCallback() {
      // A content security policy allows a constructed sheet, which is good for one document only.
      const view = this.ownerDocument.defaultView;
      if (view) (this.#root.adoptedStyleSheets = [new view.CSSStyleSheet()])[0]!.replaceSync(css);
      // A property that was set before the element was defined hides the accessor.
      for (const name of ['effect', 'params'] as const) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && delete this[name]) this[name] = early.value as never;
      }
      this.#schedule();
    }

    disconnectedCallback() {
      this.#schedule();
    }

    attributeChangedCallback(name: string, before: string | null, text: string | null) {
      if (name === 'src' && text !== before) this.#file = undefined;
      const isText = text === null || name === 'src' || name === 'effect';
      const setting = name.replace(/-./, (dash) => dash[1]!.toUpperCase());
      this.#set(setting, isText ? text : parseAttribute(text));
    }

    #set(setting: string, value: unknown) {
      this.#given[setting] = value ?? undefined;
      this.#schedule();
    }

    /** Waiting makes one update of several changes, and of the two halves of a move. */
    #schedule() {
      if (this.#due) return;
      this.#due = true;
      queueMicrotask(() => {
        this.#due = false;
        if (!this.isConnected) return this.#player.close();
        const { effect, src, ...settings } = this.#given as { effect?: Effect | string; src?: string };
        const chosen = effect === '' ? undefined : effect;
        const source =
          typeof chosen === 'string'
            ? findPreset(chosen, loadPresets)
            : (chosen ?? (src ? (this.#file ??= fetchEffect(src)) : null));
        void this.#player.update(source, settings);
      });
    }

    #announce(event: PlayerEvent, error?: Error) {
      this.error = error;
      this.#fallback.hidden = !error;
      if (!error) return void this.dispatchEvent(new Event(event));
      this.#file = undefined;
      const { message } = error;
      if (this.dispatchEvent(new ErrorEvent(event, { error, message, cancelable: true })))
        console.error(error);
    }
  }

  customElements.define(tag, SparkField);
}
