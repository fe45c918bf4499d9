// The entries of the table in format.ts, which says what each part of an effect may be.
import type { RuleName } from './rules.js';

type Shape =
  /** Another entry of the table. */
  | { is: 'ref'; to: string }
  | { is: 'number'; min: number; max: number; whole?: true }
  | { is: 'flag' }
  | { is: 'constant'; value: number | string }
  | { is: 'text'; min: number; max: number; like?: { pattern: RegExp; what: string } }
  | { is: 'color' }
  | { is: 'choice'; options: string[] }
  | { is: 'tuple'; what: string; items: Form[] }
  | { is: 'list'; item: Form; min: number; max: number }
  /** An object whose keys are the author's own names. */
  | { is: 'map'; key: Form; item: Form; max: number }
  | { is: 'object'; what: string; fields: Record<string, Form> }
  /** Objects told apart by their `type`. */
  | { is: 'typed'; what: string; types: Record<string, Form> }
  /** Its keys are `number`, `string`, `triple` (a list of three), `list`, or a field that marks an object. */
  | { is: 'either'; what: string; forms: Record<string, Form> }
  | { is: 'never'; problem: string };

/** `what` words an expectation for a message: "a look", "[x, y, z]". */
export type Form = Shape & {
  /** Applied once the form itself holds. */
  rule?: RuleName;
  required?: true;
  default?: unknown;
  /** Its meaning. Only the tools see it. */
  about?: string;
};

export type FormOf<Kind extends Form['is']> = Extract<Form, { is: Kind }>;
