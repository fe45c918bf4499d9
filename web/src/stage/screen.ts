// A canvas on which a camera's picture shows: its size, whether it can be seen, and what lies where on it.
import { fill } from './fill.js';
import { contentToViewport, project } from './geometry.js';
import { isElement, locate, type Point, type ScreenPlace } from './locate.js';
import { type Cleanups, holdSize, listen, watchSight, watchSize } from './mount.js';
import type { Rig, Vector } from './rig.js';
import { type Canvas, type GlSurface, mostPixels, type Surface, type WebGpuSurface } from './surface.js';
import type { OpenTarget } from './target.js';

/** Past this, or the device's own limit, the pixel ratio gives way. */
export const longestSide = 8192;

export class Screen {
  readonly canvas: Canvas;
  /** Runs when the canvas has lost its picture, or comes in or out of sight. */
  changed: (wiped: boolean) => void = () => {};
  /** Follows each frame of the loop, and so leaves a picture there for when the canvas shows again. */
  readonly checkHidden: () => void = () => {};
  /** Whether it is known to show nothing but its background, and so need not be cleared. */
  isBlank = false;
  isSized = false;

  readonly #surface: Surface;
  readonly #rig: Rig;
  #pixelRatio: number | undefined;
  #sharpness = 1;
  #longestTexture: number | null = null;
  #seen = true;

  constructor(
    { surface, container }: OpenTarget<GlSurface | WebGpuSurface>,
    rig: Rig,
    cleanups: Cleanups,
    pixelRatio?: number,
  ) {
    const { canvas } = surface;
    this.canvas = canvas;
    this.#surface = surface;
    this.#rig = rig;
    this.#pixelRatio = pixelRatio;
    if ('gl' in surface) listen(cleanups, surface.gl.canvas, 'webglcontextlost', () => this.changed(false));

    if (!isElement(canvas)) {
      this.resize(canvas.width / (pixelRatio ?? 1), canvas.height / (pixelRatio ?? 1), pixelRatio ?? 1);
      return;
    }
    const anchor = container ? fill(container, canvas, cleanups) : void holdSize(canvas, cleanups);
    watchSize(canvas, cleanups, anchor, (width, height) => this.resize(width, height));
    this.checkHidden = watchSight(canvas, cleanups, (seen) => {
      this.#seen = seen;
      this.changed(false);
    });
  }

  get visible(): boolean {
    return this.#seen && this.isSized && !this.#surface.isLost();
  }

  /** The screen's own pixel ratio, or 1 if the user has chosen one. */
  get ratioToLower(): number {
    return this.#pixelRatio ? 1 : devicePixelRatio * ((this.canvas as Element).currentCSSZoom ?? 1);
  }

  /** Multiplies that ratio, down to 1. */
  setSharpness(sharpness: number): void {
    this.#sharpness = sharpness;
    if (this.isSized) this.resize(this.#rig.width, this.#rig.height);
  }

  /** In CSS pixels. */
  resize(width: number, height: number, pixelRatio = this.#pixelRatio): void {
    const { canvas } = this.#surface;
    const rig = this.#rig;
    const wasSized = this.isSized;
    this.#pixelRatio = pixelRatio;
    this.isSized = width > 0 && height > 0;
    if (!this.isSized) return this.changed(false);

    this.#longestTexture ??= this.#surface.longestTexture();
    const own = this.ratioToLower;
    const ratio = Math.min(
      pixelRatio ?? Math.max(Math.min(1, own), own * this.#sharpness),
      Math.min(longestSide, this.#longestTexture ?? 2048) / Math.max(width, height),
      Math.sqrt(mostPixels / width / height),
    );
    const toPixels = (length: number) => Math.round(length * ratio) || 1;
    const same = wasSized && rig.width === width && rig.height === height;
    if (same && canvas.width === toPixels(width) && canvas.height === toPixels(height)) return;
    canvas.width = toPixels((rig.width = width));
    canvas.height = toPixels((rig.height = height));
    this.wiped();
  }

  wiped(): void {
    this.isBlank = false;
    this.changed(true);
  }

  /** Where a place is in the canvas's viewport. An OffscreenCanvas is its own. */
  locate(place: ScreenPlace): Point {
    return locate(place, isElement(this.canvas) ? this.canvas.ownerDocument.defaultView : null);
  }

  /** Measures the page as it is now, and gives the point of the world that shows at any place. */
  measure(): (place: ScreenPlace) => Vector {
    const normalise = this.#normaliser();
    return (place) => this.#rig.unproject(...normalise(place));
  }

  /** Likewise, for one place, unless that is off the canvas. */
  readonly find = (place: ScreenPlace): Vector | undefined => {
    const [x, y] = this.#normaliser()(place);
    return Math.max(Math.abs(x), Math.abs(y)) > 1 ? undefined : this.#rig.unproject(x, y);
  };

  /** To -1 to 1 across the canvas, y up. */
  #normaliser(): (place: ScreenPlace) => [number, number] {
    const { canvas } = this;
    const { width, height } = this.#rig;
    const toCanvas = isElement(canvas) ? contentToViewport(canvas, [width, height]).inverse() : undefined;
    return (place) => {
      const point = this.locate(place);
      const { x, y } = toCanvas ? project(toCanvas, point) : point;
      return isFinite(x + y) ? [(2 * x) / width - 1, 1 - (2 * y) / height] : [0, 0];
    };
  }
}
