// The few classes of three.js's node system that particles need.
//
// They are reached through the renderer. To import them from `three/webgpu` would put that into every bundle,
// and would not resolve at all in the oldest releases of three.js.
import { REVISION } from 'three';
import type { WebGPURenderer } from 'three/webgpu';
import { refuseRenderer } from '../common/adapter.js';

/** As much of a node as is used here. */
export interface Node {
  build(builder: Builder, output: string): string;
  getNodeType(builder: Builder): string;
  toVar(): Node;
  toVarying(): Node;
  isolate(): Node;
  addAssign(other: Node): Node;
}

export interface NodeMaterial {
  readonly fog: boolean;
  setupNormal(): Node & { getCache(property: string, type: string): Node };
  setupLightingModel(): object;
  setupFog(builder: Builder, color: Node): Node;
}

/** A uniform that each mesh has a value of its own for. */
export interface Reference extends Node {
  readonly node: Node;
}

export interface Builder {
  readonly renderer: WebGPURenderer;
  codes: Partial<Record<string, { code: string }[]>>;
  fogNode: Node | null;
  addLineFlowCode(code: string): void;
  addSamplerNode(texture: Node): void;
  getAttribute(name: string, type: string): { name: string };
  getInstanceIndex(): string;
}

export interface NodeKit {
  /** What a `MeshStandardMaterial` becomes. */
  readonly standard: NodeMaterial;
  /** Source text as a node. `write` is given the text of its inputs, and must name the `uniforms` itself. */
  text(
    type: string,
    inputs: Node[],
    write: (texts: string[], builder: Builder) => string,
    uniforms?: Node[],
  ): Node;
  /** `path` leads from a mesh. With a count, it is an array. */
  reference(path: string, type: string, count?: number): Reference;
}

type NodeClass = new (type: string) => Node;
type ReferenceClass = new (path: string, type: string, object: null, count: number | null) => Reference;

const parentOf = (instance: object) => Object.getPrototypeOf(instance.constructor) as unknown;

export function nodeKitOf(renderer: WebGPURenderer): NodeKit {
  if (Number(REVISION) < 188)
    refuseRenderer(
      `the WebGPURenderer of three.js r${REVISION}`,
      'Use three.js 0.188 or later, or a WebGLRenderer.',
    );
  const Standard = renderer.library.getMaterialNodeClass(
    'MeshStandardMaterial',
  ) as unknown as new () => NodeMaterial;
  const standard = new Standard();
  const materialNode = standard.setupNormal();
  const Reference = parentOf(materialNode.getCache('opacity', 'float')) as ReferenceClass;

  class Text extends (parentOf(materialNode) as NodeClass) {
    constructor(
      type: string,
      private readonly inputs: Node[],
      private readonly write: Parameters<NodeKit['text']>[2],
      readonly uniforms: Node[],
    ) {
      super(type);
    }

    generate(builder: Builder): string {
      const texts = this.inputs.map((input) => input.build(builder, input.getNodeType(builder)));
      return this.write(texts, builder);
    }
  }

  return {
    standard,
    text: (type, inputs, write, uniforms = []) => new Text(type, inputs, write, uniforms),
    reference: (path, type, count) => new Reference(path, type, null, count ?? null),
  };
}
