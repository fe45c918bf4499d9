import { useLayoutEffect, useState } from 'preact/hooks';

/** A value that components can follow. */
export class Store<T> {
  readonly #listeners = new Set<() => void>();
  #value: T;

  constructor(value: T) {
    this.#value = value;
  }

  get value(): T {
    return this.#value;
  }

  set value(value: T) {
    if (value === this.#value) return;
    this.#value = value;
    for (const listener of this.#listeners) listener();
  }

  watch(listener: () => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }
}

export function useStore<T>(store: Store<T>): T {
  const [, show] = useState({ value: store.value });
  useLayoutEffect(() => store.watch(() => show({ value: store.value })), [store]);
  return store.value;
}

export interface Notice {
  text: string;
  /** A button to offer with it. */
  action?: { label: string; run: () => void };
}

/** A passing message. It is an object so that the same words can be shown twice. */
export const notice = new Store<Notice>({ text: '' });
export const tell = (text: string, action?: Notice['action']) => void (notice.value = { text, action });
