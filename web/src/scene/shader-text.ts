// The pieces of shader that every host puts around a material's functions.
import type { Language, Material, TextureSource } from './materials.js';

/** The line for each number below `count`. */
export const lines = (count: number, line: (k: number) => string) =>
  Array.from({ length: count }, (_, k) => `${line(k)}\n`).join('');

export const holdsWords = (source: TextureSource) => source === 'instances' || source === 'lists';

/** Only vertices read the instances, and only pixels read the rest. */
export const unitsOf = (material: Material, stage: 'vertex' | 'fragment') =>
  material.textures.flatMap(({ source }, unit) =>
    (source === 'instances') === (stage === 'vertex') ? unit : [],
  );

export const vectorsOf = (material: Material) => material.facts.uniforms.length / 4;

export function glslUniforms(material: Material, stage: 'vertex' | 'fragment'): string {
  const samplers = unitsOf(material, stage).map(
    (unit) =>
      `uniform highp ${holdsWords(material.textures[unit]!.source) ? 'u' : ''}sampler2D texture${unit};\n`,
  );
  return `uniform highp vec4 hostDraw[${vectorsOf(material)}];\n${samplers.join('')}`;
}

/** For a host that has its own names for the uniforms. */
export function renamed(
  text: string,
  hostDraw: string,
  texture?: (unit: number, isSampler: boolean) => string,
): string {
  return text
    .replaceAll('hostDraw', hostDraw)
    .replace(
      /\b(texture|sampler)(\d+)\b/g,
      (name, kind, unit) => texture?.(Number(unit), kind === 'sampler') ?? name,
    );
}

/** The call that gives a corner's place. `input` names an attribute of `cornersOf`. */
export function placeCorner(
  material: Material,
  language: Language,
  instance: string,
  input: (name: string) => string,
): string {
  const [whole, none] = language === 'glsl' ? ['uint', 'vec4(0)'] : ['u32', 'vec4f()'];
  const mesh = material.form === 'mesh' ? [input('meshFirst'), input('meshSecond')] : [none, none];
  return `placeCorner(${whole}(${input('position')}.x), ${whole}(${instance}), ${mesh.join(', ')})`;
}
