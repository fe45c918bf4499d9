import { createElement, type CSSProperties, type ReactElement, type ReactNode } from 'react';
import type { Effect } from '../effect/index.js';
import { type SparkFieldOptions, useSparkField } from './hook.js';

export interface SparkFieldProps extends SparkFieldOptions {
  effect?: Effect | null;
  id?: string;
  className?: string;
  style?: CSSProperties;
  /** Shown only after a failure. */
  children?: ReactNode;
}

/** A `<div>` that an effect fills. Give it a size. */
export function SparkField({
  effect,
  id,
  className,
  style,
  children,
  ...options
}: SparkFieldProps): ReactElement {
  const { ref, error } = useSparkField(effect, options);
  const pointerEvents = error ? undefined : 'none';
  // Inside an element of their own, because React writes lone text by emptying its parent.
  const fallback = error && createElement('div', null, children);
  return createElement('div', { ref, id, className, style: { pointerEvents, ...style } }, fallback);
}
