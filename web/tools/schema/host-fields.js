// The parts of a file that the engine never sees, and so has no description of: its heading, the
// view, hints for controls, and pictures, which the host draws.
import { described, either, list, number, object, ref, required, text, triple, tuple } from './forms.js';

/** @typedef {import('./forms.js').Form} Form */

export const fileLimits = {
  /** Numbers, strings, lists and objects in one effect. */
  MAX_VALUES: 1e6,
  /** Bytes of a file, or characters of all the strings of an effect. */
  MAX_BYTES: 2 ** 24,
  /** Lists and objects inside each other. The deepest valid effect has about 32. */
  MAX_DEPTH: 48,
  /** Entries of a parameter that is a list. */
  MAX_LIST: 24,
};

const line = text(1, 256);
const prose = text(0, 1e4);

/** The rules of web/src/effect/rules.ts that hold between the fields of a description. @type {Record<string, Form['rule']>} */
export const rulesByTitle = {
  ParticleType: 'componentsAndTags',
  Burst: 'burstTimer',
  PointsShape: 'colorForEachPoint',
  PathShape: 'namesPath',
  PathCollider: 'namesPath',
  Look: 'flipbookHasPicture',
  Flipbook: 'cellForEachFrame',
};

/** @param {string} field @param {string} entry @param {string} what */
const listParam = (field, entry, what) =>
  described(
    object(`a list of ${what}`, {
      [field]: required(
        list(ref(entry), 0, fileLimits.MAX_LIST),
        'Its entries, unless a play is given others.',
      ),
      description: described(prose, 'What it does.'),
    }),
    `A parameter that is a list of ${what}, of which each particle takes one at random.`,
  );

/** All the fields of a file. @param {Record<string, Form>} fields Those of the C++ `Effect`. @returns {Record<string, Form>} */
export const withHeading = ({ params, images, paths, ...fields }) => ({
  $schema: described(prose, 'Where an editor finds the JSON Schema, for completion.'),
  version: required({ is: 'constant', value: 1 }, 'The version of the format.'),
  name: described({ ...line, min: 0 }, 'A title for people to read.'),
  description: described(prose, 'What it shows, for people to read.'),
  ...(params && { params }),
  ...(images && { images }),
  ...(paths && { paths }),
  includes: described(
    { is: 'map', key: ref('IncludeName'), item: ref('Include'), max: 64 },
    'Other effects, which an emitter names as its `particle`.',
  ),
  view: described(ref('View'), 'The box that a camera frames.'),
  ...fields,
});

