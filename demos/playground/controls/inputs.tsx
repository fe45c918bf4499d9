// The inputs for single values.
import { useRef, useState } from 'preact/hooks';
import { clamp, type Schema } from './schema.js';

interface InputProps<T> {
  label: string;
  value: T;
  onChange: (value: T) => void;
}

/** Shows what is being typed, though it may be no value yet, and the real value after. */
function useTyping(value: string) {
  const [typed, setTyped] = useState<{ text: string; stands: string }>();
  return {
    text: typed?.stands === value ? typed.text : value,
    /** `stands` is the value that holds after this keystroke. Any other means that undo changed it. */
    type: (text: string, stands: string) => setTyped({ text, stands }),
    done: () => setTyped(undefined),
  };
}

/** A number to type, to drag sideways, or to nudge with the arrow keys. */
export function NumberInput({ label, value, onChange, node }: InputProps<number> & { node: Schema }) {
  const { text, type, done } = useTyping(String(value));
  const drag = useRef<{ x: number; from: number; moved: boolean } | undefined>(undefined);
  const { minimum = -Infinity, maximum = Infinity } = node;
  const isWhole = node.type === 'integer';
  const isShort = maximum - minimum <= 180;

  const stepAt = (x: number) =>
    isWhole ? 1 : maximum - minimum <= 1 ? 0.01 : 10 ** Math.floor(Math.log10(Math.abs(x) || 1) - 1);
  const moveBy = (from: number, steps: number) =>
    onChange(clamp(Number((from + Math.round(steps) * stepAt(from)).toFixed(9)), node));

  return (
    <input
      class="number"
      role="spinbutton"
      inputMode="decimal"
      aria-label={label}
      aria-valuenow={value}
      aria-invalid={Number(text) !== value}
      value={text}
      style={{ '--fill': isShort ? `${(100 * (value - minimum)) / (maximum - minimum)}%` : '0%' }}
      onInput={({ currentTarget: { value: typed } }) => {
        const number = typed.trim() ? Number(typed.replace(',', '.')) : NaN;
        const isValid = clamp(number, node) === number && (!isWhole || Number.isInteger(number));
        type(typed, String(isValid ? number : value));
        if (isValid) onChange(number);
      }}
      onBlur={done}
      onKeyDown={(event) => {
        if (event.key === 'Enter') done();
        const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!way) return;
        event.preventDefault();
        moveBy(value, way * (event.shiftKey ? 10 : 1));
      }}
      onPointerDown={(event) => {
        if (event.button || document.activeElement === event.currentTarget) return;
        event.preventDefault();
        event.currentTarget.setPointerCapture(event.pointerId);
        drag.current = { x: event.clientX, from: value, moved: false };
      }}
      onPointerMove={({ clientX }) => {
        const held = drag.current;
        if (held && (held.moved ||= Math.abs(clientX - held.x) > 3))
          moveBy(held.from, (clientX - held.x) / (isWhole ? 8 : 2));
      }}
      onPointerUp={({ currentTarget }) => {
        if (drag.current?.moved === false) {
          currentTarget.focus();
          currentTarget.select();
        }
      }}
      onLostPointerCapture={() => (drag.current = undefined)}
    />
  );
}

/** Text that counts once it is entered, since half a name or URL means nothing. */
export function TextInput({ label, value, onChange }: InputProps<string>) {
  const { text, type, done } = useTyping(value);
  return (
    <input
      aria-label={label}
      spellcheck={false}
      value={text}
      onInput={({ currentTarget }) => type(currentTarget.value, value)}
      onChange={({ currentTarget: { value: entered } }) => {
        done();
        if (entered !== value) onChange(entered);
      }}
    />
  );
}

const swatch = new OffscreenCanvas(1, 1).getContext('2d', { willReadFrequently: true })!;

/** Any CSS colour as `#rrggbbaa`. Nothing else of an author's text reaches a style. */
export function toHex(css: unknown): string {
  swatch.clearRect(0, 0, 1, 1);
  swatch.fillStyle = '#000';
  swatch.fillStyle = String(css);
  // Reading a pixel back loses the colour of what is clear, so the canvas's own notation is preferred.
  const [, ...parts] = /^rgba\((\d+), (\d+), (\d+), ([\d.]+)\)$/.exec(swatch.fillStyle) ?? [];
  swatch.fillRect(0, 0, 1, 1);
  const bytes = parts.length
    ? parts.map((part, i) => Math.round(+part * (i < 3 ? 1 : 255)))
    : [...swatch.getImageData(0, 0, 1, 1).data];
  return `#${bytes.map((byte) => byte.toString(16).padStart(2, '0')).join('')}`;
}

export function ColorInput({ label, value, onChange }: InputProps<string>) {
  const hex = toHex(value);
  const alpha = hex.slice(7).replace('ff', '');
  return (
    <span class="color">
      <input
        type="color"
        aria-label={`${label} picker`}
        value={hex.slice(0, 7)}
        onInput={({ currentTarget }) => onChange(currentTarget.value + alpha)}
      />
      <TextInput label={label} value={value} onChange={onChange} />
    </span>
  );
}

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
