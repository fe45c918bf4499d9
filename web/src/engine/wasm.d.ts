/** The engine's module, gzipped and in base64. web/tools/bundle.js supplies it. */
declare module '#wasm' {
  const base64: string;
  export default base64;
}
