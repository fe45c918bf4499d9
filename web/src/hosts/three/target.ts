// What a renderer of either kind is drawing into.
import { type Camera, type PerspectiveCamera, type RenderTarget, SRGBColorSpace, type Texture } from 'three';
import { Vector2, Vector4, WebGPUCoordinateSystem, type WebGLRenderer } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import { bottomUp, type Draw, type Placement, topDown } from '../../scene/draw.js';

export type AnyRenderer = WebGLRenderer | WebGPURenderer;

export const usesNodes = (renderer: AnyRenderer): renderer is WebGPURenderer =>
  'isWebGPURenderer' in renderer;

export class Target {
  renderTarget: RenderTarget | null = null;
  readonly size = new Vector2();
  /** In pixels from the bottom left. */
  readonly viewport = new Vector4();
  /** three.js maps tones and encodes colours as it draws, as for the canvas or a headset. */
  isScreen = false;
  isLinear = true;
  /** Depth runs from 1 down to 0. */
  isReversed = false;
  /** Its first row is the top one, and its depths are those of clip space. */
  isWebGpu = false;
  #isLogarithmic = false;
  #usesNodes = false;

  /** How a texture of the viewport's size lies. */
  get ownPlacement(): Placement {
    return this.isWebGpu ? topDown : bottomUp;
  }

  /** How the viewport lies in a copy of the whole target. */
  get placement(): Placement {
    const { viewport, size } = this;
    const [x, y, width, height] = [
      viewport.x / size.x,
      viewport.y / size.y,
      viewport.z / size.x,
      viewport.w / size.y,
    ];
    return this.isWebGpu ? [width, -height, x, 1 - y] : [width, height, x, y];
  }

  look(renderer: AnyRenderer): this {
    const target = (this.renderTarget = renderer.getRenderTarget());
    const { size, viewport } = this;
    if (target) size.set(target.width, target.height);
    else size.set(renderer.domElement.width, renderer.domElement.height);
    this.isWebGpu = renderer.coordinateSystem === WebGPUCoordinateSystem;
    this.#usesNodes = usesNodes(renderer);
    if (usesNodes(renderer)) this.#lookAtNodes(renderer);
    else this.#lookAtWebGL(renderer);
    // three.js's own record of the viewport is empty until someone sets a size.
    if (!viewport.z) viewport.set(0, 0, size.x, size.y);
    return this;
  }

  describeTo(draw: Draw<Texture>, camera: Camera): void {
    draw.setTarget(this.viewport.z, this.viewport.w, this.isLinear);
    draw.set('isDepthZeroToOne', this.isWebGpu || this.isReversed);
    const { isPerspectiveCamera, near, far } = camera as PerspectiveCamera;
    // The two renderers have each their own logarithm.
    draw.set(
      'logRange',
      isPerspectiveCamera && this.#isLogarithmic ? Math.log2(this.#usesNodes ? far / near : far + 1) : 0,
    );
    draw.set('logNear', this.#usesNodes ? near : 1);
    draw.set('logBias', !this.#usesNodes);
  }

  #lookAtWebGL(renderer: WebGLRenderer): void {
    const { renderTarget: target } = this;
    const { capabilities } = renderer;
    renderer.getCurrentViewport(this.viewport);
    this.isScreen = !target || ('isXRRenderTarget' in target && target.isXRRenderTarget === true);
    this.isLinear =
      !this.isScreen || (target?.texture.colorSpace ?? renderer.outputColorSpace) !== SRGBColorSpace;
    // Up to r178 it has the first name.
    this.isReversed =
      !!(capabilities as { reverseDepthBuffer?: boolean }).reverseDepthBuffer ||
      !!capabilities.reversedDepthBuffer;
    this.#isLogarithmic = capabilities.logarithmicDepthBuffer;
  }

  #lookAtNodes(renderer: WebGPURenderer): void {
    const { renderTarget: target, viewport } = this;
    if (target) viewport.copy(target.viewport);
    else renderer.getViewport(viewport).multiplyScalar(renderer.getPixelRatio());
    viewport.y = this.size.y - viewport.y - viewport.w;
    this.isScreen = false;
    this.isLinear = true;
    this.isReversed = renderer.reversedDepthBuffer;
    this.#isLogarithmic = renderer.logarithmicDepthBuffer;
  }
}
