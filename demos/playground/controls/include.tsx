// The controls of an include: how it is played, and the fields of the effect that it holds.
import type { Effect } from 'sparkfield';
import { draft } from '../model/draft.js';
import { mapValues, own, setAt, withField, type Fields, type Path } from '../model/json.js';
import type { Include } from '../model/nesting.js';
import { valueOfParam } from './convert.js';
import { Field, ObjectFields } from './field.js';
import { IconButton } from './icons.js';
import { effectSchema, fits, resolve, type Schema } from './schema.js';

const givenParam = resolve({ $ref: 'GivenParam' });

/** A parameter keeps its kind, so only the forms that it has are offered, and a tie to an outer one. */
function nodeFor(values: unknown[]): Schema {
  const isWanted = (form: Schema) => form.name === 'OuterParam' || values.some((value) => fits(form, value));
  return { ...givenParam, anyOf: givenParam.anyOf!.filter((form) => isWanted(resolve(form))) };
}

const setterOf = (path: Path) => (fields: unknown) => draft.edit((effect) => setAt(effect, path, fields));

function GivenParams({ include, path }: { include: Include; path: Path }) {
  const defaults = mapValues((include.effect as Effect).params ?? {}, valueOfParam);
  const { params: given = {} } = include;
  function set(name: string, value: unknown) {
    const params = withField(given, name, value);
    setterOf(path)(withField(include, 'params', Object.keys(params).length ? params : undefined));
  }
  return Object.entries({ ...defaults, ...given }).map(([name, value]) => {
    const isGiven = Object.hasOwn(given, name);
    return (
      <div key={name} class={isGiven ? 'set' : 'usual'}>
        <Field
          label={name}
          node={nodeFor([value, own(defaults, name)])}
          value={value}
          path={[...path, 'params', name]}
          onChange={(next) => set(name, next)}
          actions={
            isGiven && <IconButton icon="undo" label={`Reset ${name}`} onClick={() => set(name, undefined)} />
          }
        />
      </div>
    );
  });
}

export function IncludeFields({ include, path }: { include: Include; path: Path }) {
  const inner = [...path, 'effect'];
  return (
    <>
      <ObjectFields
        node={effectSchema.definitions.Include!}
        value={include as unknown as Fields}
        path={path}
        omit={['effect', 'params']}
        onChange={setterOf(path)}
      />
      <GivenParams include={include} path={path} />
      <h2>The included effect</h2>
      <ObjectFields
        node={effectSchema}
        value={include.effect as unknown as Fields}
        path={inner}
        omit={['$schema', 'includes', 'particles', 'view']}
        onChange={setterOf(inner)}
      />
    </>
  );
}
