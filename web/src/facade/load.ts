import { checkNoOptions } from '../check.js';
import { loadEngine } from '../engine/load.js';
import { importRuntime } from './import-runtime.js';

/** Gives the runtime as soon as it is there. The engine loads beside it, and may still be on its way. */
export function loadRuntime(): ReturnType<typeof importRuntime> {
  const runtime = importRuntime();
  return Promise.race([runtime, loadEngine().then(() => runtime)]);
}

/** Fetches and compiles the engine, so that the first call that needs it does not wait. */
export function preload(): Promise<void>;
export async function preload(extra?: unknown): Promise<void> {
  checkNoOptions(extra, 'preload');
  await Promise.all([importRuntime(), loadEngine()]);
}
