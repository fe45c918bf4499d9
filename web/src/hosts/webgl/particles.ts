import { checkAlive, checkBoolean, checkNoOptions, checkObject, refuse } from '../../check.js';
import { disposeSymbol } from '../../dispose.js';
import { type KindStats, kindsOf } from '../../render/simulate.js';
import type { EffectInput } from '../../world/effect-input.js';
import type { Play, PlayOptions, World } from '../../world/index.js';
import { type HostAdapter, refuseRenderer } from '../common/adapter.js';
import { type Named, NamedTextures, type TextureKind } from '../common/textures.js';
import { screenOf } from './screen.js';
import { useOwnState } from './state.js';
import type { WebglDraw, WebglParticles, WebglTexture } from './types.js';

const plainTextures: TextureKind<WebglTexture, WebGL2RenderingContext> = {
  noun: 'an object with a texture, a width and a height',
  is(value): value is WebglTexture {
    const { texture, width = 0, height = 0 } = (value ?? {}) as Partial<WebglTexture>;
    return !!texture && width > 0 && height > 0;
  },
  upload: (texture) => texture,
};

function checkMatrix(matrix: ArrayLike<number>, path: string): number[] {
  const numbers = matrix?.length === 16 ? Array.from(matrix) : [NaN];
  return numbers.every(Number.isFinite) ? numbers : refuse(path, '16 finite numbers', matrix);
}

export class ContextParticles implements WebglParticles {
  readonly world: World;
  readonly #adapter: HostAdapter;
  readonly #textures: NamedTextures<WebglTexture, WebGL2RenderingContext>;
  declare [Symbol.dispose]: () => void;

  constructor(adapter: HostAdapter) {
    Object.defineProperty(this, disposeSymbol, { value: () => this.dispose() });
    this.world = adapter.world;
    this.#adapter = adapter;
    this.#textures = new NamedTextures(plainTextures, adapter.scenery.pictures, adapter.report);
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

    const screen = screenOf(view, projection);
    if (screen) this.#adapter.viewTracker.see(gl.canvas, screen);
    this.#adapter.paint(
      { gl, prepare: (textureUnits) => useOwnState(gl, textureUnits) },
      {
        ...{ view, projection, linear, logDepth: 0 },
        height: (gl.getParameter(gl.VIEWPORT) as Int32Array)[3]!,
        textures: this.#textures.upload(gl),
        depth: depthTexture && { texture: depthTexture },
      },
    );
  }

  dispose(): void {
    this.#adapter.dispose();
  }
}
