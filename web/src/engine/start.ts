// Compiles and starts the embedded module.
import createEngine from '#engine';

import { diagnose } from './diagnose.js';
import type { Engine } from './load.js';

function inflate(base64: string): Promise<ArrayBuffer> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
  return new Response(new Response(bytes).body!.pipeThrough(new DecompressionStream('gzip'))).arrayBuffer();
}

async function instantiate(wasm: string): Promise<Engine> {
  const bytes = await inflate(wasm);
  return new Promise((resolve, reject) => {
    // Emscripten's hook has a callback for success alone.
    const instantiateWasm = (imports: WebAssembly.Imports, deliver: (made: WebAssembly.Instance) => void) =>
      void WebAssembly.instantiate(bytes, imports)
        .then(({ instance }) => deliver(instance))
        .catch(reject);
    createEngine({ instantiateWasm }).then((engine) => resolve(engine), reject);
  });
}

export function startEngine(packedWasm: string): Promise<Engine> {
  return instantiate(packedWasm).catch(async (cause: unknown) => {
    throw await diagnose(cause);
  });
}
