// The inputs for single values.
import { toHex } from '../model/colors.js';
import { useTyping } from './typing.js';

export interface InputProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

export function TextInput({
  label,
  value,
  onChange,
  placeholder,
}: InputProps<string> & { placeholder?: string }) {
  return (
    <input aria-label={label} spellcheck={false} placeholder={placeholder} {...useTyping(value, onChange)} />
  );
}

/** It keeps the colour's alpha. */
export function ColorPicker({ label, value, onChange }: InputProps<string>) {
  const hex = toHex(value);
  const alpha = hex.slice(7).replace('ff', '');
  return (
    <input
      type="color"
      aria-label={label}
      value={hex.slice(0, 7)}
      onInput={({ currentTarget }) => onChange(currentTarget.value + alpha)}
    />
  );
}

export const ColorInput = (props: InputProps<string>) => (
  <span class="color">
    <ColorPicker {...props} label={`${props.label} picker`} />
    <TextInput {...props} />
  </span>
);

export function Choice({
  label,
  value,
  onChange,
  options,
  show = (option) => option,
}: InputProps<string> & { options: readonly string[]; show?: (option: string) => string }) {
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {[...new Set([...options, value])].map((option) => (
        <option value={option}>{show(option)}</option>
      ))}
    </select>
  );
}

/** A list of actions that looks like a button. */
export function Menu({
  label,
  options,
  onPick,
  disabled,
}: {
  label: string;
  options: readonly string[];
  onPick: (index: number) => void;
  disabled?: boolean;
}) {
  return (
    <select
      class="menu"
      aria-label={label}
      value=""
      disabled={disabled}
      onKeyDown={(event) => {
        // On a closed list, some browsers would choose the next entry, and so run it.
        if (!event.key.startsWith('Arrow') || !event.currentTarget.showPicker) return;
        event.preventDefault();
        event.currentTarget.showPicker();
      }}
      onChange={({ currentTarget }) => {
        const index = currentTarget.selectedIndex - 1;
        currentTarget.value = '';
        onPick(index);
      }}
    >
      <option value="" hidden>
        {label}
      </option>
      {options.map((option) => (
        <option>{option}</option>
      ))}
    </select>
  );
}
