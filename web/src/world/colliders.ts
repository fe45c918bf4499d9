// The solids that belong to a world.
import type { Status, WorldCollider as NativeCollider } from '#engine';
import { checkNoOptions, checkNumber, checkObject, refuse } from '../check.js';
import { MAGNITUDE } from '../effect/limits.js';
import type { Bridge } from './bridge.js';
import { checkTurn, turnFields, type TurnOptions, wireTurn } from './turns.js';
import type { Vec3 } from './types.js';
import { checkPlace } from './wire.js';

/** All of a world's collider but its type. Each type has only some of these. */
export interface ColliderChanges extends TurnOptions {
  /** Its middle, a point on a plane, or the middle of a height field at height 0. Default `[0, 0, 0]`. */
  center?: Vec3 | undefined;
  /** The direction that a plane's open side faces. Default `[0, 1, 0]`. */
  normal?: Vec3 | undefined;
  /** Of a box. Of a height field: its width, what multiplies its heights, and its depth. Default `[1, 1, 1]`. */
  size?: Vec3 | undefined;
  /** Of a sphere or a capsule. Default 1. */
  radius?: number | undefined;
  /** Between the centres of a capsule's ends, along its y. Default 1. */
  length?: number | undefined;
  /** Of a height field: rows from -z to +z, each from -x to +x. From 2 to 4,097 each way. */
  heights?: readonly ArrayLike<number>[] | undefined;
}

export interface ColliderOptions extends ColliderChanges {
  type: 'plane' | 'sphere' | 'box' | 'capsule' | 'heightField';
}

/** A solid that types with a collider of the type `world` hit. Once it is removed, its methods do nothing. */
export interface AddedCollider {
  /** Changes some fields. It moves and turns during the next `step` or `advance`, and pushes what it meets. */
  set(changes: ColliderChanges): void;
  remove(): void;
}

const fieldsOf = {
  plane: ['normal'],
  sphere: ['radius'],
  box: ['size'],
  capsule: ['radius', 'length'],
  heightField: ['size', 'heights'],
};
const longestSide = 4097;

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
    heights: heights === undefined ? heights : checkHeights(heights),
  };
  return next.normal.some(Boolean) ? next : refuse('normal', 'a direction, not three zeros', normal);
}

/** `settle` follows each change, and throws if it failed. */
export function addCollider(
  bridge: Bridge,

  options: ColliderOptions,
  settle: (status: Status) => void,
): AddedCollider {
  const { engine } = bridge;
  const { type } = checkObject(options, 'collider');
  if (!Object.hasOwn(fieldsOf, type)) refuse('type', `one of ${Object.keys(fieldsOf).join(', ')}`, type);
  const fields = ['center', ...turnFields, ...fieldsOf[type]];
  checkObject(options, 'collider', ['type', ...fields]);
  if (type === 'heightField' && options.heights === undefined) checkHeights(undefined);
  const plain: NativeCollider = {
    ...{ type: engine.ColliderType[type], ...wireTurn([0, 0, 0]), radius: 1, length: 1, heights: undefined },
    ...{ center: [0, 0, 0], normal: [0, 1, 0], size: [1, 1, 1] },
  };
  const first = changed(plain, options);
  const { status, value: id } = engine.addCollider(bridge.idle, first);
  settle(status);
  const find = () => (bridge.isOpen ? engine.collider(bridge.native, id) : undefined);
  return {
    set(changes, extra?: unknown) {
      checkNoOptions(extra, 'set');
      const solid = find();
      const next = changed(solid ?? plain, checkObject(changes, 'changes', fields));
      if (solid) settle(engine.setCollider(bridge.idle, id, next));
    },
    remove(extra?: unknown) {
      checkNoOptions(extra, 'remove');
      if (find()) settle(engine.removeCollider(bridge.idle, id));
    },
  };
}