/** @param {import('./descriptions.js').Limits} limits @returns {Record<string, Form>} */
export function hostForms({
  BIRTHS,
  MAGNITUDE,
  MAX_IMAGE_SIDE,
  MAX_KEYS,
  MAX_MESHES,
  MAX_NAME,
  MAX_NUMBERS,
  MAX_SCALE,
}) {
  const name = {
    ...text(1, MAX_NAME),
    like: { pattern: /^(?!\d+$)[^\p{Cc}\p{Cs}]*$/u, what: 'a name: not digits alone, no control characters' },
  };
  const pathData = {
    ...text(1, 1e5),
    like: {
      pattern: /^\s*[Mm][\s\d.,+\-eEMmZzLlHhVvCcSsQqTtAa]*$/,
      what: 'SVG path data, such as "M0 0 L9 0 L0 9 Z"',
    },
  };
  const param = number(-BIRTHS, BIRTHS);
  const paramForms = { number: param, string: ref('CssColor'), list: triple(param) };
  const lists = { colors: ref('ColorList'), sprites: ref('SpriteList'), numbers: ref('NumberList') };
  const coordinate = number(-MAGNITUDE, MAGNITUDE);
  const side = number(1e-6, MAGNITUDE);
  const [offset, length] = [number(0, 65536), number(1, 65536)];
  const rect = described(
    tuple('[x, y, width, height]', offset, offset, length, length),
    'The part of it that is shown, as of an atlas: `[x, y, width, height]` in pixels from the top left.',
  );
  const pictures = {
    image: ref('ImageSprite'),
    text: ref('TextSprite'),
    path: ref('PathSprite'),
    texture: ref('TextureSprite'),
  };
  const sprites = { ...pictures, polygon: ref('PolygonSprite') };
  const meshes = { type: ref('Mesh'), host: ref('HostMesh') };

  return {
    Name: described(
      name,
      "A name of the author's choice. Not digits alone: JavaScript would reorder such keys.",
    ),
    ParticleName: described({ ...name, rule: 'particleName' }, 'The name of an entry of `particles`.'),
    EmittedName: described(
      { ...name, rule: 'emittedName' },
      'The name of an entry of `particles` or of `includes`.',
    ),
    IncludeName: described(
      {
        ...text(1, 32),
        like: {
          pattern: /^[A-Za-z_][\w-]*$/,
          what: 'a name of letters, digits, _ and -, with a letter first',
        },
      },
      'A name of letters, digits, `_` and `-`.',
    ),
    Include: described(
      object('an include', {
        effect: required(
          either('an effect, or its name in a library', {
            string: line,
            version: ref('Effect'),
            particles: ref('Effect'),
          }),
          'The effect itself, or its name in the `library` of `parseEffect`.',
        ),
        params: described(
          { is: 'map', key: ref('Name'), item: ref('GivenParam'), max: 64 },
          'Replaces the defaults of its parameters.',
        ),
        scale: described(
          { ...number(1 / MAX_SCALE, MAX_SCALE), default: 1 },
          'Multiplies its lengths, as the scale of a play does.',
        ),
        life: described(
          number(1e-6, MAGNITUDE),
          'Seconds that its start particle lives, which ends an effect that is endless.',
        ),
      }),
      'An effect within an effect. It plays once for each particle that is emitted of it, from where that is born.',
    ),
    GivenParam: described(
      either('a number, a CSS colour, [x, y, z], { param }, { colors }, { sprites } or { numbers }', {
        ...paramForms,
        param: ref('OuterParam'),
        ...lists,
      }),
      'A value for a parameter of an included effect.',
    ),
    OuterParam: described(
      object('a parameter', {
        param: required(ref('Name'), 'The name of an entry of `params` of the same kind.'),
      }),
      'A parameter of the including effect, which the included one then follows.',
    ),
    CssColor: described(
      { is: 'color' },
      'A CSS colour: a name, hex, `rgb()`, `hsl()`, `hwb()`, `lab()`, `lch()`, `oklab()`, `oklch()` or `color()`. On a page, also `var()`, `currentColor`, `light-dark()` and `color-mix()`.',
    ),
    Param: described(
      either(
        'a number, a CSS colour, [x, y, z], { default, min, max }, { colors }, { sprites } or { numbers }',
        {
          ...paramForms,
          default: ref('ParamDetails'),
          ...lists,
        },
      ),
      'A number, colour, vector or list that can be set for each play.',
    ),
    ColorList: listParam('colors', 'CssColor', 'colours'),
    SpriteList: listParam('sprites', 'SpriteOption', 'sprites'),
    NumberList: described(
      object('a list of numbers', {
        numbers: required(list(param, 1, MAX_NUMBERS), 'Its entries, until a play is given as many others.'),
        description: described(prose, 'What it does.'),
      }),
      'A parameter that is a list of numbers, which a formula indexes: `params.bands[index]`.',
    ),
    Image: described(
      either('{ image }, { text }, { path }, { texture } or { colors }', {
        ...pictures,
        colors: ref('ColorGrid'),
      }),
      'A picture that formulas read.',
    ),
    Path: described(
      object('a path', {
        path: required(pathData, 'SVG path data: the `d` of a `<path>`.'),
        size: described({ ...side, default: 10 }, 'Its width or its height, whichever is the larger.'),
      }),
      'An outline in x and y, upright and centred on the origin.',
    ),
    ColorGrid: described(
      object('a grid of colours', {
        colors: required(
          { ...list(list(ref('CssColor'), 1, MAX_IMAGE_SIDE), 1, MAX_IMAGE_SIDE), rule: 'evenRows' },
          'Its pixels, row by row from the top.',
        ),
      }),
      'A small picture that is written out, such as a palette. It needs no loading.',
    ),
    Meshes: described(
      either('a mesh, such as { "type": "box" }, { host } or { pick }', { ...meshes, pick: ref('PickMesh') }),
      'One mesh for all the particles, or a pick of them.',
    ),
    MeshOption: described(
      either('a mesh, such as { "type": "box" }, or { host }', meshes),
      'Any mesh but a pick.',
    ),
    HostMesh: described(
      object("a host's mesh", {
        host: required(ref('Name'), 'The name under which the host, such as three.js, was given it.'),
      }),
      "A game's own mesh, with its own material. Where there is none, a box stands in for it.",
    ),
    PickMesh: described(
      object('a pick of meshes', {
        pick: required(
          list(ref('MeshOption'), 1, MAX_MESHES),
          'Options, of which each particle takes one at random.',
        ),
      }),
      'Several meshes in one type. Each is a draw call over all its particles.',
    ),
    SpriteParam: described(
      object('a list of sprites by name', {
        param: required(
          { ...ref('Name'), rule: 'spriteParam' },
          'The name of a list of sprites in `params`.',
        ),
        otherwise: described(ref('SpriteOption'), 'The sprite while the list is empty. Without it, none.'),
      }),
      'A pick among the sprites that a play is given.',
    ),
    ParamDetails: {
      ...object('a parameter', {
        default: required(
          either('a number, a CSS colour or [x, y, z]', paramForms),
          'Its value until it is set.',
        ),
        min: described(param, 'The low end of a control for it. It does not limit the value.'),
        max: described(param, 'The high end of a control for it. It does not limit the value.'),
        description: described(prose, 'What it does.'),
      }),
      about: 'A parameter with hints for controls.',
      rule: 'minToMax',
    },
    View: described(
      object('a view', {
        center: described({ ...triple(coordinate), default: [0, 0, 0] }, 'Its middle.'),
        size: required(
          { ...triple(number(0, MAGNITUDE)), rule: 'someExtent' },
          'Its width, height and depth.',
        ),
        pixelsPerUnit: described(
          number(1e-6, 1e9),
          'For an effect that fills any view: a stage shows it at this many CSS pixels to a unit, in place of fitting `size`.',
        ),
        orthographic: described(
          { is: 'flag', default: false },
          "Whether a stage shows it with no perspective, unless its camera's `type` was chosen.",
        ),
        background: described(
          ref('CssColor'),
          'What a stage shows behind it, unless it has a `background` of its own.',
        ),
      }),
      'The box that a camera frames.',
    ),
    // The engine's own choice of sprites joins these, as the form of a string.
    Sprite: described(
      either(
        'the name of a sprite, { image }, { text }, { path }, { texture }, { polygon }, { pick } or { param }',
        {
          ...sprites,
          pick: ref('PickSprite'),
          param: ref('SpriteParam'),
        },
      ),
      'The picture that a particle is drawn with: a built-in one, an image, text, an SVG path, or a pick of those.',
    ),
    SpriteOption: described(
      either('the name of a sprite, { image }, { text }, { path }, { texture } or { polygon }', sprites),
      'Any sprite but a pick.',
    ),
    RibbonSprite: described(
      either('"glow", "square", { image }, { text }, { path } or { texture }', pictures),
      'What a trail or a ribbon is painted with.',
    ),
    TextureSprite: described(
      object('a texture sprite', {
        texture: required(line, 'The name under which the host, such as three.js or Pixi, was given it.'),
        rect,
      }),
      'A texture that the host has already loaded.',
    ),
    PickSprite: described(
      object('a pick of sprites', {
        pick: required(
          { ...list(ref('SpriteOption'), 1, MAX_KEYS), rule: 'texturesApart' },
          'Options, of which each particle takes one at random.',
        ),
      }),
      'Several sprites in one type, and one draw call.',
    ),
    PolygonSprite: described(
      object('a polygon sprite', {
        polygon: required({ is: 'number', min: 3, max: 64, whole: true }, 'How many sides it has.'),
      }),
      'A regular polygon with a corner at the top.',
    ),
    ImageSprite: described(
      object('an image sprite', {
        image: required(
          text(1, fileLimits.MAX_BYTES),
          'Its URL, which may be a data URL. One from another origin needs CORS.',
        ),
        rect,
      }),
      'A picture from a file.',
    ),
    TextSprite: described(
      object('a text sprite', {
        text: required(line, 'What is written.'),
        font: described(line, 'The CSS font to write it in.'),
      }),
      'An emoji or a few characters.',
    ),
    PathSprite: described(
      object('a path sprite', {
        path: required(pathData, 'SVG path data: the `d` of a `<path>`.'),
        viewBox: described(
          tuple('[x, y, width, height]', coordinate, coordinate, side, side),
          "The part of the path's plane that the sprite shows: `[x, y, width, height]`.",
        ),
      }),
      'A filled SVG outline.',
    ),
  };
}
