// Lists of numbers and grids of colours, whose size is set as a whole.
import { ColorPicker } from './inputs.js';
import { NumberInput } from './number.js';
import type { FieldProps } from './props.js';
import { Row } from './row.js';
import type { Schema } from './schema.js';

const MOST_CELLS = 256;

/** The last entry fills what is added. */
const resized = <T,>(list: readonly T[], length: number) =>
  Array.from({ length }, (_, i) => list[i] ?? list.at(-1)!);

const sizeOf = ({ minItems, maxItems }: Schema): Schema => ({
  type: 'integer',
  minimum: minItems,
  maximum: maxItems,
});

const tooMany = <div class="row unset">Edit so many in the JSON.</div>;

export function NumberCells({ node, value, onChange }: FieldProps<number[]>) {
  return (
    <div class="set">
      <Row label="Length" help="How many numbers it has. A formula counts them from 0.">
        <NumberInput
          label="Length"
          node={sizeOf(node)}
          value={value.length}
          onChange={(length) => onChange(resized(value, length))}
        />
      </Row>
      {value.length > MOST_CELLS ? (
        tooMany
      ) : (
        <div class="cells">
          {value.map((entry, i) => (
            <NumberInput
              label={`Number ${i}`}
              node={node.items as Schema}
              value={entry}
              onChange={(next) => onChange(value.with(i, next))}
            />
          ))}
        </div>
      )}
    </div>
  );
}

export function ColorCells({ node, value, onChange }: FieldProps<string[][]>) {
  const columns = value[0]!.length;
  // A grid may have a million cells, which one slip of a drag should not ask for.
  const side = (length: number) => ({ ...sizeOf(node), maximum: Math.max(length, 64) });
  return (
    <div class="set">
      <Row label="Size" help="Its columns and rows. Each colour is one pixel of the picture.">
        <NumberInput
          label="Columns"
          node={side(columns)}
          value={columns}
          onChange={(length) => onChange(value.map((row) => resized(row, length)))}
        />
        <NumberInput
          label="Rows"
          node={side(value.length)}
          value={value.length}
          onChange={(length) => onChange(resized(value, length))}
        />
      </Row>
      {columns * value.length > MOST_CELLS ? (
        tooMany
      ) : (
        <div class="cells color" style={{ '--columns': columns }}>
          {value.flatMap((row, y) =>
            row.map((color, x) => (
              <ColorPicker
                label={`Row ${y + 1}, column ${x + 1}`}
                value={color}
                onChange={(next) => onChange(value.with(y, row.with(x, next)))}
              />
            )),
          )}
        </div>
      )}
    </div>
  );
}
