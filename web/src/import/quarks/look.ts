// The library's six ways to draw a particle.
import type { ColorValue, Look } from '../../effect/types.js';
import { type Code, code, formula, product, sum, type Term, vector } from '../code.js';
import { Draft } from '../draft.js';
import type { Settings } from '../settings.js';
import { type Size, sizeOf, type Tint, tintOf } from './appearance.js';
import type { Assets } from './assets.js';
import { colorValueOf, paintOf } from './colors.js';
import { type Geometry, geometryOf, unitSquare } from './geometry.js';
import { type Material, materialOf } from './material.js';
import { addOrientation, addRotation } from './orientation.js';
import type { Particle } from './particle.js';
import type { Launch } from './shapes.js';
import { changed, overLife, scalarOf, termAt } from './values.js';

const renderModes = ['billboard', 'stretched', 'mesh', 'trail', 'horizontal', 'vertical'] as const;

export const renderModeOf = (system: Settings) =>
  renderModes[Math.round(system.at('renderMode').number(0, 0, 5))]!;

interface Parts {
  type: Particle;
  behaviors: Map<string, Settings>;
  assets: Assets;
  size: Size;
  tint: Tint;
  material: Material;
}

const tilesOf = ({ system: { settings } }: Particle) =>
  ['uTileCount', 'vTileCount'].map((name) => Math.round(settings.at(name).number(1, 0, 64)) || 1) as [
    number,
    number,
  ];

/** The library heeds `FrameOverLife` only where it is a curve. */
function frameOf({ type, behaviors }: Parts): Term {
  const start = scalarOf(type.system.settings.at('startTileIndex'));
  const frames = behaviors.get('FrameOverLife')?.at('frame');
  const later = frames && scalarOf(frames);
  return frames?.at('type').raw === 'PiecewiseBezier'
    ? type.live(code`frame`, later!)
    : type.hold(
        code`frame`,
        termAt(start, () => 0),
      );
}

function addFlipbook(parts: Parts): void {
  const { type, material } = parts;
  const [columns, rows] = tilesOf(type);
  const smooth = type.system.settings.at('blendTiles').flag();
  if (!material.texture) return;
  type.look.sprite = material.texture.sprite;
  if (columns * rows > 1)
    type.look.flipbook = { columns, rows, frame: formula(frameOf(parts)), smooth: smooth || undefined };
}

/** The library lays a picture along a streak or a trail from left to right, so a formula reads it turned. */
function sampledColor(
  parts: Parts,
  frame: Term,
  [u, v]: [Code, Code],
  color?: ColorValue,
): ColorValue | undefined {
  const { type, assets, material } = parts;
  const { texture } = material;
  if (!texture) return color;
  const known = Object.keys(assets.images).find(
    (name) => (assets.images[name] as { image?: string }).image === texture.sprite.image,
  );
  if (!known && !assets.hasRoomForImage)
    return (texture.from.warn('There is no room for this picture, so it is left out.'), color);
  const name = (known as Code) ?? code`picture${Object.keys(assets.images).length + 1}`;
  assets.images[name] = texture.sprite;
  const [columns, rows] = tilesOf(type);
  const cell = code`vec2(mod(floor(${frame}), ${columns}), ${rows - 1} - floor(${frame} / ${columns}))`;
  const within = code`clamp(vec2(${u}, ${texture.isUpright ? v : code`1 - ${v}`}), 0.001, 0.999)`;
  const place = columns * rows > 1 ? code`(${cell} + ${within}) / vec2(${columns}, ${rows})` : within;
  return { formula: code`sample(images.${name}, ${place})`, times: color };
}

/** Sets the factors of the look's size along each axis. */
function stretchBy({ type, size }: Parts, factors: number[]): void {
  const own = size.isUniform
    ? [1, 1, 1]
    : size.parts().map((part, axis, [x]) => (axis ? code`(${part}) / (${x!})` : 1));
  factors.forEach((factor, axis) => {
    const whole = product(factor, own[axis]!);
    if (whole !== 1) type.look[(['width', 'height', 'depth'] as const)[axis]!] = formula(whole);
  });
}

function addBillboard(parts: Parts, { positions }: Geometry, facing: Look['facing']): void {
  const { type, behaviors, material } = parts;
  const { texture } = material;
  const [columns, rows] = tilesOf(type);
  if (positions.length > 6)
    type.system.settings
      .at('instancingGeometry')
      .warn('A sprite is drawn as a rectangle, and not in this shape.');
  if (texture && !texture.ratio)
    texture.from.warn('The size of this picture is not known, so it is taken to be square.', '');
  if (texture && !texture.isUpright) type.look.turn = [180, 0, 0];
  if (texture && !texture.isUpright && rows > 1)
    texture.from.warn('The rows of this picture are taken from the top.');
  // The library stretches a picture over its quad, where ours keeps its proportions.
  const ratio = texture ? ((texture.ratio ?? 1) * rows) / columns : 1;
  const [width, height] = [0, 1].map(
    (axis) => 2 * positions.reduce((most, corner) => Math.max(most, Math.abs(corner[axis]!)), 0),
  );
  stretchBy(parts, [width! * Math.max(1, 1 / ratio), height! * Math.max(1, ratio)]);
  addRotation(type, behaviors);
  addFlipbook(parts);
  type.look.facing = facing;
}

/** It begins at the particle, and is so many of its widths long. */
function addStreak(parts: Parts): void {
  const { type, size, tint } = parts;
  const { settings } = type.system;
  const own = settings.at('rendererEmitterSettings');
  const [x, y] = size.parts();
  const width = type.track(code`width`, size.isUniform ? x : product(0.5, sum(x, y)));
  const perSpeed = settings.at('speedFactor').over(own.at('speedFactor')).number(0, 0) || 0.001;
  const seconds = sum(perSpeed, code`${own.at('lengthFactor').number(0, 0)} / speed`);
  Object.assign(type.look, { size: formula(width), height: 0, stretch: formula(product(width, seconds)) });
  type.look.color = sampledColor(parts, frameOf(parts), [code`1 - uv.y`, code`uv.x`], tint.value);
}

