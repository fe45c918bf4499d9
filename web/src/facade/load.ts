import { loadEngine } from '../engine/load.js';
import { lazyImport } from '../lazy-import.js';

const importRuntime = /* @__PURE__ */ lazyImport(() => import('./runtime.js'), 'playBurst');

/** Gives the runtime as soon as it is there. The engine loads beside it, and may still be on its way. */
export function loadRuntime(): ReturnType<typeof importRuntime> {
  const runtime = importRuntime();
  return Promise.race([runtime, loadEngine().then(() => runtime)]);
}

/** Fetches and compiles the engine, so that the first call that needs it does not wait. */
export async function preload(): Promise<void> {
  await Promise.all([importRuntime(), loadEngine()]);
}
