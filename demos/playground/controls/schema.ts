// Questions about the package's JSON Schema, which decides what controls there are.
import json from 'sparkfield/schema.json';
import { isRecord, labelOf } from '../model/json.js';

export interface Schema {
  /** The definition that it came from, without the bounds that end some names. */
  name?: string;
  $ref?: string;
  description?: string;
  default?: unknown;
  type?: string;
  const?: unknown;
  enum?: string[];
  minimum?: number;
  maximum?: number;
  minItems?: number;
  maxItems?: number;
  items?: Schema | Schema[];
  properties?: Record<string, Schema>;
  required?: string[];
  additionalProperties?: Schema | false;
  anyOf?: Schema[];
}

export const effectSchema = json as unknown as Schema & { definitions: Record<string, Schema> };

export function resolve({ $ref, ...node }: Schema): Schema {
  const key = $ref?.split('/').pop();
  return key ? { ...effectSchema.definitions[key], ...node, name: key.replace(/_.*/, '') } : node;
}

/** The forms that a field can take. A field with one form has just that. */
export const formsOf = (node: Schema): Schema[] =>
  node.anyOf && !node.properties ? node.anyOf.map(resolve).flatMap(formsOf) : [node];

export const isColor = (node: Schema) => /Color/.test(node.name ?? '');

/** The field that marks an object as being of this form. */
export const markOf = (form: Schema) =>
  form.required?.find((key) => key !== 'particle') ?? form.anyOf?.[0]?.required?.[0];

export function formLabel(form: Schema): string {
  if (Array.isArray(form.items)) return form.items.length === 2 ? 'Range' : 'Vector';
  if (!form.properties) return isColor(form) ? 'Colour' : form.enum ? 'Built in' : 'Number';
  const key = (form.properties.type?.const ?? form.name?.replace('Sprite', '') ?? markOf(form)) as string;
  return { param: 'Parameter', ParamDetails: 'With slider' }[key] ?? labelOf(key);
}

export function fits(form: Schema, value: unknown): boolean {
  if (Array.isArray(value)) return Array.isArray(form.items) && form.items.length === value.length;
  if (!isRecord(value)) return typeof value === (form.enum ? 'string' : form.type);
  if (form.properties?.type) return form.properties.type.const === value.type;
  return (form.anyOf ?? [form]).some(({ required }) => required?.every((key) => key in value));
}

export const clamp = (x: number, { minimum = -Infinity, maximum = Infinity }: Schema) =>
  Math.min(maximum, Math.max(minimum, x));

/** Starts that show something, where the least valid value would not. By definition. */
const STARTS: Record<string, object> = {
  Stream: { rate: 50, speed: 2 },
  Burst: { count: 100, speed: 2 },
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
  PathSprite: { path: 'M0 -5 L4 0 L0 5 L-4 0 Z' },
  ImageSprite: {
    image:
      "data:image/svg+xml,%3Csvg xmlns='http://www.w3.org/2000/svg' width='64' height='64'%3E%3Cpath d='M32 4 60 56H4z' fill='white'/%3E%3C/svg%3E",
  },
};

/** A valid value to begin with. */
export function startFor(reference: Schema): unknown {
  const node = resolve(reference);
  if (node.default !== undefined) return node.default;
  if (node.name === 'CssColor') return 'white';
  if (node.properties) {
    const required = node.required!.map((key) => [key, startFor(node.properties![key]!)]);
    return { ...Object.fromEntries(required), ...STARTS[node.name ?? ''] };
  }
  if (node.anyOf) return startFor(formsOf(node).find(({ type }) => type === 'number') ?? formsOf(node)[0]!);
  if (Array.isArray(node.items))
    return node.items.map((item, i, all) => (all.length === 3 && i !== 1 ? 0 : startFor(item)));
  if (node.items) return [startFor(node.items)];
  if (node.type === 'string') return 'name';
  return node.const ?? node.enum?.[0] ?? (node.type === 'boolean' || clamp(1, node));
}