const lamplight = code`0.35 + max(0, dot(normal, normalize(vec3(-0.4, 1, -0.6))))`;

function addMesh(parts: Parts, { positions, normals, uvs, indices }: Geometry, launch: Launch): void {
  const { type, behaviors, material, tint } = parts;
  const { texture, isSolid, isTwoSided, litColor, hasLamp } = material;
  const flipped = uvs?.map(([u, v]) => [u, texture?.isUpright === false ? v : 1 - v] as const);
  // A solid shows only its outside, so the other side of a two-sided one is a second set of triangles.
  const backs = isSolid && isTwoSided && indices.length <= 50_000 ? [...indices].reverse() : [];
  type.look.mesh = {
    type: 'triangles',
    solid: isSolid,
    positions,
    normals: litColor || hasLamp ? normals : undefined,
    uvs: texture && flipped,
    indices: [...indices, ...backs],
  };
  if (!isSolid && !isTwoSided) material.from.at('side').warn('Both sides of the mesh are drawn.');
  type.look.light = litColor ? { ambient: 0.4 } : isSolid ? { ambient: 1 } : undefined;
  if (hasLamp) type.look.intensity = formula(product(tint.intensity, lamplight));
  stretchBy(parts, [1, 1, 1]);
  addOrientation(type, behaviors, launch);
  addFlipbook(parts);
}

/**
 * A trail keeps the size and the colour that its particle had at each place. So the particle, itself unseen, leaves
 * one of these in each frame, and a ribbon runs through them. It tells each its life and its alpha by a velocity.
 */
function trackOf(parts: Parts): Draft {
  const { type, behaviors, tint, material } = parts;
  const own = type.system.settings.at('rendererEmitterSettings');
  const track = new Draft();
  const seconds = type.hold(
    code`trailTime`,
    type.atBirth(changed(scalarOf(own.at('startLength'), 30), (frames) => Math.max(2, frames) / 60)),
  );
  const message = type.track(code`message`, vector(seconds, tint.alpha(), sum(1, frameOf(parts))));
  const width = behaviors.get('WidthOverLength')?.at('width');
  const color = behaviors.get('ColorOverLength')?.at('color');
  type.emit.push({
    particle: '',
    rate: 60,
    direction: { formula: message },
    speed: { formula: code`length(${message})` },
    inherit: { color: true, size: !width },
  });
  track.fields.life = { formula: 'velocity.x' };
  track.fields.space = type.fields.space;
  const [alpha, frame] = [
    track.define(code`alpha`, code`velocity.y`),
    track.define(code`frame`, code`velocity.z - 0.999`),
  ];
  track.birth.push(code`velocity = vec3(0)`);
  Object.assign(track.look, {
    size: width ? overLife(changed(scalarOf(width), (value) => Math.abs(value) * type.spaceScale)) : 1,
    color: sampledColor(parts, frame, [code`1 - uv.y`, code`uv.x`], color && colorValueOf(paintOf(color))),
    opacity: formula(alpha),
    intensity: type.look.intensity,
    blend: material.blend,
    sprite: 'none',
    ribbon: { sprite: 'square' },
  });
  type.look.sprite = 'none';
  if (own.at('followLocalOrigin').flag()) {
    type.fields.space = 'local';
    type.birth.push(code`velocity = vec3(0)`);
  }
  return track;
}

/** Gives about its largest size, and for a trail the type of its points, which its last emitter is to name. */
export async function addLook(
  type: Particle,
  behaviors: Map<string, Settings>,
  launch: Launch,
  assets: Assets,
): Promise<{ size: number; track?: Draft }> {
  const { settings } = type.system;
  const [material, lacksPicture] = await materialOf(settings, assets);
  const [size, tint] = [sizeOf(type, behaviors), tintOf(type, behaviors, material)];
  const parts = { type, behaviors, assets, size, tint, material };
  const [near, far] = [settings.at('softNearFade').number(), settings.at('softFarFade').number()];
  const mode = renderModeOf(settings);
  Object.assign(type.look, {
    size: size.value,
    color: tint.value,
    intensity: tint.intensity > 1 ? tint.intensity : undefined,
    blend: material.blend,
    sprite: lacksPicture && mode !== 'mesh' ? 'glow' : 'square',
    sort: (material.isSolid && mode !== 'mesh') || undefined,
    soft: settings.at('softParticles').flag() ? { distance: Math.max(1e-4, far - near) } : undefined,
  } satisfies Look);
  const setting = assets.find('geometries', settings.at('instancingGeometry'));
  const geometry = (setting && mode !== 'trail' && geometryOf(setting)) || unitSquare;
  // Each of these is for some ways of drawing, and does nothing in the others.
  settings.ignore('startRotation', 'startTileIndex', 'uTileCount', 'vTileCount', 'blendTiles', 'speedFactor');
  if (mode === 'trail') return { size: size.peak, track: trackOf(parts) };
  if (mode === 'mesh') addMesh(parts, geometry, launch);
  else if (mode === 'stretched') addStreak(parts);
  else
    addBillboard(
      parts,
      geometry,
      mode === 'billboard' ? undefined : mode === 'horizontal' ? 'up' : 'upright',
    );
  const reach = geometry.positions.reduce((most, corner) => Math.max(most, ...corner.map(Math.abs)), 0);
  return { size: 2 * reach * size.peak };
}
