/** The gzipped module in base64. web/tools/bundle.js supplies it. */
declare module '#wasm' {
  const packed: string;
  export default packed;
}
