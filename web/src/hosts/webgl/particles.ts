import { checkAlive, checkBoolean, checkNoOptions, checkObject, refuse } from '../../check.js';
import { disposeSymbol } from '../../dispose.js';
import type { Painter } from '../../render/painter.js';
import { type KindStats, kindsOf } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World } from '../../world/index.js';
import { internalsOf } from '../../world/internals.js';
import { type HostAdapter, type HostContext, refuseRenderer } from '../common/adapter.js';
import { type Named, NamedTextures, type TextureKind } from '../../scene/named.js';
import { screenOf } from './screen.js';
import { useOwnState } from './state.js';
import type { WebglDraw, WebglParticles, WebglTexture } from './types.js';

const plainTextures: TextureKind<WebglTexture, WebGLTexture> = {
  noun: 'an object with a texture, a width and a height',
  is(value): value is WebglTexture {
    const { texture, width = 0, height = 0 } = (value ?? {}) as Partial<WebglTexture>;
    return !!texture && width > 0 && height > 0;
  },
  describe: (texture) => texture,
};

function checkMatrix(matrix: ArrayLike<number>, path: string): number[] {
  const numbers = matrix?.length === 16 ? Array.from(matrix) : [NaN];
  return numbers.every(Number.isFinite) ? numbers : refuse(path, '16 finite numbers', matrix);
}

export class ContextParticles implements WebglParticles {
  readonly world: World;
  readonly #adapter: HostAdapter;
  readonly #textures: NamedTextures<WebglTexture, WebGLTexture>;
  readonly #painters = new Map<WebGL2RenderingContext, Painter>();
  declare [Symbol.dispose]: () => void;

  constructor(adapter: HostAdapter) {
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.world = adapter.world;
    this.#adapter = adapter;
    this.#textures = new NamedTextures(plainTextures, adapter.scenery);
  }

  get kinds(): KindStats[] {
    return kindsOf(this.world);
  }

  get textures(): Named<WebglTexture> {
    return this.#textures.given;
  }

  set textures(textures: Named<WebglTexture>) {
    this.#textures.given = textures;
  }

  play(effect: EffectInput, options?: PlayOptions): Play {
    return this.world.play(effect, options);
  }

  update(seconds: number, extra?: unknown): void {
    checkNoOptions(extra, 'update');
    this.#adapter.update(seconds);
  }

  draw(picture: WebglDraw): void {
    checkAlive(this.#adapter.live, 'world');
    const fields = ['gl', 'view', 'projection', 'linear', 'depthTexture'];
    const { gl, linear = false, depthTexture } = checkObject(picture, 'picture', fields);
    if (!gl?.getParameter) refuse('gl', 'a WebGL2RenderingContext', gl);
    if (!gl.texStorage2D) refuseRenderer('a WebGL 1 context', "Make it with getContext('webgl2').");
    const view = checkMatrix(picture.view, 'view');
    const projection = checkMatrix(picture.projection, 'projection');
    checkBoolean(linear, 'linear');
    if (gl.isContextLost()) return;

    this.#adapter.viewTracker.seeFrom(new DOMMatrix(view).invertSelf().toFloat64Array());
    const screen = screenOf(view, projection);
    if (screen) this.#adapter.viewTracker.see(gl.canvas, screen);
    const context = { gl, prepare: (textureUnits: number) => useOwnState(gl, textureUnits) };
    // Made even with nothing to draw, so that loaded effects link ahead of their first play.
    const painter = this.#painters.get(gl) ?? this.#addPainter(context);
    const [, , width = 0, height = 0] = gl.getParameter(gl.VIEWPORT) as Int32Array;
    const request = {
      view,
      projection,
      width,
      height,
      linear,
      depthTexture,
      textures: this.#textures.describe(),
    };
    const giveBack = this.#adapter.borrow(context, painter.textureUnits);
    try {
      painter.paint(internalsOf(this.world).native, request);
    } finally {
      giveBack();
    }
  }

  dispose(): void {
    this.#adapter.dispose();
  }

  /** Contexts cannot share buffers, so a world that several of them draw runs on the CPU. */
  #addPainter(context: HostContext): Painter {
    for (const other of this.#painters.values()) other.stopSimulating();
    const painter = this.#adapter.createPainter(context, {
      steps: this.#adapter.wantsGpu && !this.#painters.size,
    });
    this.#painters.set(context.gl, painter);
    return painter;
  }
}
