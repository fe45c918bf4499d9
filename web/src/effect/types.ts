// Generated from native/effect and web/tools/schema by `npm run schema`. Do not edit.

/** A particle effect as plain data. Times are in seconds, angles in degrees, lengths in world units; y is up. */
export interface Effect {
  /** Where an editor finds the JSON Schema, for completion. */
  $schema?: string;
  /** The version of the format. */
  version: 1;
  /** A title for people to read. */
  name?: string;
  /** What it shows, for people to read. */
  description?: string;
  /** Values that fields refer to with `{ "param": name }`, and that can be changed while it plays. Default: `{}`. */
  params?: Record<string, Param>;
  /** Pictures that formulas read with `sample(images.name, uv)`. Default: `{}`. */
  images?: Record<string, Image>;
  /** SVG paths, for a shape, a collider or `along(paths.name, share)` in a formula. Default: `{}`. */
  paths?: Record<string, Path>;
  /** Other effects, which an emitter names as its `particle`. */
  includes?: Record<string, Include>;
  /** The box that a camera frames. */
  view?: View;
  /** The particle types by name. Later ones are drawn over earlier ones. */
  particles: Record<string, ParticleType>;
  /** The type of the one particle that a play begins with, most often an invisible emitter. */
  start: ParticleName;
}

/** A name of the author's choice. Not digits alone: JavaScript would reorder such keys. */
export type Name = string;

/** A number, colour, vector or list that can be set for each play. */
export type Param =
  number | CssColor | readonly [number, number, number] | ParamDetails | ColorList | SpriteList | NumberList;

/** A CSS colour: a name, hex, `rgb()`, `hsl()`, `hwb()`, `lab()`, `lch()`, `oklab()`, `oklch()` or `color()`. On a page, also `var()`, `currentColor`, `light-dark()` and `color-mix()`. */
export type CssColor = string;

/** A parameter with hints for controls. */
export interface ParamDetails {
  /** Its value until it is set. */
  default: number | CssColor | readonly [number, number, number];
  /** The low end of a control for it. It does not limit the value. */
  min?: number;
  /** The high end of a control for it. It does not limit the value. */
  max?: number;
  /** What it does. */
  description?: string;
}

/** A parameter that is a list of colours, of which each particle takes one at random. */
export interface ColorList {
  /** Its entries, unless a play is given others. */
  colors: readonly CssColor[];
  /** What it does. */
  description?: string;
}

/** A parameter that is a list of sprites, of which each particle takes one at random. */
export interface SpriteList {
  /** Its entries, unless a play is given others. */
  sprites: readonly SpriteOption[];
  /** What it does. */
  description?: string;
}

/** Any sprite but a pick. */
export type SpriteOption =
  | 'glow'
  | 'disc'
  | 'square'
  | 'star'
  | 'ring'
  | 'smoke'
  | 'none'
  | 'triangle'
  | 'heart'
  | 'bubble'
  | ImageSprite
  | TextSprite
  | PathSprite
  | TextureSprite
  | PolygonSprite;

/** A picture from a file. */
export interface ImageSprite {
  /** Its URL, which may be a data URL. One from another origin needs CORS. */
  image: string;
  /** The part of it that is shown, as of an atlas: `[x, y, width, height]` in pixels from the top left. */
  rect?: readonly [number, number, number, number];
}

/** An emoji or a few characters. */
export interface TextSprite {
  /** What is written. */
  text: string;
  /** The CSS font to write it in. */
  font?: string;
}

/** A filled SVG outline. */
export interface PathSprite {
  /** SVG path data: the `d` of a `<path>`. */
  path: string;
  /** The part of the path's plane that the sprite shows: `[x, y, width, height]`. */
  viewBox?: readonly [number, number, number, number];
}

/** A texture that the host has already loaded. */
export interface TextureSprite {
  /** The name under which the host, such as three.js or Pixi, was given it. */
  texture: string;
  /** The part of it that is shown, as of an atlas: `[x, y, width, height]` in pixels from the top left. */
  rect?: readonly [number, number, number, number];
}

/** A regular polygon with a corner at the top. */
export interface PolygonSprite {
  /** How many sides it has. */
  polygon: number;
}

/** A parameter that is a list of numbers, which a formula indexes: `params.bands[index]`. */
export interface NumberList {
  /** Its entries, until a play is given as many others. */
  numbers: readonly number[];
  /** What it does. */
  description?: string;
}

/** A picture that formulas read. */
export type Image = ImageSprite | TextSprite | PathSprite | TextureSprite | ColorGrid;

/** A small picture that is written out, such as a palette. It needs no loading. */
export interface ColorGrid {
  /** Its pixels, row by row from the top. */
  colors: readonly (readonly CssColor[])[];
}

/** An outline in x and y, upright and centred on the origin. */
export interface Path {
  /** SVG path data: the `d` of a `<path>`. */
  path: string;
  /** Its width or its height, whichever is the larger. Default: `10`. */
  size?: number;
}

/** A name of letters, digits, `_` and `-`. */
export type IncludeName = string;

/** An effect within an effect. It plays once for each particle that is emitted of it, from where that is born. */
export interface Include {
  /** The effect itself, or its name in the `library` of `parseEffect`. */
  effect: string | Effect;
  /** Replaces the defaults of its parameters. */
  params?: Record<string, GivenParam>;
  /** Multiplies its lengths, as the scale of a play does. Default: `1`. */
  scale?: number;
  /** Seconds that its start particle lives, which ends an effect that is endless. */
  life?: number;
}

/** A value for a parameter of an included effect. */
export type GivenParam =
  number | CssColor | readonly [number, number, number] | OuterParam | ColorList | SpriteList | NumberList;

/** A parameter of the including effect, which the included one then follows. */
export interface OuterParam {
  /** The name of an entry of `params` of the same kind. */
  param: Name;
}

/** The box that a camera frames. */
export interface View {
  /** Its middle. Default: `[0,0,0]`. */
  center?: readonly [number, number, number];
  /** Its width, height and depth. */
  size: readonly [number, number, number];
  /** For an effect that fills any view: a stage shows it at this many CSS pixels to a unit, in place of fitting `size`. */
  pixelsPerUnit?: number;
  /** Whether a stage shows it with no perspective, unless its camera's `type` was chosen. Default: `false`. */
  orthographic?: boolean;
  /** What a stage shows behind it, unless it has a `background` of its own. */
  background?: CssColor;
}

