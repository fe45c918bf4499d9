/** Settles as `work` does, or with nothing as soon as the signal aborts. */
export function unlessAborted<T>(work: Promise<T>, signal: AbortSignal | undefined): Promise<T | undefined> {
  let stop!: () => void;
  const aborted = new Promise<undefined>((resolve) => (stop = () => resolve(undefined)));
  signal?.addEventListener('abort', stop);
  return Promise.race([work, aborted]).finally(() => signal?.removeEventListener('abort', stop));
}
