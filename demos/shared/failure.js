// The library words its errors for programmers. These words are for visitors.

const OLD_BROWSER = 'This page needs WebAssembly with SIMD, which this browser lacks. A newer one has it.';

/** @type {Record<string, string>} */
const WORDS = {
  'no-webgl2':
    'This page needs WebGL2, which this browser lacks or has turned off. ' +
    'Turn on hardware acceleration in its settings, or try another browser.',
  'no-wasm': OLD_BROWSER,
  'no-simd': OLD_BROWSER,
  'wasm-blocked': 'This page needs WebAssembly, which this browser has turned off.',
};

/** @param {Error & { code?: string }} error */
export const explain = ({ code = '', message }) => WORDS[code] ?? message;
