// A material's functions as a render pipeline. They hold none of its numbers, so looks of one structure share one.
import type { Material } from '../scene/materials.js';
import { holdsWords, lines, vectorsOf } from '../scene/shader-text.js';
import { lightFormat } from './bloom.js';

export const depthFormat = 'depth32float';

const mostShaders = 256;

/** What the picture is drawn into. */
export interface PictureKind {
  readonly format: GPUTextureFormat;
  readonly hasDepth: boolean;
}

/** By the numbers of native/compiled/blend.hpp. */
const factors: Record<number, GPUBlendFactor> = {
  0: 'zero',
  1: 'one',
  0x300: 'src',
  0x301: 'one-minus-src',
  0x303: 'one-minus-src-alpha',
};

export const isDepth = (source: string) => source === 'sceneDepth' || source === 'front';

function codeOf(material: Material): string {
  const { facts, form, role, textures } = material;
  const { vertex, fragment, declarations } = material.source('wgsl');
  const bindings = lines(textures.length, (unit) => {
    const { source } = textures[unit]!;
    const type = isDepth(source) ? 'texture_depth_2d' : `texture_2d<${holdsWords(source) ? 'u32' : 'f32'}>`;
    return `@group(0) @binding(${2 + unit}) var texture${unit}: ${type};`;
  });
  const isMesh = form === 'mesh';
  const depth = form === 'screen' ? ', @builtin(frag_depth) depth: f32' : '';
  // A distortion goes to a target of its own, and not straight into the picture as in a host.
  const written =
    role === 'shift' ? 'blend(shadedPixel, vec4f())' : 'finishPixel(shadedPixel.color, vec4f())';
  return `@group(0) @binding(0) var<uniform> hostDraw: array<vec4f, ${vectorsOf(material)}>;
@group(0) @binding(1) var smoothly: sampler;
${bindings}${(vertex + fragment.slice(declarations.length)).replace(/\bsampler\d+\b/g, 'smoothly')}
struct Passed { @builtin(position) clip: vec4f, ${lines(facts.varyings, (k) => `@location(${k}) v${k}: vec4f,`)}}
@vertex fn place(${isMesh ? '@location(0) first: vec4f, @location(1) second: vec4f,' : ''}
  @builtin(vertex_index) index: u32, @builtin(instance_index) instance: u32) -> Passed {
let clip = ${form === 'screen' ? '' : 'drawMatrix(4) * '}vec4f(placeCorner(index, instance, ${isMesh ? 'first, second' : 'vec4f(), vec4f()'}), 1);
return Passed(vec4f(clip.xy, .5 * (clip.z + clip.w), clip.w), ${lines(facts.varyings, (k) => `passed.v${k},`)});
}
fn shade(given: Passed) -> vec4f {
${lines(facts.varyings, (k) => `passed.v${k} = given.v${k};`)}shadePixel();
return ${written};
}
struct Written { @location(0) color: vec4f${depth} }
@fragment fn paint(given: Passed) -> @location(0) vec4f { return shade(given); }
@fragment fn paintWithDepth(given: Passed) -> Written { return Written(shade(given)${depth && ', shadedPixel.matter'}); }`;
}

function layoutOf(device: GPUDevice, { textures }: Material): GPUBindGroupLayout {
  const ofTextures = textures.map(({ source }) => ({
    texture: { sampleType: isDepth(source) ? 'depth' : holdsWords(source) ? 'uint' : 'float' } as const,
  }));
  const visibility = GPUShaderStage.VERTEX | GPUShaderStage.FRAGMENT;
  return device.createBindGroupLayout({
    entries: [{ buffer: {} }, { sampler: {} }, ...ofTextures].map((entry, binding) => ({
      ...entry,
      binding,
      visibility,
    })),
  });
}

interface Shader {
  readonly module: GPUShaderModule;
  readonly layout: GPUBindGroupLayout;
  readonly pipelines: Map<string, GPURenderPipeline>;
}

export class Pipelines {
  /** How many are being made ahead of their use. */
  pending = 0;
  /** By their code. An editor makes a new one with each change of structure, so the oldest give way. */
  readonly #shaders = new Map<string, Shader>();
  readonly #ofMaterial = new WeakMap<Material, Shader>();

  constructor(private readonly device: GPUDevice) {}

  layout(material: Material): GPUBindGroupLayout {
    return this.#shader(material).layout;
  }

  /** @param pass 1 for a light pass. */
  get(material: Material, picture: PictureKind, pass: number): GPURenderPipeline {
    const { pipelines } = this.#shader(material);
    const key = keyOf(material, picture, pass);
    if (!pipelines.has(key))
      pipelines.set(key, this.device.createRenderPipeline(this.#describe(material, picture, pass)));
    return pipelines.get(key)!;
  }

  /** In the background. If it fails, `get` fails again, and is heard. */
  prepare(material: Material, picture: PictureKind): void {
    const { pipelines } = this.#shader(material);
    const key = keyOf(material, picture, 0);
    if (pipelines.has(key)) return;
    this.pending++;
    void this.device
      .createRenderPipelineAsync(this.#describe(material, picture, 0))
      .then((pipeline) => pipelines.set(key, pipeline), Boolean)
      .then(() => this.pending--);
  }

  #shader(material: Material): Shader {
    const known = this.#ofMaterial.get(material);
    if (known) return known;
    const { device } = this;
    const code = codeOf(material);
    const shader = this.#shaders.get(code) ?? {
      module: device.createShaderModule({ code }),
      layout: layoutOf(device, material),
      pipelines: new Map(),
    };
    this.#shaders.delete(code);
    this.#shaders.set(code, shader);
    if (this.#shaders.size > mostShaders) this.#shaders.delete(this.#shaders.keys().next().value!);
    this.#ofMaterial.set(material, shader);
    return shader;
  }

  #describe(material: Material, picture: PictureKind, pass: number): GPURenderPipelineDescriptor {
    const { module, layout } = this.#shader(material);
    const { form, role, facts } = material;
    const component = (k: number) => ({
      srcFactor: factors[facts.blendFactors[4 * pass + k]!]!,
      dstFactor: factors[facts.blendFactors[4 * pass + k + 1]!]!,
    });
    const format = role === 'paint' || role === 'composite' ? picture.format : lightFormat;
    const hasDepth = role === 'front' || (picture.hasDepth && !material.isStep);
    const attributes = [0, 1].map(
      (k) => ({ shaderLocation: k, offset: 16 * k, format: 'float32x4' }) as const,
    );
    return {
      layout: this.device.createPipelineLayout({ bindGroupLayouts: [layout] }),
      vertex: {
        module,
        entryPoint: 'place',
        buffers: form === 'mesh' ? [{ arrayStride: 32, attributes }] : [],
      },
      primitive: { topology: form === 'mesh' ? 'triangle-list' : 'triangle-strip' },
      fragment: {
        module,
        entryPoint: hasDepth ? 'paintWithDepth' : 'paint',
        targets: role === 'front' ? [] : [{ format, blend: { color: component(0), alpha: component(2) } }],
      },
      depthStencil: hasDepth
        ? {
            format: depthFormat,
            depthCompare: 'less',
            depthWriteEnabled: facts.writesDepth || role === 'front',
          }
        : undefined,
    };
  }
}

const keyOf = ({ facts }: Material, { format, hasDepth }: PictureKind, pass: number) =>
  `${format} ${hasDepth} ${facts.role} ${facts.blend} ${facts.writesDepth} ${pass}`;
