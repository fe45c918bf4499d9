// CSS fonts for a canvas. They are never read back from one, since Safari before 18.4 drops the weight.

/** Matches a shorthand up to its families. It is a function so that a bundler can drop it. */
function shorthand(): RegExp {
  const number = /[+-]?[\d.]+(?:e[+-]?\d+)?/.source;
  const formula = /[a-z]+\((?:[^()]|\((?:[^()]|\([^()]*\))*\))*\)/.source;
  // Only true weights and units, since a family may begin as they do: `3270 Mono`, `8bit Wonder`.
  const weight = /1000|[1-9]\d{0,2}(?:\.\d+)?/.source;
  const unit = /%|p[xtc]|in|[cm]m|q|r?(?:e[mx]|cap|ch|ic|lh)|(?:[sld]?v|cq)(?:[whib]|min|max)/.source;
  const style = `normal|italic|oblique|small-caps|bold|bolder|lighter|(?:ultra-|extra-|semi-)?(?:condensed|expanded)|${weight}|${number}(?:deg|grad|rad|turn)`;
  const size = `${number}(?:${unit})|${formula}|(?:x+-)?(?:small|large)|medium|smaller|larger`;
  const lineHeight = `\\s*/\\s*(?:${formula}|[^\\s"']+)`;
  return new RegExp(
    `^((?:(?:${style})(?:\\s+|$))*)(?:(?:${size})(?:${lineHeight})?(?:\\s+|$|(?=["'])))?`,
    'i',
  );
}

const systemFont = /^(caption|icon|menu|message-box|small-caption|status-bar)$/i;

/** A canvas ignores a font that it cannot read, so it would keep this one. */
const unsetFont = '1px unset-font';

/** CSS takes a bare name only if each word is an identifier, which the `2` of `Exo 2` is not. */
function quote(family: string): string {
  const name = family.trim();
  return /["'\\]/.test(name) || !/(^|\s)-?\d|[^\s\w\x80-\uffff-]/.test(name) ? family : ` "${name}"`;
}

/** The same shorthand, with quotes around the families that need them. */
export function withQuotes(font: string): string {
  const text = font.trim();
  const { length } = shorthand().exec(text)![0];
  return text.slice(0, length) + text.slice(length).replace(/(?:"[^"]*"|'[^']*'|[^,])+/g, quote);
}

/** A `font` shorthand at another size. It may have none, as in `bold serif`, and no family. */
export function atSize(font: string, pixels: number): string {
  const sized = withQuotes(font).replace(systemFont, 'system-ui').replace(shorthand(), `$1 ${pixels}px `);
  return sized.replace(/ $/, ' sans-serif').trim();
}

/** Changes the pen's font. */
export function canRead(pen: CanvasTextDrawingStyles, font: string): boolean {
  pen.font = unsetFont;
  pen.font = font;
  return pen.font !== unsetFont;
}
