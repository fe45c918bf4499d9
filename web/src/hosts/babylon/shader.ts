// Puts a material's functions into the shaders of Babylon.js's standard material, in either language.
import type { Language, Material } from '../../scene/materials.js';
import {
  glslUniforms,
  holdsWords,
  lines,
  placeCorner,
  renamed,
  unitsOf,
  vectorsOf,
} from '../../scene/shader-text.js';

type Stage = 'vertex' | 'fragment';

/** What the languages spell differently. */
const spellings = {
  glsl: {
    declare: (kind: string, name: string) => `${kind} vec4 ${name};`,
    global: (name: string) => `float ${name};`,
    fogFunction: 'float matterFog(float clear)',
    ...{
      vec3: 'vec3',
      vec4: 'vec4',
      input: '',
      output: '',
      given: '',
      uniform: '',
      instance: 'gl_InstanceID',
    },
    ...{ toGamma: 'toGammaSpace', clip: 'gl_Position', pixel: 'gl_FragCoord', depth: 'gl_FragDepth' },
  },
  wgsl: {
    declare: (kind: string, name: string) => `${kind} ${name}: vec4f;`,
    global: (name: string) => `var<private> ${name}: f32;`,
    fogFunction: 'fn matterFog(clear: f32) -> f32',
    ...{
      vec3: 'vec3f',
      vec4: 'vec4f',
      input: 'vertexInputs.',
      output: 'vertexOutputs.',
      given: 'fragmentInputs.',
    },
    ...{ uniform: 'uniforms.', instance: 'vertexInputs.instanceIndex', toGamma: 'toGammaSpaceVec3' },
    ...{
      clip: 'vertexOutputs.position',
      pixel: 'fragmentInputs.position',
      depth: 'fragmentOutputs.fragDepth',
    },
  },
};

function wgslUniforms(material: Material, stage: Stage): string {
  const textures = unitsOf(material, stage).map((unit) => {
    const { source } = material.textures[unit]!;
    const hasSampler = !holdsWords(source) && source !== 'sceneDepth' && source !== 'front';
    return `var texture${unit}: texture_2d<${holdsWords(source) ? 'u32' : 'f32'}>;\n${hasSampler ? `var texture${unit}Sampler: sampler;\n` : ''}`;
  });
  return `uniform hostDraw: array<vec4f, ${vectorsOf(material)}>;\n${textures.join('')}`;
}

function definitions(material: Material, language: Language, stage: Stage): string {
  // Babylon.js takes any line with one of these words in it for a declaration.
  const text = material.source(language)[stage];
  const functions = text.replaceAll('varyings', 'carried').replaceAll('attributes', 'given');
  const varyings = lines(material.facts.varyings, (k) =>
    spellings[language].declare('varying', `passed${k}`),
  );
  if (language === 'glsl') return glslUniforms(material, stage) + varyings + functions;
  const named = renamed(
    functions,
    'uniforms.hostDraw',
    (unit, isSampler) => `texture${unit}${isSampler ? 'Sampler' : ''}`,
  );
  return wgslUniforms(material, stage) + varyings + named;
}

export function vertexCode(material: Material, language: Language): Record<string, string> {
  const { declare, input, output, instance, clip, vec4 } = spellings[language];
  const inputs =
    material.form === 'mesh'
      ? ['meshFirst', 'meshSecond'].map((name) => `${declare('attribute', name)}\n`)
      : [];
  return {
    CUSTOM_VERTEX_DEFINITIONS: inputs.join('') + definitions(material, language, 'vertex'),
    CUSTOM_VERTEX_UPDATE_POSITION: `positionUpdated = ${placeCorner(material, language, instance, (name) => input + name)};
${lines(material.facts.varyings, (k) => `${output}passed${k} = passed.v${k};`)}`,
    ...(material.form === 'screen' && { CUSTOM_VERTEX_MAIN_END: `${clip} = ${vec4}(positionUpdated, 1.);` }),
  };
}

/** The standard material works in sRGB, and makes that linear at its end where a post-process wants it so. */
function litColor({ facts }: Material, language: Language): string {
  const { vec3, vec4, toGamma, uniform } = spellings[language];
  const lit = `if (${uniform}hostDraw[16].x > 0.) { color = ${vec4}(color.rgb * (diffuseBase + ${uniform}vAmbientColor), 1.); }`;
  return `color = ${vec4}(max(shadedPixel.color, ${vec3}(0.)), 1.);
#ifdef IMAGEPROCESSINGPOSTPROCESS
color = ${vec4}(${toGamma}(color.rgb), 1.);
#endif
${facts.isLit ? lit : ''}`;
}

export function fragmentCode(material: Material, language: Language): Record<string, string> {
  const { global, fogFunction, vec4, given, uniform, pixel, depth } = spellings[language];
  const { facts, form, role, blend } = material;
  // What multiplies is a filter, and no light.
  const isFilter = blend === 'multiply';
  const toWorld = language === 'glsl' ? 'uniform mat4 viewToWorld;' : 'uniform viewToWorld: mat4x4f;';
  const finished = `finishPixel(${isFilter ? 'shadedPixel.color' : 'color.rgb'}, ${vec4}(0., 0., 0., lostInFog))`;
  return {
    CUSTOM_FRAGMENT_BEGIN: `${global('translucency')}\n${global('lostInFog')}`,
    // Fog takes light away, and lends its colour only to matter.
    CUSTOM_FRAGMENT_DEFINITIONS: `${toWorld}\n${definitions(material, language, 'fragment')}
${fogFunction} {
lostInFog = (1. - clear) * ${isFilter ? '1.' : '(1. - shadedPixel.matter)'};
return clear / max(1. - lostInFog, 1e-6);
}`,
    CUSTOM_FRAGMENT_MAIN_BEGIN: `${lines(facts.varyings, (k) => `passed.v${k} = ${given}passed${k};`)}shadePixel();
lostInFog = 0.;`,
    '!=CalcFogFactor\\(\\);': '=matterFog(CalcFogFactor());',
    ...(facts.isLit && {
      CUSTOM_FRAGMENT_BEFORE_LIGHTS: `normalW = normalize((${uniform}viewToWorld * ${vec4}(shadedPixel.normal, 0.)).xyz);
translucency = shadedPixel.translucency;`,
      // Light wraps around what is not solid.
      '!=(max\\(0\\.,dot\\(vNormal,lightVectorW\\)\\));': '=mix($1, 1., translucency);',
    }),
    CUSTOM_FRAGMENT_BEFORE_FOG: litColor(material, language),
    CUSTOM_FRAGMENT_BEFORE_FRAGCOLOR: `color = ${role === 'front' ? `${vec4}(${pixel}.z)` : finished};
${form === 'screen' ? `${depth} = shadedPixel.matter;` : ''}`,
  };
}
