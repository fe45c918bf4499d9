import { useRef } from 'preact/hooks';
import { tell } from '../model/store.js';
import type { InputProps } from './inputs.js';
import { clamp, type Schema } from './schema.js';
import { useTyping } from './typing.js';

/** Reads "1,000" as a thousand and "0,5" as a half. NaN if it is no number. */
function parseNumber(typed: string): number {
  const text = typed.replace(/\s/g, '').replace('−', '-');
  if (/^[-+]?[1-9]\d{0,2}(,\d{3})+(\.\d*)?$/.test(text)) return Number(text.replaceAll(',', ''));
  if (/^[-+]?[1-9]\d{0,2}(\.\d{3})+,\d*$/.test(text))
    return Number(text.replaceAll('.', '').replace(',', '.'));
  return text ? Number(text.replace(',', '.')) : NaN;
}

const worded = (x: number) => x.toLocaleString('en', { maximumFractionDigits: 9 });

/** A number to type, to drag sideways, or to nudge with the arrow keys. */
export function NumberInput({ label, value, onChange, node }: InputProps<number> & { node: Schema }) {
  const drag = useRef<{ x: number; from: number; moved: boolean } | undefined>(undefined);
  const { minimum = -Infinity, maximum = Infinity } = node;
  const isWhole = node.type === 'integer';
  const isShort = maximum - minimum <= 180;

  const typing = useTyping(String(value), (text) => {
    const wish = parseNumber(text);
    if (!Number.isFinite(wish))
      return tell(`${label} takes a number, not "${text}". It stays ${worded(value)}.`);
    const number = clamp(isWhole ? Math.round(wish) : wish, node);
    onChange(number);
    if (wish > maximum) tell(`${label} is at most ${worded(number)}.`);
    else if (wish < minimum) tell(`${label} is at least ${worded(number)}.`);
    else if (number !== wish) tell(`${label} takes a whole number, so it is ${worded(number)}.`);
  });

  const stepAt = (x: number) =>
    isWhole ? 1 : maximum - minimum <= 1 ? 0.01 : 10 ** Math.floor(Math.log10(Math.abs(x) || 1) - 1);
  const moveBy = (from: number, steps: number) =>
    onChange(clamp(Number((from + Math.round(steps) * stepAt(from)).toFixed(9)), node));

  return (
    <input
      {...typing}
      class="number"
      role="spinbutton"
      inputMode="decimal"
      aria-label={label}
      aria-valuenow={value}
      style={{ '--fill': isShort ? `${(100 * (value - minimum)) / (maximum - minimum)}%` : '0%' }}
      onKeyDown={(event) => {
        const way = { ArrowUp: 1, ArrowDown: -1 }[event.key];
        if (!way) return typing.onKeyDown(event);
        event.preventDefault();
        const shown = parseNumber(typing.value);
        typing.onBlur();
        moveBy(
          Number.isFinite(shown) ? (isWhole ? Math.round(shown) : shown) : value,
          way * (event.shiftKey ? 10 : 1),
        );
      }}
      onPointerDown={(event) => {
        if (event.button || document.activeElement === event.currentTarget) return;
        // That would keep the focus where it was, with whatever is half typed there.
        event.preventDefault();
        (document.activeElement as HTMLElement | null)?.blur();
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
