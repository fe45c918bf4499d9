// An effect in the fragment of a URL, which no server sees: deflated, in URL-safe base64.

export const LINK_MARK = '#effect=';

/** As much as `parseEffect` reads. A short link could otherwise inflate to gigabytes. */
const MOST_BYTES = 2 ** 24;

export async function linkTo(text: string): Promise<string> {
  const packed = new Blob([text]).stream().pipeThrough(new CompressionStream('deflate'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  const fragment = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  return location.origin + location.pathname + LINK_MARK + fragment;
}

/** Rejects if the link is damaged or holds too much. */
export async function textOfLink(hash: string): Promise<string> {
  const binary = atob(hash.slice(LINK_MARK.length).replaceAll('-', '+').replaceAll('_', '/'));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, output) {
      if ((size += chunk.length) > MOST_BYTES) throw new RangeError('The link holds too much.');
      output.enqueue(chunk);
    },
  });
  const packed = new Blob([Uint8Array.from(binary, (character) => character.charCodeAt(0))]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit)).text();
}
