// The drawing of a world onto a screen.
import type { World as NativeWorld } from '#engine';
import type { Engine } from '../engine/load.js';
import type { Backdrop, ScreenPainter } from '../render/draw-request.js';
import { Painter } from '../render/painter.js';
import type { Scenery } from '../render/scenery.js';
import type { World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import type { Backend } from './options.js';
import type { Cleanups } from './mount.js';
import type { Rig } from './rig.js';
import { Screen } from './screen.js';
import type { GlSurface, Surface, WebGpuSurface } from './surface.js';
import type { OpenTarget } from './target.js';

interface Settings {
  engine: Engine;
  rig: Rig;
  scenery: Scenery;
  world: World;
  isSteppedHere: boolean;
  pixelRatio: number | undefined;
  cleanups: Cleanups;
}

export class Display extends Screen {
  readonly painter: ScreenPainter;
  readonly backend: Backend;

  readonly #rig: Rig;
  readonly #surface: Surface;
  readonly #request = {
    view: new Float32Array(16),
    projection: new Float32Array(16),
    width: 0,
    height: 0,
    blank: false,
  };

  constructor(
    target: OpenTarget<GlSurface | WebGpuSurface>,
    { engine, rig, scenery, world, isSteppedHere, pixelRatio, cleanups }: Settings,
  ) {
    super(target, rig, cleanups, pixelRatio);
    const { surface } = target;
    const wiped = () => this.wiped();
    this.backend = 'gl' in surface ? 'webgl2' : 'webgpu';
    this.painter =
      'gl' in surface
        ? new Painter(
            engine,
            surface.gl,
            scenery,
            wiped,
            isSteppedHere ? { world: internalsOf(world) } : undefined,
          )
        : surface.createPainter({ engine, world, scenery }, wiped);
    this.#surface = surface;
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