/** One kind of particle: how long it lives, how it moves and looks, and what it emits. */
export interface ParticleType {
  /** Seconds that it lives. Without it, it is endless, but an invisible one ends when its emitters do. */
  life?: BirthValue;
  /** How many generations deep it may descend from itself. Each loop of emission needs a type that has it. */
  generations?: number;
  /** `local` carries it along when the effect is moved, turned or scaled. `world` leaves it behind. Default: `"world"`. */
  space?: 'world' | 'local';
  /** How it is drawn. Without it, it is invisible. */
  look?: Look;
  /** The streams and bursts of particles that it emits. Default: `[]`. */
  emit?: readonly Emitter[];
  /** What moves it. Default: `[]`. */
  forces?: readonly Force[];
  /** The solids that it hits. Default: `[]`. */
  colliders?: readonly Collider[];
  /** What happens when it leaves `world.view`. `wrap` brings it in at the other side. Default: `"none"`. */
  edges?: 'none' | 'wrap' | 'bounce' | 'die';
  /** How far outside the view its edges are. A negative one is inside. Default: `0`. */
  edgeMargin?: NumberValue;
  /** The particles that its formulas feel. */
  neighbors?: Neighbors;
  /** Values of each particle's own, which formulas read and set: a number or `[x, y, z]` each, at birth. Default: `{}`. */
  variables?: Record<string, readonly [BirthValue, BirthValue, BirthValue] | BirthValue>;
  /** Assignments that run once, in order, at its birth, such as `position.y = index`. Default: `[]`. */
  birth?: readonly string[];
  /** Assignments that run in each step, in order, before the forces. Default: `[]`. */
  step?: readonly string[];
  /** A condition that ends it, such as `position.y < -4`. */
  dieWhen?: string;
  /** A condition under which `step` has put it somewhere else: nothing is drawn or born on the way, and its trail starts anew. */
  jumpWhen?: string;
  /** Values at birth for components defined with `world.defineComponent`: a number or `[x, y, z]` each. Default: `{}`. */
  components?: Record<string, readonly [BirthValue, BirthValue, BirthValue] | BirthValue>;
  /** Names of tags defined with `world.defineTag`. Default: `[]`. */
  tags?: readonly Name[];
}

/** A number that is read once: a constant, a range, a pick, a parameter or a formula. */
export type BirthValue =
  | number
  | readonly [BirthValue, BirthValue]
  | {
      /** Options, of which each particle takes one at random. */
      pick: readonly BirthValue[];
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: BirthValue;
    }
  | {
      /** The name of an entry of `params` of the same kind. */
      param: Name;
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: BirthValue;
    }
  | {
      /** An expression that gives the value. */
      formula: string;
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: BirthValue;
    };

/** How a particle is drawn. */
export interface Look {
  /** Its width, in world units. Default: `0.2`. */
  size?: NumberValue;
  /** Its colour, which multiplies the sprite. Default: `"white"`. */
  color?: ColorValue;
  /** Multiplies the alpha of its colour. Default: `1`. */
  opacity?: NumberValue;
  /** `alpha` covers what is behind, as smoke does. `add` adds light, as fire does. A number from 0 (add) to 1 (alpha) mixes the two. `multiply` darkens, and `screen` lightens without passing white. Default: `"alpha"`. */
  blend?: 'alpha' | 'add' | 'multiply' | 'screen' | NumberValue;
  /** The picture that it is drawn with. With `none`, only its trail or ribbon is drawn. Default: `"glow"`. */
  sprite?: Sprite;
  /** Multiplies its light, past white where there is bloom. Default: `1`. */
  intensity?: NumberValue;
  /** Its angle at birth, or over life, in degrees anticlockwise. Default: `0`. */
  rotation?: NumberValue;
  /** Degrees a second, anticlockwise. Default: `0`. */
  spin?: NumberValue;
  /** Degrees a second in 3D, about an axis of each particle's own, as confetti and leaves turn. Default: `0`. */
  tumble?: number;
  /** Its height over its width. Default: `1`. */
  aspect?: NumberValue;
  /** Multiplies its width alone. Default: `1`. */
  width?: NumberValue;
  /** Multiplies its height alone. Default: `1`. */
  height?: NumberValue;
  /** Multiplies the depth of a mesh alone. Default: `1`. */
  depth?: NumberValue;
  /** Seconds of travel added to its length, along its velocity. Default: `0`. */
  stretch?: NumberValue;
  /** `camera` turns it to the viewer. `up` lays it flat in x and z. `upright` turns it to the viewer about y alone. `velocity` turns its top along its travel. `normal` lays it on the surface that it hit or was born on. A vector is the way that it faces. Default: `"camera"`. */
  facing?: 'camera' | 'up' | 'upright' | 'velocity' | 'normal' | VectorValue;
  /** Turns it from where it faces, in degrees about its x, then y, then z. */
  turn?: VectorValue;
  /** Degrees a second that are added to `turn`. */
  turnRate?: VectorValue;
  /** The point of it that is at the particle's position. `[0, -0.5, 0]` is the middle of its foot. */
  pivot?: VectorValue;
  /** Whether it is drawn from far to near, among all the types that are, instead of oldest first. Default: `false`. */
  sort?: boolean;
  /** Whether particles of this type are drawn newest first. Default: `false`. */
  newestBehind?: boolean;
  /** Brightness that comes and goes. */
  flicker?: Flicker;
  /** Cuts an image, text or path sprite into frames. */
  flipbook?: Flipbook;
  /** Up to 16 colours that multiply the sprite, from where it is thinnest to where it is densest. */
  ramp?: readonly CssColor[];
  /** Noise that eats it away. */
  erosion?: Erosion;
  /** Moves its picture and its erosion by so many widths (x) and heights (y) a second. z churns the erosion. */
  scroll?: VectorValue;
  /** Lights it from one side, or in a game by the scene's lights. */
  light?: Light;
  /** In a game, a few of the brightest particles light the scene. */
  pointLight?: PointLight;
  /** Fades it near the scene, a floor or the camera. */
  soft?: Soft;
  /** Shifts what is seen behind its shape by x and y, in shares of the picture's height, whatever its opacity. */
  distortion?: VectorValue;
  /** A shape in 3D, or a pick of them, in place of the flat sprite. */
  mesh?: Meshes;
  /** Melts the particles into one body, in place of the sprite, as for a liquid. */
  surface?: Surface;
  /** A ribbon through its past. */
  trail?: Trail;
  /** A ribbon through the particles of each emitter, in the order of their birth. */
  ribbon?: Ribbon;
  /** Lines to its neighbours, and to the pointer. */
  links?: Links;
}

