// Puts a material's functions into the node materials of three.js's WebGPURenderer, on either of its back ends.
// That makes a node material of a plain one, and copies over these nodes and methods.
import type { WebGPURenderer } from 'three/webgpu';
import type { Language, Material } from '../../scene/materials.js';
import { holdsWords, placeCorner, renamed, unitsOf, vectorsOf } from '../../scene/shader-text.js';
import { type Builder, type Node, type NodeKit, nodeKitOf, type NodeMaterial } from './node-kit.js';

const languageOf = ({ renderer }: Builder): Language =>
  'isWebGPUBackend' in renderer.backend ? 'wgsl' : 'glsl';

/** For text that is GLSL but for its types. */
const spelt = (text: string, builder: Builder) =>
  languageOf(builder) === 'glsl' ? text : text.replace(/\bvec[34]\b/g, '$&f');

/** The uniforms of one stage, and what declares its functions over their names. */
function stageOf(kit: NodeKit, material: Material, stage: 'vertex' | 'fragment') {
  const numbers = kit.reference('draw.uniforms', 'vec4', vectorsOf(material));
  const textures = new Map(
    unitsOf(material, stage).map((unit) => [unit, kit.reference(`draw.textures.${unit}`, 'texture')]),
  );
  const declared = new WeakSet<Builder>();
  const declare = (builder: Builder) => {
    if (declared.has(builder)) return;
    declared.add(builder);
    const names = new Map<number, string>();
    for (const [unit, { node }] of textures) {
      const { source } = material.textures[unit]!;
      // three.js would give none to a texture of pixel art.
      if (
        !holdsWords(source) &&
        source !== 'sceneDepth' &&
        source !== 'front' &&
        languageOf(builder) === 'wgsl'
      )
        builder.addSamplerNode(node);
      names.set(unit, node.build(builder, 'property'));
    }
    const hostDraw = numbers.node.build(builder, 'property');
    const litByHost = `${languageOf(builder) === 'glsl' ? 'bool isLitByHost()' : 'fn isLitByHost() -> bool'} { return hostDraw[16].x > 0.; }`;
    const text = material.source(languageOf(builder))[stage] + litByHost;
    const code = renamed(
      text,
      hostDraw,
      (unit, isSampler) => names.get(unit) + (isSampler ? '_sampler' : ''),
    );
    (builder.codes[stage] ??= []).push({ code });
  };
  return { uniforms: [numbers, ...textures.values()], declare };
}

function cornerNode(kit: NodeKit, material: Material): Node {
  const { uniforms, declare } = stageOf(kit, material, 'vertex');
  const write = (_: string[], builder: Builder) => {
    declare(builder);
    const input = (name: string) => builder.getAttribute(name, name === 'position' ? 'vec3' : 'vec4').name;
    return placeCorner(material, languageOf(builder), builder.getInstanceIndex(), input);
  };
  return kit.text('vec3', [], write, uniforms);
}

/** Shades the pixel, and gives white, so that what three.js then works out is the light on it. */
function pixelNode(kit: NodeKit, material: Material): Node {
  const { uniforms, declare } = stageOf(kit, material, 'fragment');
  const varyings = Array.from({ length: material.facts.varyings }, (_, k) =>
    kit.text('vec4', [], () => `passed.v${k}`).toVarying(),
  );
  const write = (names: string[], builder: Builder) => {
    declare(builder);
    names.forEach((name, k) => builder.addLineFlowCode(`passed.v${k} = ${name}`));
    builder.addLineFlowCode('shadePixel()');
    return spelt('vec4(1)', builder);
  };
  return kit.text('vec4', varyings, write, uniforms);
}

interface Lighting {
  lightDirection: Node;
  lightColor: Node;
  irradiance: Node;
  reflectedLight: Record<'directDiffuse' | 'indirectDiffuse', Node>;
}

/** Diffuse light alone, which wraps around what is not solid. */
function lightingModel(kit: NodeKit): object {
  const physical = kit.standard.setupLightingModel();
  const base = Object.getPrototypeOf(Object.getPrototypeOf(physical)) as object;
  const share = (toward = '') =>
    `mix(max(dot(normalize(shadedPixel.normal), ${toward}), 0.), 1., shadedPixel.translucency)`;
  return Object.assign(Object.create(base) as object, {
    isRequired: () => true,
    direct({ lightDirection, lightColor, reflectedLight }: Lighting) {
      const light = kit.text(
        'vec3',
        [lightDirection, lightColor],
        ([toward, color]) => `(${color} * (${share(toward)} * ${1 / Math.PI}))`,
      );
      reflectedLight.directDiffuse.addAssign(light);
    },
    indirect({ context: { irradiance, reflectedLight } }: { context: Lighting }) {
      const light = kit.text('vec3', [irradiance], ([around]) => `(${around} * ${1 / Math.PI})`);
      reflectedLight.indirectDiffuse.addAssign(light);
    },
  });
}

/** Fog takes light away and lends matter its colour. What it makes of black and of white tells those apart. */
function fogNode(kit: NodeKit, material: NodeMaterial, builder: Builder): Node {
  const { fogNode: fog } = builder;
  if (!fog || !material.fog) return kit.text('vec4', [], () => spelt('vec4(0)', builder));
  const fogged = [0, 1].map((shade) => {
    builder.fogNode = fog.isolate();
    const plain = kit.text('vec4', [], () => spelt(`vec4(${shade})`, builder));
    return material.setupFog(builder, plain).toVar();
  });
  builder.fogNode = fog;
  return kit.text('vec4', fogged, ([black, white]) => {
    const haze = `(1. - ${white}.g + ${black}.g)`;
    return spelt(`vec4(${black}.rgb / max(${haze}, 1e-6), ${haze})`, builder);
  });
}

function nodesOf(kit: NodeKit, material: Material): object {
  const corner = cornerNode(kit, material);
  const pixel = pixelNode(kit, material);
  return {
    positionNode: corner,
    colorNode: pixel,
    ...(material.facts.isLit && {
      normalNode: kit.text('vec3', [], () => 'normalize(shadedPixel.normal)'),
      setupLightingModel: () => lightingModel(kit),
    }),
    ...(material.form === 'screen' && {
      vertexNode: kit.text('vec4', [corner], ([place], builder) => spelt(`vec4(${place}, 1)`, builder)),
      depthNode: kit.text('float', [pixel], () => 'shadedPixel.matter'),
    }),
    setupOutput(this: NodeMaterial, builder: Builder, lit: Node): Node {
      return kit.text('vec4', [lit.toVar(), fogNode(kit, this, builder)], ([light, fog]) => {
        const share = `mix(vec3(1), ${light}.rgb, ${languageOf(builder) === 'glsl' ? 'float' : 'f32'}(isLitByHost()))`;
        return spelt(`finishPixel(shadedPixel.color * ${share}, ${fog})`, builder);
      });
    },
  };
}

let sharedKit: NodeKit | undefined;
/** The draws of one material share its nodes, and so its shaders. */
const known = new WeakMap<Material, object>();

export function extendForNodes(target: object, material: Material, renderer: WebGPURenderer): void {
  if (!known.has(material)) known.set(material, nodesOf((sharedKit ??= nodeKitOf(renderer)), material));
  Object.assign(target, known.get(material));
}
