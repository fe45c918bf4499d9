// Imports a build of the package, and finds its wasm memory, which the public API does not show.
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';

/** @param {string} dist @param {string} name */
export const loadEntry = (dist, name) => import(pathToFileURL(resolve(dist, name)).href);

/** @param {string} dist A folder such as dist or build/dist-scalar. */
export async function loadBuild(dist) {
  let memory;
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const result = await instantiate(...args);
    // Node's own HTTP parser loads meanwhile, but from a compiled module, which gives a bare instance.
    if (result.instance)
      memory = Object.values(result.instance.exports).find((value) => value instanceof WebAssembly.Memory);
    return result;
  };
  const { createWorld } = await loadEntry(dist, 'index.js');
  const presets = await loadEntry(dist, 'presets.js');
  (await createWorld()).dispose(); // The engine starts on first use.
  WebAssembly.instantiate = instantiate;
  return { createWorld, presets, memoryBytes: () => memory.buffer.byteLength };
}