/** A number, a range `[min, max]`, a curve, a pick, a parameter or a formula. */
export type NumberValue =
  | number
  | readonly [NumberValue, NumberValue]
  | {
      /** Keys of `[time, value]`. Time runs from 0 at birth to 1 at death and never falls; equal times make a jump. */
      overLife: readonly (readonly [number, NumberValue])[];
      /** How the value moves from each key to the next. Default: `"linear"`. */
      ease?: 'linear' | 'in' | 'out' | 'inOut' | 'step' | 'smooth';
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: NumberValue;
    }
  | {
      /** Options, of which each particle takes one at random. */
      pick: readonly NumberValue[];
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: NumberValue;
    }
  | {
      /** The name of an entry of `params` of the same kind. */
      param: Name;
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: NumberValue;
    }
  | {
      /** An expression that gives the value. */
      formula: string;
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: NumberValue;
    };

/** A CSS colour, a random mix of two, a gradient, a pick, a parameter or a formula. */
export type ColorValue =
  | CssColor
  | readonly [ColorValue, ColorValue]
  | {
      /** Keys of `[time, value]`. Time runs from 0 at birth to 1 at death and never falls; equal times make a jump. */
      overLife: readonly (readonly [number, ColorValue])[];
      /** How the value moves from each key to the next. Default: `"linear"`. */
      ease?: 'linear' | 'in' | 'out' | 'inOut' | 'step' | 'smooth';
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: ColorValue;
    }
  | {
      /** Options, of which each particle takes one at random. */
      pick: readonly ColorValue[];
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: ColorValue;
    }
  | {
      /** The name of an entry of `params` of the same kind. */
      param: Name;
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: ColorValue;
      /** The whole value while the parameter is an empty list. Without it, the colour is white. */
      otherwise?: ColorValue;
    }
  | {
      /** An expression that gives the value. */
      formula: string;
      /** A second value that multiplies this one; channel by channel for colours. */
      times?: ColorValue;
    };

/** The picture that a particle is drawn with: a built-in one, an image, text, an SVG path, or a pick of those. */
export type Sprite =
  | 'glow'
  | 'disc'
  | 'square'
  | 'star'
  | 'ring'
  | 'smoke'
  | 'none'
  | 'triangle'
  | 'heart'
  | 'bubble'
  | ImageSprite
  | TextSprite
  | PathSprite
  | TextureSprite
  | PolygonSprite
  | PickSprite
  | SpriteParam;

/** Several sprites in one type, and one draw call. */
export interface PickSprite {
  /** Options, of which each particle takes one at random. */
  pick: readonly SpriteOption[];
}

/** A pick among the sprites that a play is given. */
export interface SpriteParam {
  /** The name of a list of sprites in `params`. */
  param: Name;
  /** The sprite while the list is empty. Without it, none. */
  otherwise?: SpriteOption;
}

/** `[x, y, z]`, of which each may be any number value, a vector parameter or a formula. */
export type VectorValue =
  | readonly [NumberValue, NumberValue, NumberValue]
  | {
      /** The name of a vector in `params`. */
      param: Name;
    }
  | {
      /** An expression that gives the value. */
      formula: string;
    };

/** Brightness that comes and goes, differently for each particle. */
export interface Flicker {
  /** The share of the brightness that comes and goes. Default: `0.5`. */
  amount?: number;
  /** Times a second. Default: `12`. */
  rate?: number;
}

/** A sprite cut into frames, read row by row from the top left. */
export interface Flipbook {
  /** Frames across. Default: `1`. */
  columns?: number;
  /** Frames down. Default: `1`. */
  rows?: number;
  /** How many of the cells are frames. Without it, all. */
  frames?: number;
  /** Frames a second, looping. Without it, once through over the particle's life. */
  fps?: number;
  /** The frame to show, from 0, in place of playing through them. After the last comes the first. */
  frame?: NumberValue;
  /** Whether each particle starts at a frame of its own. Default: `false`. */
  randomStart?: boolean;
  /** Whether each frame fades into the next. Default: `false`. */
  smooth?: boolean;
}

/** Noise that eats a sprite, a ribbon or a mesh away, its thin parts first. */
export interface Erosion {
  /** From 0, whole, to 1, gone. Default: `{"overLife":[[0,0],[1,1]]}`. */
  amount?: NumberValue;
  /** Lumps of noise from left to right, or around a mesh. Default: `3`. */
  across?: number;
  /** Lumps of noise from top to bottom, or in one tile of a ribbon. Default: `3`. */
  along?: number;
  /** From 0, a sharp edge, to 1, a haze. Default: `0.3`. */
  softness?: number;
}

/** Light from one side. A sprite is lit as a rounded puff. */
export interface Light {
  /** Toward the light, in the world's axes. Default: `[-0.4,0.8,0.45]`. */
  direction?: VectorValue;
  /** The brightness of the side that is turned away. Default: `0.4`. */
  ambient?: NumberValue;
  /** The entry of `images` that holds a sprite's normals, with green up, laid out as its picture is. */
  normalMap?: Name;
}

/** The light that a particle casts, which its colour and its opacity multiply. */
export interface PointLight {
  /** At 1, it shows what is one unit away in full colour. Default: `1`. */
  intensity?: number;
  /** The distance at which it has faded away. Default: `5`. */
  range?: number;
}

/** Fading in place of the hard line where a particle cuts into something. */
export interface Soft {
  /** How far in front of the scene, or above the floor, it starts to fade. Default: `0.5`. */
  distance?: NumberValue;
  /** The height of a floor to fade into, in the play's own space. The host's depth takes its place. */
  floor?: NumberValue;
  /** How far from the camera it starts to fade. Default: `0`. */
  camera?: number;
}

