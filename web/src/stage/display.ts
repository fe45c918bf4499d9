// A canvas, its size, and the drawing of a world onto it.
import type { World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import type { Backdrop } from '../render/draw-request.js';
import { Painter, type Simulated } from '../render/painter.js';
import type { Scenery } from '../render/scenery.js';
import type { Rig } from './camera.js';
import { fill } from './fill.js';
import { contentToViewport, project } from './geometry.js';
import { isElement, locate, type Point, type ScreenPlace } from './locate.js';
import { type Cleanups, holdSize, listen, watchSight, watchSize } from './mount.js';
import { type Canvas, mostPixels, type Surface } from './surface.js';
import type { OpenTarget } from './target.js';

/** Past this, or the device's own limit, the pixel ratio gives way. */
const longestSide = 8192;

interface Settings {
  engine: Engine;
  rig: Rig;
  scenery: Scenery;
  simulated: Simulated | undefined;
  pixelRatio: number | undefined;
  cleanups: Cleanups;
}

export class Display {
  readonly canvas: Canvas;
  readonly painter: Painter;
  /** Runs when the canvas has lost its picture, or comes in or out of sight. */
  changed: (wiped: boolean) => void = () => {};
  /** Follows each frame of the loop, and so leaves a picture there for when the canvas shows again. */
  readonly checkHidden: () => void = () => {};

  readonly #rig: Rig;
  readonly #surface: Surface;
  readonly #request = {
    view: new Float32Array(16),
    projection: new Float32Array(16),
    width: 0,
    height: 0,
    blank: false,
  };
  #pixelRatio: number | undefined;
  #seen = true;
  #sized = false;

  constructor(target: OpenTarget, { engine, rig, scenery, simulated, pixelRatio, cleanups }: Settings) {
    const { surface, container } = target;
    const { canvas } = surface;
    const painter = new Painter(engine, surface.gl, scenery, () => this.#wiped(), simulated);
    this.canvas = canvas;
    this.painter = painter;
    this.#surface = surface;
    this.#rig = rig;
    this.#pixelRatio = pixelRatio;
    cleanups.push(() => painter.dispose());
    listen(cleanups, surface.gl.canvas, 'webglcontextlost', () => this.changed(false));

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
    return this.#seen && this.#sized && !this.#surface.gl.isContextLost();
  }

  /** In CSS pixels. */
  resize(width: number, height: number, pixelRatio = this.#pixelRatio): void {
    const { canvas } = this;
    const rig = this.#rig;
    const wasSized = this.#sized;
    this.#pixelRatio = pixelRatio;
    this.#sized = width > 0 && height > 0;
    if (!this.#sized) return this.changed(false);

    const longest = Math.min(longestSide, this.painter.longestTexture);
    const ratio = Math.min(
      pixelRatio ?? devicePixelRatio * ((canvas as Element).currentCSSZoom ?? 1),
      longest / Math.max(width, height),
      Math.sqrt(mostPixels / width / height),
    );
    const toPixels = (length: number) => Math.round(length * ratio) || 1;
    const same = wasSized && rig.width === width && rig.height === height;
    if (same && canvas.width === toPixels(width) && canvas.height === toPixels(height)) return;
    canvas.width = toPixels((rig.width = width));
    canvas.height = toPixels((rig.height = height));
    this.#wiped();
  }

  setBackdrop(backdrop: Backdrop): void {
    this.painter.setBackdrop(backdrop);
    this.#request.blank = false;
  }

  /** Where a place is in the canvas's viewport. An OffscreenCanvas is its own. */
  locate(place: ScreenPlace): Point {
    return locate(place, isElement(this.canvas) ? this.canvas.ownerDocument.defaultView : null);
  }

  /** Measures the page, and gives a map from that viewport to -1 to 1 across the canvas, y up. */
  measure(): (point: Point) => [number, number] {
    const { canvas } = this;
    const { width, height } = this.#rig;
    const toCanvas = isElement(canvas) ? contentToViewport(canvas, [width, height]).inverse() : undefined;
    return (point) => {
      const { x, y } = toCanvas ? project(toCanvas, point) : point;
      return isFinite(x + y) ? [(2 * x) / width - 1, 1 - (2 * y) / height] : [0, 0];
    };
  }

  /** False if there is nowhere to draw. */
  draw(world: NativeWorld): boolean {
    if (!this.#sized) return false;
    const { canvas, painter } = this;
    const request = this.#request;
    const wasBlank = request.blank;
    request.width = canvas.width;
    request.height = canvas.height;
    this.#rig.write(request.view, request.projection);
    this.#surface.begin?.();
    if (!painter.paint(world, request)) return false;
    request.blank = !painter.drawCalls;
    if (painter.drawCalls || !wasBlank) this.#surface.end?.();
    return true;
  }

  #wiped(): void {
    this.#request.blank = false;
    this.changed(true);
  }
}
