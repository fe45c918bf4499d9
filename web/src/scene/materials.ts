// The materials of a world's effects, as native/bindings/host_materials.cpp describes them.
import type { CompiledEffect, HostMaterial } from '#engine';
import type { Engine } from '../engine/load.js';
import type { Linker } from '../render/scenery.js';

// Each as its enum in native/compiled/material.hpp.
const forms = ['sprite', 'strip', 'mesh', 'line', 'screen'] as const;
const roles = ['paint', 'shift', 'front', 'body', 'relief', 'composite'] as const;
const blends = ['alpha', 'add', 'multiply', 'screen', 'alpha', 'replace'] as const;
const sources = [
  'picture',
  'bitmap',
  'lists',
  'instances',
  'sceneDepth',
  'sceneColor',
  'front',
  'body',
  'relief',
] as const;

export type Language = 'glsl' | 'wgsl';
export type Blend = (typeof blends)[number];
export type TextureSource = (typeof sources)[number];
/** The roles that draw into targets of their own, which a `composite` then reads. */
export const steps = ['front', 'body', 'relief'] as const;
export type Step = (typeof steps)[number];

/** With the functions of native/compiled/host_source.hpp. */
export interface Source {
  /** Each of the other two starts with these. */
  readonly declarations: string;
  readonly vertex: string;
  readonly fragment: string;
}

export class Material {
  readonly form: (typeof forms)[number];
  readonly role: (typeof roles)[number];
  /** All are premultiplied, and what multiplies gives its filter. */
  readonly blend: Blend;
  /** The name of a mesh of the host's that is to be drawn in its place, or none. */
  readonly hostMesh: string;
  readonly textures: readonly { source: TextureSource; number: number; pictures: number }[];
  readonly #sources: Partial<Record<Language, Source>> = {};

  constructor(
    private readonly engine: Engine,
    readonly effect: CompiledEffect,
    readonly facts: HostMaterial,
  ) {
    this.hostMesh = facts.hostMesh as string;
    this.form = forms[facts.form]!;
    this.role = roles[facts.role]!;
    // A host's haze is drawn straight into the picture, and the weights of a body add up.
    this.blend = this.role === 'shift' ? 'alpha' : this.role === 'body' ? 'add' : blends[facts.blend]!;
    this.textures = facts.textures.map((texture) => ({ ...texture, source: sources[texture.source]! }));
  }

  /** Its colour is light, which takes the scene's fog and its tone mapping. */
  get hasColor(): boolean {
    return this.role === 'paint' || this.role === 'body';
  }

  get isStep(): boolean {
    return (steps as readonly string[]).includes(this.role);
  }

  /** The number of its texture of that source, or -1. */
  unitOf(source: TextureSource): number {
    return this.textures.findIndex((texture) => texture.source === source);
  }

  source(language: Language): Source {
    if (this.#sources[language]) return this.#sources[language];
    const { engine } = this;
    const source = engine.hostSource(this.effect, this.facts.key, engine.Language[language]);
    const { declarations, vertex, surface } = source as Record<keyof typeof source, string>;
    return (this.#sources[language] = {
      declarations,
      vertex: declarations + vertex,
      fragment: declarations + surface,
    });
  }
}

export class Materials implements Linker {
  readonly byKey = new Map<number, Material>();
  /** Those that no host has seen yet, and whose shaders it can make before they are needed. */
  readonly unseen = new Set<Material>();
  /** Whether any effect so far has had a `pointLight`. */
  givesLight = false;
  readonly isLinking = false;

  constructor(private readonly engine: Engine) {}

  link(effect: CompiledEffect): void {
    this.givesLight ||= this.engine.givesLight(effect);
    for (const facts of this.engine.hostMaterials(effect)) {
      const material = new Material(this.engine, effect, facts);
      this.byKey.set(facts.key, material);
      if (material.role === 'paint' && !facts.hostMesh) this.unseen.add(material);
    }
  }

  unlink(effect: CompiledEffect): void {
    for (const [key, material] of this.byKey) {
      if (material.effect !== effect) continue;
      this.byKey.delete(key);
      this.unseen.delete(material);
    }
  }
}
