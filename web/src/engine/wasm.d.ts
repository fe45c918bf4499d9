/** The embedded module, with the decoder that its packing needs. web/tools/bundle.js supplies it. */
declare module '#wasm' {
  export default function wasmBytes(): Promise<ArrayBuffer>;
}
