// The control for any part of an effect, chosen by its schema.
import { useState } from 'preact/hooks';
import { draft } from '../model/draft.js';
import { isRecord, labelOf, own, same, withField, type Fields } from '../model/json.js';
import { ColorCells, NumberCells } from './cells.js';
import { List, NamedList } from './collections.js';
import { convert } from './convert.js';
import { Curve, type Key } from './curve.js';
import { IconButton } from './icons.js';
import { Choice } from './inputs.js';
import { NumberInput } from './number.js';
import { PointList } from './point-list.js';
import type { FieldProps } from './props.js';
import { Scalar } from './scalar.js';
import { fits, formLabel, formsOf, isRange, resolve, type Schema } from './schema.js';
import { startOfField } from './starts.js';

const isPlain = (value: unknown) => typeof value !== 'object';

/** A list or named entries. They are emptied one entry at a time, never by a single click. */
const isCollection = ({ type, properties, default: usual }: Schema) =>
  same(usual, []) || (type === 'object' && !properties);

/** The fields of an object. One that is absent shows its default, or a button that adds it. */
export function ObjectFields({
  node,
  value,
  path,
  onChange,
  omit = [],
}: Omit<FieldProps<Fields>, 'label'> & { omit?: string[] }) {
  const entries = Object.entries(node.properties!).filter(
    ([key, field]) => !('const' in field) && !omit.includes(key),
  );
  // Some objects are known by having at least one of several optional fields.
  const marks = node.anyOf?.flatMap(({ required = [] }) => required).filter((key) => key in value);
  return entries.map(([key, reference]) => {
    const field = resolve(reference);
    const label = labelOf(key);
    const set = (next: unknown) => onChange(withField(value, key, next));
    const shown = own(value, key) ?? field.default;
    if (shown === undefined) {
      return (
        <div key={key} class="row unset" data-field={key} data-help={field.description}>
          <span class="label">{label}</span>
          <IconButton
            icon="add"
            label={`Add ${label.toLowerCase()}`}
            onClick={() => set(startOfField(key, field, value, path))}
          >
            Add
          </IconButton>
        </div>
      );
    }
    const canUnset =
      key in value && !node.required?.includes(key) && !same(marks, [key]) && !isCollection(field);
    const verb = field.default === undefined ? 'Remove' : 'Reset';
    const unset = canUnset && (
      <IconButton
        icon={verb === 'Reset' ? 'undo' : 'close'}
        label={`${verb} ${label.toLowerCase()}`}
        onClick={() => set(undefined)}
      />
    );
    return (
      <div key={key} class={key in value ? 'set' : 'usual'} data-field={key}>
        <Field
          label={label}
          node={field}
          value={shown}
          path={[...path, key]}
          onChange={set}
          actions={unset}
        />
      </div>
    );
  });
}

function Body({ form, ...props }: FieldProps & { form: Schema }) {
  const { label, value, path, onChange } = props;
  if (isRecord(value)) {
    if (!form.properties) return <NamedList {...props} Field={Field} node={form} value={value} />;
    const { overLife, points } = form.properties;
    const isCloud = Array.isArray(value.points) && points;
    return (
      <>
        {overLife && (
          <Curve
            Field={Field}
            label={label}
            node={overLife}
            value={value.overLife as Key[]}
            ease={value.ease}
            path={[...path, 'overLife']}
            onChange={(keys) => onChange({ ...value, overLife: keys })}
          />
        )}
        {isCloud && <PointList value={value} path={path} />}
        <ObjectFields
          node={form}
          value={value}
          path={path}
          onChange={onChange}
          omit={isCloud ? ['points', 'colors'] : ['overLife']}
        />
      </>
    );
  }
  const list = value as unknown[];
  if (path.at(-1) === 'numbers') return <NumberCells {...props} value={list as number[]} />;
  if (path.at(-1) === 'colors' && Array.isArray(list[0]))
    return <ColorCells {...props} value={list as string[][]} />;
  if (!Array.isArray(form.items)) return <List {...props} Field={Field} node={form} value={list} />;
  return form.items.map((item, i) => (
    <Field
      label={entryName(form, i)}
      node={resolve(item)}
      value={list[i]}
      path={[...path, i]}
      onChange={(entry) => onChange(list.with(i, entry))}
    />
  ));
}

const entryName = (form: Schema, i: number) =>
  (isRange(form)
    ? ['From', 'To']
    : ['X', 'Y', (form.items as Schema[]).length === 3 ? 'Z' : 'Width', 'Height'])[i]!;

/** A range or a vector of plain numbers, on one line. */
function InlineTuple({ label, node, value, onChange }: FieldProps<number[]>) {
  function set(i: number, entry: number) {
    // One end of a range pushes the other along, so that it is never reversed.
    if (isRange(node))
      onChange(i ? [Math.min(value[0]!, entry), entry] : [entry, Math.max(value[1]!, entry)]);
    else onChange(value.with(i, entry));
  }
  return (node.items as Schema[]).map((item, i) => (
    <NumberInput
      label={`${label} ${entryName(node, i).toLowerCase()}`}
      node={formsOf(resolve(item))[0]!}
      value={value[i]!}
      onChange={(entry) => set(i, entry)}
    />
  ));
}

export function Field(props: FieldProps) {
  const { label, node, value, path, onChange, actions, title } = props;
  const [isSplit, setSplit] = useState(false);
  const forms = formsOf(node);
  const form = forms.find((option) => fits(option, value)) ?? forms[0]!;
  const isNumbers =
    Array.isArray(form.items) && (value as unknown[]).every((entry) => typeof entry === 'number');
  const isInline = isPlain(value) || (isNumbers && !isSplit);
  const canSplit = isNumbers && form.family?.name === 'VectorValue';

  const labels = forms.map(formLabel);
  const SPLIT = isSplit ? 'On one line' : 'Each axis apart';
  const chooser = forms.length > 1 && (
    <span
      class={isInline ? 'form compact' : 'form'}
      title={isInline ? `${formLabel(form)}: choose another form` : undefined}
    >
      <Choice
        label={`${label} form`}
        value={formLabel(form)}
        options={canSplit ? [...labels, SPLIT] : labels}
        onChange={(chosen) =>
          chosen === SPLIT
            ? setSplit(!isSplit)
            : onChange(convert(value, forms[labels.indexOf(chosen)]!, path))
        }
      />
    </span>
  );

  const fault = draft.value.locked ? [] : (draft.value.problem?.path ?? []);
  const isAtFault = same(isInline ? fault.slice(0, path.length) : fault, path);
  const isGroup = !isInline && forms.length === 1;
  return (
    <div class={isGroup ? 'field group' : 'field'} role="group" aria-label={label} data-path={path.join('.')}>
      <div
        class={isAtFault ? 'row fault' : 'row'}
        data-help={(form.properties?.type && form.description) || node.description}
      >
        {title ?? <span class="label">{label}</span>}
        <span class="value">
          {isPlain(value) && <Scalar {...props} node={form} />}
          {isInline && isNumbers && <InlineTuple {...props} node={form} value={value as number[]} />}
          {chooser}
        </span>
        <span class="actions">{actions}</span>
      </div>
      {!isInline && (
        <div class="body">
          <Body {...props} form={form} />
        </div>
      )}
    </div>
  );
}
