// The geometry, shader and state of one draw.
import { type BLEND_MODES, Geometry, type Renderer, RendererType, Shader, State, Texture } from 'pixi.js';
import { type TextureSource, UniformGroup, type WebGLRenderer, type WebGPURenderer } from 'pixi.js';
import { cornersOf } from '../common/corners.js';
import type { Draw } from '../../scene/draw.js';
import type { Blend } from '../../scene/materials.js';
import type { DrawMesh } from '../../scene/scene-view.js';
import { holdsWords, vectorsOf } from '../../scene/shader-text.js';
import { glProgramOf, gpuProgramOf } from './programs.js';

const blendModes: Record<Blend, BLEND_MODES> = {
  alpha: 'normal',
  add: 'add',
  multiply: 'multiply',
  screen: 'screen',
  replace: 'none',
};

export const isOnWebGpu = (renderer: Renderer) => renderer.type === (RendererType.WEBGPU as number);

/** There, earlier releases of Pixi 8 draw only to bytes, always blend, and cannot add up alpha. */
export const isOnEarlyWebGpu = (renderer: Renderer) =>
  'pipeline' in renderer && !Object.keys(renderer.pipeline).some((key) => key.startsWith('_colorFormat'));

export class ParticleMesh implements DrawMesh<TextureSource> {
  readonly #geometry: Geometry;
  readonly #state = State.for2d();
  readonly #shaders = new Map<number, Shader>();

  constructor(readonly draw: Draw<TextureSource>) {
    const { attributes, indices } = cornersOf(draw.material);
    const described = attributes.map(
      ([name, buffer, size]) => [name, { buffer, format: `float32x${size}` }] as const,
    );
    this.#geometry = new Geometry({ attributes: Object.fromEntries(described), indexBuffer: indices });
    this.#state.blendMode = blendModes[draw.material.blend];
  }

  sync(): void {}

  render(renderer: Renderer): void {
    const { draw } = this;
    const shader = this.#shaders.get(renderer.type) ?? this.#createShader(renderer);
    this.#setTextures(shader, renderer, (unit) => draw.textures[unit]);
    const call = { geometry: this.#geometry, shader, state: this.#state };
    const { indirect: indirectBuffer, indirectOffset } = draw;
    if (indirectBuffer)
      (renderer as WebGPURenderer).encoder.drawIndirect({ ...call, indirectBuffer, indirectOffset });
    else if (draw.count) (renderer as WebGLRenderer).encoder.draw({ ...call, instanceCount: draw.count });
    else if (!isOnWebGpu(renderer)) (renderer as WebGLRenderer).shader.bind(shader, true);
    // A shader does not outlive a texture that it holds, and no sprite can be drawn beside one of whole numbers.
    this.#setTextures(shader, renderer, () => undefined);
    if (isOnWebGpu(renderer)) return;
    draw.material.textures.forEach(({ source }, unit) => {
      if (holdsWords(source)) (renderer as WebGLRenderer).texture.unbind(draw.textures[unit]!);
    });
  }

  dispose(): void {
    this.#geometry.destroy(true);
    for (const shader of this.#shaders.values()) shader.destroy();
  }

  #setTextures(
    { resources }: Shader,
    renderer: Renderer,
    textureOf: (unit: number) => TextureSource | undefined,
  ): void {
    this.draw.material.textures.forEach(({ source }, unit) => {
      const texture = textureOf(unit) ?? Texture.EMPTY.source;
      resources[`texture${unit}`] = texture;
      if (isOnWebGpu(renderer) && !holdsWords(source)) resources[`sampler${unit}`] = texture.style;
    });
  }

  #createShader(renderer: Renderer): Shader {
    const { material, uniforms } = this.draw;
    if (material.blend === 'replace' && isOnEarlyWebGpu(renderer)) this.#state.blendMode = 'normal';
    const size = vectorsOf(material);
    // Pixi takes blocks with the same names for the same size.
    const name = isOnWebGpu(renderer) ? `hostDraw${size}` : 'hostDraw';
    const draw = new UniformGroup({ [name]: { value: uniforms, type: 'vec4<f32>', size } });
    const textures = material.textures.map((_, unit) => [`texture${unit}`, Texture.EMPTY.source] as const);
    const resources = { draw, ...Object.fromEntries(textures) };
    const program = isOnWebGpu(renderer)
      ? { gpuProgram: gpuProgramOf(material) }
      : { glProgram: glProgramOf(material) };
    this.#shaders.set(renderer.type, new Shader({ ...program, resources }));
    return this.#shaders.get(renderer.type)!;
  }
}
