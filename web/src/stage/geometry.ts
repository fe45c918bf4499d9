// Where an element's own pixels lie in the viewport, under any transforms, zoom and frames.
//
// Only Firefox can be asked. Elsewhere, styles tell how each box is turned and scaled, and its bounding
// rectangle tells where that left it.

type Size = readonly [width: number, height: number];

/** Enough for a perspective to settle. Without one, the first try is exact. */
const placingTries = 6;

/** The element and those that it is drawn in, outermost first. */
function lineOf(element: Element): Element[] {
  const parent = element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host;
  return parent?.nodeType ? [...lineOf(parent), element] : [element];
}

function zoomOf(element: Element): number {
  return (
    element.currentCSSZoom ??
    lineOf(element).reduce((zoom, box) => zoom * (+getComputedStyle(box).zoom || 1), 1)
  );
}

/** What to measure an element by. With `display: contents` it has no box, and is where its content is. */
export function extentOf(element: Element): Element | Range {
  if (getComputedStyle(element).display !== 'contents') return element;
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element.shadowRoot ?? element);
  return range;
}

/** One that is hidden or removed has no place, and would read as the viewport's corner. */
export const hasPlace = (element: Element) => extentOf(element).getClientRects().length > 0;

/** In the viewport's pixels. Browsers from before `currentCSSZoom` give it in the element's zoomed ones. */
export function boundsOf(element: Element): DOMRect {
  const { x, y, width, height } = extentOf(element).getBoundingClientRect();
  const zoom = element.currentCSSZoom ? 1 : zoomOf(element);
  return new DOMRect(x * zoom, y * zoom, width * zoom, height * zoom);
}

export const middleOf = ({ x, y, width, height }: DOMRect) => ({ x: x + width / 2, y: y + height / 2 });

export function project(matrix: DOMMatrix, point: DOMPointInit): { x: number; y: number } {
  const { x, y, w } = matrix.transformPoint({ x: point.x!, y: point.y! });
  return { x: x / w, y: y / w };
}

function projectBox(matrix: DOMMatrix, [width, height]: Size): DOMRect {
  const corners = [0, 1, 2, 3].map((i) => project(matrix, { x: (i & 1) * width, y: (i >> 1) * height }));
  return new DOMQuad(...corners).getBounds();
}

/** The same map of the plane, with depth dropped. */
function flatten(matrix: DOMMatrix): DOMMatrix {
  return Object.assign(matrix.translate(), { m13: 0, m23: 0, m43: 0, m31: 0, m32: 0, m33: 1, m34: 0 });
}

const about = (origin: string, steps: string) => {
  const [x = 0, y = 0, z = 0] = origin.split(' ').map(parseFloat);
  return new DOMMatrix().translate(x, y, z).multiply(new DOMMatrix(steps)).translate(-x, -y, -z);
};

/** A box's own transform, but for any shift within its plane. */
function transformOf(box: Element, style: CSSStyleDeclaration): DOMMatrix {
  if ((box as SVGElement).ownerSVGElement) {
    return DOMMatrix.fromMatrix(
      (box.localName === 'foreignObject' && (box as SVGGraphicsElement).getCTM()) || {},
    );
  }
  // A run of text cannot be transformed, and neither can what has no box.
  if (/^(inline|contents)$/.test(style.display) && !box.clientWidth) return new DOMMatrix();
  const words = (value = 'none') => (value === 'none' ? [] : value.split(' '));
  if (![style.transform, style.scale, style.rotate, style.translate].flatMap(words).length)
    return new DOMMatrix();
  const [scaleX = 1, scaleY = scaleX, scaleZ = 1] = words(style.scale);
  const axis = words(style.rotate);
  const angle = axis.pop() ?? 0;
  const steps = [
    `translateZ(${style.translate?.match(/^\S+ \S+ (\S+px)$/)?.[1] ?? 0})`,
    axis[1] ? `rotate3d(${axis.join()},${angle})` : `rotate${axis.join()}(${angle})`,
    `scale3d(${scaleX},${scaleY},${scaleZ})`,
    ...words(style.transform),
  ];
  return about(style.transformOrigin, steps.join(' '));
}

