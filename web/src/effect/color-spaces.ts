// Conversions to sRGB, by culori. Its parser is not used: it refuses `RGB(1 2 3)` and takes "bad" for hex.
import {
  convertA98ToXyz65,
  convertHslToRgb,
  convertHwbToRgb,
  convertLabToRgb,
  convertLchToLab,
  convertLrgbToRgb,
  convertOklabToRgb,
  convertP3ToXyz65,
  convertProphotoToXyz50,
  convertRec2020ToXyz65,
  convertXyz50ToRgb,
  convertXyz65ToRgb,
} from 'culori/fn';

export type Triple = [number, number, number];
export type Convert = (channels: Triple) => { r: number; g: number; b: number };

const fromPolar = ([l, chroma, h]: Triple) => convertLchToLab({ l, c: Math.max(0, chroma), h });

export const hsl: Convert = ([h, s, l]) => convertHslToRgb({ h, s, l });
export const hwb: Convert = ([h, w, b]) => convertHwbToRgb({ h, w, b });
export const lab: Convert = ([l, a, b]) => convertLabToRgb({ l, a, b });
export const oklab: Convert = ([l, a, b]) => convertOklabToRgb({ l, a, b });
export const lch: Convert = (channels) => convertLabToRgb(fromPolar(channels));
export const oklch: Convert = (channels) => convertOklabToRgb(fromPolar(channels));

const xyz: Convert = ([x, y, z]) => convertXyz65ToRgb({ x, y, z });

/** The spaces of `color()`. */
export const predefined: Record<string, Convert> = {
  srgb: ([r, g, b]) => ({ r, g, b }),
  'srgb-linear': ([r, g, b]) => convertLrgbToRgb({ r, g, b }),
  'display-p3': ([r, g, b]) => convertXyz65ToRgb(convertP3ToXyz65({ r, g, b })),
  'a98-rgb': ([r, g, b]) => convertXyz65ToRgb(convertA98ToXyz65({ r, g, b })),
  'prophoto-rgb': ([r, g, b]) => convertXyz50ToRgb(convertProphotoToXyz50({ r, g, b })),
  rec2020: ([r, g, b]) => convertXyz65ToRgb(convertRec2020ToXyz65({ r, g, b })),
  xyz,
  'xyz-d65': xyz,
  'xyz-d50': ([x, y, z]) => convertXyz50ToRgb({ x, y, z }),
};
