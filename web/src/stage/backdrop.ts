// What a stage draws behind its particles, and the bloom that it adds.
import { isFixedColor, type FixedColor } from '../effect/color-params.js';
import type { Rgba } from '../effect/color.js';
import type { Backdrop } from '../render/draw-request.js';
import type { Theme } from '../world/theme.js';
import { type BloomOptions, checkBackground, checkBloom } from './options.js';

const clear: Rgba = [0, 0, 0, 0];

export class BackdropSettings {
  background = 'transparent';
  bloom: boolean | BloomOptions = false;
  #ofView: Rgba | FixedColor | undefined;
  #checkedBloom = checkBloom(false);

  constructor(
    private readonly theme: Theme,
    private readonly changed: (backdrop: Backdrop) => void,
  ) {}

  setBackground(css: string): void {
    this.background = checkBackground(css);
    this.#publish();
  }

  setBloom(bloom: boolean | BloomOptions): void {
    this.#checkedBloom = checkBloom(bloom);
    this.bloom = bloom;
    this.#publish();
  }

  /** The default background gives way to that of an effect's view. */
  suggest(ofView: Rgba | FixedColor | undefined): void {
    if (!ofView && !this.#ofView) return;
    this.#ofView = ofView;
    this.#publish();
  }

  #publish(): void {
    this.theme.forget(this);
    const read = this.theme.reader(this, () => this.#publish());
    const chosen = this.background === 'transparent' ? this.#ofView : { pageColor: this.background };
    // As in CSS, a variable that is not set gives no background.
    const [red, green, blue, alpha] = (isFixedColor(chosen) ? read(chosen.pageColor) : chosen) ?? clear;
    this.changed({
      background: [red * alpha, green * alpha, blue * alpha, alpha],
      bloom: this.#checkedBloom,
    });
  }
}
