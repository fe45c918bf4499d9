// The solids that belong to a world.
import type { Status, WorldCollider as NativeCollider } from '#engine';
import { checkInteger, checkNoOptions, checkNumber, checkObject, refuse } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import { checkTriangles, type Triangles } from '../effect/triangles.js';
import type { GeometryLike, VectorLike } from '../host-values.js';
import type { Bridge } from './bridge.js';
import { type Matrix, wireParent } from './parents.js';
import { checkTurn, turnFields, type TurnOptions, wireTurn } from './turns.js';
import { checkPlace } from './wire.js';

export type LayerList = readonly number[] | { readonly mask: number };

/** Four bytes for each pixel, in rows from the top. */
export interface MaskImage {
  readonly width: number;
  readonly height: number;
  readonly data: ArrayLike<number>;
}

/** All of a world's collider but its type. Each type has only some of these. */
export interface ColliderChanges extends TurnOptions {
  /** Its middle, a point on a plane, or the middle of a height field at height 0. Default `[0, 0, 0]`. */
  center?: VectorLike | undefined;
  /** The direction that a plane's open side faces. Default `[0, 1, 0]`. */
  normal?: VectorLike | undefined;
  /** Of a box or a mask. Of a height field: its width, what multiplies its heights, and its depth. It multiplies a mesh. Default `[1, 1, 1]`. */
  size?: VectorLike | undefined;
  /** Of a sphere or a capsule. Default 1. */
  radius?: number | undefined;
  /** Between the centres of a capsule's ends, along its y. Default 1. */
  length?: number | undefined;
  /** Of a height field: rows from -z to +z, each from -x to +x. From 2 to 4,097 each way. */
  heights?: readonly ArrayLike<number>[] | undefined;
  /** Of a mask: a picture, such as an `ImageData`, of up to 4,194,304 pixels. What is opaque is solid. */
  image?: MaskImage | undefined;
  /** The layers that it is in, from 0 to 31, or a `Layers` of three.js. In none, nothing hits it. Default `[0]`. */
  layers?: LayerList | undefined;
}

export interface ColliderOptions extends ColliderChanges {
  type: 'plane' | 'sphere' | 'box' | 'capsule' | 'heightField' | 'mesh' | 'mask';
  /** Of a mesh: x, y and z of each corner. */
  positions?: Triangles['positions'] | undefined;
  /** Of a mesh: three corners for each triangle. Without them, each three corners in turn make one. */
  indices?: Triangles['indices'];
  /** Of a mesh, in place of those two: a `BufferGeometry`, or an object that has them. */
  geometry?: GeometryLike | Triangles | undefined;
  /** Anything of yours, such as the enemy that it stands for. Its handle keeps it. */
  object?: unknown;
}

/** A solid that types with a collider of the type `world` hit. Once it is removed, its methods do nothing. */
export interface AddedCollider {
  /** As the option. In a host, it is by default the object that it follows. */
  readonly object: unknown;
  /** Changes some fields. It moves and turns during the next `step` or `advance`, and pushes what it meets. */
  set(changes: ColliderChanges): void;
  /** Jumps to `center`, and to wherever else it was set or its parent has gone, and pushes nothing on the way. */
  teleport(center?: VectorLike): void;
  remove(): void;
}

const fieldsOf = {
  plane: ['normal'],
  sphere: ['radius'],
  box: ['size'],
  capsule: ['radius', 'length'],
  heightField: ['size', 'heights'],
  mesh: ['size'],
  mask: ['size', 'image'],
};
const meshFields = ['positions', 'indices', 'geometry'];
const longestSide = 4097;
const mostPixels = 2 ** 22;

function checkHeights(rows: unknown): NativeCollider['heights'] {
  const isSide = (length: unknown): length is number =>
    typeof length === 'number' && length > 1 && length <= longestSide;
  if (!Array.isArray(rows) || !isSide(rows.length)) refuse('heights', `from 2 to ${longestSide} rows`, rows);
  const columns = (rows[0] as ArrayLike<number> | undefined)?.length;
  if (!isSide(columns)) refuse('heights[0]', `a row of from 2 to ${longestSide} numbers`, rows[0]);
  const values = new Float32Array(rows.length * columns);
  for (let z = 0; z < rows.length; z++) {
    const row = rows[z] as ArrayLike<number> | undefined;
    const path = `heights[${z}]`;
    if (row?.length !== columns) refuse(path, `a row of ${columns} numbers, as the first is`, row);
    for (let x = 0; x < columns; x++)
      values[z * columns + x] = checkNumber(row[x], path, -MAGNITUDE, MAGNITUDE);
  }
  return { columns, values };
}

function checkImage(image: MaskImage | undefined): MaskImage {
  const { width, height, data } = checkObject(image!, 'image');
  checkInteger(width, 'image.width', 1, mostPixels);
  checkInteger(height, 'image.height', 1, Math.floor(mostPixels / width));
  if (data?.length !== 4 * width * height)
    refuse('image.data', `${4 * width * height} bytes, four for each pixel`, data);
  return { width, height, data };
}

