// Keeps whatever has one of the page's colours in line with the page.
import { parseColor, type Rgba } from '../effect/color.js';
import { isPageColor, PageColors, themePoll } from '../effect/page-color.js';

export type ReadColor = (css: string) => Rgba | undefined;

/** As an option of a play: the element whose colours it takes. */
export const colorScope = Symbol();

/** For checks that come before there is an element to ask. */
export const readAnyColor: ReadColor = (css) =>
  parseColor(css) ?? (isPageColor(css) ? [1, 1, 1, 1] : undefined);

export class Theme {
  /** Whose colours are taken, unless a user has its own. By default the page's body. */
  scope: Element | undefined;
  readonly #users = new Map<object, { colors: PageColors; recolor: () => void }>();
  #timer: ReturnType<typeof setInterval> | undefined;

  /** Once it has read a colour of the page for `user`, `recolor` is called whenever that may have changed. */
  reader(user: object, recolor: () => void, scope = this.scope): ReadColor {
    return (css) => {
      const absolute = parseColor(css);
      if (absolute || !isPageColor(css) || typeof document === 'undefined') return absolute;
      if (!this.#users.has(user)) this.#users.set(user, { colors: new PageColors(scope), recolor });
      this.#timer ??= setInterval(() => this.update(), themePoll);
      return parseColor(this.#users.get(user)!.colors.compute(css) ?? '');
    };
  }

  forget(user: object): void {
    if (this.#users.delete(user) && !this.#users.size) this.dispose();
  }

  update(): void {
    if (!this.#timer) return;
    for (const { colors, recolor } of this.#users.values()) if (colors.haveChanged()) recolor();
  }

  dispose(): void {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#users.clear();
  }
}
