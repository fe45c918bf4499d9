// What one camera sees of a world: a pool of the host's meshes, one for each draw.
import type { Engine } from '../engine/load.js';
import type { World } from '../world/index.js';
import { internalsOf } from '../world/internals.js';
import type { Compute, ComputedInstances } from './computed.js';
import { Draw } from './draw.js';
import { InstanceTextures, type TextureBinder } from './instance-textures.js';
import type { LookTextures } from './look-textures.js';
import type { Material, Materials } from './materials.js';
import type { NamedItems } from './named.js';
import type { TextureKit } from './texture-kit.js';
import { type SceneCamera, SceneTable, texelsInRow } from './scene-table.js';

/** What all the cameras that see one world share. */
export interface SharedByViews<Texture> {
  readonly world: World;
  readonly engine: Engine;
  readonly kit: TextureKit<unknown, Texture>;
  readonly materials: Materials;
  readonly textures: LookTextures<unknown, Texture>;
  readonly bindForGpu?: TextureBinder<Texture> | undefined;
  readonly compute?: Compute<Texture> | undefined;
}

/** A host's mesh, with a material that is made from one of ours. */
export interface DrawMesh<Texture> {
  readonly draw: Draw<Texture>;
  /** Takes on what its draw now says, also that it is not shown. */
  sync(): void;
  dispose(): void;
}

/** The particles that are instances of one of the host's own meshes. The arrays are good until the engine is next called. */
export interface MeshInstances {
  readonly count: number;
  readonly matrices: Float32Array;
  /** RGBA, in sRGB. */
  readonly colors: Float32Array;
  readonly layers: number;
  readonly order: number;
}

/** The numbers of `ParticleLights::Light` in native/draw/particle_lights.hpp. */
export const lightFields = { position: 0, range: 3, color: 4, intensity: 7 };

/** Tells a host's sort the order of draws that stand at one depth. */
const nearer = 1 - 1e-5;
/** A host sorts what is behind the camera as if it were far. */
const leastDepth = 1e-3;

const meshOf = <Source>(meshes: NamedItems<Source>, { hostMesh }: Material) =>
  meshes.find(hostMesh, 'look.mesh.host');

interface Pool<Mesh> {
  readonly meshes: Mesh[];
  used: number;
}

export class SceneView<Texture, Mesh extends DrawMesh<Texture>> {
  /** In drawing order. */
  readonly shown: Mesh[] = [];
  readonly #table: SceneTable;
  readonly #instances: InstanceTextures<Texture>;
  readonly #pools = new Map<Material, Pool<Mesh>>();
  #computed: ComputedInstances<Texture> | undefined;

  constructor(
    private readonly world: SharedByViews<Texture>,
    private readonly createMesh: (draw: Draw<Texture>) => Mesh,
  ) {
    this.#table = new SceneTable(world.engine);
    this.#instances = new InstanceTextures(world.engine, world.kit, this.#table);
  }

  get uploadedBytes(): number {
    return this.#table.rows * texelsInRow * 16;
  }