/** One mesh for all the particles, or a pick of them. */
export type Meshes = Mesh | HostMesh | PickMesh;

/** A shape in 3D that is drawn for each particle, painted with its sprite. */
export type Mesh = BoxMesh | BallMesh | RingMesh | CylinderMesh | ConeMesh | TrianglesMesh;

/** A cube. Each face shows the whole sprite. */
export interface BoxMesh {
  /** A cube. Each face shows the whole sprite. */
  type: 'box';
  /** With `blend: "alpha"`, whether it is lit and hides what is behind it. Default: `true`. */
  solid?: boolean;
  /** How far in from its edges and outline it fades, unless solid. Default: `0`. */
  feather?: number;
  /** How much it fades where it faces the viewer, as a bubble does, unless solid. Default: `0`. */
  rim?: number;
}

/** A sphere. The sprite wraps around it, with its top at +y. */
export interface BallMesh {
  /** A sphere. The sprite wraps around it, with its top at +y. */
  type: 'ball';
  /** With `blend: "alpha"`, whether it is lit and hides what is behind it. Default: `true`. */
  solid?: boolean;
  /** How far in from its edges and outline it fades, unless solid. Default: `0`. */
  feather?: number;
  /** How much it fades where it faces the viewer, as a bubble does, unless solid. Default: `0`. */
  rim?: number;
}

/** A flat band in x and z. The sprite wraps around it, with its top outward. */
export interface RingMesh {
  /** A flat band in x and z. The sprite wraps around it, with its top outward. */
  type: 'ring';
  /** The share of its radius that is hole. Default: `0.5`. */
  inner?: number;
  /** With `blend: "alpha"`, whether it is lit and hides what is behind it. Default: `true`. */
  solid?: boolean;
  /** How far in from its edges and outline it fades, unless solid. Default: `0`. */
  feather?: number;
  /** How much it fades where it faces the viewer, as a bubble does, unless solid. Default: `0`. */
  rim?: number;
}

/** A tube along y, with ends if it is solid. The sprite wraps around it. */
export interface CylinderMesh {
  /** A tube along y, with ends if it is solid. The sprite wraps around it. */
  type: 'cylinder';
  /** Multiplies its radius at +y. Default: `1`. */
  top?: number;
  /** Multiplies its radius at -y. Default: `1`. */
  bottom?: number;
  /** With `blend: "alpha"`, whether it is lit and hides what is behind it. Default: `true`. */
  solid?: boolean;
  /** How far in from its edges and outline it fades, unless solid. Default: `0`. */
  feather?: number;
  /** How much it fades where it faces the viewer, as a bubble does, unless solid. Default: `0`. */
  rim?: number;
}

/** A cone with its tip at +y, and a base if it is solid. */
export interface ConeMesh {
  /** A cone with its tip at +y, and a base if it is solid. */
  type: 'cone';
  /** With `blend: "alpha"`, whether it is lit and hides what is behind it. Default: `true`. */
  solid?: boolean;
  /** How far in from its edges and outline it fades, unless solid. Default: `0`. */
  feather?: number;
  /** How much it fades where it faces the viewer, as a bubble does, unless solid. Default: `0`. */
  rim?: number;
}

/** A mesh of your own. */
export interface TrianglesMesh {
  /** A mesh of your own. */
  type: 'triangles';
  /** Its corners, each `[x, y, z]`, which `size` multiplies. */
  positions: readonly (readonly [number, number, number])[];
  /** A normal for each corner. Without them, its faces are flat. */
  normals?: readonly (readonly [number, number, number])[];
  /** A place in the sprite for each corner: `[x, y]` from the top left, 0 to 1. */
  uvs?: readonly (readonly [number, number])[];
  /** Three corners for each triangle, counted from 0. Without them, the corners in order. */
  indices?: readonly number[];
  /** With `blend: "alpha"`, whether it is lit and hides what is behind it. Default: `true`. */
  solid?: boolean;
  /** How far in from its edges and outline it fades, unless solid. Default: `0`. */
  feather?: number;
  /** How much it fades where it faces the viewer, as a bubble does, unless solid. Default: `0`. */
  rim?: number;
}

/** A game's own mesh, with its own material. Where there is none, a box stands in for it. */
export interface HostMesh {
  /** The name under which the host, such as three.js, was given it. */
  host: Name;
}

/** Several meshes in one type. Each is a draw call over all its particles. */
export interface PickMesh {
  /** Options, of which each particle takes one at random. */
  pick: readonly MeshOption[];
}

/** Any mesh but a pick. */
export type MeshOption = Mesh | HostMesh;

/** One body that particles melt into where they touch. It is lit from the upper left. */
export interface Surface {
  /** How far its rim turns to white, or below 0 to black. Default: `0.4`. */
  edge?: number;
  /** The brightness of its gloss. Default: `1`. */
  highlight?: number;
  /** How far its slopes shift what is seen through it, in shares of the picture's height. Default: `0.02`. */
  refraction?: number;
}

/** A ribbon through a particle's past. Its curves run from the head (0) to the tail (1). */
export interface Trail {
  /** Seconds of the past that it covers. Default: `0.5`. */
  duration?: number;
  /** Points along it. More follow a tight curve better. Default: `8`. */
  points?: number;
  /** Multiplies the particle's size. Default: `{"overLife":[[0,1],[1,0]]}`. */
  width?: TrailValue;
  /** Multiplies the particle's colour. Default: `"white"`. */
  color?: TrailColor;
  /** Multiplies the particle's opacity. Default: `{"overLife":[[0,1],[1,0]]}`. */
  opacity?: TrailValue;
  /** `glow` has soft edges and `square` hard ones. A picture's top is at the ribbon's start. Default: `"glow"`. */
  sprite?: RibbonSprite;
  /** The length after which its picture and erosion repeat. Without it, they are stretched to fit. */
  tile?: number;
}

/** A number, a formula, or a curve of numbers from the head of a trail to its tail. */
export type TrailValue =
  | number
  | {
      /** Keys of `[time, value]`. Time runs from 0 at birth to 1 at death and never falls; equal times make a jump. */
      overLife: readonly (readonly [number, number])[];
      /** How the value moves from each key to the next. Default: `"linear"`. */
      ease?: 'linear' | 'in' | 'out' | 'inOut' | 'step' | 'smooth';
    }
  | {
      /** An expression that gives the value. */
      formula: string;
    };

