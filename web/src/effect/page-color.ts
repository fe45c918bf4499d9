// Colours that only a page can work out, since they follow its styles.
const namesPage = /\b(var|light-dark|color-mix)\(|\(\s*from\s|\bcurrentcolor\b/i;
const systemColor =
  /^(AccentColor(Text)?|(Active|Gray|Link|Visited)Text|Button(Border|Face|Text)|(Canvas|Field|Highlight|Mark|SelectedItem)(Text)?)$/i;

/** No event tells when a colour changes, so the page is asked this often. */
export const themePoll = 100;

export const isPageColor = (css: string) =>
  css.length <= 200 && (namesPage.test(css) || systemColor.test(css.trim()));

/** The element in whose styles a colour is worked out: one that is in the page, or else its body. */
function inPage(scope: Element | undefined): Element | undefined {
  const page = scope?.ownerDocument ?? globalThis.document;
  return scope?.isConnected ? scope : (page?.body ?? page?.documentElement);
}

/**
 * As an absolute CSS colour, if it is a colour there. An animation applies it with no change to the DOM, to two properties
 * that show nothing. They begin as black and white, so they agree only if it is taken.
 */
export function computeColor(css: string, scope?: Element): string | undefined {
  const element = inPage(scope);
  const styles = { floodColor: css, lightingColor: css };
  const animation = element?.animate([styles, styles], { fill: 'both' });
  if (!animation) return undefined;
  const { floodColor, lightingColor } = getComputedStyle(element!);
  animation.cancel();
  return floodColor === lightingColor ? floodColor : undefined;
}

/** Works colours out in one element, and tells when they may have changed. */
export class PageColors {
  readonly #variables = new Set<string>();
  /** All that they depend on, as last seen. Asking for that costs far less than working them out. */
  #seen: string | undefined;

  constructor(private readonly scope: Element | undefined) {}

  compute(css: string): string | undefined {
    const isCurrent = this.#seen === undefined || this.#seen === this.#look();
    for (const [name] of css.matchAll(/--[^\s,)]+/g)) this.#variables.add(name);
    if (isCurrent) this.#seen = this.#look();
    return computeColor(css, this.scope);
  }

  /** Since the last call. */
  haveChanged(): boolean {
    return this.#seen !== (this.#seen = this.#look());
  }

  #look(): string {
    const element = inPage(this.scope);
    if (!element) return '';
    const style = getComputedStyle(element);
    const values = ['color', 'color-scheme', ...this.#variables].map((name) => style.getPropertyValue(name));
    const media = ['prefers-color-scheme:dark', 'forced-colors'].map(
      (query) => matchMedia(`(${query})`).matches,
    );
    return [values, media].join();
  }
}
