// Questions about the package's JSON Schema, which decides what controls there are.
import json from 'sparkfield/schema.json';
import { isRecord, labelOf } from '../model/json.js';

export interface Schema {
  /** The definition that it came from, without the bounds that end some names. */
  name?: string;
  /** Of a form: the nearest choice that it is one of. */
  family?: Schema;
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
  maxProperties?: number;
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
  node.anyOf && !node.properties
    ? node.anyOf.flatMap((form) => formsOf({ ...resolve(form), family: node }))
    : [node];

export const isColor = (node: Schema) => /Color/.test(node.name ?? '');

/** The field that marks an object as being of this form. */
export const markOf = (form: Schema) =>
  form.required?.find((key) => key !== 'particle') ?? form.anyOf?.[0]?.required?.[0];

/** Other pairs, such as a place on a picture, are no choice of forms. */
export const isRange = ({ items, family }: Schema) => !!family && Array.isArray(items) && items.length === 2;

const FORM_LABELS: Record<string, string> = {
  param: 'Parameter',
  Param: 'Parameter',
  OuterParam: 'Parameter',
  ParamDetails: 'With slider',
  ColorList: 'List of colours',
  List: 'List of sprites',
  NumberList: 'List of numbers',
  ColorGrid: 'Grid of colours',
  PickMesh: 'Pick',
  Texture: "Game's texture",
};

export function formLabel(form: Schema): string {
  if (Array.isArray(form.items)) return isRange(form) ? 'Range' : 'Vector';
  if (!form.properties) return isColor(form) ? 'Colour' : form.enum ? 'Built in' : 'Number';
  const key = (form.properties.type?.const ?? form.name?.replace('Sprite', '') ?? markOf(form)) as string;
  return FORM_LABELS[key] ?? labelOf(key);
}

export function fits(form: Schema, value: unknown): boolean {
  if (Array.isArray(value)) return Array.isArray(form.items) && form.items.length === value.length;
  if (!isRecord(value)) return typeof value === (form.enum ? 'string' : form.type);
  if (form.properties?.type) return form.properties.type.const === value.type;
  return (form.anyOf ?? [form]).some(({ required }) => required?.every((key) => key in value));
}

export const clamp = (x: number, { minimum = -Infinity, maximum = Infinity }: Schema) =>
  Math.min(maximum, Math.max(minimum, x));