/** A CSS colour, a formula, or a gradient from the head of a trail to its tail. */
export type TrailColor =
  | CssColor
  | {
      /** Keys of `[time, value]`. Time runs from 0 at birth to 1 at death and never falls; equal times make a jump. */
      overLife: readonly (readonly [number, CssColor])[];
      /** How the value moves from each key to the next. Default: `"linear"`. */
      ease?: 'linear' | 'in' | 'out' | 'inOut' | 'step' | 'smooth';
    }
  | {
      /** An expression that gives the value. */
      formula: string;
    };

/** What a trail or a ribbon is painted with. */
export type RibbonSprite = 'glow' | 'square' | ImageSprite | TextSprite | PathSprite | TextureSprite;

/** One ribbon through the particles of each emitter. Its curves run from the oldest (0) to the newest (1). */
export interface Ribbon {
  /** Multiplies the particle's size. Default: `1`. */
  width?: TrailValue;
  /** Multiplies the particle's colour. Default: `"white"`. */
  color?: TrailColor;
  /** Multiplies the particle's opacity. Default: `1`. */
  opacity?: TrailValue;
  /** `glow` has soft edges and `square` hard ones. A picture's top is at the ribbon's start. Default: `"glow"`. */
  sprite?: RibbonSprite;
  /** The length after which its picture and erosion repeat. Without it, they are stretched to fit. */
  tile?: number;
}

/** Lines between the particles of one type, which fade as they grow longer. */
export interface Links {
  /** The length at which a line has faded away. Default: `2`. */
  distance?: NumberValue;
  /** In world units. Default: `0.02`. */
  width?: NumberValue;
  /** Without it, a line has its particles' colour and opacity. */
  color?: ColorValue;
  /** Of the shortest line. Default: `1`. */
  opacity?: NumberValue;
  /** The most lines of one particle. In a crowd it keeps the nearest. Default: `16`. */
  most?: number;
  /** Lines to the pointer, beside those. */
  pointer?: PointerLinks;
  /** Fills between the lines. */
  triangles?: LinkTriangles;
}

/** A line from each particle that is near the pointer. */
export interface PointerLinks {
  /** The length at which a line has faded away. Default: `3`. */
  distance?: NumberValue;
  /** Without it, that of the other lines. */
  color?: ColorValue;
  /** Without it, that of the other lines. */
  opacity?: NumberValue;
}

/** A fill between any three particles that are all linked, up to 32 for each particle. */
export interface LinkTriangles {
  /** Without it, that of the lines. */
  color?: ColorValue;
  /** It fades just before its longest line has. Default: `0.1`. */
  opacity?: NumberValue;
}

/** A stream, a burst or a standing population of other particles. */
export type Emitter = Burst | Population | Stream;

/** Emits many at once: at the emitter's birth, on a timer, at its death or when it hits something. */
export interface Burst {
  /** The name of the particle type that is born. */
  particle: EmittedName;
  /** Particles in one burst. */
  count: NumberValue;
  /** The event in the emitter's life that sets it off. Default: `"birth"`. */
  on?: 'birth' | 'death' | 'collision';
  /** The chance that each burst happens. Default: `1`. */
  probability?: NumberValue;
  /** Seconds from the emitter's birth to the first burst. Only on birth. Default: `0`. */
  delay?: BirthValue;
  /** Seconds between bursts. Without it there is one. Only on birth. */
  every?: BirthValue;
  /** The number of bursts in all, with `every`. Without it they go on as long as the emitter lives. */
  repeat?: number;
  /** Their speed at birth, in units a second. Default: `0`. */
  speed?: NumberValue;
  /** Where particles are born, and which way they set off. Default: `{"type":"sphere"}`. */
  shape?: Shape;
  /** One direction for all, in place of the shape's own. */
  direction?: VectorValue;
  /** Random scatter about the direction: half its angle, in degrees. Default: `0`. */
  spread?: NumberValue;
  /** Whether the shape's +y is turned to the emitter's heading. Default: `false`. */
  align?: boolean;
  /** Whether the shape's +y is turned to the emitter's `surfaceNormal`, such as that of what it hit. Default: `false`. */
  alignToNormal?: boolean;
  /** What a new particle takes from its emitter. Default: `{}`. */
  inherit?: Inherit;
}

/** The name of an entry of `particles` or of `includes`. */
export type EmittedName = string;

/** Where particles are born, and which way they set off. */
export type Shape =
  | SphereShape
  | HemisphereShape
  | ConeShape
  | BoxShape
  | DiscShape
  | RingShape
  | LineShape
  | PointsShape
  | MeshShape
  | FanShape
  | ViewShape
  | PathShape
  | TargetShape;

