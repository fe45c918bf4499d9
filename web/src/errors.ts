/** What went wrong, as a stable word to branch on. */
export type SparkfieldErrorCode =
  | 'invalid-argument'
  | 'invalid-effect'
  | 'invalid-json'
  | 'unsupported-version'
  | 'unknown-name'
  | 'limit-exceeded'
  | 'needs-engine'
  | 'needs-async'
  | 'disposed'
  | 'reentrant-call'
  | 'stale-view'
  | 'out-of-memory'
  | 'no-wasm'
  | 'no-simd'
  | 'wasm-blocked'
  | 'no-webgl2'
  | 'no-canvas'
  | 'gpu-failed'
  | 'no-encoder'
  | 'load-failed';

/** The class of every error that Sparkfield throws. */
export class SparkfieldError extends Error {
  override name = 'SparkfieldError';
  /** What went wrong. Codes are stable; messages are not. */
  readonly code: SparkfieldErrorCode;
  /** The field or argument at fault, such as `particles.star.life`. */
  readonly path: string | undefined;
  /** From `parseEffect`: the line of the file, counted from 1. */
  readonly line: number | undefined;
  /** From `parseEffect`: the column in that line. From a formula: the column in its text. Both count from 1. */
  readonly column: number | undefined;

  constructor(
    code: SparkfieldErrorCode,
    message: string,
    options?: { path?: string; line?: number; column?: number; cause?: unknown },
  ) {
    super(message, options);
    this.code = code;
    this.path = options?.path;
    this.line = options?.line;
    this.column = options?.column;
  }
}
