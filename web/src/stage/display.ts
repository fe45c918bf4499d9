// The drawing of a world onto a screen.
import type { World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import type { Backdrop } from '../render/draw-request.js';
import { Painter, type Simulated } from '../render/painter.js';
import type { Scenery } from '../render/scenery.js';
import type { Cleanups } from './mount.js';
import type { Rig } from './rig.js';
import { Screen } from './screen.js';
import type { Surface } from './surface.js';
import type { OpenTarget } from './target.js';

interface Settings {
  engine: Engine;
  rig: Rig;
  scenery: Scenery;
  simulated: Simulated | undefined;
  pixelRatio: number | undefined;
  cleanups: Cleanups;
}

export class Display extends Screen {
  readonly painter: Painter;

  readonly #rig: Rig;
  readonly #surface: Surface;
  readonly #request = {
    view: new Float32Array(16),
    projection: new Float32Array(16),
    width: 0,
    height: 0,
    blank: false,
  };

  constructor(target: OpenTarget, { engine, rig, scenery, simulated, pixelRatio, cleanups }: Settings) {
    super(target, rig, cleanups, pixelRatio);
    this.painter = new Painter(engine, target.surface.gl, scenery, () => this.wiped(), simulated);
    this.#surface = target.surface;
    this.#rig = rig;
    cleanups.push(() => this.painter.dispose());
  }

  setBackdrop(backdrop: Backdrop): void {
    this.painter.setBackdrop(backdrop);
    this.isBlank = false;
  }

  /** False if there is nowhere to draw. */
  draw(world: NativeWorld): boolean {
    if (!this.isSized) return false;
    const { canvas, painter } = this;
    const request = this.#request;
    request.width = canvas.width;
    request.height = canvas.height;
    request.blank = this.isBlank;
    this.#rig.write(request.view, request.projection);
    this.#surface.begin?.();
    if (!painter.paint(world, request)) return false;
    this.isBlank = !painter.drawCalls;
    if (painter.drawCalls || !request.blank) this.#surface.end?.();
    return true;
  }
}
