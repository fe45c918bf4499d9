// The editor for `overLife`: a graph for numbers, a gradient for colours.
import { useRef, useState } from 'preact/hooks';
import { toHex } from '../model/colors.js';
import type { Path } from '../model/json.js';
import { constantsIn } from './convert.js';
import { IconButton } from './icons.js';
import { NumberInput } from './number.js';
import type { HolderProps } from './props.js';
import { clamp, formsOf, isColor, resolve, type Schema } from './schema.js';

export type Key = [time: number, value: unknown];

const EASES: Record<string, (t: number) => number> = {
  linear: (t) => t,
  in: (t) => t * t,
  out: (t) => t * (2 - t),
  inOut: (t) => t * t * (3 - 2 * t),
  step: (t) => Math.floor(t),
};

/** One channel of a smooth curve, as native/format/context.cpp has it, in the segment that ends at key `k`. */
function smoothly(times: number[], levels: number[], k: number, t: number): number {
  const spanOf = (k: number) => (k > 0 && k < times.length ? times[k]! - times[k - 1]! : 0);
  const riseOf = (k: number) => levels[k]! - levels[k - 1]!;
  const [own, rise] = [spanOf(k), riseOf(k)];
  function tangent(neighbour: number): number {
    const other = spanOf(neighbour);
    if (!other) return rise;
    const shares = (own + 2 * other) / rise + ((2 * own + other) * other) / own / riseOf(neighbour);
    return rise * riseOf(neighbour) > 0 ? (3 * (own + other)) / shares : 0;
  }
  return (
    levels[k - 1]! +
    rise * t * t * (3 - 2 * t) +
    (tangent(k - 1) * (1 - t) - tangent(k + 1) * t) * t * (1 - t)
  );
}

const HELP = 'Drag a key or move it with the arrow keys. Double-click to add one; Delete removes it.';
const round = (x: number, unit: number) => Number((Math.round(x / unit) * unit).toFixed(9));

/** A key's value may itself be a range or a pick. It is drawn at the mean of its numbers. */
function channelsOf(value: unknown, color: boolean, path: Path): number[] {
  const constants = constantsIn(value, path);
  if (color)
    return toHex(constants[0])
      .match(/\w\w/g)!
      .map((byte) => parseInt(byte, 16));
  return [(constants as number[]).reduce((sum, x) => sum + x, 0) / (constants.length || 1)];
}

const hexOf = (channels: number[]) =>
  `#${channels.map((x) => Math.round(x).toString(16).padStart(2, '0')).join('')}`;

