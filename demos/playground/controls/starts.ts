// What a field, an entry or a form holds when it is added.
import { type Fields, freeName, type Path, withField } from '../model/json.js';
import { editOwner, ownerOf } from '../model/owner.js';
import { clamp, formsOf, resolve, type Schema } from './schema.js';

const DIAMOND = 'M0 -5 L4 0 L0 5 L-4 0 Z';

/** Starts that show something, where the least valid value would not. By definition. */
const FORMS: Record<string, object> = {
  Stream: { rate: 50, speed: 2 },
  Burst: { count: 100, speed: 2 },
  Population: { keep: 100, speed: 1 },
  View: { size: [10, 10, 10] },
  WindForce: { velocity: [2, 0, 0] },
  VortexForce: { swirl: 4, pull: 2 },
  TurbulenceForce: { strength: 4, size: 2 },
  AttractorForce: { strength: 5 },
  PlaneCollider: { center: [0, -2, 0] },
  SphereCollider: { center: [0, -2, 0] },
  BoxCollider: { center: [0, -2, 0] },
  RingShape: { radius: 2 },
  DiscShape: { radius: 2 },
  TextSprite: { text: '❤️' },
  PathSprite: { path: DIAMOND },
  Path: { path: DIAMOND, size: 8 },
  ColorGrid: { colors: [['gold', 'crimson']] },
  PolygonSprite: { polygon: 6 },
  ImageSprite: {
    image:
      "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='64' height='64'%3E%3Cpath d='M32 4 60 56H4z' fill='white'/%3E%3C/svg%3E",
  },
  TrianglesMesh: {
    positions: [
      [-0.5, -0.5, 0],
      [0.5, -0.5, 0],
      [0, 0.5, 0],
    ],
  },
};

const cornersOf = (mesh: Fields) => mesh.positions as number[][];

/** Adds a pyramid's normals to the effect's images, and gives their name. */
function declareNormals(_: Fields, path: Path): string {
  const name = freeName('normals', ownerOf(path).images);
  const colors = [
    ['#36c9c9', '#c9c9c9'],
    ['#3636c9', '#c936c9'],
  ];
  editOwner(path, (effect) => withField(effect, 'images', { ...effect.images, [name]: { colors } }));
  return name;
}

/** The name of the effect's first path. If it has none, it gets one. */
function somePath(path: Path): string {
  const [name] = Object.keys(ownerOf(path).paths ?? {});
  if (name === undefined) editOwner(path, (effect) => withField(effect, 'paths', { diamond: FORMS.Path }));
  return name ?? 'diamond';
}

/** Likewise by key, from the object that gets the field. */
const FIELDS: Record<string, (holder: Fields, path: Path) => unknown> = {
  dieWhen: () => 'position.y < -4',
  jumpWhen: () => 'position.y > 4',
  pixelsPerUnit: () => 50,
  background: () => '#10183a',
  rect: () => [0, 0, 32, 32],
  viewBox: () => [-5, -5, 10, 10],
  ramp: () => ['#a01000', '#ff9020', 'white'],
  turn: () => [45, 0, 0],
  turnRate: () => [0, 90, 0],
  pivot: () => [0, -0.5, 0],
  floor: () => 0,
  distortion: () => ({ formula: '0.01 * curl(vec3(4 * uv, time))' }),
  normalMap: declareNormals,
  normals: (mesh) => cornersOf(mesh).map(() => [0, 0, 1]),
  uvs: (mesh) => cornersOf(mesh).map(([x, y]) => [0.5 + x!, 0.5 - y!]),
  indices: (mesh) => [...cornersOf(mesh).keys()],
};

/** A new entry of these lists. */
export const ENTRY_STARTS: Record<string, unknown> = {
  birth: 'position.y += random()',
  step: 'velocity.x += sin(3 * time) * dt',
};

/** The name and the value of a new entry of these sections. */
export const NAMED_STARTS: Record<string, [name: string, value: unknown]> = {
  images: ['picture', FORMS.ImageSprite],
  paths: ['diamond', FORMS.Path],
};

export const startOfField = (key: string, field: Schema, holder: Fields, path: Path) =>
  FIELDS[key]?.(holder, path) ?? startFor(field, path);

/** A valid value to begin with, somewhere under `path`. */
export function startFor(reference: Schema, path: Path): unknown {
  const inner = (part: Schema) => startFor(part, path);
  const node = resolve(reference);
  if (node.default !== undefined) return node.default;
  if (node.name === 'CssColor') return 'white';
  if (node.properties) {
    const required = (node.required ?? []).map((key) => [key, inner(node.properties![key]!)]);
    const named = /^Path(Shape|Collider)$/.test(node.name ?? '') && { path: somePath(path) };
    return { ...Object.fromEntries(required), ...FORMS[node.name ?? ''], ...named };
  }
  if (node.anyOf) return inner(formsOf(node).find(({ type }) => type === 'number') ?? formsOf(node)[0]!);
  if (Array.isArray(node.items))
    return node.items.map((item, i, all) => (all.length === 3 && i !== 1 ? 0 : inner(item)));
  if (node.items) return [inner(node.items)];
  if (node.type === 'string' && !node.enum && !node.const) return 'name';
  return node.const ?? node.enum?.[0] ?? (node.type === 'boolean' || clamp(1, node));
}
