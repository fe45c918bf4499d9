// The halves of the engine's module, gzipped and in base64. web/tools/bundle.js supplies them.
declare module '#wasm/head' {
  export const head: string;
}
declare module '#wasm/tail' {
  export const tail: string;
}