  /** A material is left out if it stands in for one of the host's `meshes`. */
  plan(camera: SceneCamera, meshes?: NamedItems<unknown>): void {
    const { world, shown } = this;
    world.textures.update();
    this.#table.plan(internalsOf(world.world).native, camera);
    this.#instances.update(world.bindForGpu);
    this.#pools.forEach(this.#reset);
    shown.length = 0;
    for (let k = 0; k < this.#table.count('draws'); k++)
      this.#addDraw(this.#table.row('draws', k), camera, meshes);
    this.#computed?.pack();
    for (const material of world.materials.unseen) {
      const draw = this.#take(material, camera, false);
      if (draw) Object.assign(draw, { count: 0, layers: camera.layers });
    }
    this.#pools.forEach(this.#sync);
  }

  forEachMesh<Source>(
    meshes: NamedItems<Source>,
    visit: (source: Source, instances: MeshInstances) => void,
  ): void {
    for (let k = 0; k < this.#table.count('meshes'); k++) {
      const { HEAPU32, HEAPF32 } = this.world.engine;
      const at = this.#table.row('meshes', k);
      const [key = 0, count = 0, matrices = 0, colors = 0, layers = 0] = HEAPU32.subarray(at, at + 5);
      const source = meshOf(meshes, this.world.materials.byKey.get(key)!);
      if (!source) continue;
      visit(source, {
        ...{ count, layers, order: HEAPF32[at + 5]! },
        matrices: HEAPF32.subarray(matrices / 4, matrices / 4 + 16 * count),
        colors: HEAPF32.subarray(colors / 4, colors / 4 + 4 * count),
      });
    }
  }

  /** By `lightFields`. Undefined if fewer particles give light. */
  light(index: number): Float32Array | undefined {
    if (index >= this.#table.count('lights')) return undefined;
    const at = this.#table.row('lights', index);
    return this.world.engine.HEAPF32.subarray(at, at + 8);
  }

  dispose(): void {
    for (const { meshes } of this.#pools.values()) for (const mesh of meshes) mesh.dispose();
    this.#pools.clear();
    this.#instances.dispose();
    this.#computed?.dispose();
    this.#table.dispose();
  }

  #addDraw(at: number, camera: SceneCamera, meshes: NamedItems<unknown> | undefined): void {
    const { engine, materials } = this.world;
    const material = materials.byKey.get(engine.HEAPU32[at]!)!;
    if (material.hostMesh && meshes && meshOf(meshes, material)) return;
    const last = this.shown.at(-1)?.draw;
    const draw = this.#take(material, camera, !!engine.HEAPU32[at + 3]);
    if (!draw) return;
    const { HEAPU32, HEAPF32 } = engine;
    draw.count = HEAPU32[at + 1]!;
    draw.set('extras', HEAPU32[at + 2]!);
    draw.layers = HEAPU32[at + 4]!;
    draw.order = HEAPF32[at + 5]!;
    draw.depth = Math.max(HEAPF32[at + 6]!, leastDepth);
    if (last?.layers === draw.layers && last.order === draw.order)
      draw.depth = Math.min(draw.depth, last.depth * nearer);
    draw.setInputs(HEAPF32, at + 8);
    const [range, ranges] = [HEAPU32[at + 7]! & 0xffff, HEAPU32[at + 7]! >>> 16];
    if (!ranges || material.form === 'screen') return;
    const computed = (this.#computed ??= this.world.compute!.createInstances());
    draw.textures[material.unitOf('instances')] = computed.texture;
    computed.add(draw, { row: HEAPF32[at + 8]!, points: HEAPF32[at + 10]!, range, ranges });
  }

  /** Undefined while a texture is missing. */
  #take(material: Material, camera: SceneCamera, isOnGpu: boolean): Draw<Texture> | undefined {
    if (!this.#pools.has(material)) this.#pools.set(material, { meshes: [], used: 0 });
    const pool = this.#pools.get(material)!;
    const mesh = (pool.meshes[pool.used] ??= this.createMesh(new Draw(material)));
    const { draw } = mesh;
    if (!this.world.textures.bind(draw)) return undefined;
    for (let unit = 0; unit < draw.textures.length; unit++) {
      const { source } = material.textures[unit]!;
      if (source === 'instances' || source === 'lists')
        draw.textures[unit] = this.#instances.texture(isOnGpu && source === 'instances');
    }
    draw.setCamera(camera);
    draw.indirect = undefined;
    this.world.materials.unseen.delete(material);
    pool.used++;
    this.shown.push(mesh);
    return draw;
  }

  readonly #reset = (pool: Pool<Mesh>, material: Material) => {
    pool.used = 0;
    if (this.world.materials.byKey.has(material.facts.key)) return;
    for (const mesh of pool.meshes) mesh.dispose();
    this.#pools.delete(material);
  };

  readonly #sync = ({ meshes, used }: Pool<Mesh>) => {
    for (let k = 0; k < meshes.length; k++) {
      const mesh = meshes[k]!;
      if (k >= used && !mesh.draw.isShown) continue;
      mesh.draw.isShown = k < used;
      mesh.sync();
    }
  };
}
