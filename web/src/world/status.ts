// Turns the engine's `Status` into errors.
import type { Status } from '#engine';
import type { Engine } from '../engine/load.js';
import { SparkfieldError, type SparkfieldErrorCode } from '../errors.js';

type Failure = Exclude<keyof Engine['Status'], 'ok'>;

const failures: Record<Failure, [SparkfieldErrorCode, string]> = {
  invalidEffect: ['invalid-effect', 'The effect is not valid.'],
  invalidArgument: ['invalid-argument', 'The engine refused an argument.'],
  limitExceeded: [
    'limit-exceeded',
    'A world holds at most 65535 plays of an effect, 1024 effects, 65535 colliders and 64 components of your own.',
  ],
  outOfMemory: [
    'out-of-memory',
    'WebAssembly memory has run out. Lower the capacity, or dispose of worlds and snapshots.',
  ],
  reentrantCall: [
    'reentrant-call',
    'A world cannot be changed or read from inside one of its systems. Do it after the step.',
  ],
};

export function failure(name: Failure): SparkfieldError {
  return new SparkfieldError(...failures[name]);
}

/** For any status but `ok`. */
export function errorOf(engine: Engine, status: Status): SparkfieldError {
  return failure((Object.keys(failures) as Failure[]).find((name) => engine.Status[name] === status)!);
}

export function checkStatus(engine: Engine, status: Status): void {
  if (status !== engine.Status.ok) throw errorOf(engine, status);
}

/** The same failure, with what the compiler says is wrong with an effect, if it says anything. */
export function inCompilersWords(
  error: SparkfieldError,
  { problem, path, column }: { problem: unknown; path: unknown; column: number },
): SparkfieldError {
  if (!problem) return error;
  return new SparkfieldError(error.code, (problem as string).replace(/[^?]$/, '$&.'), {
    path: (path as string) || undefined,
    column: column || undefined,
  });
}
