// An effect in the fragment of a URL, which no server sees: deflated, in URL-safe base64.

/** As much as `parseEffect` reads. A short link could otherwise inflate to gigabytes. */
const MOST_BYTES = 2 ** 24;

/** Browsers refuse an address that is much longer. */
const LONGEST_FRAGMENT = 1_000_000;

/**
 * @param {string} text An effect file.
 * @param {object} preview How the playground is to show it.
 * @returns {Promise<string | undefined>} Nothing, if it would be too long to open.
 */
export async function fragmentFor(text, preview) {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  if (bytes.length > LONGEST_FRAGMENT) return undefined;
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const effect = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const settings = JSON.stringify(preview);
  const fragment = `#${new URLSearchParams({ effect, ...(settings !== '{}' && { preview: settings }) })}`;
  return fragment.length > LONGEST_FRAGMENT ? undefined : fragment;
}

/**
 * Rejects if it is damaged or holds too much.
 * @param {string} effect That field of a fragment.
 */
export async function unpack(effect) {
  const binary = atob(effect.replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const limit = new TransformStream({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError('The link holds too much.');
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).text();
}
