// CSS fonts for a canvas. They are never read back from one, since Safari before 18.4 drops the weight.

/** Matches a shorthand up to its families. It is a function so that a bundler can drop it. */
function shorthand(): RegExp {
  const number = /[+-]?[\d.]+(?:e[+-]?\d+)?/.source;
  const formula = /[a-z]+\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/.source;
  const style = `normal|italic|oblique|small-caps|bold|bolder|lighter|(?:ultra-|extra-|semi-)?(?:condensed|expanded)|${number}(?:deg|grad|rad|turn)?`;
  const size = `${number}(?:[a-z]+|%)|${formula}|(?:x+-)?(?:small|large)|medium|smaller|larger`;
  const lineHeight = `\\s*/\\s*(?:${formula}|[^\\s"']+)`;
  return new RegExp(`^((?:(?:${style})\\s+)*)(?:(?:${size})(?:${lineHeight})?(?:\\s+|(?=["'])))?`, 'i');
}

const systemFont = /^(caption|icon|menu|message-box|small-caption|status-bar)$/i;

/** A `font` shorthand at another size. It may have none, as in `bold serif`. */
export function atSize(font: string, pixels: number): string {
  return font.trim().replace(systemFont, 'system-ui').replace(shorthand(), `$1${pixels}px `);
}
