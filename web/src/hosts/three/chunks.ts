// Puts a material's functions into the shaders of three.js's WebGLRenderer.
import type { Material as ThreeMaterial, Texture } from 'three';
import type { Draw } from '../../scene/draw.js';
import type { Material } from '../../scene/materials.js';
import { glslUniforms, lines, placeCorner } from '../../scene/shader-text.js';

/** Light wraps around what is not solid. */
const wrappedLight = `
#undef RE_Direct
#define RE_Direct(light, at, facing, eye, coat, paint, sum) sum.directDiffuse += light.color * RECIPROCAL_PI * mix(saturate(dot(facing, light.direction)), 1., shadedPixel.translucency)`;

const ownColor = `
vec3 color = shadedPixel.color;
if (hostDraw[13].z == 0.) color = mix(color / 12.92, pow((color + .055) / 1.055, vec3(2.4)), step(.04045, color));
#ifdef STANDARD
if (hostDraw[16].x > 0.) color *= reflectedLight.directDiffuse + reflectedLight.indirectDiffuse;
#endif
gl_FragColor = vec4(color, 1);`;

/** Fog takes light away and lends matter its colour. What it makes of black and of white tells those apart. */
const finish = `
vec3 unfogged = gl_FragColor.rgb, fogged[2];
for (int shade = 0; shade < 2; shade++) {
  gl_FragColor.rgb = vec3(shade);
  #include <fog_fragment>
  fogged[shade] = gl_FragColor.rgb;
}
float haze = 1. - fogged[1].g + fogged[0].g;
gl_FragColor = finishPixel(unfogged, vec4(fogged[0] / max(haze, 1e-6), haze));`;

function edited(shader: string, before: string, chunks: Record<string, string>): string {
  const withChunks = shader.replace(
    /#include <(\w+)>/g,
    (line, name: string) => chunks[name]?.replace('$', line) ?? line,
  );
  return withChunks.replace('void main() {', () => `${before}\nvoid main() {`);
}

const varyingsOf = ({ facts }: Material) => lines(facts.varyings, (k) => `varying vec4 passed${k};`);

function vertexShader(shader: string, material: Material): string {
  const inputs = material.form === 'mesh' ? 'attribute vec4 meshFirst, meshSecond;\n' : '';
  const head =
    glslUniforms(material, 'vertex') + inputs + varyingsOf(material) + material.source('glsl').vertex;
  return edited(shader, head, {
    beginnormal_vertex: 'vec3 objectNormal = vec3(0, 1, 0);',
    begin_vertex: `vec3 transformed = ${placeCorner(material, 'glsl', 'gl_InstanceID', (name) => name)};
${lines(material.facts.varyings, (k) => `passed${k} = passed.v${k};`)}`,
    ...(material.form === 'screen' && { project_vertex: '$\ngl_Position = vec4(transformed, 1);' }),
  });
}

function fragmentShader(shader: string, material: Material): string {
  const head = glslUniforms(material, 'fragment') + varyingsOf(material) + material.source('glsl').fragment;
  const coversScreen = material.form === 'screen';
  return edited(shader, head + wrappedLight, {
    clipping_planes_fragment: `${coversScreen ? '' : '$'}
${lines(material.facts.varyings, (k) => `passed.v${k} = passed${k};`)}shadePixel();`,
    normal_fragment_maps: 'normal = normalize(shadedPixel.normal);',
    opaque_fragment: ownColor,
    fog_fragment: finish + (coversScreen ? '\ngl_FragDepth = shadedPixel.matter;' : ''),
  });
}

/** A material for shadows takes only the corners. */
export function extendForWebGL(target: ThreeMaterial, draw: Draw<Texture>): void {
  const { material } = draw;
  target.customProgramCacheKey = () => Object.values(material.source('glsl')).join('');
  target.onBeforeCompile = (shader) => {
    shader.uniforms.hostDraw = { value: draw.uniforms };
    draw.textures.forEach((_, unit) => {
      shader.uniforms[`texture${unit}`] = {
        get value() {
          return draw.textures[unit] ?? null;
        },
      };
    });
    shader.vertexShader = vertexShader(shader.vertexShader, material);
    if (!('isMeshDepthMaterial' in target || 'isMeshDistanceMaterial' in target))
      shader.fragmentShader = fragmentShader(shader.fragmentShader, material);
  };
}
