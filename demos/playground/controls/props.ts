import type { ComponentChildren, ComponentType } from 'preact';
import type { Path } from '../model/json.js';
import type { Schema } from './schema.js';

export interface FieldProps<T = unknown> {
  label: string;
  node: Schema;
  value: T;
  path: Path;
  onChange: (value: unknown) => void;
  /** Buttons for the end of its row. */
  actions?: ComponentChildren;
  /** Stands in place of the label. */
  title?: ComponentChildren;
}

/** Of a control whose entries are fields. `Field` renders it, and so hands itself in. */
export interface HolderProps<T> extends FieldProps<T> {
  Field: ComponentType<FieldProps>;
}
