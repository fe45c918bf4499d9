import { errorAt } from './decode.js';
import { MAX_DEPTH, MAX_VALUES } from './limits.js';
import { pathTo, quote } from './problems.js';

/**
 * Reads JSON that may have comments and trailing commas. `JSON.parse` allows neither, keeps the last
 * of two equal keys without a word, and gives no position that all engines agree on. jsonc-parser
 * refuses the no-break spaces of pasted text, and leaves equal keys, depth and wording to its caller.
 *
 * Returns the value, and where the field at path `sought` is written (or else its nearest parent).
 */
export function readJson(text: string, sought?: string): [value: unknown, offset: number] {
  // Blanks and comments match one at a time, and strings are only opened: a regular expression
  // that repeats a group overflows its stack on a long file.
  const tokens = /(\s+|\/\/.*|\/\*[^]*?\*\/)|[^\s"{}[\],:/]+|[^]|$/y;
  let token = '';
  let start = 0;
  let found = 0;
  let values = 0;

  const unexpected = (what: string) =>
    errorAt(text, start, `expected ${what}, got ${token ? quote(token) : 'the end of the file'}`);

  function next(): void {
    let blank;
    do {
      start = tokens.lastIndex;
      [token, blank] = tokens.exec(text)!;
    } while (blank);
  }

  function take(mark: string): boolean {
    const matches = token === mark;
    if (matches) next();
    return matches;
  }

  function readString(isUrl = false): string {
    let end = start + 1;
    while (end < text.length && text[end] !== '"') end += text[end] === '\\' ? 2 : 1;
    let string;
    try {
      string = JSON.parse(text.slice(start, ++end)) as string;
    } catch {
      throw errorAt(text, start, 'this text is not closed on its line, or holds a tab or a stray backslash');
    }
    tokens.lastIndex = end;
    next();
    // An accent can be typed in two ways that look alike, and names have to match.
    return isUrl ? string : string.normalize();
  }

  function readLiteral(): unknown {
    let literal: unknown;
    try {
      literal = JSON.parse(token);
    } catch {
      throw unexpected('a JSON value (text in straight double quotes, numbers such as 0.5)');
    }
    next();
    return literal;
  }

  /** `path` is followed only while it leads to `sought`. */
  function readValue(depth: number, path?: string, isUrl?: boolean): unknown {
    if (depth > MAX_DEPTH || ++values > MAX_VALUES) {
      throw errorAt(
        text,
        start,
        `an effect may have at most ${MAX_DEPTH} levels and ${MAX_VALUES} values`,
        'limit-exceeded',
      );
    }
    if (token === '"') return readString(isUrl);
    const close = take('{') ? '}' : take('[') && ']';
    if (!close) return readLiteral();

    const entries = new Map<string | number, unknown>();
    while (!take(close)) {
      const at = start;
      let key: string | number = entries.size;
      if (close === '}') {
        if (token !== '"') throw unexpected('a name in straight double quotes, or "}"');
        key = readString();
        if (entries.has(key)) throw errorAt(text, at, `${quote(key)} is given twice`);
        if (!take(':')) throw unexpected('":"');
      }
      const inner = path === undefined ? path : pathTo(path, key);
      const leads = inner && sought?.startsWith(inner) && /^($|[.[])/.test(sought.slice(inner.length));
      if (leads) found = at;
      entries.set(key, readValue(depth + 1, leads ? inner : undefined, key === 'image'));
      if (!take(',') && token !== close) throw unexpected(`"," or "${close}"`);
    }
    return close === '}' ? Object.fromEntries(entries) : [...entries.values()];
  }

  next();
  if (!text.trim()) throw errorAt(text, 0, 'the file is empty');
  found = start;
  const value = readValue(0, sought && '');
  if (token) throw unexpected('the end of the file');
  return [value, found];
}
