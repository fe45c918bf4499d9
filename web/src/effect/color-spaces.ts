// Conversions to sRGB, as CSS Color 4 defines them. Each matrix is a product of the standard's.

export type Triple = [number, number, number];
type Convert = (channels: Triple) => Triple;

const each = (f: (x: number) => number) => (channels: Triple) => channels.map(f) as Triple;
/** Transfer curves are mirrored about zero. */
const mirrored = (f: (x: number) => number) => each((x) => Math.sign(x) * f(Math.abs(x)));
const matrix =
  (...m: number[]): Convert =>
  ([x, y, z]) =>
    [0, 3, 6].map((i) => m[i]! * x + m[i + 1]! * y + m[i + 2]! * z) as Triple;
const chain =
  (...steps: Convert[]): Convert =>
  (channels) =>
    steps.reduce((result, step) => step(result), channels);

const encode = mirrored((x) => (x > 0.0031308 ? 1.055 * x ** (1 / 2.4) - 0.055 : 12.92 * x));
const decode = mirrored((x) => (x > 0.04045 ? ((x + 0.055) / 1.055) ** 2.4 : x / 12.92));

// prettier-ignore
const xyz = chain(matrix(
  3.24097, -1.537383, -0.498611,
  -0.969244, 1.875968, 0.041555,
  0.05563, -0.203977, 1.056972,
), encode);

// prettier-ignore
const xyzD50 = chain(matrix(
  3.134136, -1.617386, -0.490662,
  -0.978795, 1.916254, 0.033443,
  0.071955, -0.228977, 1.405386,
), encode);

export const lab: Convert = ([l, a, b]) => {
  const y = (l + 16) / 116;
  const cube = (f: number) => (f > 6 / 29 ? f ** 3 : ((116 * f - 16) * 27) / 24389);
  return xyzD50([0.964296 * cube(y + a / 500), cube(y), 0.825105 * cube(y - b / 200)]);
};

// prettier-ignore
export const oklab = chain(matrix(
  1, 0.396338, 0.215804,
  1, -0.105561, -0.063854,
  1, -0.089484, -1.291486,
), each((x) => x ** 3), matrix(
  4.076742, -3.307712, 0.23097,
  -1.268438, 2.609757, -0.341319,
  -0.004196, -0.703419, 1.707615,
), encode);

/** Lightness, chroma and hue to the axes of Lab or Oklab. */
export const polar: Convert = ([l, chroma, hue]) => {
  const angle = (hue * Math.PI) / 180;
  return [l, Math.max(0, chroma) * Math.cos(angle), Math.max(0, chroma) * Math.sin(angle)];
};

export const hsl: Convert = ([hue, saturation, lightness]) =>
  each((shift) => {
    const sector = (((shift + hue / 30) % 12) + 12) % 12;
    const swing = saturation * Math.min(lightness, 1 - lightness);
    return lightness - swing * Math.max(-1, Math.min(sector - 3, 9 - sector, 1));
  })([0, 8, 4]);

export const hwb: Convert = ([hue, white, black]) =>
  each((x) => (white + black < 1 ? x * (1 - white - black) + white : white / (white + black)))(
    hsl([hue, 1, 0.5]),
  );

/** The spaces of `color()`. */
// prettier-ignore
export const predefined: Record<string, Convert> = {
  srgb: chain(),
  'srgb-linear': encode,
  'display-p3': chain(decode, matrix(
    1.22494, -0.22494, 0,
    -0.042057, 1.042057, 0,
    -0.019638, -0.078636, 1.098274,
  ), encode),
  'a98-rgb': chain(mirrored((x) => x ** (563 / 256)), matrix(
    1.398356, -0.398356, 0,
    0, 1, 0,
    0, -0.042929, 1.042929,
  ), encode),
  'prophoto-rgb': chain(mirrored((x) => (x > 1 / 32 ? x ** 1.8 : x / 16)), matrix(
    2.034381, -0.727636, -0.306745,
    -0.228826, 1.231743, -0.002917,
    -0.008559, -0.153267, 1.161826,
  ), encode),
  rec2020: chain(mirrored((x) => (x < 0.081243 ? x / 4.5 : ((x + 0.099297) / 1.099297) ** (1 / 0.45))), matrix(
    1.660491, -0.587641, -0.07285,
    -0.12455, 1.1329, -0.008349,
    -0.018151, -0.100579, 1.11873,
  ), encode),
  xyz,
  'xyz-d65': xyz,
  'xyz-d50': xyzD50,
};