export function Curve({
  label,
  node,
  value: keys,
  path,
  onChange,
  ease,
  Field,
}: HolderProps<Key[]> & { ease: unknown }) {
  const [chosen, choose] = useState(0);
  /** The scale holds still during a drag, or the key would run from the pointer. */
  const [held, hold] = useState<[low: number, high: number]>();
  const drag = useRef({ x: 0, y: 0, time: 0, level: 0, moved: false });
  const plot = useRef<HTMLDivElement>(null);

  const valueNode = resolve(((node.items as Schema).items as Schema[])[1]!);
  const color = isColor(valueNode);
  const bounds = formsOf(valueNode)[0]!;
  const index = Math.min(chosen, keys.length - 1);
  const channels = keys.map(([, value]) => channelsOf(value, color, path));
  const levels = channels.map(([level]) => level!);
  const [low, high] = held ?? [
    1.25 * Math.min(0, ...levels),
    clamp(1.25 * Math.max(0, ...levels) || 1, bounds),
  ];
  const unit = 10 ** Math.floor(Math.log10(high - low) - 1.5);
  const heightOf = (level: number) => (100 * (high - level)) / (high - low);

  function sample(time: number): number[] {
    const next = keys.findIndex(([at]) => at > time);
    if (next <= 0) return channels.at(next)!;
    const [[from], [to]] = [keys[next - 1]!, keys[next]!];
    const t = (time - from) / (to - from);
    if (ease === 'smooth') {
      const times = keys.map(([at]) => at);
      return channels[0]!.map((_, i) =>
        smoothly(
          times,
          channels.map((key) => key[i]!),
          next,
          t,
        ),
      );
    }
    const share = (EASES[String(ease)] ?? EASES.linear!)(t);
    return channels[next - 1]!.map((start, i) => start + share * (channels[next]![i]! - start));
  }

  const timeBounds = (i: number) => ({ minimum: keys[i - 1]?.[0] ?? 0, maximum: keys[i + 1]?.[0] ?? 1 });
  function move(i: number, time: number, level?: number) {
    const value = keys[i]![1];
    const moved =
      typeof value === 'number' && level !== undefined ? clamp(round(level, unit), bounds) : value;
    onChange(keys.with(i, [clamp(round(time, 0.01), timeBounds(i)), moved]));
  }

  function add(time: number) {
    if (keys.length >= node.maxItems!) return;
    const at = keys.filter(([other]) => other <= time).length;
    const value = color
      ? hexOf(sample(time)).replace(/ff$/, '')
      : clamp(round(sample(time)[0]!, unit), bounds);
    onChange(keys.toSpliced(at, 0, [time, value]));
    choose(at);
  }

  function addInWidestGap() {
    const times = [0, ...keys.map(([time]) => time), 1];
    const gaps = times.slice(1).map((time, i) => time - times[i]!);
    const widest = gaps.indexOf(Math.max(...gaps));
    add(round(times[widest]! + gaps[widest]! / 2, 0.001));
  }

  const remove = (i: number) => keys.length > 1 && onChange(keys.toSpliced(i, 1));

  function timeAt({ clientX }: MouseEvent): number {
    const { left, width } = plot.current!.getBoundingClientRect();
    return Math.min(1, Math.max(0, (clientX - left) / width));
  }

  /** By how far the pointer has gone, not to where it is: a click beside a key's middle moves nothing. */
  function dragTo(i: number, { clientX, clientY }: PointerEvent) {
    const from = drag.current;
    const [across, down] = [clientX - from.x, clientY - from.y];
    if (!(from.moved ||= Math.hypot(across, down) > 3)) return;
    const { clientWidth, clientHeight } = plot.current!;
    move(i, from.time + across / clientWidth, from.level - (down / clientHeight) * (high - low));
  }

  const samples = Array.from({ length: 101 }, (_, i) => sample(i / 100));
  const line = samples.map(([level], i) => `${i},${heightOf(level!)}`).join(' ');
  return (
    <div class="set">
      <div class={color ? 'curve gradient' : 'curve'} data-help={HELP}>
        <div class="plot" ref={plot} onDblClick={(event) => add(round(timeAt(event), 0.01))}>
          {color ? (
            <div
              class="colors"
              style={{ backgroundImage: `linear-gradient(to right, ${samples.map(hexOf).join()})` }}
            />
          ) : (
            <>
              <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
                <polygon points={`0,${heightOf(0)} ${line} 100,${heightOf(0)}`} />
                <polyline points={line} />
              </svg>
              <span class="scale">{round(high, unit)}</span>
            </>
          )}
          {keys.map(([time], i) => (
            <button
              class="key"
              aria-label={`${label} key ${i + 1}`}
              aria-pressed={i === index}
              style={{
                left: `${100 * time}%`,
                ...(color
                  ? { background: hexOf(channels[i]!.slice(0, 3)) }
                  : { top: `${heightOf(levels[i]!)}%` }),
              }}
              onFocus={() => choose(i)}
              onDblClick={(event) => event.stopPropagation()}
              onPointerDown={(event) => {
                event.currentTarget.setPointerCapture(event.pointerId);
                choose(i);
                hold([low, high]);
                drag.current = { x: event.clientX, y: event.clientY, time, level: levels[i]!, moved: false };
              }}
              onPointerMove={(event) => held && dragTo(i, event)}
              onLostPointerCapture={() => hold(undefined)}
              onKeyDown={(event) => {
                const across = { ArrowLeft: -0.01, ArrowRight: 0.01 }[event.key];
                const upward = { ArrowDown: -unit, ArrowUp: unit }[event.key];
                const speed = event.shiftKey ? 10 : 1;
                if (across) move(i, time + speed * across);
                else if (upward) move(i, time, levels[i]! + speed * upward);
                else if (event.key === 'Delete' || event.key === 'Backspace') remove(i);
                else return;
                event.preventDefault();
              }}
            />
          ))}
        </div>
      </div>
      <div class="row" data-help="When the chosen key comes, from 0 at birth to 1 at death.">
        <span class="label">Key {index + 1} at</span>
        <span class="value">
          <NumberInput
            label="Key time"
            node={timeBounds(index)}
            value={keys[index]![0]}
            onChange={(time) => onChange(keys.with(index, [time, keys[index]![1]]))}
          />
          <IconButton
            icon="add"
            label="Add key"
            disabled={keys.length >= node.maxItems!}
            onClick={addInWidestGap}
          />
        </span>
        <span class="actions">
          <IconButton
            icon="trash"
            label="Delete key"
            disabled={keys.length < 2}
            onClick={() => remove(index)}
          />
        </span>
      </div>
      <Field
        key={index}
        label="Value"
        node={valueNode}
        value={keys[index]![1]}
        path={[...path, index, 1]}
        onChange={(value) => onChange(keys.with(index, [keys[index]![0], value]))}
      />
    </div>
  );
}
