// Says what Pixi's transforms and target mean for one picture of the particles.
import { type Container, type GlobalUniformData, Matrix, type Renderer } from 'pixi.js';
import type { Axes } from '../common/axes.js';
import type { Matrices } from '../../scene/draw.js';
import { globalTransform } from './locator.js';

const identity = [1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1, 0, 0, 0, 0, 1];
/** Depth does not show, and no particle is so far off that this clips it. */
const depthScale = -1e-9;

/** Pixi packs a colour with red in the lowest byte. */
const channel = (color: number, index: number) => ((color >>> (8 * index)) & 255) / 255;

export class Lens implements Matrices {
  readonly view = identity;
  readonly fromView = identity;
  readonly projection = [...identity];
  /** sRGB, with straight alpha. */
  readonly tint = [1, 1, 1, 1];
  readonly #matrix = new Matrix();
  readonly #screen: Axes = new Float64Array(9);

  constructor(
    private readonly container: Container,
    private readonly pixelsPerUnit: number,
  ) {}

  /**
   * The whole transform is in the projection, since sprites stand upright in
   * the view, and here they must turn, mirror and stretch with their container.
   */
  aim(renderer: Renderer): void {
    const { container, pixelsPerUnit } = this;
    // Early releases of Pixi 8 have no public name for it.
    const { projectionMatrix, worldTransformMatrix, offset, worldColor } = (
      renderer.globalUniforms as unknown as { _currentGlobalUniformData: GlobalUniformData }
    )._currentGlobalUniformData;
    const { a, b, c, d, tx, ty } = this.#matrix
      .set(pixelsPerUnit, 0, 0, -pixelsPerUnit, 0, 0)
      .prepend(container.groupTransform)
      .prepend(worldTransformMatrix)
      .translate(-offset.x, -offset.y)
      .prepend(projectionMatrix);
    const { projection } = this;
    projection[0] = a;
    projection[1] = b;
    projection[4] = c;
    projection[5] = d;
    projection[10] = depthScale;
    projection[12] = tx;
    projection[13] = ty;
    for (let i = 0; i < 4; i++) this.tint[i] = channel(container.groupColorAlpha, i) * channel(worldColor, i);
  }

  /** Pixi's screen, in the world. Good until the next call. */
  screen(renderer: Renderer): Axes {
    const unit = 1 / this.pixelsPerUnit;
    const { a, b, c, d, tx, ty } = globalTransform(this.container, this.#matrix).invert().scale(unit, -unit);
    const x = renderer.screen.width / 2;
    const y = renderer.screen.height / 2;
    const screen = this.#screen;
    screen[0] = a * x;
    screen[1] = b * x;
    screen[3] = -c * y;
    screen[4] = -d * y;
    screen[6] = a * x + c * y + tx;
    screen[7] = b * x + d * y + ty;
    return screen;
  }
}
