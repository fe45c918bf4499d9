import {
  type AriaAttributes,
  createElement,
  type CSSProperties,
  type ReactElement,
  type ReactNode,
} from 'react';
import type { EffectInput } from '../../world/effect-input.js';
import { type SparkFieldOptions, usePlayer } from './hook.js';

/** `aria-*` and `data-*` props go to the `<div>` too. */
export interface SparkFieldProps<Version extends number = 1> extends SparkFieldOptions, AriaAttributes {
  effect?: EffectInput<Version> | null;
  id?: string;
  className?: string;
  role?: string;
  style?: CSSProperties;
  /** Shown only after a failure. */
  children?: ReactNode;
}

const forTheDiv = /^(id|className|role)$|-/;

/** A click-through `<div>` that an effect fills. Give it a size. */
export function SparkField<Version extends number = 1>({
  effect,
  style,
  children,
  ...props
}: SparkFieldProps<Version>): ReactElement {
  const pick = (ofDiv: boolean) =>
    Object.fromEntries(Object.entries(props).filter(([name]) => forTheDiv.test(name) === ofDiv));
  const { ref, error } = usePlayer(effect, pick(false), true);
  const pointerEvents = error ? undefined : 'none';
  // Inside an element of their own, because React writes lone text by emptying its parent.
  const fallback = error && createElement('div', null, children);
  return createElement('div', { ...pick(true), ref, style: { pointerEvents, ...style } }, fallback);
}
