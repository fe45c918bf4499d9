// The input for one plain value, chosen by its schema and its place.
import { emittedNames } from '../model/edits.js';
import { isFormulaAt } from '../model/formulas.js';
import { labelOf, own } from '../model/json.js';
import { ownerOf } from '../model/owner.js';
import { kindOf } from './convert.js';
import { FormulaInput } from './formula.js';
import { Choice, ColorInput, TextInput } from './inputs.js';
import { NumberInput } from './number.js';
import { ImageInput, SpriteWell } from './picture.js';
import type { FieldProps } from './props.js';
import { isColor } from './schema.js';

export function Scalar({ label, node, value, path, onChange }: FieldProps) {
  const owner = ownerOf(path);
  const { particles, params = {}, images = {}, paths = {} } = owner;
  if (typeof value === 'number') return <NumberInput {...{ label, node, value, onChange }} />;
  if (typeof value === 'boolean') {
    return <input type="checkbox" aria-label={label} checked={value} onChange={() => onChange(!value)} />;
  }
  const props = { label, value: String(value), onChange };
  if (node.enum) {
    return (
      <>
        <Choice {...props} options={node.enum} show={labelOf} />
        {node.family?.name?.includes('Sprite') && (
          <SpriteWell label="Choose a picture" onChange={(image) => onChange({ image })} />
        )}
      </>
    );
  }
  if (node.name === 'ParticleName') return <Choice {...props} options={Object.keys(particles)} />;
  if (node.name === 'EmittedName') return <Choice {...props} options={Object.keys(emittedNames(owner))} />;
  if (node.name === 'Name' && path.at(-1) === 'param') {
    const kind = (name: string) => kindOf(own(params, name));
    return (
      <Choice {...props} options={Object.keys(params).filter((name) => kind(name) === kind(props.value))} />
    );
  }
  if (node.name === 'Name' && path.at(-1) === 'normalMap')
    return <Choice {...props} options={Object.keys(images)} />;
  if (node.name === 'Name' && path.at(-1) === 'path')
    return <Choice {...props} options={Object.keys(paths)} />;
  if (isColor(node)) return <ColorInput {...props} />;
  if (isFormulaAt(path)) return <FormulaInput {...props} path={path} />;
  return path.at(-1) === 'image' ? <ImageInput {...props} /> : <TextInput {...props} />;
}
