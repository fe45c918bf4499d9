// The element's attributes, and how their text, or a property's value, becomes a setting.

export const attributes = [
  ...['effect', 'src', 'params', 'prewarm', 'follow', 'paused', 'background', 'bloom', 'camera', 'orbit'],
  ...['max-fps', 'frame-budget', 'reduced-motion', 'pixel-ratio', 'capacity', 'seed', 'clock', 'simulate'],
  ...['on', 'colliders', 'opacity', 'layer', 'adaptive', 'backend'],
];

/** The name of its property, and of its setting. */
export const propertyOf = (attribute: string) => attribute.replace(/-./, (dash) => dash[1]!.toUpperCase());

/** A bare attribute is true, and the rest are JSON or else text. The stage checks what comes out. */
export function fromAttribute(property: string, text: string | null): unknown {
  // A server writes this for an object, which then comes as a property when the page is hydrated.
  if (text === '[object Object]') return null;
  if (text === null || /^(src|effect|on|colliders)$/.test(property)) return text;
  try {
    return !text || JSON.parse(text);
  } catch {
    return text;
  }
}

/** Frameworks write to a property in place of its attribute. Vue unsets one with '' or 0, by its last type. */
export function fromProperty(property: string, value: unknown): unknown {
  if (value === '' && !/^(paused|bloom|orbit|adaptive|effect)$/.test(property)) return undefined;
  if (value === 0 && /^(maxFps|frameBudget|pixelRatio|capacity)$/.test(property)) return undefined;
  return typeof value === 'string' ? fromAttribute(property, value) : value;
}
