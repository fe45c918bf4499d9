// CSS colours, as the browser reads them.
const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** Any CSS colour as `#rrggbbaa`. Nothing else of an author's text reaches a style. */
export function toHex(css: unknown): string {
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = '#000';
  swatch.fillStyle = String(css);
  // Reading a pixel back loses the colour of what is clear, so the canvas's own notation is preferred.
  const [, ...parts] = /^rgba\((\d+), (\d+), (\d+), ([\d.]+)\)$/.exec(swatch.fillStyle) ?? [];
  swatch.fillRect(0, 0, 1, 1);
  const bytes = parts.length
    ? parts.map((part, i) => Math.round(+part * (i < 3 ? 1 : 255)))
    : [...swatch.getImageData(0, 0, 1, 1).data];
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

/** The `#rrggbb` of some colours that are painted over each other, the first of them opaque. */
export function overlaid(colors: readonly string[]): string {
  for (const hex of colors.map(toHex)) {
    swatch.fillStyle = hex;
    swatch.fillRect(0, 0, 1, 1);
  }
  return toHex(`rgb(${swatch.getImageData(0, 0, 1, 1).data.slice(0, 3).join()})`).slice(0, 7);
}
