// Keeps `world.view`, `world.pointer` and `world.viewer` on what the host shows, until the page sets one of them itself.
import { contentToViewport, project } from '../../stage/geometry.js';
import { isElement, locate, type ScreenPlace } from '../../stage/locate.js';
import { PointerWatch } from '../../stage/pointer.js';
import { withinWorld } from '../../stage/view.js';
import type { World } from '../../world/index.js';
import { internalsOf, watchRestores } from '../../world/internals.js';
import type { Axes } from './axes.js';

const xyz = [0, 1, 2];

export class ViewTracker {
  readonly #world: World;
  readonly #screen: Axes = new Float64Array(9).fill(NaN);
  /** Those that came from here. A snapshot may bring back any of them. */
  readonly #own = new WeakSet<object>();
  readonly #eye = [NaN, NaN, NaN];
  readonly #wasRestored: () => boolean;
  #moved = false;
  #canvas: unknown;
  #pointer: PointerWatch | undefined;
  #keepsPointer = true;

  constructor(world: World) {
    this.#world = world;
    this.#own.add(world.view);
    this.#wasRestored = watchRestores(world);
    internalsOf(world).shifted = (origin, before) => {
      for (const i of xyz) this.#screen[6 + i]! -= origin[i]!;
      for (const i of xyz) this.#eye[i]! -= origin[i]!;
      for (const name of ['view', 'pointer', 'viewer'] as const)
        if (this.#own.has(before[name]!)) this.#own.add(world[name]!);
    };
  }

  /** It takes the matrix from the camera's space to that of the particles. */
  seeFrom(fromView: ArrayLike<number>): void {
    for (let i = 0; i < 3; i++) this.#eye[i] = fromView[12 + i]!;
  }

  /** `screen` has its origin in the middle of the picture, and its axes reach the right and the top edge. */
  see(canvas: unknown, screen: Axes): void {
    if (!screen.every(Number.isFinite)) return;
    const isFirst = !this.#canvas;
    for (let i = 0; i < 9; i++) this.#moved ||= screen[i] !== this.#screen[i];
    this.#screen.set(screen);
    if (canvas !== this.#canvas) {
      this.#canvas = canvas;
      this.#pointer?.want(false);
      const listens = this.#keepsPointer && isElement(canvas);
      this.#pointer = listens ? new PointerWatch(this.#world, canvas.ownerDocument, this.#find) : undefined;
    }
    if (isFirst) this.#tellView();
  }

  /** Once a frame, so that several cameras do not pull the view to and fro. */
  update(): void {
    if (this.#wasRestored() && this.#canvas) this.#moved = true;
    this.#tellView();
    this.#tellViewer();
    const world = this.#world;
    if (world.pointer && !this.#own.has(world.pointer)) this.stop();
    this.#pointer?.want(internalsOf(world).native.readsPointer());
    this.#pointer?.update();
    if (world.pointer) this.#own.add(world.pointer);
  }

  stop(): void {
    this.#keepsPointer = false;
    this.#pointer?.stop();
    this.#pointer = undefined;
  }

  #tellView(): void {
    const world = this.#world;
    if (!this.#moved || !this.#own.has(world.view)) return;
    const screen = this.#screen;
    const size = xyz.map((i) => 2 * (Math.abs(screen[i]!) + Math.abs(screen[3 + i]!)));
    // Rounding must not give a flat view a thickness.
    const least = 1e-6 * Math.max(...size);
    world.view = {
      center: withinWorld(this.#at(0, 0)),
      size: withinWorld(size.map((side) => (side < least ? 0 : side))),
    };
    this.#own.add(world.view);
    this.#moved = false;
  }

  #tellViewer(): void {
    const world = this.#world;
    const eye = this.#eye;
    const { viewer } = world;
    if (!Number.isFinite(eye[0]! + eye[1]! + eye[2]!) || (viewer && !this.#own.has(viewer))) return;
    if (viewer && viewer[0] === eye[0] && viewer[1] === eye[1] && viewer[2] === eye[2]) return;
    world.viewer = withinWorld(eye);
    this.#own.add(world.viewer);
  }

  #at(x: number, y: number): number[] {
    const screen = this.#screen;
    return xyz.map((i) => x * screen[i]! + y * screen[3 + i]! + screen[6 + i]!);
  }

  readonly #find = (place: ScreenPlace) => {
    const canvas = this.#canvas as Element;
    const toCanvas = contentToViewport(canvas, [2, 2]).inverse();
    const { x, y } = project(toCanvas, locate(place, canvas.ownerDocument.defaultView));
    return Math.abs(x - 1) <= 1 && Math.abs(y - 1) <= 1 ? this.#at(x - 1, 1 - y) : undefined;
  };
}
