// `<spark-field>`: turns attributes into a player's settings, and the player's news into events.
import { checkNoOptions } from '../../check.js';
import type { Effect } from '../../effect/index.js';
import { Player, type PlayerNews } from '../player/index.js';
import { attributes, fromAttribute, fromProperty, propertyOf } from './attributes.js';
import { darkScheme, fetchEffect, findPreset, type Loaders, reimports } from './sources.js';

const tag = 'spark-field';

const properties = attributes.map(propertyOf);

// The float gives a height to an element that has none. `aspect-ratio` would also override `inset: 0`.
const css =
  ':host{display:block;position:relative;overflow:hidden;pointer-events:none}' +
  ':host([hidden]),[hidden]{display:none}' +
  ':host::before{content:"";float:left;padding-top:50%}' +
  'slot{pointer-events:auto}';

/** Its canvas is over the page, so it needs no room of its own. */
const inFront = ':host(:not([hidden])){display:contents}:host::before{content:none}';

/** Does nothing with no DOM, or if another copy of the library came first. */
export function defineElement(loaders: Loaders): void {
  if (typeof customElements === 'undefined' || customElements.get(tag)) return;

  class SparkField extends HTMLElement {
    static observedAttributes = attributes;
    static {
      for (const name of properties) {
        Object.defineProperty(this.prototype, name, {
          configurable: true,
          get(this: SparkField) {
            return this.#given[name];
          },
          set(this: SparkField, value: unknown) {
            this.#set(name, fromProperty(name, value));
          },
        });
      }
    }

    error: Error | undefined;

    readonly #root = this.attachShadow({ mode: 'open' });
    /** The children are a poster until the first effect is ready, and a fallback after a failure. */
    readonly #fallback = this.#root.appendChild(document.createElement('slot'));
    readonly #player = new Player(this.#root, (event, error) => this.#announce(event, error), true);
    /** The attributes' values, by the names of the settings. */
    readonly #given: Record<string, unknown> = {};
    #file: Promise<Effect> | undefined;
    #css = '';
    readonly #scheme = darkScheme();
    #due = false;

    get stage() {
      return this.#player.stage;
    }

    get currentPlay() {
      return this.#player.play;
    }

    restart(extra?: unknown) {
      checkNoOptions(extra, 'restart');
      this.#player.rewind();
      this.#schedule();
    }

    connectedCallback() {
      this.#style();
      // A property that was set before the element was defined hides the accessor.
      for (const name of properties) {
        const early = Object.getOwnPropertyDescriptor(this, name);
        if (early && Reflect.deleteProperty(this, name)) Reflect.set(this, name, early.value);
      }
      this.#scheme.onchange = () => void this.#followScheme();
      this.#schedule();
    }

    disconnectedCallback() {
      this.#scheme.onchange = null;
      this.#schedule();
    }

    attributeChangedCallback(attribute: string, _before: string | null, text: string | null) {
      const name = propertyOf(attribute);
      this.#set(name, fromAttribute(name, text));
    }

    #set(setting: string, value: unknown) {
      if (setting === 'src' && value !== this.#given.src) this.#file = undefined;
      this.#given[setting] = value ?? undefined;
      this.#schedule();
    }

    /** A content security policy allows a constructed sheet, which is good for one document only. */
    #style() {
      const view = this.ownerDocument.defaultView;
      const text = this.#given.layer === 'front' ? css + inFront : css;
      if (!view || (text === this.#css && this.#root.adoptedStyleSheets.length)) return;
      (this.#root.adoptedStyleSheets = [new view.CSSStyleSheet()])[0]!.replaceSync((this.#css = text));
    }

    async #followScheme() {
      const file = this.#file;
      const effect = await file?.catch(() => undefined);
      const reimport = effect && reimports.get(effect);
      if (!reimport || file !== this.#file) return;
      this.#file = reimport();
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
        this.#style();
        const chosen = effect === '' ? undefined : effect;
        const source =
          typeof chosen === 'string'
            ? findPreset(chosen, loaders)
            : (chosen ?? (src ? (this.#file ??= fetchEffect(src, loaders)) : null));
        void this.#player.update(source, settings).then(() => {
          if (this.stage) this.error = this.#player.refusal;
        });
      });
    }

    #announce(event: PlayerNews, error?: Error) {
      if (event !== 'finished') this.error = error;
      this.#fallback.hidden = event !== 'error';
      if (!error) return void this.dispatchEvent(new Event(event));
      if (event === 'error') this.#file = undefined;
      const { message } = error;
      if (this.dispatchEvent(new ErrorEvent('error', { error, message, cancelable: true })))
        console.error(error);
    }
  }

  customElements.define(tag, SparkField);
}
