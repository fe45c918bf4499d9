// A material's functions as one of Pixi's programs.
import { GlProgram, GpuProgram, ShaderStage } from 'pixi.js';
import type { Material } from '../../scene/materials.js';
import { glslUniforms, holdsWords, lines, placeCorner, renamed, vectorsOf } from '../../scene/shader-text.js';

/** Pixi's `multiply` gives source * picture + (1 - alpha) * picture, which this makes the filter times the picture. */
const asPixiMultiplies = (least: string, vector: string) => `
${least} = min(written.r, min(written.g, written.b));
written = ${vector}(written.rgb - least, 1. - least);`;

export function glProgramOf(material: Material): GlProgram {
  const { facts, form, blend } = material;
  const source = material.source('glsl');
  const head = '#version 300 es\nprecision highp float;\nprecision highp int;\n';
  const vertex = `${head}${glslUniforms(material, 'vertex')}
in vec3 position;
${form === 'mesh' ? 'in vec4 meshFirst;\nin vec4 meshSecond;' : ''}
${lines(facts.varyings, (k) => `out vec4 passed${k};`)}${source.vertex}
void main() {
vec4 place = vec4(${placeCorner(material, 'glsl', 'gl_InstanceID', (name) => name)}, 1);
${lines(facts.varyings, (k) => `passed${k} = passed.v${k};`)}
gl_Position = vec4((${form === 'screen' ? '' : 'drawMatrix(4) * '}place).xy, 0, 1);
}`;
  const fragment = `${head}${glslUniforms(material, 'fragment')}
out vec4 written;
${lines(facts.varyings, (k) => `in vec4 passed${k};`)}${source.fragment}
void main() {
${lines(facts.varyings, (k) => `passed.v${k} = passed${k};`)}shadePixel();
written = finishPixel(shadedPixel.color, vec4(0));${blend === 'multiply' ? asPixiMultiplies('float least', 'vec4') : ''}
}`;
  return GlProgram.from({ name: 'particles', vertex, fragment, preferredFragmentPrecision: 'highp' });
}

/** Early releases of Pixi 8 work out none for a texture of whole numbers. */
function layoutOf({ textures }: Material): GPUBindGroupLayoutEntry[] {
  const visibility = ShaderStage.VERTEX | ShaderStage.FRAGMENT;
  const ofTextures = textures.flatMap(({ source }, unit): GPUBindGroupLayoutEntry[] =>
    holdsWords(source)
      ? [{ binding: 2 * unit + 1, visibility, texture: { sampleType: 'uint' } }]
      : [
          { binding: 2 * unit + 1, visibility, texture: {} },
          { binding: 2 * unit + 2, visibility, sampler: {} },
        ],
  );
  return [{ binding: 0, visibility, buffer: {} }, ...ofTextures];
}

export function gpuProgramOf(material: Material): GpuProgram {
  const { facts, form, blend, textures } = material;
  const source = material.source('wgsl');
  const bindings = textures.map(({ source: holds }, unit) =>
    holdsWords(holds)
      ? `@group(0) @binding(${2 * unit + 1}) var texture${unit}: texture_2d<u32>;`
      : `@group(0) @binding(${2 * unit + 1}) var texture${unit}: texture_2d<f32>;
@group(0) @binding(${2 * unit + 2}) var sampler${unit}: sampler;`,
  );
  const head = `struct DrawBlock { vectors: array<vec4f, ${vectorsOf(material)}> }
@group(0) @binding(0) var<uniform> draw: DrawBlock;
${bindings.join('\n')}
struct Passed { @builtin(position) clip: vec4f, ${lines(facts.varyings, (k) => `@location(${k}) v${k}: vec4f,`)}}
`;
  const inputs = [
    'position: vec3<f32>',
    ...(form === 'mesh' ? ['meshFirst: vec4<f32>', 'meshSecond: vec4<f32>'] : []),
  ];
  const vertex = `${source.vertex}
@vertex fn main(${lines(inputs.length, (k) => `@location(${k}) ${inputs[k]},`)}@builtin(instance_index) instance: u32) -> Passed {
let place = vec4f(${placeCorner(material, 'wgsl', 'instance', (name) => name)}, 1);
return Passed(vec4f((${form === 'screen' ? '' : 'drawMatrix(4) * '}place).xy, 0, 1), ${lines(facts.varyings, (k) => `passed.v${k},`)});
}`;
  const fragment = `${source.fragment}
@fragment fn main(given: Passed) -> @location(0) vec4f {
${lines(facts.varyings, (k) => `passed.v${k} = given.v${k};`)}shadePixel();
var written = finishPixel(shadedPixel.color, vec4f());${blend === 'multiply' ? asPixiMultiplies('let least', 'vec4f') : ''}
return written;
}`;
  const stage = (text: string) => ({ source: head + renamed(text, 'draw.vectors'), entryPoint: 'main' });
  return GpuProgram.from({
    name: 'particles',
    vertex: stage(vertex),
    fragment: stage(fragment),
    gpuLayout: [layoutOf(material)],
  });
}
