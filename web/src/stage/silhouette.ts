// What of an element particles land on: its box, or the letters of its text.
import { hasPlace } from './geometry.js';
import { boxOf, textsIn, unionOf } from './outline.js';

export type ColliderShape = 'box' | 'text';

export interface Silhouette {
  /** In the pixels of its own viewport. */
  readonly rect: DOMRect;
  /** The same for as long as the picture is. */
  readonly key: string;
  draw(): ImageData;
}

/** More would cost a frame, when it changes. */
const mostCells = { box: 2 ** 16, text: 2 ** 18 };
const mostWords = 2000;

function paintsBox(element: Element): boolean {
  const { backgroundColor, backgroundImage, backgroundClip, borderTopWidth } = getComputedStyle(element);
  const isClear = backgroundImage === 'none' && /(^rgba\(.*,|\/) 0\)$/.test(backgroundColor);
  return (
    (!isClear && backgroundClip !== 'text') || parseFloat(borderTopWidth) > 0 || !element.textContent?.trim()
  );
}

/** `paint` works in the viewport's pixels. It needs a canvas of the page, whose fonts that has. */
function pictureOf(
  page: Document,
  rect: DOMRect,
  shape: ColliderShape,
  paint: (context: CanvasRenderingContext2D) => void,
): ImageData {
  const scale = Math.min(1, Math.sqrt(mostCells[shape] / (rect.width * rect.height)));
  const [width, height] = [Math.ceil(rect.width * scale), Math.ceil(rect.height * scale)];
  const canvas = Object.assign(page.createElement('canvas'), { width, height });
  const context = canvas.getContext('2d', { willReadFrequently: true })!;
  context.scale(width / rect.width, height / rect.height);
  context.translate(-rect.x, -rect.y);
  paint(context);
  return context.getImageData(0, 0, width, height);
}

function piecesOf(text: Range, granularity: 'word' | 'grapheme'): Range[] {
  const pieces: Range[] = [];
  for (const { index, segment } of new Intl.Segmenter(undefined, { granularity }).segment(text.toString())) {
    if (!segment.trim()) continue;
    const piece = text.cloneRange();
    piece.setEnd(text.startContainer, text.startOffset + index + segment.length);
    piece.setStart(text.startContainer, text.startOffset + index);
    if (pieces.push(piece) === mostWords) break;
  }
  return pieces;
}

const fontOf = (style: CSSStyleDeclaration) =>
  `${style.fontStyle} ${style.fontWeight} ${style.fontSize} ${style.fontFamily}`;
const styleOf = (text: Range) => getComputedStyle(text.startContainer.parentElement!);

function cased(letters: string, transform: string, isFirst: boolean): string {
  if (transform === 'capitalize' && isFirst) return letters.replace(/./u, (first) => first.toUpperCase());
  return transform === 'uppercase'
    ? letters.toUpperCase()
    : transform === 'lowercase'
      ? letters.toLowerCase()
      : letters;
}

/** Each word goes where the browser put it, so wrapping, alignment and direction need no thought. */
function paintText(context: CanvasRenderingContext2D, text: Range): void {
  const style = styleOf(text);
  context.font = fontOf(style);
  const isSpaced = !!parseFloat(style.letterSpacing);
  for (const word of piecesOf(text, 'word')) {
    const pieces = isSpaced || word.getClientRects().length > 1 ? piecesOf(word, 'grapheme') : [word];
    for (const piece of pieces) {
      const rect = [...piece.getClientRects()].find(({ width }) => width);
      if (!rect) continue;
      const letters = cased(piece.toString(), style.textTransform, piece === pieces[0]);
      const {
        width,
        fontBoundingBoxAscent: ascent,
        fontBoundingBoxDescent: descent,
      } = context.measureText(letters);
      const zoom = rect.height / (ascent + descent);
      context.save();
      context.transform(isSpaced ? zoom : rect.width / width, 0, 0, zoom, rect.x, rect.y);
      context.fillText(letters, 0, ascent);
      context.restore();
    }
  }
}

const keyOf = (parts: unknown) =>
  JSON.stringify(parts, (_, part: unknown) => (typeof part === 'number' ? Math.round(2 * part + 0.1) : part));

function ofText(element: Element): Silhouette | undefined {
  const page = element.ownerDocument;
  const all = page.createRange();
  all.selectNodeContents(element);
  const texts = textsIn(all).filter(
    (text) => text.toString().trim() && styleOf(text).visibility === 'visible',
  );
  const lines = texts
    .flatMap((text) => [...text.getClientRects()])
    .filter(({ width, height }) => width && height);
  if (!lines.length) return undefined;
  const { x, y, width, height } = unionOf(lines);
  const overhang = lines[0]!.height / 4; // Of italics and accents.
  const rect = new DOMRect(x - overhang, y - overhang, width + 2 * overhang, height + 2 * overhang);
  const places = lines.map((line) => [line.x - x, line.y - y, line.width, line.height]);
  return {
    rect,
    key: keyOf([places, texts.map((text) => [text.toString(), fontOf(styleOf(text))]), page.fonts.status]),
    draw: () => pictureOf(page, rect, 'text', (context) => texts.forEach((text) => paintText(context, text))),
  };
}

function ofBox(element: Element): Silhouette | undefined {
  const { rect, radii } = boxOf(element);
  if (!rect.width || !rect.height || getComputedStyle(element).visibility !== 'visible') return undefined;
  const paint = (context: CanvasRenderingContext2D) => {
    context.roundRect(rect.x, rect.y, rect.width, rect.height, [...radii]);
    context.fill();
  };
  return {
    rect,
    key: keyOf([rect.width, rect.height, radii]),
    draw: () => pictureOf(element.ownerDocument, rect, 'box', paint),
  };
}

/** None, while it is hidden. */
export function silhouetteOf(element: Element, shape?: ColliderShape): Silhouette | undefined {
  if (!hasPlace(element)) return undefined;
  return (shape ? shape === 'box' : paintsBox(element)) ? ofBox(element) : ofText(element);
}