/** Gives their mask. */
export function checkLayers(layers: LayerList): number {
  const mask = Array.isArray(layers)
    ? layers.reduce((all: number, layer, i) => all | (1 << checkInteger(layer, `layers[${i}]`, 0, 31)), 0)
    : (layers as { mask?: number } | null)?.mask;
  return Number.isInteger(mask) ? mask! >>> 0 : refuse('layers', 'a Layers, or a list such as [1]', layers);
}

function trianglesOf({ geometry, positions, indices }: ColliderOptions) {
  if (geometry === undefined) return checkTriangles({ positions: positions!, indices }, '');
  if (positions ?? indices) refuse('geometry', 'none beside `positions` and `indices`', geometry);
  return checkTriangles(geometry, 'geometry.');
}

function changed(solid: NativeCollider, changes: ColliderChanges): NativeCollider {
  const { center = solid.center, normal = solid.normal, size = solid.size, heights } = changes;
  const { radius = solid.radius, length = solid.length } = changes;
  const turn = checkTurn(changes);
  const next = {
    ...solid,
    ...(turn && wireTurn(turn)),
    center: checkPlace(center, 'center'),
    normal: checkPlace(normal, 'normal'),
    size: checkPlace(size, 'size', 0),
    radius: checkNumber(radius, 'radius', 0, MAGNITUDE),
    length: checkNumber(length, 'length', 0, MAGNITUDE),
    layers: changes.layers === undefined ? solid.layers : checkLayers(changes.layers),
    heights: heights === undefined ? heights : checkHeights(heights),
    image: changes.image === undefined ? undefined : checkImage(changes.image),
  };
  return next.normal.some(Boolean) ? next : refuse('normal', 'a direction, not three zeros', normal);
}

/** The colliders of one world. */
export class Colliders {
  #byId = new Map<number, AddedCollider>();
  readonly #ids = new WeakMap<AddedCollider, number>();

  /** `settle` follows each change, and throws if it failed. */
  constructor(
    private readonly bridge: Bridge,
    private readonly settle: (status: Status) => void,
  ) {}

  /** Those that are not removed. A restore sets those that its snapshot had. */
  get all(): AddedCollider[] {
    return [...this.#byId.values()];
  }

  set all(colliders: readonly AddedCollider[]) {
    this.#byId = new Map(colliders.map((collider) => [this.#ids.get(collider)!, collider]));
  }

  find(id: number): AddedCollider | undefined {
    return this.#byId.get(id);
  }

  /** Undefined once it is removed. */
  idOf(collider: AddedCollider): number | undefined {
    const id = this.#ids.get(collider)!;
    return this.#byId.has(id) ? id : undefined;
  }

  /** With a parent, the options place it in the space of that. */
  add(options: ColliderOptions, parent?: Matrix): AddedCollider {
    const { bridge, settle } = this;
    const { engine } = bridge;
    const { type } = checkObject(options, 'collider');
    if (!Object.hasOwn(fieldsOf, type)) refuse('type', `one of ${Object.keys(fieldsOf).join(', ')}`, type);
    const fields = ['center', ...turnFields, ...fieldsOf[type], 'layers'];
    checkObject(options, 'collider', ['type', ...fields, ...(type === 'mesh' ? meshFields : []), 'object']);
    if (type === 'heightField' && options.heights === undefined) checkHeights(undefined);
    if (type === 'mask') checkImage(options.image);
    const plain: NativeCollider = {
      ...{
        type: engine.ColliderType[type],
        ...wireTurn([0, 0, 0]),
        radius: 1,
        length: 1,
        heights: undefined,
        image: undefined,
      },
      ...{ center: [0, 0, 0], normal: [0, 1, 0], size: [1, 1, 1], layers: 1 },
    };
    const first = changed(plain, options);
    const triangles = type === 'mesh' ? trianglesOf(options) : undefined;
    const { status, value: id } = engine.addCollider(bridge.idle, first, triangles, wireParent(parent));
    settle(status);

    const find = () => (bridge.isOpen ? engine.collider(bridge.native, id) : undefined);
    const collider: AddedCollider = {
      object: options.object,
      set(changes, extra?: unknown) {
        checkNoOptions(extra, 'set');
        const solid = find();
        const next = changed(solid ?? plain, checkObject(changes, 'changes', fields));
        if (solid) settle(engine.setCollider(bridge.idle, id, next));
      },
      teleport(center, extra?: unknown) {
        checkNoOptions(extra, 'teleport');
        if (center !== undefined) collider.set({ center });
        if (find()) settle(engine.teleportCollider(bridge.idle, id));
      },
      remove: (extra?: unknown) => {
        checkNoOptions(extra, 'remove');
        if (find()) settle(engine.removeCollider(bridge.idle, id));
        this.#byId.delete(id);
      },
    };
    this.#byId.set(id, collider);
    this.#ids.set(collider, id);
    return collider;
  }
}