function borderSize(box: Element): Size {
  return [
    (box as HTMLElement).offsetWidth ?? box.clientWidth,
    (box as HTMLElement).offsetHeight ?? box.clientHeight,
  ];
}

/** Shifts a box within `space`, the map of its parent, until it lies on its bounding rectangle. */
function place(box: Element, space: DOMMatrix, own: DOMMatrix): DOMMatrix {
  const back = flatten(space).inverse();
  const size = borderSize(box);
  const goal = project(back, middleOf(boundsOf(box)));
  let shifted = space;
  for (let tries = placingTries; tries--;) {
    const now = project(back, middleOf(projectBox(shifted.multiply(own), size)));
    shifted = shifted.translate(goal.x - now.x, goal.y - now.y);
    if (Math.hypot(goal.x - now.x, goal.y - now.y) < 0.01) break;
  }
  return shifted.multiply(own);
}

/** From the element's own pixels, counted from its border's corner, to the viewport's. */
function borderToViewport(element: Element): DOMMatrix {
  let space = new DOMMatrix();
  for (const box of lineOf(element)) {
    // The top layer is out of its ancestors' reach.
    if (box.matches(':is(:modal,:popover-open)')) space = new DOMMatrix();
    const style = getComputedStyle(box);
    const own = transformOf(box, style);
    const lens = parseFloat(style.perspective);
    if (box === element || lens || !own.isIdentity) {
      const zoom = zoomOf(box);
      space = place(box, space, new DOMMatrix().scale3d(zoom).multiply(own));
      if (box === element) break;
      if (style.transformStyle !== 'preserve-3d') space = flatten(space);
      if (lens) space = space.multiply(about(style.perspectiveOrigin, `perspective(${lens}px)`));
      space = space.scale3d(1 / zoom);
    } else if (style.transformStyle !== 'preserve-3d' && style.display !== 'contents') {
      space = flatten(space);
    }
  }
  // Sizes were rounded, and a closed shadow root hides its transforms. The true rectangle corrects both.
  const [found, real] = [projectBox(space, borderSize(element)), boundsOf(element)];
  return new DOMMatrix()
    .translate(real.x, real.y)
    .scale(real.width / found.width, real.height / found.height)
    .translate(-found.x, -found.y)
    .multiply(flatten(space));
}

/** Inside the padding, in the element's own pixels. */
export function contentBox(element: Element): DOMRect {
  const style = getComputedStyle(element);
  const [left, top, right, bottom] = (['Left', 'Top', 'Right', 'Bottom'] as const).map(
    (side) => parseFloat(style[`padding${side}`]) || 0,
  ) as [number, number, number, number];
  const { clientLeft, clientTop, clientWidth, clientHeight } = element;
  return new DOMRect(
    clientLeft + left,
    clientTop + top,
    clientWidth - left - right,
    clientHeight - top - bottom,
  );
}

/** From a picture of `size` that fills the element's content box, to the viewport. NaN if it has no area. */
export function contentToViewport(element: Element, size: Size): DOMMatrix {
  const { x, y, width, height } = contentBox(element);
  return borderToViewport(element)
    .translate(x, y)
    .scale(width / size[0], height / size[1]);
}

/** From a window's viewport to that of the outermost window of the same origin. */
function toOutermost(view: Window): DOMMatrix {
  const frame = view.frameElement;
  if (!frame) return new DOMMatrix();
  return toOutermost(view.parent).multiply(contentToViewport(frame, [view.innerWidth, view.innerHeight]));
}

/** From one window's viewport to another's. */
export const betweenWindows = (from: Window, to: Window) =>
  toOutermost(to).inverse().multiply(toOutermost(from));