/** A ball. Particles set off outward. */
export interface SphereShape {
  /** A ball. Particles set off outward. */
  type: 'sphere';
  /** Its radius. At 0 it is a point that only gives directions. Default: `0`. */
  radius?: NumberValue;
  /** The radius of a hollow in its middle, at most its own. Default: `0`. */
  innerRadius?: NumberValue;
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** The upper half of a ball. Particles set off outward. */
export interface HemisphereShape {
  /** The upper half of a ball. Particles set off outward. */
  type: 'hemisphere';
  /** Its radius. At 0 it is a point that only gives directions. Default: `0`. */
  radius?: NumberValue;
  /** The radius of a hollow in its middle, at most its own. Default: `0`. */
  innerRadius?: NumberValue;
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** Particles set off from a disc, within a cone that opens along +y. */
export interface ConeShape {
  /** Particles set off from a disc, within a cone that opens along +y. */
  type: 'cone';
  /** Half the opening, in degrees. Default: `25`. */
  angle?: NumberValue;
  /** Its radius. At 0 it is a point that only gives directions. Default: `0`. */
  radius?: NumberValue;
  /** The radius of a hollow in its middle, at most its own. Default: `0`. */
  innerRadius?: NumberValue;
  /** How much of its circle is used, in degrees from its plane's first axis toward the second. Default: `360`. */
  arc?: NumberValue;
  /** The plane of its circle. The third axis takes the place of +y. `xy` faces the camera of a 2D scene. Default: `"xz"`. */
  plane?: 'xz' | 'xy' | 'yz';
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** A box. Particles set off along +y. */
export interface BoxShape {
  /** A box. Particles set off along +y. */
  type: 'box';
  /** Its width, height and depth. Default: `[1,1,1]`. */
  size?: VectorValue;
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** A flat disc in x and z. Particles set off along +y. */
export interface DiscShape {
  /** A flat disc in x and z. Particles set off along +y. */
  type: 'disc';
  /** Its radius. At 0 it is a point that only gives directions. Default: `0`. */
  radius?: NumberValue;
  /** The radius of a hollow in its middle, at most its own. Default: `0`. */
  innerRadius?: NumberValue;
  /** How much of its circle is used, in degrees from its plane's first axis toward the second. Default: `360`. */
  arc?: NumberValue;
  /** The plane of its circle. The third axis takes the place of +y. `xy` faces the camera of a 2D scene. Default: `"xz"`. */
  plane?: 'xz' | 'xy' | 'yz';
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** A ring in x and z. Particles set off outward. */
export interface RingShape {
  /** A ring in x and z. Particles set off outward. */
  type: 'ring';
  /** Its radius. At 0 it is a point that only gives directions. Default: `0`. */
  radius?: NumberValue;
  /** How much of its circle is used, in degrees from its plane's first axis toward the second. Default: `360`. */
  arc?: NumberValue;
  /** The plane of its circle. The third axis takes the place of +y. `xy` faces the camera of a 2D scene. Default: `"xz"`. */
  plane?: 'xz' | 'xy' | 'yz';
  /** The width of its band. Default: `0`. */
  thickness?: NumberValue;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** A line along x. Particles set off along +y. */
export interface LineShape {
  /** A line along x. Particles set off along +y. */
  type: 'line';
  /** Its length. Default: `1`. */
  length?: NumberValue;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** A list of places. A burst walks it evenly, a stream picks at random. Particles set off along +y. */
export interface PointsShape {
  /** A list of places. A burst walks it evenly, a stream picks at random. Particles set off along +y. */
  type: 'points';
  /** The places, each `[x, y, z]`. `sparkfield/points` makes them from text, an image or a mesh. */
  points: readonly (readonly [number, number, number])[];
  /** A colour for each point, which multiplies the particle's own. */
  colors?: readonly CssColor[];
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** The play's `mesh`, as it is posed now, evenly by area. Particles set off along its normals, and `inherit` takes its velocity and colour. */
export interface MeshShape {
  /** The play's `mesh`, as it is posed now, evenly by area. Particles set off along its normals, and `inherit` takes its velocity and colour. */
  type: 'mesh';
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** A flat cone for 2D: a slice of a disc in x and y that opens along +y. Particles set off outward, and `spread` keeps them in its plane. */
export interface FanShape {
  /** A flat cone for 2D: a slice of a disc in x and y that opens along +y. Particles set off outward, and `spread` keeps them in its plane. */
  type: 'fan';
  /** Half the opening, in degrees. Default: `25`. */
  angle?: NumberValue;
  /** Its radius. At 0 it is a point that only gives directions. Default: `0`. */
  radius?: NumberValue;
  /** The radius of a hollow in its middle, at most its own. Default: `0`. */
  innerRadius?: NumberValue;
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** What is on screen, `world.view`, wherever the emitter is. Particles set off every way in x and y, or inward from a side, and `spread` keeps them in that plane. */
export interface ViewShape {
  /** What is on screen, `world.view`, wherever the emitter is. Particles set off every way in x and y, or inward from a side, and `spread` keeps them in that plane. */
  type: 'view';
  /** Whether particles are born all over it, or along one side. Default: `"inside"`. */
  side?: 'inside' | 'top' | 'bottom' | 'left' | 'right';
  /** How far it reaches past each side. A negative one stays inside. Default: `0`. */
  margin?: number;
  /** Adds to its size in z. Default: `0`. */
  depth?: number;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** The inside of one of the effect's `paths`. Particles set off every way in x and y, or outward from its edge. */
export interface PathShape {
  /** The inside of one of the effect's `paths`. Particles set off every way in x and y, or outward from its edge. */
  type: 'path';
  /** The name of an entry of `paths`. */
  path: Name;
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** What the play is `on`, such as a button or some text. Particles set off as from a `path`. */
export interface TargetShape {
  /** What the play is `on`, such as a button or some text. Particles set off as from a `path`. */
  type: 'target';
  /** Whether particles are born on its surface or rim only. Default: `false`. */
  surface?: boolean;
  /** Whether a burst is spaced evenly instead of at random. Default: `false`. */
  even?: boolean;
  /** Moves the shape from the emitter. Default: `[0,0,0]`. */
  offset?: VectorValue;
  /** Turns the shape, in degrees about x, then y, then z. Default: `[0,0,0]`. */
  rotation?: VectorValue;
}

/** What a new particle takes from its emitter. */
export interface Inherit {
  /** The share of the emitter's velocity that is added to its own. Default: `0`. */
  velocity?: NumberValue;
  /** Whether its colour is multiplied by the emitter's colour at that moment. Default: `false`. */
  color?: boolean;
  /** Whether its size is multiplied by the emitter's size at that moment. Default: `false`. */
  size?: boolean;
}

/** Keeps a number of particles alive in each play: there from the first frame, and replaced as they die. Only the start type can have one. */
export interface Population {
  /** The name of the particle type that is born. */
  particle: EmittedName;
  /** How many. When it falls, the surplus ends at once. */
  keep: NumberValue;
  /** Their speed at birth, in units a second. Default: `0`. */
  speed?: NumberValue;
  /** Where particles are born, and which way they set off. Default: `{"type":"sphere"}`. */
  shape?: Shape;
  /** One direction for all, in place of the shape's own. */
  direction?: VectorValue;
  /** Random scatter about the direction: half its angle, in degrees. Default: `0`. */
  spread?: NumberValue;
  /** Whether the shape's +y is turned to the emitter's heading. Default: `false`. */
  align?: boolean;
  /** Whether the shape's +y is turned to the emitter's `surfaceNormal`, such as that of what it hit. Default: `false`. */
  alignToNormal?: boolean;
  /** What a new particle takes from its emitter. Default: `{}`. */
  inherit?: Inherit;
}

/** Emits steadily, by time or by distance moved. */
export interface Stream {
  /** The name of the particle type that is born. */
  particle: EmittedName;
  /** Particles a second. Default: `0`. */
  rate?: NumberValue;
  /** Particles for each unit that the emitter moves. Default: `0`. */
  perDistance?: NumberValue;
  /** Seconds from the emitter's birth to the start. Default: `0`. */
  delay?: BirthValue;
  /** Seconds that it runs for. Without it, as long as the emitter lives. */
  duration?: BirthValue;
  /** Their speed at birth, in units a second. Default: `0`. */
  speed?: NumberValue;
  /** Where particles are born, and which way they set off. Default: `{"type":"sphere"}`. */
  shape?: Shape;
  /** One direction for all, in place of the shape's own. */
  direction?: VectorValue;
  /** Random scatter about the direction: half its angle, in degrees. Default: `0`. */
  spread?: NumberValue;
  /** Whether the shape's +y is turned to the emitter's heading. Default: `false`. */
  align?: boolean;
  /** Whether the shape's +y is turned to the emitter's `surfaceNormal`, such as that of what it hit. Default: `false`. */
  alignToNormal?: boolean;
  /** What a new particle takes from its emitter. Default: `{}`. */
  inherit?: Inherit;
}

/** Something that moves a particle. Any number act at once. */
export type Force =
  | AttractorForce
  | ContactForce
  | DragForce
  | FieldForce
  | FlockForce
  | FluidForce
  | GravityForce
  | SpeedLimitForce
  | SpeedScaleForce
  | SpringForce
  | TurbulenceForce
  | VortexForce
  | WindForce;

/** Pulls particles toward a point, or pushes them away. */
export interface AttractorForce {
  /** Pulls particles toward a point, or pushes them away. */
  type: 'attractor';
  /** The point. Default: `[0,0,0]`. */
  center?: VectorValue;
  /** Acceleration toward the point. A negative one repels. Default: `1`. */
  strength?: NumberValue;
  /** Weakens it at a distance r, by 1 / (1 + falloff * r^2). Default: `0`. */
  falloff?: NumberValue;
  /** The distance at which it has faded to nothing. 0 is no limit. Default: `0`. */
  radius?: NumberValue;
  /** Particles nearer than this die. Default: `0`. */
  killRadius?: NumberValue;
}

/** Makes particles solid discs or balls, which bounce off each other, roll and pile up. */
export interface ContactForce {
  /** Makes particles solid discs or balls, which bounce off each other, roll and pile up. */
  type: 'contact';
  /** Against each other, colliders and edges. Without it, half of `look.size`. */
  radius?: NumberValue;
  /** The share of their closing speed that comes back, also at `edges`. Default: `0.3`. */
  bounce?: NumberValue;
  /** The coefficient of sliding friction. Default: `0.3`. */
  friction?: NumberValue;
  /** How strongly they hold on to each other. Default: `0`. */
  stickiness?: NumberValue;
  /** Passes in a step. Twice as many bear a pile four times as high. Default: `20`. */
  iterations?: number;
}

/** Slows a particle to the speed of the world's wind. */
export interface DragForce {
  /** Slows a particle to the speed of the world's wind. */
  type: 'drag';
  /** How fast speed is lost: dv/dt = -rate * v. Default: `1`. */
  rate?: NumberValue;
}

/** An acceleration of your own, most often a formula. It turns with the effect. */
export interface FieldForce {
  /** An acceleration of your own, most often a formula. It turns with the effect. */
  type: 'field';
  /** Units a second squared. */
  acceleration: VectorValue;
}

/** Steers particles together, as birds or fish. */
export interface FlockForce {
  /** Steers particles together, as birds or fish. */
  type: 'flock';
  /** How far it sees its flock. Without it, that of `neighbors`, or 1. */
  radius?: NumberValue;
  /** How strongly it keeps clear of the nearest. Default: `1`. */
  separation?: NumberValue;
  /** How strongly it takes their velocity. Default: `1`. */
  alignment?: NumberValue;
  /** How strongly it heads for their middle. Default: `1`. */
  cohesion?: NumberValue;
  /** The speed that it keeps to. Default: `3`. */
  speed?: NumberValue;
  /** The types that it flees. Default: `[]`. */
  flee?: readonly ParticleName[];
  /** The types that it chases. Default: `[]`. */
  chase?: readonly ParticleName[];
  /** How far it sees those. Default: `4`. */
  sight?: NumberValue;
  /** How strongly it flees and chases. Default: `1`. */
  urgency?: NumberValue;
}

/** The name of an entry of `particles`. */
export type ParticleName = string;

/** Makes particles a liquid, which pours, splashes and levels out. */
export interface FluidForce {
  /** Makes particles a liquid, which pours, splashes and levels out. */
  type: 'fluid';
  /** How far apart they lie at rest. Each fills a square or a cube of this side. Default: `0.1`. */
  spacing?: NumberValue;
  /** From water, near 0, to honey. Default: `0.05`. */
  viscosity?: NumberValue;
  /** How strongly it holds together, in drops and threads. Default: `0.1`. */
  cohesion?: NumberValue;
  /** Passes in a step, in pairs. Twice as many bear four times the depth. Default: `4`. */
  iterations?: number;
}

/** A steady acceleration. It keeps its direction when the effect is turned. */
export interface GravityForce {
  /** A steady acceleration. It keeps its direction when the effect is turned. */
  type: 'gravity';
  /** Units a second squared. Default: `[0,-9.8,0]`. */
  acceleration?: VectorValue;
}

/** Caps a particle's speed. */
export interface SpeedLimitForce {
  /** Caps a particle's speed. */
  type: 'speedLimit';
  /** The highest speed, in units a second. */
  speed: NumberValue;
  /** How fast speed above the limit is lost, as with drag. Without it, all is lost at once. */
  damping?: NumberValue;
}

/** Multiplies a particle's speed, most often by a curve over its life. What it takes away it can give back. */
export interface SpeedScaleForce {
  /** Multiplies a particle's speed, most often by a curve over its life. What it takes away it can give back. */
  type: 'speedScale';
  /** Its speed, as a multiple of what its birth and the other forces would give it. */
  factor: NumberValue;
}

/** Draws each particle back to its home. */
export interface SpringForce {
  /** Draws each particle back to its home. */
  type: 'spring';
  /** Acceleration for each unit of distance from home. Default: `10`. */
  stiffness?: NumberValue;
  /** How fast the swinging dies down. 2 * sqrt(stiffness) returns with no overshoot. Default: `2`. */
  damping?: NumberValue;
  /** One home for all. Without it, each particle's home is where it was born. */
  home?: VectorValue;
}

/** Stirs particles with drifting eddies (curl noise). */
export interface TurbulenceForce {
  /** Stirs particles with drifting eddies (curl noise). */
  type: 'turbulence';
  /** About the typical acceleration. Default: `1`. */
  strength?: NumberValue;
  /** The width of an eddy. Default: `1`. */
  size?: NumberValue;
  /** How fast the pattern changes, in eddies a second. Default: `0.5`. */
  speed?: number;
}

/** Whirls particles about an axis. */
export interface VortexForce {
  /** Whirls particles about an axis. */
  type: 'vortex';
  /** A point on the axis. Default: `[0,0,0]`. */
  center?: VectorValue;
  /** The direction of the axis. Default: `[0,1,0]`. */
  axis?: VectorValue;
  /** Acceleration toward the axis. Default: `0`. */
  pull?: NumberValue;
  /** Acceleration around the axis, anticlockwise as seen from its tip. Default: `0`. */
  swirl?: NumberValue;
  /** Acceleration along the axis. Default: `0`. */
  lift?: NumberValue;
  /** Weakens all three at a distance r from the axis, by 1 / (1 + falloff * r^2). Default: `0`. */
  falloff?: NumberValue;
}

/** Carries a particle along with moving air. */
export interface WindForce {
  /** Carries a particle along with moving air. */
  type: 'wind';
  /** The velocity of the air. It keeps its direction when the effect is turned. */
  velocity: VectorValue;
  /** How fast a particle takes it on: dv/dt = rate * (velocity - v). Default: `1`. */
  rate?: NumberValue;
}

/** A solid that particles hit. */
export type Collider = PlaneCollider | SphereCollider | BoxCollider | WorldCollider | PathCollider;

/** A floor or wall without edges, solid everywhere behind it. */
export interface PlaneCollider {
  /** A floor or wall without edges, solid everywhere behind it. */
  type: 'plane';
  /** The direction that its open side faces. Default: `[0,1,0]`. */
  normal?: VectorValue;
  /** The middle of the solid, or a point on the plane. Default: `[0,0,0]`. */
  center?: VectorValue;
  /** Whether it stands in for the world's colliders: once the world has any, particles hit those instead. Default: `false`. */
  fallback?: boolean;
  /** The share of the speed into the surface that comes back. Default: `0.5`. */
  bounce?: NumberValue;
  /** The coefficient of sliding friction. Default: `0`. */
  friction?: NumberValue;
  /** Whether a particle dies when it hits. Default: `false`. */
  kill?: boolean;
}

/** A solid ball. */
export interface SphereCollider {
  /** A solid ball. */
  type: 'sphere';
  /** Its radius. Default: `1`. */
  radius?: NumberValue;
  /** The middle of the solid, or a point on the plane. Default: `[0,0,0]`. */
  center?: VectorValue;
  /** Whether it stands in for the world's colliders: once the world has any, particles hit those instead. Default: `false`. */
  fallback?: boolean;
  /** The share of the speed into the surface that comes back. Default: `0.5`. */
  bounce?: NumberValue;
  /** The coefficient of sliding friction. Default: `0`. */
  friction?: NumberValue;
  /** Whether a particle dies when it hits. Default: `false`. */
  kill?: boolean;
}

/** A solid box along the effect's axes. */
export interface BoxCollider {
  /** A solid box along the effect's axes. */
  type: 'box';
  /** Its width, height and depth. Default: `[1,1,1]`. */
  size?: VectorValue;
  /** The middle of the solid, or a point on the plane. Default: `[0,0,0]`. */
  center?: VectorValue;
  /** Whether it stands in for the world's colliders: once the world has any, particles hit those instead. Default: `false`. */
  fallback?: boolean;
  /** The share of the speed into the surface that comes back. Default: `0.5`. */
  bounce?: NumberValue;
  /** The coefficient of sliding friction. Default: `0`. */
  friction?: NumberValue;
  /** Whether a particle dies when it hits. Default: `false`. */
  kill?: boolean;
}

/** Whatever `world.addCollider` has added. Those stay where they are when the effect moves. */
export interface WorldCollider {
  /** Whatever `world.addCollider` has added. Those stay where they are when the effect moves. */
  type: 'world';
  /** The particle's radius against them. At 0 it is a point. Default: `0`. */
  radius?: NumberValue;
  /** It hits only the colliders in these layers, from 0 to 31. Without them, all. */
  layers?: readonly number[];
  /** The share of the speed into the surface that comes back. Default: `0.5`. */
  bounce?: NumberValue;
  /** The coefficient of sliding friction. Default: `0`. */
  friction?: NumberValue;
  /** Whether a particle dies when it hits. Default: `false`. */
  kill?: boolean;
}

/** Walls along one of the effect's `paths`, which keep particles inside it. */
export interface PathCollider {
  /** Walls along one of the effect's `paths`, which keep particles inside it. */
  type: 'path';
  /** The name of an entry of `paths`. */
  path: Name;
  /** The share of the speed into the surface that comes back. Default: `0.5`. */
  bounce?: NumberValue;
  /** The coefficient of sliding friction. Default: `0`. */
  friction?: NumberValue;
  /** Whether a particle dies when it hits. Default: `false`. */
  kill?: boolean;
}

/** The particles of the same play that `sum` and `mean` run over. */
export interface Neighbors {
  /** How near they must be. Default: `1`. */
  radius?: NumberValue;
  /** Their types, for `flock`, `contact` and `fluid` too. Without it, the type itself. Default: `[]`. */
  of?: readonly ParticleName[];
}
