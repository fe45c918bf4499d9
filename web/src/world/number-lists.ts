// Sets parameters that are lists of numbers. Sound and sensors do that in every frame, so it makes no garbage.
import type { Status } from '#engine';
import type { Bridge } from './bridge.js';
import type { Params } from './types.js';
import { checkNumbers, type WireParam } from './wire.js';

/** The place of the list of that name among an effect's parameters, or -1. */
function placeOf(name: string, declared: readonly WireParam[]): number {
  for (let place = 0; place < declared.length; place++) {
    if (declared[place]!.isList && declared[place]!.name === name) return place;
  }
  return -1;
}

/** Whether `values` holds some such lists and nothing else. It throws if one of them will not do. */
export function checkLists(values: Params, declared: readonly WireParam[]): boolean {
  let count = 0;
  for (const name in values) {
    const place = placeOf(name, declared);
    if (place < 0) return false;
    checkNumbers(values[name], declared[place]!);
    count++;
  }
  return count > 0;
}

/** Of values that `checkLists` has passed. */
export function setLists(
  bridge: Bridge,
  play: number,
  values: Params,
  declared: readonly WireParam[],
): Status {
  const { engine, idle } = bridge;
  let status: Status = engine.Status.ok;
  for (const name in values) {
    const numbers = values[name] as ArrayLike<number>;
    engine.HEAPF32.set(numbers, engine.listAddress() / Float32Array.BYTES_PER_ELEMENT);
    if (status === engine.Status.ok)
      status = engine.setList(idle, play, placeOf(name, declared), numbers.length);
  }
  return status;
}
