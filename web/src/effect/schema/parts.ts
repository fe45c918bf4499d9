// The pieces that the schema is built from: valibot schemas with plain messages and exact paths.
import * as v from 'valibot';
import { MAX_NAME } from '../limits.js';
import { nearest } from '../nearest.js';
import { expected, isRecord, quote, suggest, type Keys } from '../problems.js';

type Schema = v.GenericSchema;
type Fields = Record<string, unknown>;
/** What is wrong, then the way from the checked value to the part at fault. */
export type Problem = [message: string, ...keys: Keys] | false | undefined;

/** Stands in an issue's `expected` when the cause is one of the limits. */
export const LIMIT = 'limit';

export const wanted = (what: string) => (issue: { input: unknown }) => expected(what, issue.input);

/** A check that can point at a part of its value. */
export const rule = <T>(find: (value: T) => Problem, cause?: typeof LIMIT) =>
  v.rawCheck<T>(({ dataset, addIssue }) => {
    const problem = dataset.typed && find(dataset.value);
    if (!problem) return;
    const [message, ...keys] = problem;
    const path = keys.map((key) => ({ key })) as [v.IssuePathItem];
    addIssue({ message, path, expected: cause });
  });

/** Checks the value as it was written, before `schema` fills in defaults or reads its parts. */
const guarded = <S extends Schema>(schema: S, guard: v.GenericPipeAction<unknown>) =>
  v.pipe(v.unknown(), guard, schema as Schema) as unknown as S;

export function number(min: number, max: number, whole = false) {
  const message = wanted(`a ${whole ? 'whole ' : ''}number from ${min} to ${max}`);
  const bounded = v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
  return (whole ? v.pipe(bounded, v.integer(message)) : bounded) as v.GenericSchema<number>;
}

export const flag = v.optional(v.boolean(wanted('true or false')), false);

export const text = (min: number, max: number) =>
  v.pipe(
    v.string(wanted('text')),
    v.minLength(min, wanted('some text')),
    v.maxLength(max, wanted(`at most ${max} characters`)),
  );

/** A name of the author's choice. Not digits alone: JavaScript would reorder such keys. */
export const name = v.pipe(
  text(1, MAX_NAME),
  v.regex(/^(?!\d+$)[^\p{Cc}\p{Cs}]*$/u, wanted('a name: not digits alone, no control characters')),
);

export const choice = <const T extends string[]>(...options: T) =>
  v.picklist(
    options,
    ({ input }) => expected(`one of ${options.join(', ')}`, input) + suggest(input, options, false),
  );

export const tuple = <const T extends Schema[]>(what: string, ...items: T) =>
  guarded(
    v.tuple(items),
    rule((value) => !(Array.isArray(value) && value.length === items.length) && [expected(what, value)]),
  );

export function list<S extends Schema>(item: S, min: number, max: number) {
  const message = wanted(`an array of ${min ? `${min} to` : 'at most'} ${max}`);
  const sized = v.pipe(v.array(v.unknown(), message), v.minLength(min, message), v.maxLength(max, message));
  // The length comes first, so that a list past its limit is refused unread.
  return v.pipe(sized, v.array(item) as v.GenericSchema<unknown[]>) as unknown as v.ArraySchema<S, undefined>;
}

/** An object whose keys are the author's own names. */
export const named = <S extends Schema>(item: S, max: number) =>
  guarded(
    v.pipe(
      v.record(name, item),
      v.maxEntries(max, ({ received }) => `expected at most ${max} entries, got ${received}`),
    ),
    rule((value) => !isRecord(value) && [expected('an object of named entries', value)]),
  ) as unknown as v.GenericSchema<Record<string, v.InferInput<S>>, Record<string, v.InferOutput<S>>>;

/**
 * An object with these fields and no others. Unknown fields are reported first, since a missing
 * field is most often a misspelt one. `check` sees the fields as they were written.
 */
export function fields<const T extends v.ObjectEntries>(
  what: string,
  entries: T,
  check?: (value: Fields) => Problem,
) {
  const known = Object.keys(entries);
  return guarded(
    v.object(entries, `${what} needs this field`),
    rule((value) => {
      if (!isRecord(value)) return [expected(`${what} (an object)`, value)];
      const unknown = Object.keys(value).find((key) => !known.includes(key));
      if (unknown === undefined) return check?.(value);
      return [`${what} has no field ${quote(unknown)}${suggest(unknown, known)}`, unknown];
    }),
  );
}

const refuse = (problem: Problem) =>
  v.pipe(
    v.unknown(),
    rule(() => problem),
  );

type Either<T extends Record<string, Schema>> = v.GenericSchema<
  v.InferInput<T[keyof T]>,
  v.InferOutput<T[keyof T]>
>;

/** Checks with the one option that the value means to be, so that the message is about that one. */
const either = <T extends Record<string, Schema>>(options: () => T, pick: (value: unknown) => Schema) =>
  Object.assign(v.lazy(pick), { options }) as Schema as Either<T>;

/**
 * A value with several forms. The keys of `forms` are `number`, `string`, `triple` (a list of three),
 * `list`, or the field that marks an object as that form. They are built on first use, so they may recur.
 */
export function oneOf<T extends Record<string, Schema>>(what: string, build: () => T) {
  let built: T | undefined;
  const forms = () => (built ??= build());
  return either(forms, (value) => {
    const all = forms();
    const mismatch = () => refuse([expected(what, value)]);
    if (Array.isArray(value)) return (value.length === 3 && all.triple) || all.list || mismatch();
    if (!isRecord(value)) return all[typeof value] ?? mismatch();
    const marks = Object.keys(all).filter((key) => !/^(number|string|triple|list)$/.test(key));
    const keys = Object.keys(value);
    const mark = marks.find((key) => keys.includes(key));
    // A form that is only misspelt gets to report the slip itself.
    const meant =
      mark ??
      keys
        .slice(0, 16)
        .map((key) => nearest(key, marks))
        .find(Boolean);
    return meant ? all[meant]! : mismatch();
  });
}

type Variant<T extends Record<string, v.ObjectEntries>, C extends v.ObjectEntries> = {
  [K in keyof T & string]: v.ObjectSchema<{ type: v.LiteralSchema<K, undefined> } & T[K] & C, undefined>;
};

/** Objects told apart by their `type`. All have the `common` fields too. */
export function variants<T extends Record<string, v.ObjectEntries>, C extends v.ObjectEntries>(
  what: string,
  types: T,
  common: C,
) {
  const names = Object.keys(types);
  const options = Object.fromEntries(
    names.map((type) => [
      type,
      fields(`the ${type} ${what}`, { type: v.literal(type), ...types[type], ...common }),
    ]),
  ) as Record<string, Schema>;
  const typed = v.object({ type: choice(...names) }, `a ${what} needs a type: ${names.join(', ')}`);
  return either(
    () => options as Variant<T, C>,
    (value) => {
      if (!isRecord(value)) return refuse([expected(`a ${what}, such as { "type": "${names[0]}" }`, value)]);
      return names.includes(value.type as string) ? options[value.type as string]! : typed;
    },
  );
}
